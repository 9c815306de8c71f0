Feature: A pass rests on something
  In a round the base starts with the last fault, which is "rate", and the head follows from the other end.

  Scenario Outline: One side's runs are no comparison: <why>
    Given "Shipping" caught <before>, and now catches <after>
    And the budget ends after <runs> runs with a fault
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: The scenario changed and went unmeasured: a limit ended the work before it tried a mutant on both sides; raise the budget, or max-mutants if it is set.

    Examples:
      | before                             | after                    | runs | why                                       |
      | boundary, rate by a crash in Given | rate by a crash in Given | 5    | the head only borrowed a crash in Given   |
      | boundary                           | boundary                 | 5    | the head never ran                        |

  Scenario: A sample in which the reference catches nothing compares nothing
    Given "Shipping" caught boundary, and now catches nothing
    And the settings say "max-mutants: 1"
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive |  |  |
    And the first finding says: A limit ended the work before any fault that the reference catches had been tried at head: raise

  Scenario Outline: A sample in which a kill is kept passes
    Given "Shipping" caught boundary, <kill>, and now catches boundary, <kill>
    And the settings say "max-mutants: 1"
    When the gate runs
    Then the conclusion is pass, with no finding
    And the summary has:
      | compared | 1    |
      | sample   | true |

    Examples:
      | kill                     |
      | rate                     |
      | rate by a crash in Given |

  Scenario: Under a changed hook, kills at head alone are no comparison
    Given "Shipping" is untouched, and catches boundary, rate
    And a changed hook leaves it catching rate
    And the budget ends after 1 run with a fault
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive |  |  |
    And the summary has:
      | compared | 0 |

  Scenario: They are enough once every fault that the reference reaches is caught
    Given "Shipping" is untouched, and catches rate, no tax
    And a changed hook leaves it catching rate, no tax
    And at both it runs only tax
    And the budget ends at the stage "other measures"
    When the gate runs
    Then the conclusion is pass, with no finding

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
      | breaks the runner | the runner broke down   |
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
    Then the conclusion is <conclusion>, with:
      | <level> inconclusive | Shipping |  |
    And the first finding says: the budget ended before it ran at base

    Examples:
      | conduct    | conclusion   | level |
      | fails      | inconclusive | fail  |
      | is skipped | pass         | warn  |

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
    Then the conclusion is <conclusion>, with:
      | <level> inconclusive |  |  |
    And the first finding says: None of the affected scenarios could be compared. Of Shipping: <words>

    Examples:
      | trouble                   | conclusion   | level | words                          |
      | both no mutant loads      | inconclusive | fail  | none of its mutants            |
      | base it breaks the runner | inconclusive | fail  | at base, the runner broke down |
      | base it is flaky          | pass         | warn  | at base, it passes only some   |

  Scenario Outline: A change of source does not select a scenario that <conduct> on both sides
    Given "Tax" is untouched, and catches boundary, negation, no fee
    And "Shipping" is untouched, and catches boundary
    And at both it <conduct>
    And the line of fee changed
    When the gate runs
    Then it passes, with nothing to say
    And the summary has:
      | selected   | 0 |
      | comparable | 0 |

    Examples:
      | conduct    |
      | is skipped |
      | fails      |
