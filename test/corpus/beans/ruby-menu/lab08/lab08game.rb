$stdout.sync = true
count = { 'Black' => 0, 'White' => 0 }
count.transform_values! { rand(11) } while count.values.sum.zero?

puts 'Beans in the can'
count.each { |color, n| puts "  #{color.ljust(10, '.')} #{n}" }
pick = nil
while pick.nil?
  puts 'Which bean will be left?', '  1) Black', '  2) White'
  print 'Choice: '
  pick = { '1' => 'Black', '2' => 'White' }[gets.strip]
end

while count.values.sum > 1
  print 'Press <Enter> for the next draw'
  gets
  pair = count.flat_map { |color, n| [color] * n }.sample(2)
  pair.each { |color| count[color] -= 1 }
  replacement = pair.uniq.length == 1 ? 'Black' : 'White'
  count[replacement] += 1
  puts "Picked #{pair.join(' + ')} => replaced with #{replacement}"
  count.each { |color, n| puts "  #{color.ljust(10, '.')} #{n}" }
end

puts "Your pick: #{pick}"
puts "Last bean: #{count.key(1)}"
puts "Result: #{pick == count.key(1) ? 'WIN' : 'LOSS'}"
