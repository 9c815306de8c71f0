Feature: A pass rests on something
  In a round the base starts with the last fault, which is "rate", and the head follows from the other end.

  Scenario Outline: One side's runs are no comparison: <why>
    Given "Shipping" caught <before>, and now catches <after>
    And the budget ends after 5 runs with a fault
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: for the step definition at steps.py:3, 0 of the 5 faults that a sample needs were tried on both sides. Raise the budget

    Examples:
      | before                             | after                    | why                                     |
      | boundary, rate by a crash in Given | rate by a crash in Given | the head only borrowed a crash in Given |
      | boundary                           | boundary                 | the head never ran                      |

  Scenario Outline: A sample of <mutants> mutants, caught <how>, is <conclusion>
    Given "Shipping" caught stock <how>, and now catches stock <how>
    And at both it runs only stock
    And the settings say "max-mutants: <mutants>"
    When the gate runs
    Then the headline is: <headline>

    Examples:
      | mutants | how                 | conclusion   | headline                                           |
      | 5       | by an assertion     | a pass       | No fault that was tried has been lost, in a sample |
      | 4       | by an assertion     | inconclusive | No verdict: some of the evidence is missing        |
      | 7       | by a crash in Given | inconclusive | No verdict: some of the evidence is missing        |

  Scenario: A sample says what it left out
    Given "Shipping" caught stock, and now catches stock
    And at both it runs only stock
    And the settings say "max-mutants: 6"
    When the gate runs
    Then a note says: This is a sample: a limit ended the work after 6 of 8 pairs.
    And a note says: The sample leaves out some mutants of the changed scenarios and the measures of single scenarios.

  Scenario: Under a changed hook, one side's kills are no comparison
    Given "Shipping" is untouched, and catches boundary, rate
    And a changed hook leaves it catching rate
    And the budget ends after 1 run with a fault
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the summary has:
      | compared | 0 |

  Scenario: A changed step that no scenario can run is not passed on the strength of others
    Given "Tax" is untouched, and catches rate
    And "Shipping" caught boundary, and now catches nothing
    And at both it fails
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: it passes neither at base nor now

  Scenario: Nor is one whose scenario runs no source
    Given "Tax" is untouched, and catches rate
    And "Shipping" caught nothing, and now catches nothing
    And at both it runs only steps
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: runs no source that Killgate can mutate

  Scenario: A base that does not load leaves nothing to compare with
    Given "Shipping" is new, and catches boundary
    And the base's test code does not load
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive |  |  |

  Scenario: A scenario that failed at base had nothing to lose
    Given "Shipping" caught nothing, and now catches boundary
    And at base it fails
    When the gate runs
    Then the conclusion is pass, with:
      | warn inconclusive | Shipping |  |
    And the headline is: 1 of 1 affected scenario passes, and none could be compared, with 1 warning

  Scenario: Unless it is the new dependencies that fail it there
    Given "Shipping" caught nothing, and now catches boundary
    And at base it fails
    And the dependencies changed
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the only note is: Both sides ran with the head's dependencies, so what changed in requirements.txt was not judged.

  Scenario Outline: A suite of which every scenario <conduct> is a broken set-up
    Given "Shipping" is untouched, and catches boundary
    And at both it <conduct>
    And the line of fee changed
    And the settings say "rules: { survivor: off }"
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive |  |  |
    And the first finding says: No scenario passes, so nothing could be compared.
    And the first finding says: In Shipping, <words>

    Examples:
      | conduct           | words                   |
      | is skipped        | it is skipped           |
      | fails             | "Then it costs 5" fails |

  Scenario: A change of source is not passed before any scenario has run
    Given "Shipping" is untouched, and catches boundary
    And the line of fee changed
    And the budget ends at the stage "tracing"
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive |  |  |
    And the first finding says: before any scenario had passed

  Scenario Outline: Where <settings>, a changed line needs a verdict
    Given "Shipping" is untouched, and catches boundary, negation, no fee
    And the line of fee changed
    And the settings say "<settings>"
    And the budget ends at the stage "changed source"
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive |  |  |
    And the first finding says: before any mutant on a changed line had a verdict

    Examples:
      | settings                  |
      | min-patch-score: 0.5      |
      | rules: { survivor: fail } |

  Scenario Outline: It needs no more than one, and none where survivors only warn
    Given "Shipping" is untouched, and catches boundary, negation, no fee
    And the line of fee changed
    And the settings say "<settings>"
    And the budget ends <when>
    When the gate runs
    Then the conclusion is pass, with no finding

    Examples:
      | settings             | when                          |
      | min-patch-score: 0.5 | after 1 run with a fault      |
      | {}                   | at the stage "changed source" |

  Scenario Outline: A scenario that <conduct> is not passed before it has run at base
    Given "Tax" is untouched, and catches rate
    And "Shipping" is untouched, and catches boundary
    And at head it <conduct>
    And the line of fee changed
    And the budget ends before the base runs
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: <words>

    Examples:
      | conduct    | words                                           |
      | fails      | before it was known whether the scenario passes |
      | is skipped | before the scenario ran at base                 |

  Scenario Outline: A helper after which a scenario <conduct> leaves no trace, and is found out
    Given "Tax" is untouched, and catches rate
    And "Shipping" is untouched, and catches boundary
    And a changed helper that it runs leaves it catching boundary
    And at head it <conduct>
    When the gate runs
    Then the conclusion is <conclusion>, with:
      | fail <rule> | Shipping |  |

    Examples:
      | conduct           | conclusion   | rule             |
      | hangs             | fail         | failing-scenario |
      | breaks the runner | inconclusive | inconclusive     |

  Scenario: A changed scenario none of whose mutants loads is unmeasured
    Given "Shipping" caught boundary, and now catches nothing
    And at both no mutant loads
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: none of its mutants got a verdict

  Scenario: A new one is unmeasured too, and not hollow
    Given "Shipping" is new, and catches boundary
    And at head no mutant loads
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |

  Scenario Outline: A changed hook is compared through no scenario: at <trouble>
    Given "Shipping" is untouched, and catches boundary
    And a changed hook leaves it catching nothing
    And at <trouble>
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: <words>

    Examples:
      | trouble                           | words                           |
      | both no mutant loads              | none of its mutants             |
      | base it breaks the runner         | At base, the runner broke down  |
      | both it fails                     | passes neither at base nor now  |
      | both it fails on instrumented source | fails on instrumented source |

  Scenario Outline: A change of source does not select a scenario that <conduct> on both sides
    Given "Tax" is untouched, and catches boundary, negation, no fee
    And "Shipping" is untouched, and catches boundary
    And at both it <conduct>
    And the line of fee changed
    When the gate runs
    Then the conclusion is pass, with no finding
    And the summary has:
      | selected   | 0 |
      | comparable | 0 |

    Examples:
      | conduct    |
      | is skipped |
      | fails      |
