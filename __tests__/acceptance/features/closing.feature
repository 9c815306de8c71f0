Feature: Near the end of the budget, half-done work is finished

  Scenario: The head tries what the reference has killed
    Given "Shipping" caught rate, no tax, and now catches no tax
    And the budget is nearly spent after 2 runs with a fault
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | rate |

  Scenario: A sample is widened only until it has enough evidence
    Given "Shipping" caught stock, and now catches stock
    And at both it runs only stock
    And "Tax" caught rate, and now catches rate
    And the budget is nearly spent after 29 runs with a fault
    When the gate runs
    Then the conclusion is pass, with no finding

  Scenario: A side that is ahead in the work does not seem the stronger
    Given "Shipping" is untouched, and catches boundary, negation, rate, no fee, no tax
    And a changed hook leaves it catching boundary, negation, rate, no fee, no tax
    And the budget ends after 6 runs with a fault
    When the gate runs
    Then the summary has:
      | base.assertionKills | 1 |
      | head.assertionKills | 1 |
