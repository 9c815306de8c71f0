# frozen_string_literal: true

# The probe for cucumber-ruby 2.4, and 9 and later. Its runtime runs the scenarios; this chooses and
# watches them.

begin
  # First of all, since Bundler cannot replace a gem that is already loaded.
  require 'bundler/setup' if ENV['BUNDLE_GEMFILE']
  # As the cucumber command does. A bare `require` would prefer the system's copy to a newer gem.
  gem 'cucumber' if Gem::Specification.find_all_by_name('cucumber').any?
  require_relative 'killgate_server'
  require 'cucumber/rspec/disable_option_parser'
  require 'cucumber/cli/main'
rescue LoadError => e
  abort "#{RbConfig.ruby}: #{e.message}"
end
if Gem::Version.new(Cucumber::VERSION) < Gem::Version.new('2.4')
  abort "Killgate needs cucumber 2.4 or later, and this is #{Cucumber::VERSION}."
end
require_relative 'killgate_cucumber_listing'
require_relative 'killgate_cucumber_watch'

module Killgate
  LEGACY = Cucumber::VERSION.to_i < 3

  # A runtime that loads the steps once, ahead of its run, and then runs only what a watch wants.
  class CucumberRuntime < Cucumber::Runtime
    attr_writer :watch

    def load_step_definitions
      @load_step_definitions ||= super || true
    end

    # The filters by tag, name and line, which say what the suite holds.
    def selecting_filters
      filters.take_while { |filter| !binding?(filter) }
    end

    public :features, :feature_files, :filespecs

    def run_files(files)
      @features = nil
      define_singleton_method(:feature_files) { files }
      run!
    end

    private

    def filters
      all = super
      @watch ? all.insert(all.index { |filter| binding?(filter) }, @watch.chooser) << @watch : all
    end

    def binding?(filter)
      filter.is_a?(Cucumber::Filters::ActivateSteps)
    end
  end

  # In 2.4 an ambiguous step ends the whole run, where it should fail one scenario.
  module AmbiguityFailsStep
    Match = Struct.new(:error) do
      def activate(step)
        step.with_action { raise error }
      end
    end

    def result
      super
    rescue Cucumber::Ambiguous => e
      Match.new(e)
    end

    Cucumber::Filters::ActivateSteps::CaseFilter::FindMatch.prepend(self)
  end

  # From 11.1 a BeforeAll hook that fails only keeps the scenarios from running, which would read as
  # a skip.
  module BeforeAllRemembersError
    class << self
      attr_accessor :error
    end

    def invoke(kind, *)
      super
    rescue StandardError => e
      BeforeAllRemembersError.error ||= e if kind == 'BeforeAll'
      raise
    end

    Cucumber::Glue::Hook.prepend(self) unless LEGACY
  end

  class CucumberSuite
    SWITCHED_OFF = {
      retry: 0, fail_fast: false, order: 'defined', publish_enabled: false, publish_quiet: true
    }.freeze

    def initialize(start, project)
      @start = start
      @project = project
    end

    def load
      ARGV.replace(@start['args'])
      options = Cucumber::Cli::Main.new(ARGV.dup).configuration.to_hash
      # Publishing is one of the formats.
      formats = @start['show'] ? [pretty] : []
      @runtime = CucumberRuntime.new(options.merge(SWITCHED_OFF, formats: formats))
      @runtime.load_step_definitions
    end

    def scenarios
      Listing.new(@runtime, @project).scenarios
    end

    def prepare
      files
    end

    def run(request, reporter)
      watch = @runtime.watch = Watch.new(@runtime.configuration, @project, request, reporter)
      begin
        wanted_files = request['scenarios'].filter_map { |scenario| files[scenario['file']] }
        @runtime.run_files(wanted_files.uniq)
      rescue Exception => e
        error = e
      end
      watch.finish(error || BeforeAllRemembersError.error)
    end

    private

    def pretty
      LEGACY ? ['pretty', STDOUT] : ['pretty', {}, STDOUT]
    end

    # The runtime's names for the feature files, by the host's.
    def files
      @files ||= @runtime.filespecs.files.to_h { |file| [@project.path_of(file), file] }
    end
  end
end

Killgate::Server.new.serve { |start, project| Killgate::CucumberSuite.new(start, project) }
