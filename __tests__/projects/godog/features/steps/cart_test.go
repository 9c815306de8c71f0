package steps

import (
	"fmt"
	"testing"

	"example.com/store/src/shop"
	"github.com/cucumber/godog"
)

type world struct {
	cart       *shop.Cart
	total, fee int
}

func (w *world) aCart(quantity, price int) {
	w.cart = &shop.Cart{}
	w.cart.Add(price, quantity)
}

func (w *world) checkOut() {
	w.total = w.cart.Subtotal()
	w.fee = shop.ShippingFee(w.total)
}

func (w *world) subtotalIs(amount int) error {
	if w.total != amount {
		return fmt.Errorf("the subtotal is %d", w.total)
	}
	return nil
}

func (w *world) shippingCosts(amount int) error {
	if w.fee != amount {
		return fmt.Errorf("shipping costs %d", w.fee)
	}
	return nil
}

func initialize(sc *godog.ScenarioContext) {
	w := &world{}
	sc.Step(`^a cart with (\d+) items at (\d+)$`, w.aCart)
	sc.Step(`^I check out$`, w.checkOut)
	sc.Step(`^the subtotal is (\d+)$`, w.subtotalIs)
	sc.Step(`^shipping costs (\d+)$`, w.shippingCosts)
}

func TestFeatures(t *testing.T) {
	options := godog.Options{Format: "pretty", Paths: []string{".."}, TestingT: t}
	suite := godog.TestSuite{ScenarioInitializer: initialize, Options: &options}
	if suite.Run() != 0 {
		t.Fail()
	}
}
