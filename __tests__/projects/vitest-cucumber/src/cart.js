export class Cart {
  lines = []

  add(price, quantity) {
    this.lines.push({ price, quantity })
  }

  subtotal() {
    return this.lines.reduce((total, line) => total + line.price * line.quantity, 0)
  }
}

export function shippingFee(total) {
  if (total >= 50) return 0
  return 5
}
