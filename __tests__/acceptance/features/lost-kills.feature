Feature: Lost kills
  The shop has five faults: boundary, negation and "no fee" in fee, and rate and "no tax" in tax.

  Scenario: A rewrite that keeps every kill runs no other scenario
    Given "Shipping" caught boundary, negation, and now catches boundary, negation
    And "Tax" is untouched, and catches rate
    When the gate runs
    Then it passes, with nothing to say
    And "Tax" never ran by itself

  Scenario: A loss that nothing else catches fails, on repeated evidence
    Given "Shipping" caught boundary, negation, and now catches negation
    And "Tax" is untouched, and catches rate
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |
    And the first finding says: The step "Then it costs 5" changed at steps.py:3. The scenario no longer catches 1 fault, and no other catches it.
    And the first finding points at steps.py:3
    And at base "Shipping" met boundary 5 times, 1 of them in plain mode
    And at head "Shipping" met boundary 5 times, 1 of them in plain mode

  Scenario: A loss that another scenario catches three times only warns
    Given "Shipping" caught boundary, negation, and now catches negation
    And "Edge" is untouched, and catches boundary
    When the gate runs
    Then the conclusion is pass, with:
      | warn kill-incomplete | Shipping | boundary |
    And at head "Edge" met boundary 3 times, 0 of them in plain mode

  Scenario: A kill by chance excuses nothing
    Given "Shipping" caught boundary, negation, and now catches negation
    And "Edge" is untouched, and catches boundary once
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |

  Scenario Outline: The reference is not credited with <kill>
    Given "Shipping" caught <kill>, negation, and now catches negation
    When the gate runs
    Then it passes, with nothing to say

    Examples:
      | kill                   |
      | boundary by a time-out |
      | boundary once          |

  Scenario: A breakdown of the reference's runner could hide a loss
    Given "Shipping" caught boundary with no verdict, negation, and now catches negation
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping | boundary |

  Scenario: A deleted scenario loses all its kills
    Given "Shipping" caught boundary, rate, and was deleted
    And "Tax" is untouched, and catches rate
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill       | Shipping | boundary |
      | warn kill-incomplete | Shipping | rate     |
    And the first finding says: The scenario was deleted or tagged out. It was the only one to catch 1 fault.

  Scenario: So does one that is skipped
    Given "Shipping" caught boundary, and now catches nothing
    And at head it is skipped
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill        | Shipping | boundary |
      | fail failing-scenario | Shipping |          |
    And the first finding says: The scenario is skipped now.

  Scenario Outline: In code that is no longer reached, rate <how> gives: <level>
    Given "Shipping" caught boundary, rate <how>, and now catches boundary
    And at head it runs only fee
    When the gate runs
    Then the conclusion is <conclusion>, with:
      | <level> lost-kill | Shipping | rate |

    Examples:
      | how                      | conclusion | level |
      | by a crash in Given      | pass       | warn  |
      | by an assertion in Given | fail       | fail  |
      | by a crash in Then       | fail       | fail  |

  Scenario: A crash in the set-up that is still reached counts in full
    Given "Shipping" caught boundary, rate by a crash in Given, and now catches boundary
    And its Given step changed too
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | rate |

  Scenario: A changed hook has every scenario compared
    Given "Tax" is untouched, and catches rate
    And "Shipping" is untouched, and catches boundary, negation
    And a changed hook leaves it catching negation
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |
    And the first finding says: The hook changed.
    And the first finding points at shop.feature:11

  Scenario: After a changed hook, only the reference has to show that nothing ever caught a fault
    Given "Stock" is untouched, and catches stock
    And a changed hook leaves it catching stock
    And at both it runs only stock
    And 20 more scenarios catch nothing
    And the budget ends at the stage "other measures"
    When the gate runs
    Then the conclusion is pass, with no finding
    And the fault rate was tried 20 times at base, and 1 at head

  Scenario Outline: After a changed hook, the head is searched for a fault that the reference caught <how>
    Given 10 more scenarios catch nothing
    And "Shipping" is untouched, and catches boundary, rate <how>
    And a changed hook leaves it catching boundary
    And the budget ends at the stage "other measures"
    When the gate runs
    Then the conclusion is <conclusion>, with:
      | fail <rule> | Shipping | rate |

    Examples:
      | how                | conclusion   | rule         |
      | by a crash in Then | fail         | lost-kill    |
      | with no verdict    | inconclusive | inconclusive |

  Scenario: A kill that only fast mode sees is found out
    Given "Shipping" caught boundary, negation, and now catches boundary in fast mode only, negation in fast mode only
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill       | Shipping | boundary, negation |
      | fail hollow-scenario | Shipping | boundary, negation |
    And the only note is: Shipping fell back to plain mode: an audit found the two modes to disagree on it.

  Scenario Outline: A suppression excuses the loss
    Given "Shipping" caught boundary, negation, and now catches negation
    And <what> is suppressed
    When the gate runs
    Then the conclusion is pass, with no finding
    And the only note is: A suppression covers <covered>.

    Examples:
      | what               | covered                     |
      | it                 | Shipping                    |
      | the fault boundary | faults that Shipping caught |

  Scenario: A rule can be made a warning
    Given "Shipping" caught boundary, negation, and now catches negation
    And the settings say "rules: { lost-kill: warn }"
    When the gate runs
    Then the conclusion is pass, with:
      | warn lost-kill | Shipping | boundary |

  Scenario: The clearest fault comes first, and is the one that is confirmed
    Given "Shipping" caught no fee, rate by a crash in Then, no tax by an assertion in Given, boundary, negation, and now catches negation
    And its Given step changed too
    When the gate runs
    Then the first finding lists its faults in the order boundary, no fee, no tax, rate
    And at head "Shipping" met no fee 2 times, 0 of them in plain mode

  Scenario: Where results have varied, five runs are not enough
    Given "Shipping" caught boundary, negation, rate, and now catches negation, rate nearly always
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |
    And at head "Shipping" met boundary 12 times, 1 of them in plain mode

  Scenario: A gutted scenario is confirmed before the search for others
    Given "Shipping" caught boundary, and now catches nothing
    And "Tax" is untouched, and catches rate
    And the budget ends at the stage "other catchers"
    When the gate runs
    Then the conclusion is fail, with:
      | fail hollow-scenario | Shipping | boundary |

  Scenario: A changed helper has only the scenarios that run it compared
    Given "Tax" is untouched, and catches rate
    And "Shipping" is untouched, and catches boundary, negation
    And a changed helper that it runs leaves it catching negation
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |
    And the scenario "Shipping" has:
      | change | changed |
    And the summary has:
      | selected | 1 |
      | uncaught | 1 |

  Scenario: A crash in the steps that both sides share is run once
    Given "Shipping" caught boundary, rate by a crash in Given, and now catches boundary, rate by a crash in Given
    When the gate runs
    Then the head never ran with the fault rate
    And the scenario "Shipping" has:
      | killed | [boundary, rate] |

  Scenario: The search for another catcher ends at the first
    Given "Shipping" caught boundary, negation, and now catches negation
    And "Edge" is untouched, and catches boundary
    And 10 more scenarios catch nothing
    When the gate runs
    Then "1" met no fault
    And "10" never ran by itself

  Scenario: A crash by chance does not stand in for the lost assertion
    Given "Shipping" caught boundary, negation, and now catches boundary by one crash, negation
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping | boundary |

  Scenario: Each rule and each scenario has evidence of its own
    Given "Shipping" caught boundary, negation, and now catches negation
    And "Tax" caught rate, and now catches nothing
    And "Fee" caught no fee, negation, and now catches negation
    And "Edge" is untouched, and catches rate
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill       | Shipping | boundary |
      | fail lost-kill       | Fee      | no fee   |
      | fail hollow-scenario | Tax      | rate     |
    And its 3 findings can be told apart by their keys
    And at head "Shipping" met boundary 5 times, 1 of them in plain mode
    And at head "Fee" met no fee 5 times, 1 of them in plain mode
    And at head "Tax" met rate 5 times, 1 of them in plain mode

  Scenario: A new scenario that leaves a stub behind takes the kills of a later scenario
    Given "Quote" is new, and catches rate
    And "Shipping" is untouched, and catches boundary, no tax
    And after the changed scenarios it runs only tax, and catches no tax
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |
    And the first finding says: It runs after Quote, and a stub or other state that is left behind
