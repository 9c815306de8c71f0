<?php

use Behat\Behat\Context\Context;
use Behat\Step\{Given, Then, When};

class FeatureContext implements Context
{
    private $cart;
    private $subtotal;
    private $fee;

    #[Given('a cart with :quantity items at :price')]
    public function aCart($quantity, $price): void
    {
        $this->cart = new Cart();
        $this->cart->add((int) $price, (int) $quantity);
    }

    #[When('I check out')]
    public function checkOut(): void
    {
        $this->subtotal = $this->cart->subtotal();
        $this->fee = Cart::shippingFee($this->subtotal);
    }

    #[Then('the subtotal is :amount')]
    public function subtotalIs($amount): void
    {
        $this->subtotal === (int) $amount or throw new Exception('Another subtotal.');
    }

    #[Then('shipping costs :amount')]
    public function shippingCosts($amount): void
    {
        $this->fee === (int) $amount or throw new Exception('Another fee.');
    }
}
