Feature: Checkout

  Scenario: Small orders pay for shipping
    Given a cart with 2 mugs at 8 euros each
    When I check out
    Then the goods cost 16 euros
    And shipping costs 5 euros

  Scenario: Orders of 50 euros ship free
    Given a cart with 2 teapots at 25 euros each
    When I check out
    Then the goods cost 50 euros
    And shipping costs 0 euros

  Scenario: A welcome code takes a tenth off
    Given a cart with 4 saucers at 5 euros each
    When I check out with the code "WELCOME"
    Then the goods cost 18 euros
