export class Cart {
  items = []

  add(name, price, quantity) {
    this.items.push({ name, price, quantity })
  }

  subtotal() {
    return this.items.reduce((sum, item) => sum + item.price * item.quantity, 0)
  }
}
