from behave import given, then, when
from shop.cart import Cart, shipping_fee


@given("a cart with {quantity:d} items at {price:d}")
def a_cart(context, quantity, price):
    context.cart = Cart()
    context.cart.add(price, quantity)


@when("I check out")
def check_out(context):
    context.subtotal = context.cart.subtotal()
    context.fee = shipping_fee(context.subtotal)


@then("the subtotal is {amount:d}")
def subtotal_is(context, amount):
    assert context.subtotal == amount


@then("shipping costs {amount:d}")
def shipping_costs(context, amount):
    assert context.fee == amount
