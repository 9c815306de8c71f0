package lending;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import io.cucumber.java.Before;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.spring.CucumberContextConfiguration;
import java.util.Map;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.client.TestRestTemplate;
import org.springframework.http.ResponseEntity;

@CucumberContextConfiguration
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
public class Steps {
    @Autowired
    private TestRestTemplate client;

    @Autowired
    private Loans loans;

    private ResponseEntity<JsonNode> response;
    private long id;

    @Before
    public void emptyTheDatabase() {
        loans.deleteAll();
    }

    @When("I borrow {string} for {int} days")
    public void borrow(String title, int days) {
        response = client.postForEntity("/loans", Map.of("title", title, "days", days), JsonNode.class);
        id = response.getBody().path("id").asLong();
    }

    @When("I return it after {int} days")
    public void giveBack(int days) {
        response = client.postForEntity("/loans/" + id + "/return?daysKept=" + days, null, JsonNode.class);
    }

    @Then("the status is {int}")
    public void statusIs(int status) {
        assertEquals(status, response.getStatusCode().value());
    }

    @Then("the loan is of {string}")
    public void loanIsOf(String title) {
        assertEquals(title, response.getBody().get("title").asText());
    }

    @Then("the fee is {int}")
    public void feeIs(int fee) {
        assertEquals(fee, response.getBody().get("fee").asInt());
    }
}
