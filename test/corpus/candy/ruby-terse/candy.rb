def pick(label, choices, hint)
  loop do
    print "#{label} [#{hint}]> "
    n = Integer(gets.strip, 10, exception: false)
    return n if choices.include?(n)

    puts "invalid, need #{hint}"
  end
end

def row(list)
  puts list.map { |x| x.to_s.rjust(4) }.join
end

n = pick('students', (15..30).to_a, '15..30')
lo = pick('min', [4, 6, 8, 10], 'even 4..10')
hi = pick('max', (lo + 2).step(lo + 50, 2).to_a, "even #{lo + 2}..#{lo + 50}")
ring = Array.new(n) { rand(lo / 2..hi / 2) * 2 }
puts 'deal'
row ring
puts 'ready'
trace = pick('print each move', [0, 1], '1=yes 0=no') == 1
until ring.uniq.size == 1
  ring = ring.zip(ring.rotate(-1)).map { |a, b| (a + b) / 2 }.map { |x| x.odd? ? x + 1 : x }
  row ring if trace
end
puts 'end'
row ring
