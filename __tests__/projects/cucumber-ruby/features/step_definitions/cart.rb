require 'rspec/expectations'
require 'shop/cart'

Given(/^a cart with (\d+) items at (\d+)$/) do |quantity, price|
  @cart = Cart.new
  @cart.add(price.to_i, quantity.to_i)
end

When('I check out') do
  @subtotal = @cart.subtotal
  @fee = shipping_fee(@subtotal)
end

Then(/^the subtotal is (\d+)$/) do |amount|
  expect(@subtotal).to eq(amount.to_i)
end

Then(/^shipping costs (\d+)$/) do |amount|
  expect(@fee).to eq(amount.to_i)
end
