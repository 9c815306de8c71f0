# frozen_string_literal: true

require 'gherkin/dialect'
require 'gherkin/parser'

module Killgate
  # The scenarios that cucumber would run, and the definition that its own matcher binds each step
  # to.
  class Listing
    def initialize(runtime, project)
      @runtime = runtime
      @project = project
      @test_cases = []
      registry = LEGACY ? runtime.support_code.ruby : runtime.support_code.registry
      @search = Cucumber::StepMatchSearch.new(registry.method(:step_matches), runtime.configuration)
    end

    def scenarios
      documents = @runtime.features
      @runtime.compile(documents, self, @runtime.selecting_filters)
      outlines = documents.to_h { |document| [document.uri, outline_of(document)] }
      placed = @test_cases.map { |one| [one, outlines[one.location.file].fetch(one.location.line)] }
      placed.group_by { |one, heading| [@project.path_of(one.location.file), heading[:line]] }
            .filter_map { |(file, line), rows| scenario(file, line, rows) if file }
    end

    def test_case(test_case)
      @test_cases << test_case
    end

    def done; end

    private

    # A test case has lost its heading and its keywords. This finds them by the line of its scenario
    # or row.
    def outline_of(document)
      feature = Gherkin::Parser.new.parse(document.body).to_h[:feature]
      feature ? headings_in(feature, [], Gherkin::Dialect.for(feature[:language])).to_h : {}
    end

    def headings_in(container, background, dialect)
      container[:children].flat_map do |child|
        next headings_in(child[:rule], background, dialect) if child[:rule]

        node = child[:scenario] || child[:background] || child
        if child[:background] || node[:type] == :Background
          background += node[:steps]
          next []
        end
        heading = {
          line: line_of(node), name: node[:name], steps: kinds(background + node[:steps], dialect)
        }
        tables = node[:examples].to_a
        rows = tables.flat_map { |table| table[:table_body] || table[:tableBody] || [] }
        [node, *rows].map { |place| [line_of(place), heading] }
      end
    end

    def line_of(node)
      node[:location][:line]
    end

    def kinds(steps, dialect)
      kind = 'given'
      steps.map do |step|
        fitting = %w[given when then].select do |one|
          dialect.public_send("#{one}_keywords").include?(step[:keyword])
        end
        kind = fitting.first if fitting.one?
        { keyword: step[:keyword].strip, kind: kind, line: line_of(step) }
      end
    end

    def scenario(file, line, rows)
      listed = rows.map do |test_case, heading|
        pairs = test_case.test_steps.zip(heading[:steps])
        steps = pairs.map { |step, written| written.merge(bound(step)) }
        { line: test_case.location.line, tags: test_case.tags.map(&:name).sort, steps: steps }
      end
      { file: file, line: line, name: rows[0][1][:name], rows: listed }
    end

    def bound(test_step)
      step = LEGACY ? test_step.source.last : test_step
      text = LEGACY ? step.name : step.text
      match = match_for(text)
      arguments = match ? match.step_arguments : []
      values = arguments.map { |argument| LEGACY ? argument.val : argument.group.value }
      file = match && @project.path_of(match.location.file)
      { text: text,
        argument: argument_of(step.multiline_arg),
        values: values.compact.reject(&:empty?),
        definition: file && { file: file, line: match.location.line } }
    end

    def match_for(text)
      @search.call(text).first
    rescue Cucumber::Ambiguous
      nil
    end

    def argument_of(argument)
      return JSON.generate(argument.raw) if argument.data_table?

      argument.doc_string? ? "#{argument.content_type}\n#{argument.content}" : ''
    end
  end
end
