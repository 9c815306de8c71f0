package cart;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import shop.Cart;

public class Steps {
    private Cart cart;
    private int subtotal;
    private int fee;

    @Given("a cart with {int} items at {int}")
    public void aCart(int quantity, int price) {
        cart = new Cart();
        cart.add(price, quantity);
    }

    @When("I check out")
    public void checkOut() throws Exception {
        subtotal = cart.subtotal();
        fee = Cart.shippingFee(subtotal);
    }

    @Then("the subtotal is {int}")
    public void subtotalIs(int amount) {
        assertEquals(amount, subtotal);
    }

    @Then("shipping costs {int}")
    public void shippingCosts(int amount) {
        assertEquals(amount, fee);
    }
}
