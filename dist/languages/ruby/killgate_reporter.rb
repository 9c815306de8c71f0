# frozen_string_literal: true

module Killgate
  # The copy of the repository that the probe runs in.
  class Project
    attr_reader :root

    def initialize(root)
      @root = "#{root}/"
      @directory = Dir.pwd.force_encoding('UTF-8')
    end

    # The path from the repository's root, or nil for a file that is not the project's own.
    def path_of(file)
      return if file.start_with?('<', '(')

      path = Runtime::RealFile.absolute_path(file, @directory).dup.force_encoding('UTF-8')
      path.delete_prefix(@root) if path.start_with?(@root) && !path.include?('/vendor/bundle/')
    end
  end

  # Tells the host about each scenario of one request.
  class Reporter
    ASSERTIONS = %w[
      RSpec::Expectations::ExpectationNotMetError RSpec::Mocks::MockExpectationError
      Minitest::Assertion MockExpectationError Test::Unit::AssertionFailedError
      Cucumber::MultilineArgument::DataTable::Different Capybara::ElementNotFound
    ].freeze
    # Taken before Timecop and its like can replace it.
    CLOCK = Process.method(:clock_gettime)

    def initialize(server, project, request)
      @server = server
      @project = project
      @request = request
    end

    def begin_scenario(index)
      @server.reply('begin', index: index)
      $killgate.begin_scenario
      $killgate.ticks = 0
      scenario = @request['scenarios'][index]
      $killgate.max_ticks = scenario['maxTicks'] || Float::INFINITY
      $killgate.watcher = (Watcher.new(scenario['wrong']) if scenario['watched'])
      @started = now
    end

    # The step is nil in a hook.
    def step(row, step)
      $killgate.step = step
      @server.reply('step', row: row, step: step) if @request['reportSteps']
    end

    def end_scenario(index, status, failure)
      result = {
        index: index, status: status, failure: failure, ms: now - @started, ticks: $killgate.ticks
      }
      result[:status] = 'looped' if $killgate.ticks > $killgate.max_ticks
      $killgate.max_ticks = Float::INFINITY
      result.update($killgate.watcher.report) if $killgate.watcher
      $killgate.watcher = nil
      if @request['trace']
        result[:points], calls = $killgate.take_trace
        result[:calls] = calls.map { |file, *rest| [@project.path_of(file), *rest] }.select(&:first)
      end
      @server.reply('result', **result)
    end

    # How an error came about, and the innermost file of the project that it passed through.
    def describe(error)
      frames = error&.backtrace_locations || []
      own = frames.find { |frame| @project.path_of(frame.path) }
      { signal: signal_of(error, own.equal?(frames.first) && own),
        file: own && @project.path_of(own.path),
        message: error && @request['explain'] ? message_of(error) : '' }
    end

    private

    def now
      CLOCK.call(Process::CLOCK_MONOTONIC) * 1000
    end

    def signal_of(error, origin)
      is_assertion = error.class.ancestors.any? { |ancestor| ASSERTIONS.include?(ancestor.name) }
      return 'assertion' if is_assertion

      origin && raised_on_purpose?(error, origin) ? 'raise' : 'runtime'
    end

    # `raise` leaves no frame of its own, and `raise 'none' if cart.empty?` can also fail for a cart
    # that is nil.
    def raised_on_purpose?(error, origin)
      kind = error.class
      return true if kind == RuntimeError || kind.name.nil?

      defined_in, = Object.const_source_location(kind.name) unless kind.name.start_with?('#')
      return true if defined_in && @project.path_of(defined_in)

      lines = Runtime::RealFile.readlines(origin.absolute_path || origin.path, mode: 'rb')
      line = lines[origin.lineno - 1]
      line.to_s.match?(/\b(raise|fail)[ (:]+#{kind.name}\b|\babort\b/)
    end

    def message_of(error)
      "#{error.class}: #{error.message.dup.force_encoding('UTF-8').scrub.strip[0, 2000]}"
    end
  end
end
