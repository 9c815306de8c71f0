# frozen_string_literal: true

module Killgate
  # A value as JSON. Looking at it must run none of the project's code, so only Ruby's own classes
  # are opened.
  module Shown
    MOST_ITEMS = 200
    MOST_CHARACTERS = 20_000
    DEEPEST = 8
    TYPES = {
      'NilClass' => 'null',
      'TrueClass' => 'boolean', 'FalseClass' => 'boolean',
      'Integer' => 'number', 'Float' => 'number', 'Rational' => 'number', 'BigDecimal' => 'number',
      'String' => 'text',
      'Symbol' => 'scalar', 'Time' => 'scalar', 'Date' => 'scalar',
      'Array' => 'list', 'Set' => 'list',
      'Hash' => 'map'
    }.freeze

    module_function

    # The value may have replaced the method, or lack it.
    def ask(owner, name, value, *arguments)
      owner.instance_method(name).bind(value).call(*arguments)
    end

    def type_of(value)
      TYPES.fetch(ask(Module, :name, ask(Kernel, :class, value)), 'object')
    end

    def text_of(value)
      JSON.generate(plain(value, 0))[0, MOST_CHARACTERS]
    end

    def plain(value, depth)
      return '<object>' if depth >= DEEPEST

      case type_of(value)
      when 'object' then Struct === value ? plain(ask(Struct, :to_h, value), depth + 1) : '<object>'
      when 'list' then value.first(MOST_ITEMS).map { |item| plain(item, depth + 1) }
      when 'map'
        entries = value.first(MOST_ITEMS)
        entries.to_h { |key, item| [plain(key, depth + 1).to_s, plain(item, depth + 1)] }
      when 'number'
        Integer === value || (Float === value && value.finite?) ? value : value.to_s
      when 'text', 'scalar' then value.to_s.dup.force_encoding('UTF-8').scrub
      else value
      end
    end

    # The status and the content of what Rack, Net::HTTP or Open3 gave, and any other value as it
    # is.
    def content_of(value)
      is_captured = type_of(value) == 'list' && Process::Status === value.to_a.last
      return { status: value.to_a.last.exitstatus, body: value.first } if is_captured

      status, code, body = %i[@status @code @body].map do |name|
        ask(Kernel, :instance_variable_get, value, name)
      end
      status = code.to_i if String === code && code.match?(/\A\d{3}\z/)
      return value unless Integer === status

      { status: status, body: Array === body && body.all?(String) ? body.join : body }
    end
  end

  # Makes another value of the same type.
  module Wrong
    Opaque = Class.new(StandardError)
    DAY = 86_400

    module_function

    def of(value, variant, depth = 0)
      case depth > Shown::DEEPEST ? 'object' : Shown.type_of(value)
      when 'null' then nil
      when 'boolean' then !value
      when 'number' then number(value, variant)
      when 'text' then variant == 'more' ? "#{value}x" : 'x' * (value.length == 7 ? 8 : 7)
      when 'scalar' then Symbol === value ? :"x#{value}" : value + (Time === value ? DAY : 1)
      when 'list' then value.class.new(items(value.to_a, variant, depth + 1))
      when 'map' then entries(value, variant, depth + 1)
      else raise Opaque
      end
    end

    def number(value, variant)
      far = (9 * value.abs) + 7
      # A positive number stays positive, so that a mere test for a value still passes.
      least = Integer === value ? 1 : value / 1000
      far_down = value.positive? ? least : value - far
      others = { 'down' => value - 1, 'far-up' => value + far, 'far-down' => far_down }
      others.fetch(variant, value + 1)
    end

    def items(list, variant, depth)
      variant == 'more' || list.empty? ? [*list, 'x'] : list.map { |item| of(item, variant, depth) }
    end

    def entries(map, variant, depth)
      return map.merge('x' => 1) if variant == 'more' || map.empty?

      map.to_h { |key, item| [of(key, 'more', depth), of(item, variant, depth)] }
    end
  end

  # Follows the values that the steps of one scenario get from the system, and replaces one if the
  # host asks for that.
  class Watcher
    MOST_ANSWERS = 400

    def initialize(wrong)
      @wrong = wrong
      @answers = []
      @replaced = nil
    end

    def answer(step, site, value)
      record(step, site, value)
      return value unless @wrong&.values_at('site', 'step') == [site, step]

      other = Wrong.of(value, @wrong['variant'])
      both = [Shown.text_of(value), Shown.text_of(other)]
      @replaced ||= both if both.first != both.last
      other
    rescue Wrong::Opaque
      value
    end

    def received(step, site, value)
      record(step, site, Shown.content_of(value))
      value
    end

    def report
      { answers: @answers, replaced: @replaced }
    end

    private

    def record(step, site, value)
      return if @answers.length >= MOST_ANSWERS

      @answers << [step, site, Shown.type_of(value), Shown.text_of(value)]
    end
  end
end
