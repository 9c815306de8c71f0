<?php

class Cart
{
    public array $lines = [];

    public function add(int $price, int $quantity): void
    {
        $this->lines[] = [$price, $quantity];
    }

    public function subtotal()
    {
        return array_sum(array_map(fn ($line) => $line[0] * $line[1], $this->lines));
    }

    public static function shippingFee($total)
    {
        if ($total >= 50) {
            return 0;
        }
        return 5;
    }
}
