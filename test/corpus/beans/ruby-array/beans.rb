def tally(can)
  "white: #{can.count(:white)}, black: #{can.count(:black)}"
end

can = []
can = [:white] * rand(0..10) + [:black] * rand(0..10) while can.empty?
puts "Can -> #{tally(can)}"

guess = ''
until %w[white black].include?(guess)
  print 'Last bean (white/black)? '
  guess = gets.strip.downcase
end

until can.size == 1
  print '[enter] '
  gets
  first, second = can.shuffle!.pop(2)
  can << (first == second ? :black : :white)
  puts "Drew #{first} and #{second}, added #{can.last}"
  puts "Can -> #{tally(can)}"
end

puts "Last bean: #{can[0]}"
puts can[0].to_s == guess ? 'You win.' : 'You lose.'
