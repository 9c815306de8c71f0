Feature: Scenarios that check nothing

  Scenario: A gutted scenario fails though others catch all that it did
    Given "Shipping" caught boundary, no fee by a crash in Then, and now catches no fee by a crash in Then
    And "Edge" is untouched, and catches boundary
    When the gate runs
    Then the conclusion is fail, with:
      | fail hollow-scenario | Shipping | boundary |
    And the first finding says: The scenario's checks caught 1 fault before, and catch none now.

  Scenario: An assertion that guards the set-up is no stand-in for the check
    Given "Shipping" caught boundary, rate by an assertion in Given, and now catches rate by an assertion in Given
    And "Edge" is untouched, and catches boundary
    When the gate runs
    Then the conclusion is fail, with:
      | fail hollow-scenario | Shipping | boundary |

  Scenario: A check may move into a library that signals with errors
    Given "Shipping" caught boundary, and now catches boundary by a crash in Then
    And at head its Then step checks through a library
    When the gate runs
    Then it passes, with nothing to say

  Scenario: A check that caught nothing may still not be removed
    Given "Shipping" caught nothing, and now catches nothing
    And at head its Then step holds no check
    When the gate runs
    Then the conclusion is fail, with:
      | fail hollow-scenario | Shipping |  |
    And the first finding says: held a check before, and hold none now

  Scenario: One that fails on any edit proves nothing by its kills
    Given "Shipping" caught boundary, and now catches boundary, negation, rate, no fee, no tax
    And at head it fails on any edit of the source
    When the gate runs
    Then the conclusion is fail, with:
      | fail hollow-scenario | Shipping |  |
    And the first finding says: even a blank line

  Scenario Outline: A new one with no assertion kill fails when <witness>
    Given "Shipping" is new, and catches <catches>
    And at head <how>
    When the gate runs
    Then the conclusion is fail, with:
      | fail hollow-scenario | Shipping |  |
    And the first finding says: <witness>

    Examples:
      | catches                      | how                               | witness                                              |
      | nothing                      | its Then step holds no check      | its Then steps hold no check                         |
      | boundary by a crash in Given | it passes                         | no fault makes any of its Then steps fail            |
      | boundary by a crash in Then  | it passes with any expected value | it still passes when its expected values are altered |

  Scenario: With no second witness it only warns
    Given "Shipping" is new, and catches boundary by a crash in Then
    When the gate runs
    Then the conclusion is pass, with:
      | warn hollow-scenario | Shipping |  |

  Scenario: With the rule off, the loss is still told
    Given "Shipping" caught boundary, and now catches nothing
    And "Edge" is untouched, and catches boundary
    And the settings say "rules: { hollow-scenario: off }"
    When the gate runs
    Then the conclusion is pass, with:
      | warn kill-incomplete | Shipping | boundary |

  Scenario: A new scenario is not passed before a check of its own has caught a fault
    Given "Shipping" is new, and catches boundary
    And the budget ends after 1 run with a fault
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |

  Scenario Outline: A check is told by what it does: a Then step that catches a fault <how>
    Given "Shipping" is new, and catches boundary <how>
    And at head its Then step holds no check
    When the gate runs
    Then it passes, with nothing to say

    Examples:
      | how                  |
      | by a refusal in Then |
      | by waiting in vain   |

  Scenario: A Then step that stops waiting has lost its check
    Given "Shipping" caught boundary by waiting in vain, and now catches nothing
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill       | Shipping | boundary |
      | fail hollow-scenario | Shipping | boundary |

  Scenario: Where no fault shows a difference, altered values do
    Given "Shipping" caught nothing, and now catches nothing
    And at head it passes with any expected value
    And the settings say "rules: { loose-check: off }"
    When the gate runs
    Then the conclusion is fail, with:
      | fail hollow-scenario | Shipping |  |
    And the headline is: 1 scenario no longer checks what it states
