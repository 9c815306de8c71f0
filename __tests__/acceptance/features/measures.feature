Feature: Measures

  Scenario: Each side is scored against the other
    Given "Shipping" caught boundary, negation, no fee, no tax by a crash in Given, and now catches negation, no fee, no tax by a crash in Given, rate, boundary with no verdict
    And "Tax" caught rate, no tax, and now catches rate
    And "Edge" is untouched, and catches boundary
    When the gate runs
    Then the scenario "Shipping" has:
      | recall       | 1          |
      | killComplete | null       |
      | dropped      | [boundary] |
      | gained       | [rate]     |
      | base.recall  | 0.75       |
      | score        | 1          |
    And the scenario "Tax" has:
      | recall       | 0.5      |
      | killComplete | false    |
      | lost         | [no tax] |
      | base.recall  | 1        |
      | score        | 0.2      |
    And the summary has:
      | compared | 2                                                      |
      | scored   | 1                                                      |
      | base     | { killComplete: 1, recall: 0.875, assertionKills: 5 }  |
      | head     | { killComplete: 0, recall: 0.75, assertionKills: 4 }   |
      | lost     | 1                                                      |
      | gained   | 1                                                      |
      | uncaught | 0                                                      |
      | pairs    | { planned: 10, tried: 10, dropped: 1 }                 |

  Scenario: Calls and lines show where a scenario has moved
    Given "Shipping" caught boundary, and now catches boundary
    And at head it runs only fee
    When the gate runs
    Then the scenario "Shipping" has:
      | apiF1           | 0.6666666666666666                                          |
      | coverageJaccard | 0.5                                                         |
      | moved           | [no longer calls tax, no longer reaches 2 lines of shop.py] |

  Scenario: An added scenario has no recall, and shows what only it catches
    Given "Shipping" is new, and catches boundary, rate
    And "Tax" is untouched, and catches rate
    And the line of fee changed
    When the gate runs
    Then the scenario "Shipping" has:
      | recall       | null |
      | killComplete | null |
      | base         | null |
    And the summary has:
      | newlyCaught | 1                                                     |
      | patch       | { killed: 1, reached: 3, score: 0.3333333333333333 } |

  Scenario: A changed line shows one survivor
    Given "Shipping" is untouched, and catches boundary, negation
    And the line of fee changed
    When the gate runs
    Then the conclusion is pass, with:
      | warn survivor |  | no fee |
    And the first finding says: No scenario catches this fault: shop.py:2:5

  Scenario: A scenario that a change of source breaks is failing
    Given "Tax" is untouched, and catches rate, boundary, negation, no fee
    And "Shipping" is untouched, and catches boundary
    And at head it fails
    And the line of fee changed
    When the gate runs
    Then the conclusion is fail, with:
      | fail failing-scenario | Shipping |  |

  Scenario: A recall below the threshold fails
    Given "Shipping" caught boundary, negation, and now catches negation
    And "Edge" is untouched, and catches boundary
    And the settings say "{ min-recall: 0.51, rules: { kill-incomplete: off } }"
    When the gate runs
    Then the conclusion is fail, with:
      | fail min-recall |  |  |
    And the first finding says: Mutant recall is 50%, and must be at least 51%.

  Scenario: A recall at the threshold passes
    Given "Shipping" caught boundary, negation, and now catches negation
    And "Edge" is untouched, and catches boundary
    And the settings say "{ min-recall: 0.5, rules: { kill-incomplete: off } }"
    When the gate runs
    Then it passes, with nothing to say

  Scenario: A whole suite is measured, each scenario on its own pool
    Given "Shipping" is new, and catches boundary, rate by a time-out
    And "Tax" is new, and catches rate
    And at head it runs only tax
    When the suite is measured
    Then the scenario "Tax" has:
      | killed   | [rate]   |
      | survived | [no tax] |
    And the summary has:
      | score  | { killed: 2, reached: 5, score: 0.4 } |
      | pairs  | { planned: 7, tried: 7, dropped: 0 }  |
      | sample | false                                 |

  Scenario: A limit on mutants makes a sample, and says so
    Given "Shipping" is new, and catches boundary
    And the settings say "max-mutants: 2"
    When the suite is measured
    Then the only note is: This is a sample: a limit ended the work after 2 of 5 pairs.

  Scenario: Survivors are shown in the functions that an added scenario calls
    Given "Tax" is new, and catches no tax
    And at head it runs only tax
    And survivors are wanted
    When the gate runs
    Then the conclusion is pass, with:
      | warn survivor |  | rate |

  Scenario: A scenario that fails has lost what it caught
    Given "Shipping" caught boundary, and now catches boundary
    And at head it fails
    When the gate runs
    Then the scenario "Shipping" has:
      | recall       | 0     |
      | killComplete | false |
      | apiF1        | null  |
    And the summary has:
      | passing | 0 |

  Scenario: A lost kill is not told again as a survivor
    Given "Tax" caught rate, no tax, and now catches no tax
    And the line of tax changed
    When the gate runs
    Then the conclusion is fail, with:
      | fail lost-kill | Tax | rate |

  Scenario: Each changed line has a survivor of its own, and one that is reached comes first
    Given "Tax" is untouched, and catches no tax
    And at both it runs only tax
    And the line of fee changed
    And the line of tax changed
    When the gate runs
    Then the conclusion is pass, with:
      | warn survivor |  | rate   |
      | warn survivor |  | no fee |
