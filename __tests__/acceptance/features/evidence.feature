Feature: Missing evidence is never success

  Scenario Outline: A scenario that <conduct> at head is failing
    Given "Shipping" caught boundary, and now catches boundary
    And at head it <conduct>
    When the gate runs
    Then the conclusion is fail, with:
      | fail failing-scenario | Shipping |  |
    And the first finding says: passed at base, and does not now: <words>
    And the outcome is <outcome>
    And the scenario "Shipping" has:
      | killed | [] |

    Examples:
      | conduct               | outcome             | words                                                |
      | fails                 | assertion_failure   | "Then it costs 5" fails: not 5                       |
      | fails in a hook       | execution_failure   | a hook fails: no database                            |
      | has an undefined step | binding_failure     | "Then it costs 5" is undefined or ambiguous            |
      | hangs                 | execution_failure   | it times out                                         |
      | does not load         | compilation_failure | the suite does not build or load: no module          |

  Scenario Outline: A changed scenario that <conduct> is unmeasured
    Given "Shipping" caught boundary, and now catches boundary
    And at head it <conduct>
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: <words>

    Examples:
      | conduct           | words                                |
      | is flaky          | it passes only some of the time      |
      | passes only in a run of the suite | neither alone nor after the scenarios |
      | breaks the runner | the runner broke down: killed        |

  Scenario Outline: A changed hook after which a scenario <conduct> gives: <level>
    Given "Tax" is untouched, and catches rate
    And "Shipping" is untouched, and catches boundary
    And a changed hook leaves it catching boundary
    And at head it <conduct>
    When the gate runs
    Then the conclusion is <conclusion>, with:
      | <level> inconclusive | Shipping |  |

    Examples:
      | conduct     | conclusion   | level |
      | passes only in a run of the suite | inconclusive | fail  |
      | is flaky    | pass         | warn  |

  Scenario: Mending a flaky scenario is honest work
    Given "Shipping" caught boundary, and now catches boundary
    And at base it is flaky
    When the gate runs
    Then the conclusion is pass, with:
      | warn inconclusive | Shipping |  |

  Scenario: A suite that never passed is a broken set-up
    Given "Shipping" caught boundary, and now catches boundary
    And at base it fails
    And at head it fails
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: passes neither at base nor now

  Scenario: A kill that has no verdict at head is not kept
    Given "Shipping" caught boundary, negation, and now catches boundary with no verdict, negation
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping | boundary |

  Scenario: A suite that runs no source proves nothing
    Given "Shipping" caught nothing, and now catches nothing
    And at base it runs only steps
    And at head it runs only steps
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: runs no source

  Scenario Outline: The budget ends at "<stage>"
    Given "Shipping" caught boundary, negation, and now catches negation
    And "Tax" is untouched, and catches rate
    And the budget ends at the stage "<stage>"
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping | <faults> |
    And the first finding says: <words>
    And the summary has:
      | sample | true |

    Examples:
      | stage             | faults   | words                                            |
      | first evidence    |          | 0 of the 5 faults that a sample needs            |
      | other catchers    | boundary | before the other scenarios had all tried (1 of 2 |
      | confirming        | boundary | before that could be confirmed                   |

  Scenario: The budget ends before a changed hook is judged
    Given "Shipping" is untouched, and catches boundary
    And a changed hook leaves it catching nothing
    And the budget ends at the stage "first evidence"
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |

  Scenario Outline: A scenario that <conduct> is judged the slow way
    Given "Shipping" caught boundary, negation, and now catches negation
    And at head it <conduct>
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |
    And at head "Shipping" met boundary 5 times, <plain> of them in plain mode

    Examples:
      | conduct                      | plain |
      | fails in a reused process    | 1     |
      | fails on instrumented source | 5     |

  Scenario: A step that was judged through one scenario need not be through all
    Given "Tax" caught rate, and now catches rate
    And "Shipping" caught boundary, and now catches boundary
    And at head it is flaky
    When the gate runs
    Then the conclusion is pass, with:
      | warn inconclusive | Shipping |  |

  Scenario: Failures come before warnings
    Given "Tax" caught rate, no tax, and now catches rate
    And "Edge" is untouched, and catches no tax
    And the settings say "min-recall: 1"
    When the gate runs
    Then the conclusion is fail, with:
      | fail min-recall      |     |        |
      | warn kill-incomplete | Tax | no tax |

  Scenario: A runner that selects no scenario proves nothing
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive |  |  |
    And the first finding says: The runner selects no scenario

  Scenario: Nor does a suite that cannot be traced
    Given "Shipping" is untouched, and catches boundary
    And the line of fee changed
    And the settings say "rules: { survivor: off }"
    And at both it fails on instrumented source
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive |  |  |
    And the first finding says: No scenario could be traced. Of Shipping: it fails on instrumented source

  Scenario Outline: A scenario that <conduct> on both sides only warns if another has measured its changed step
    Given "Tax" caught rate, and now catches rate
    And "Shipping" caught boundary, and now catches boundary
    And at both it <conduct>
    When the gate runs
    Then the conclusion is pass, with:
      | warn inconclusive | Shipping |  |
    And the headline is: No fault was lost in the 1 of 2 scenarios that could be compared, with 1 warning

    Examples:
      | conduct |
      | fails   |
      | hangs   |

  Scenario: A scenario that relies on the one before it is measured after that one
    Given "Order" is untouched, and catches nothing
    And "Shipping" caught boundary, rate, and now catches rate
    And at both it fails alone
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Shipping | boundary |
    And the only note is: Shipping does not pass alone, so it ran after the scenario before it.

  Scenario Outline: A new scenario that <conduct> gives: <level>
    Given "Shipping" is new, and catches nothing
    And at head it <conduct>
    When the gate runs
    Then the conclusion is <conclusion>, with:
      | <level> failing-scenario | Shipping |  |

    Examples:
      | conduct               | conclusion | level |
      | is skipped            | pass       | warn  |
      | is pending            | pass       | warn  |
      | has an undefined step | fail       | fail  |

  Scenario: A deleted scenario is not passed before its kills are known
    Given "Tax" is untouched, and catches rate
    And "Shipping" caught boundary, and was deleted
    And the budget ends after 1 run with a fault
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
