# Prints the checker's marker before each read of stdin that would wait.
STDOUT.sync = true

module CandycanLauncher
  def self.marking(*names)
    Module.new do
      names.each do |name|
        define_method(name) do |*args, **options, &block|
          STDOUT.write("\1\2candycan\3") unless IO.select([STDIN], nil, nil, 0)
          super(*args, **options, &block)
        end
      end
    end
  end
end

STDIN.singleton_class.prepend(CandycanLauncher.marking(:gets, :readline, :getc, :readchar))

# A bare `gets` does not go through STDIN's method. IO and StringIO have their own, and stay as they are.
bare = CandycanLauncher.marking(:gets, :readline)
bare.send(:private, :gets, :readline)
Object.include(bare)
