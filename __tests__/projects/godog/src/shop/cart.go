package shop

type Cart struct{ sum int }

func (cart *Cart) Add(price, quantity int) {
	cart.sum += price * quantity
}

func (cart *Cart) Subtotal() int {
	return cart.sum
}

func ShippingFee(total int) int {
	if total >= 50 {
		return 0
	}
	return 5
}
