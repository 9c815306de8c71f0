class Cart
  attr_reader :lines

  def initialize
    @lines = []
  end

  def add(price, quantity)
    @lines << [price, quantity]
  end

  def subtotal
    @lines.sum { |price, quantity| price * quantity }
  end
end

def shipping_fee(total)
  return 0 if total >= 50

  5
end
