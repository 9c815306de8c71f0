class Cart:
    def __init__(self):
        self.lines = []

    def add(self, price, quantity):
        self.lines.append((price, quantity))

    def subtotal(self):
        return sum(price * quantity for price, quantity in self.lines)


def shipping_fee(total):
    if total >= 50:
        return 0
    return 5
