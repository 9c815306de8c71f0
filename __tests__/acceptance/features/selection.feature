Feature: No scenario that a change can touch is left out

  Scenario: A helper that runs as the suite loads has every scenario compared
    Given "Tax" is untouched, and catches rate
    And "Shipping" is untouched, and catches boundary, negation
    And a changed helper that runs as the suite loads leaves it catching negation
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |
    And the summary has:
      | selected | 2 |

  Scenario Outline: The removal of a helper that <ran> is judged
    Given "Tax" is untouched, and catches rate
    And "Shipping" is untouched, and catches boundary, negation
    And the removal of a helper that <ran> leaves it catching negation
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |
    And the first finding says: It ran a helper that is gone
    And the summary has:
      | selected | <selected> |

    Examples:
      | ran                     | selected |
      | it ran                  | 1        |
      | ran as the suite loaded | 2        |

  Scenario: A scenario that cannot be traced may run any helper
    Given "Tax" is untouched, and catches rate
    And a changed helper that it runs leaves it catching rate
    And "Shipping" is untouched, and catches boundary
    And at head it fails on instrumented source
    When the gate runs
    Then the scenario "Shipping" has:
      | reasons | ["it cannot be traced, and may run test code that changed"] |

  Scenario: A failing scenario that was seen not to run the helper is none of the change's doing
    Given "Tax" is untouched, and catches rate
    And a changed helper that it runs leaves it catching rate
    And "Shipping" is untouched, and catches boundary
    And at head it fails
    When the gate runs
    Then it passes, with nothing to say

  Scenario Outline: The budget ends before it is known whom <change> touches
    Given "Tax" caught rate, and now catches rate
    And "Shipping" is untouched, and catches boundary
    And <change> leaves it catching nothing
    And the budget ends at the stage "tracing"
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive |  |  |
    And the first finding says: before it was known which scenarios run the test code that changed

    Examples:
      | change                              |
      | a changed helper that it runs       |
      | the removal of a helper that it ran |

  Scenario: A changed unit test that the runner did not load does not keep a sample from passing
    Given "Tax" caught rate, and now catches rate
    And "Shipping" is untouched, and catches boundary
    And a unit test changed that no code names
    And the budget is nearly spent after 2 runs
    When the gate runs
    Then the conclusion is pass, with no finding
    And "Shipping" never ran by itself

  Scenario: One that the runner does load is judged like any helper
    Given "Shipping" is untouched, and catches boundary, rate
    And a changed helper that runs as the suite loads leaves it catching rate
    And a unit test changed that no code names
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |

  Scenario: Source that runs as the suite loads is mutated before it does
    Given "Shipping" caught boundary in a new process only, rate, and now catches rate
    And fee also runs as the suite loads
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |

  Scenario: The audit that a pass needs comes before the scenarios that a sample may leave out
    Given "Shipping" is new, and catches boundary
    And the line of fee changed
    And 20 more scenarios catch nothing
    And the budget ends at the stage "tracing"
    When the gate runs
    Then the conclusion is pass, with no finding
