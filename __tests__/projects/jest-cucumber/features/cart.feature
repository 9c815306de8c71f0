Feature: Cart

  Scenario: Items add up
    Given a cart with 3 items at 7
    When I check out
    Then the subtotal is 21

  Scenario Outline: Large orders ship free
    Given a cart with 1 items at <price>
    When I check out
    Then shipping costs <fee>

    Examples:
      | price | fee |
      | 49    | 5   |
      | 50    | 0   |
      | 80    | 0   |
