Feature: A change of source answers for the scenarios that it breaks, and for no others

  Background:
    Given "Tax" is untouched, and catches rate, boundary, negation, no fee
    And the line of fee changed
    And "Shipping" is untouched, and catches boundary

  Scenario: A failure that is seen near the end of the budget is followed up
    Given the new source breaks it
    And the budget is nearly spent after 2 runs
    When the gate runs
    Then the conclusion is fail, with:
      | fail failing-scenario | Shipping |  |

  Scenario: A failure that the budget leaves unexplained is no pass
    Given the new source breaks it
    And the budget ends after 2 runs
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |

  Scenario: A failure that was there before is named
    Given it fails on the old source too
    When the gate runs
    Then the conclusion is pass, with no finding
    And the only note is: Left out, for failing with and without this change: Shipping.

  Scenario: Such a failure is not repeated while other scenarios have yet to run
    Given it fails on the old source too
    And 20 more scenarios catch nothing
    And each round has time for 4 runs
    When the gate runs
    Then "Shipping" had run 4 times when every other scenario had run

  Scenario: A scenario that needs its suite is not excused for failing alone at base
    Given the new source breaks it
    And on the old source it fails alone
    When the gate runs
    Then the conclusion is fail, with:
      | fail failing-scenario | Shipping |  |

  Scenario: One time-out at base does not excuse a scenario
    Given the new source breaks it
    And on the old source it hangs once
    When the gate runs
    Then the conclusion is fail, with:
      | fail failing-scenario | Shipping |  |

  Scenario: A scenario that is skipped on both sides is not worth a note
    Given at both it is skipped
    When the gate runs
    Then it passes, with nothing to say
