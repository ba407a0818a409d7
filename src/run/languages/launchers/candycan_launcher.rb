# Loaded before a Ruby program. README.md has the protocol.
module CandycanLauncher
  START, END_OF_INPUT, LEAVE = "\2", "\4\n", "\30\n"
  LONGEST_PAUSE_SECONDS = 60
  READS = { gets: true, readline: true, getc: true, readchar: true }.compare_by_identity

  class << self
    attr_accessor :shift

    def set_clock(start)
      ms = start.to_i
      @shift = ms.zero? ? 0 : ms / 1000.0 - Process.clock_gettime(Process::CLOCK_REALTIME)
    end

    def before_read(reader)
      is_stdin = STDIN.equal?(reader) || (ARGF.equal?(reader) && STDIN.equal?($stdin))
      return if !is_stdin || STDIN.closed? || IO.select([STDIN], nil, nil, 0)

      flush
      @out.write("\1\2candycan\3")
      @shift += 1
      @has_started = true
      obey(STDIN.readpartial(4096)) if @is_hosted
    rescue EOFError
      nil # The program's own read will find that too.
    end

    def obey(line)
      case line
      when LEAVE then exit!(0)
      when END_OF_INPUT then STDIN.reopen(File::NULL)
      else STDIN.ungetbyte(line)
      end
    end

    # Forks for each run, and returns only in the child.
    def host(ending, *libraries)
      @is_hosted = true
      at_exit { exit_quickly } if ending == "quick" # Before any of the program's, so it runs after them.
      libraries.each { |name| require name }
      Process.setpgid(0, 0) unless Process.getpgrp == Process.pid
      usual = trap("HUP", "IGNORE")
      GC.start
      loop do
        _, found, start = STDIN.sysread(4096).rpartition(START)
        next if found.empty?

        unless (child = fork)
          trap("HUP", usual)
          return set_clock(start)
        end
        status = Process.wait2(child).last
        Process.kill("HUP", 0) # Whatever the run left running.
        [STDERR, STDOUT].each { |io| io.write("\1\2ended#{status.exitstatus || -status.termsig}\3") }
      end
    rescue EOFError
      exit!(0)
    end

    # Taking the interpreter apart would cost more than the whole run. A crash is left to Ruby to report.
    # Ruby 3.4 leaves `$!` unset for a syntax error, so the program must have been seen to start.
    def exit_quickly
      return unless @has_started && ($!.nil? || SystemExit === $!) && Thread.list.size == 1

      flush
      exit!($! ? $!.status : 0)
    end

    def flush
      [$stdout, STDOUT].each { |out| out.flush if IO === out && !out.closed? }
    end

    def launch
      STDOUT.sync = true
      @out = STDOUT.dup
      set_clock(ENV["CANDYCAN_CLOCK"])
      settings = ENV.delete("CANDYCAN_HOST")
      # `gets` sets `$_` for whoever calls it, so it is watched and not wrapped.
      TracePoint.new(:c_call) { |call| before_read(call.self) if READS[call.method_id] }.enable
      host(*settings.split) if settings
    end
  end

  module ShiftedTime
    def now(*)
      super + CandycanLauncher.shift
    end
    ruby2_keywords :now if respond_to?(:ruby2_keywords, true)
  end

  module SkippedPauses
    def sleep(*args)
      seconds = args.first
      is_pause = Numeric === seconds && seconds.between?(0, LONGEST_PAUSE_SECONDS)
      return super unless is_pause && Thread.list.size == 1

      CandycanLauncher.shift += seconds
      seconds.round
    end
  end

  # From Ruby 3.4 on, IO#readline is not written in C, so it is not seen as the other reads are.
  module MarkedReadline
    def readline(*args)
      gets(*args) or raise EOFError, "end of file reached"
    end
    ruby2_keywords :readline if respond_to?(:ruby2_keywords, true)
  end

  STDIN.singleton_class.prepend(MarkedReadline)
  Time.singleton_class.prepend(ShiftedTime)
  Kernel.singleton_class.prepend(SkippedPauses)
  Object.include(SkippedPauses.dup.tap { |bare| bare.send(:private, :sleep) })
  launch
end
