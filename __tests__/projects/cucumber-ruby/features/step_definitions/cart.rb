require 'rspec/expectations'
require_relative '../../src/shop/cart'

Given(/^a cart with (\d+) items at (\d+)$/) do |quantity, price|
  @cart = Cart.new
  @cart.add(price.to_i, quantity.to_i)
end

When('I check out') do
  @subtotal = @cart.subtotal
  @fee = shipping_fee(@subtotal)
end

Then(/^the subtotal is (\d+)$/) do |euros|
  expect(@subtotal).to eq(euros.to_i)
end

Then(/^shipping costs (\d+)$/) do |euros|
  expect(@fee).to eq(euros.to_i)
end
