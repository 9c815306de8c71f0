# frozen_string_literal: true

module Killgate
  # The filter that passes on only the wanted rows, in the order of the request.
  class Chooser < Cucumber::Core::Filter.new(:watch)
    def test_case(test_case)
      place = watch.place_of(test_case)
      (@chosen ||= {})[place] = test_case if place
      self
    end

    def done
      @chosen&.sort_by(&:first)&.each { |_, test_case| test_case.describe_to(receiver) }
      super
    end
  end

  # Follows one run, as its last filter. Whether a row failed is cucumber's word, since hooks can
  # overrule a step.
  class Watch
    UNBOUND = [Cucumber::Ambiguous, Cucumber::UndefinedDynamicStep].freeze

    def initialize(configuration, project, request, reporter)
      @project = project
      @reporter = reporter
      @bail = request['bail'] && !request['together']
      @waiting = request['scenarios'].each_index.to_a
      @places = request['scenarios'].each_with_index.flat_map do |scenario, index|
        scenario['rows'].each_with_index.map do |line, row|
          [[scenario['file'], line], [index, row]]
        end
      end.to_h
      @last_rows = request['scenarios'].map { |scenario| scenario['rows'].size - 1 }
      listen_to(configuration)
    end

    def chooser
      Chooser.new(self)
    end

    # The index of its scenario in the request, and that of its row in there.
    def place_of(test_case)
      @places[[@project.path_of(test_case.location.file), test_case.location.line]]
    end

    def with_receiver(receiver)
      @receiver = receiver
      self
    end

    def test_case(test_case)
      index, @row = place_of(test_case)
      end_scenario if @current && @current != index
      return self unless @current || @waiting.include?(index)

      begin_scenario(index) unless @current
      @step = -1
      @setback = @undefined_step = nil
      test_case.describe_to(@receiver)
      # The first failure settles an Outline.
      end_scenario if @failure || @row == @last_rows[index]
      self
    end

    def done
      @receiver.done
      self
    end

    # Scenarios that never began were left out by a plug-in, or lay behind a hook that raised the
    # error.
    def finish(error)
      while @current || @waiting.any?
        begin_scenario(@waiting.first) unless @current
        @row = 0
        fail_with('failed', nil, error) if error
        end_scenario
      end
    end

    private

    def listen_to(configuration)
      modern = %i[test_step_started test_step_finished test_case_finished]
      legacy = %i[before_test_step after_test_step after_test_case]
      started, finished, ended = LEGACY ? legacy : modern
      configuration.on_event(started) do |event|
        @reporter.step(@row, hook?(event.test_step) ? nil : @step += 1)
      end
      configuration.on_event(finished) { |event| step_finished(event.test_step, event.result) }
      configuration.on_event(ended) { |event| row_finished(event.result) }
    end

    def hook?(step)
      LEGACY ? !step.source.last.respond_to?(:keyword) : step.hook?
    end

    def step_finished(step, result)
      @setback ||= [result, hook?(step) ? nil : @step] unless result.passed?
      @undefined_step ||= @step if result.undefined?
      @reporter.step(@row, nil)
    end

    def row_finished(result)
      return @status = 'passed' if result.passed? && @step >= 0

      cause, step = @setback
      if result.failed?
        cause, step = result, nil unless cause&.failed?
        status = UNBOUND.include?(cause.exception.class) ? 'unbound' : 'failed'
        fail_with(status, step, cause.exception)
      elsif cause && !cause.skipped? && !cause.passed?
        status = cause.pending? && !@undefined_step ? 'pending' : 'unbound'
        fail_with(status, @undefined_step || step, nil)
      end
    end

    def fail_with(status, step, error)
      @status = status
      @failure = { row: @row, step: step, **@reporter.describe(error) }
      # A hook that stops the suite at its first failure would turn the kills of later scenarios
      # into skips.
      Cucumber.wants_to_quit = false
    end

    def begin_scenario(index)
      @current = @waiting.delete(index)
      @status = 'skipped'
      @failure = nil
      @reporter.begin_scenario(index)
    end

    def end_scenario
      @reporter.end_scenario(@current, @status, @failure)
      @waiting.clear if @bail && @status == 'failed'
      @current = nil
    end
  end
end
