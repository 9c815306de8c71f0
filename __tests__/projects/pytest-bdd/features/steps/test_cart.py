from types import SimpleNamespace

import pytest
from pytest_bdd import given, parsers, scenarios, then, when
from shop.cart import Cart, shipping_fee

scenarios("..")


@pytest.fixture
def order():
    return SimpleNamespace()


@given(parsers.parse("a cart with {quantity:d} items at {price:d}"), target_fixture="cart")
def a_cart(quantity, price):
    cart = Cart()
    cart.add(price, quantity)
    return cart


@when("I check out")
def check_out(cart, order):
    order.subtotal = cart.subtotal()
    order.fee = shipping_fee(order.subtotal)


@then(parsers.parse("the subtotal is {amount:d}"))
def subtotal_is(order, amount):
    assert order.subtotal == amount


@then(parsers.parse("shipping costs {amount:d}"))
def shipping_costs(order, amount):
    assert order.fee == amount
