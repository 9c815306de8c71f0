# frozen_string_literal: true

require 'json'
require_relative 'killgate_runtime'
require_relative 'killgate_answers'
require_relative 'killgate_reporter'

module Killgate
  # The half of a probe that knows no framework: the protocol, and a fork for each mutant.
  # A suite answers `load`, `scenarios`, `prepare` and `run(request, reporter)`.
  class Server
    REPLIES = 3
    REQUESTS = 4

    def initialize
      @replies = IO.for_fd(REPLIES, 'wb')
      @requests = IO.for_fd(REQUESTS, 'r:UTF-8')
      [@replies, @requests].each { |channel| channel.close_on_exec = true }
      @replies.sync = STDOUT.sync = true
      @loaded = @prepared = false
    end

    def serve
      $killgate.own
      $killgate.activate(0)
      $killgate.take_trace
      start = JSON.parse(@requests.gets)
      @project = Project.new(start['root'])
      @suite = yield(start, @project)
      reply('started', forks: true)
      @requests.each_line do |line|
        answer(JSON.parse(line))
        reply('done', holds: holds_resources?)
      end
      # This skips `at_exit`, where coverage reports and their thresholds are.
      exit!(0)
    end

    def reply(type, **fields)
      @replies.write("#{JSON.generate({ 'type' => type, **fields })}\n")
    end

    private

    def answer(request)
      case request['type']
      when 'load' then load_suite
      when 'list' then loading { reply('suite', scenarios: @suite.scenarios) } if load_suite
      when 'run' then request['last'] ? run_here(request) : run_in_fork(request)
      end
    end

    def load_suite
      @loaded ||= loading do
        @suite.load
        reply('loaded', points: $killgate.take_trace.first)
      end
    end

    def loading
      yield
      true
    rescue Exception => e
      own_frames = e.backtrace.select { |line| line.start_with?(@project.root) }
      STDERR.puts(own_frames.first(5), "#{e.message} (#{e.class})")
      reply('unloadable')
      false
    end

    def run_here(request)
      $killgate.activate(request['mutant'])
      @suite.run(request, Reporter.new(self, @project, request)) if load_suite
    end

    def run_in_fork(request)
      prepare_for_forks unless @prepared
      child = Process.fork do
        $killgate.own
        run_here(request)
        exit!(0)
      rescue Exception => e
        STDERR.puts(e.full_message)
        exit!(1)
      end
      _, status = Process.wait2(child)
      end_leftovers
      reply('crashed') unless status.success?
    end

    # What is left for a fork to collect costs each of them a copy of the heap's pages.
    def prepare_for_forks
      @suite.prepare if @loaded
      GC.start
      @prepared = true
    end

    # A server that a failed scenario did not stop would answer the next one with this mutant still
    # on.
    def end_leftovers
      return unless Process.getpgrp == Process.pid

      handler = Signal.trap('TERM', 'IGNORE')
      Process.kill('TERM', 0)
      Signal.trap('TERM', handler)
    end

    # Timeout and the debugger start theirs again in a fork. Rails and Puma mark those that a fork
    # can do without.
    def missed_in_fork?(thread)
      thread != Thread.main && !thread.name.to_s.start_with?('Timeout', 'DEBUGGER__') &&
        !thread.thread_variable_get(:fork_safe)
    end

    # A fork could not have threads, sockets or children to itself.
    def holds_resources?
      return true if Thread.list.any? { |thread| missed_in_fork?(thread) }
      return true if (REQUESTS + 1...64).any? { |descriptor| File.socket?("/dev/fd/#{descriptor}") }

      Process.wait(-1, Process::WNOHANG)
      true
    rescue Errno::ECHILD
      false
    end
  end
end
