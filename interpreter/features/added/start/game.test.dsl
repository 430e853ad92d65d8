# Run with: sayroll my-game.dsl my-game.test.dsl
# `got` fixes the dice, and a false `expect` stops the run with exit status 1.

game my-game
new character Mara with body 2

Mara tests body, got 3
expect $last.outcome is success
expect Mara's luck is 3

Mara tests body, got 2
expect $last.outcome is failure
expect Mara's luck is 2

odds Mara tests mind
expect $last.outcomes.success > 0.33 and $last.outcomes.success < 0.34

roll on trouble, got 4, 2
expect $last.outcome is "2 guards"

say "All tests passed."
