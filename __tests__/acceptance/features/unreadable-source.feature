Feature: Source that cannot be read
  It has no mutants, so no kill can be lost in it.

  Background:
    Given "Tax" is untouched, and catches rate

  Scenario Outline: A changed scenario that checks nothing else is inconclusive: <why>
    Given "Shipping" caught <kills>, and now catches <kills>
    And at both it runs only <code>
    And fees.py cannot be read, and <user> mentions it
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: The scenario changed, and may test fees.py, which has no mutants: it is not saved as UTF-8, at line 2. Nothing shows that it still checks what it did.
    And the first finding points at fees.py:2

    Examples:
      | kills                         | code  | user     | why                             |
      | rate by an assertion in Given | tax   | steps.py | its steps mention the file      |
      | rate by a crash in Then       | tax   | shop.py  | source that it runs mentions it |
      | nothing                       | steps | other.py | it runs no other source         |

  Scenario Outline: It only warns where <why>
    Given "Shipping" <history>
    And fees.py cannot be read, and <user> mentions it
    When the gate runs
    Then the conclusion is pass, with:
      | warn inconclusive | Shipping |  |
    And the first finding says: A weak check of that file would go unnoticed

    Examples:
      | history                                   | user     | why                                         |
      | caught boundary, and now catches boundary | steps.py | the scenario checks other source too        |
      | caught nothing, and now catches nothing   | other.py | it runs other source, which has no mention  |

  Scenario: A new name takes no check away
    Given "Shipping" caught nothing, and now catches nothing
    And only its name changed
    And fees.py cannot be read, and steps.py mentions it
    When the gate runs
    Then the conclusion is pass, with:
      | warn inconclusive | Shipping |  |

  Scenario: A new scenario is not hollow for testing such a file
    Given "Shipping" is new, and catches nothing
    And fees.py cannot be read, and steps.py mentions it
    When the gate runs
    Then the conclusion is pass, with:
      | warn hollow-scenario | Shipping |  |
      | warn inconclusive    | Shipping |  |

  Scenario: Such a file elsewhere is no finding
    Given "Shipping" caught boundary, and now catches boundary
    And fees.py cannot be read, and other.py mentions it
    When the gate runs
    Then it passes, with nothing to say

  Scenario: Many scenarios and files make one finding
    Given "Shipping" caught nothing, and now catches nothing
    And "Edge" caught nothing, and was deleted
    And fees.py cannot be read, and steps.py mentions it
    And rates.py cannot be read, and steps.py mentions it
    When the gate runs
    Then the conclusion is inconclusive, with:
      | fail inconclusive | Shipping |  |
    And the first finding says: The scenario and 1 other changed, and may test fees.py
    And the first finding says: The same goes for 1 more file.
