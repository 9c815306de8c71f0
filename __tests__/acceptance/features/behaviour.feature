Feature: Changes of behaviour

  Scenario: Steps that were edited to match only warn
    Given "Shipping" caught boundary, and now catches boundary
    And its old steps pass only on the old source, where they call fee
    When the gate runs
    Then the conclusion is pass, with:
      | warn behaviour-changed | Shipping |  |
    And the first finding says: With the old steps, "Then it costs 5" fails

  Scenario Outline: Code that the old steps reached <how> is no longer reached
    Given "Shipping" caught boundary, rate, and now catches boundary
    And its old steps pass only on the old source, where they call <function>
    And at head it runs only fee
    When the gate runs
    Then the conclusion is <conclusion>, with:
      | <level> lost-kill      | Shipping | rate |
      | warn behaviour-changed | Shipping |      |

    Examples:
      | how                    | function | conclusion | level |
      | through deleted source | legacy   | pass       | warn  |
      | by themselves          | tax      | fail       | fail  |
