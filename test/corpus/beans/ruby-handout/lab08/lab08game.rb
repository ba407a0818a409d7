nblack = 0
nwhite = 0
while nblack + nwhite < 2
  nblack = rand(11)
  nwhite = rand(11)
end

puts "There are #{nblack} black bean(s) and #{nwhite} white bean(s)."
puts "What color bean do you think will be drawn last?"
guess = gets.chomp

while nblack + nwhite > 1
  puts "Hit enter to draw out two beans!"
  gets
  b_drawn = 0
  w_drawn = 0
  2.times do
    if rand(nblack + nwhite) < nblack
      nblack -= 1
      b_drawn += 1
    else
      nwhite -= 1
      w_drawn += 1
    end
  end
  puts "Grabbed #{b_drawn} black and #{w_drawn} white beans."
  if b_drawn == 1
    puts "Putting back a white bean"
    nwhite += 1
  else
    puts "Putting back a black bean"
    nblack += 1
  end
  puts "#{nblack} black bean(s) and #{nwhite} white bean(s) left."
  puts
end

last = nblack == 1 ? "black" : "white"
if guess == last
  puts "The last bean is #{last} -- you WON!"
else
  puts "The last bean is #{last} -- you LOST!"
end
