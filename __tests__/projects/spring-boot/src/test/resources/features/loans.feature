Feature: Loans

  Scenario: A book is lent
    When I borrow "Emma" for 14 days
    Then the status is 201
    And the loan is of "Emma"

  Scenario: A book that is out cannot be lent
    When I borrow "Ulysses" for 14 days
    And I borrow "Ulysses" for 7 days
    Then the status is 409

  Scenario: A loan lasts four weeks at most
    When I borrow "Dracula" for 29 days
    Then the status is 400

  Scenario: A book that is back in time costs nothing
    When I borrow "Walden" for 14 days
    And I return it after 10 days
    Then the fee is 0

  Scenario: Each day late costs 2
    When I borrow "Ivanhoe" for 14 days
    And I return it after 17 days
    Then the fee is 6

  Scenario: A book that is back can be lent again
    When I borrow "Kim" for 14 days
    And I return it after 3 days
    And I borrow "Kim" for 7 days
    Then the status is 201
