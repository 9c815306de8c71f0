from behave import given, then, when
from shop.models import Line


@given("a cart with {quantity:d} items at {price:d}")
def a_cart(context, quantity, price):
    Line.objects.create(price=price, quantity=quantity)


@when("I check out")
def check_out(context):
    context.bill = context.test.client.get("/checkout").json()


@then("the subtotal is {amount:d}")
def subtotal_is(context, amount):
    assert context.bill["subtotal"] == amount


@then("shipping costs {amount:d}")
def shipping_costs(context, amount):
    assert context.bill["fee"] == amount
