function shippingFee(subtotal) {
  return subtotal >= 50 ? 0 : 5
}

function discount(subtotal, code) {
  return code === 'WELCOME' ? subtotal / 10 : 0
}

export function checkOut(cart, code) {
  const subtotal = cart.subtotal()
  return { goods: subtotal - discount(subtotal, code), shipping: shippingFee(subtotal) }
}
