# frozen_string_literal: true

module Killgate
  # What instrumented Ruby calls: the switch, the trace and the loop guard, which give nil, and the
  # watch on answers.
  #
  # A process that the steps start learns the active mutant from a file and appends its trace to
  # another, so neither depends on the environment that it was given, nor on its ending cleanly.
  class Runtime
    # No StandardError, so that a plain `rescue` lets it through.
    EndlessLoop = Class.new(Exception)

    ACTIVE = File.join(__dir__, 'active')
    TRACE = File.join(__dir__, 'trace')
    CHILD_STARTED = 0
    # Scenarios may replace the constant with a fake file system.
    RealFile = File

    attr_reader :active
    attr_accessor :ticks, :max_ticks, :step, :watcher

    def initialize
      @hits = {}
      @calls = {}
      @active = @ticks = 0
      @max_ticks = Float::INFINITY
      @owner = @step = @watcher = nil
      return if File.identical?(File.dirname($PROGRAM_NAME), __dir__)

      @active = File.read(ACTIVE).to_i
      hit(CHILD_STARTED)
    end

    def hit(point)
      return if @hits[point]

      @hits[point] = true
      RealFile.write(TRACE, "#{point}\n", mode: 'a') unless @owner == Process.pid
      nil
    end

    def enter(point)
      from = caller_locations(2, 1)&.first
      @calls[[from.absolute_path || from.path, point, @step]] = true if from
      hit(point)
    end

    def tick
      raise EndlessLoop if (@ticks += 1) > @max_ticks && @owner == Process.pid
    end

    def answer(site, value)
      @watcher && @step ? @watcher.answer(@step, site, value) : value
    end

    def received(site, value)
      @watcher && @step ? @watcher.received(@step, site, value) : value
    end

    # Makes this process the probe's, which keeps its trace in memory.
    def own
      @owner = Process.pid
    end

    def activate(mutant)
      @active = mutant
      # Overwritten in place at a fixed width: truncating a file makes some file systems flush it.
      RealFile.write(ACTIVE, mutant.to_s.rjust(12), 0)
    end

    # A page that is already open learns of a new scenario by a new mark, within 50 ms.
    def begin_scenario
      return unless ENV.key?('KILLGATE_PAGES')

      RealFile.write(ACTIVE, Random.new.rand(10**9).to_s.rjust(12), 12)
      sleep 0.055
    end

    # The points hit since the last call, in order, and which file called which method in which
    # step.
    def take_trace
      if RealFile.exist?(TRACE)
        RealFile.foreach(TRACE) { |line| @hits[line.to_i] = true }
        RealFile.delete(TRACE)
      end
      trace = [@hits.keys, @calls.keys]
      [@hits, @calls].each(&:clear)
      trace
    end
  end
end

$killgate = Killgate::Runtime.new
