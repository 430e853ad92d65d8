# Run with: sayroll rules/fate.test.dsl
game fate
new character Ruth with fight 4, athletics 2, physique 5, crafts 1
new character Ghoul with athletics 1, crafts 2, will 1
expect Ruth's physical boxes is 6 and Ruth's mental boxes is 3 and Ghoul's mental boxes is 4

# Shifts, against a number or the ladder
Ruth rolls athletics against fair, got 1, -1, 0, 0
expect $last.outcome is tie
Ruth rolls athletics +1 against -1, got 0, 0, 0, -1
expect $last.outcome is success with style and $last.shifts is 3
Ghoul rolls athletics with help from Ruth, got 0, 0, 0, 0
expect $last.total is 3

# Either side may invoke, and only the invoker's dice are rolled again
Ruth has aspect "Hard as Nails"
Ghoul has aspect "Slippery"
Ruth attacks Ghoul with fight against athletics, got 0, 0, 0, -1, 0, 0, 0, 0
expect $last.total is 2
Ruth invokes "Hard as Nails"
expect $last.total is 4 and Ruth's fate points is 2
Ghoul invokes "Slippery" to reroll, got 1, 1, 1, 1
expect $last.outcome is tie and Ruth's fate points is 2 and Ghoul's fate points is 2

# An advantage made with style has two free invokes
Ruth creates an advantage "On Fire" with crafts against poor, got 1, 0, 0, 0
Ruth rolls fight, got 0, 0, 0, 0
repeat 3 times
    Ruth invokes "On Fire"
end
expect $last.total is 10 and Ruth's fate points is 1

# Consequences stay, and pay for conceding only in their own scene
Ruth takes a mild consequence "Bitten"
Ruth takes a mild consequence "Winded"
expect Ruth's physical mild is Winded
Ruth absorbs 11 physical shifts with "Broken Back"
expect Ruth's severe is "Broken Back" and Ruth's physical stress is 5
Ruth concedes
expect Ruth's fate points is 5
end scene
Ruth concedes
refresh fate points
expect Ruth's fate points is 6 and Ghoul's fate points is 3
expect Ruth's physical stress is 0 and Ruth's mild is Bitten and Ruth's scene aspects is ""

# Turns are chosen
Ghoul goes first
Ruth goes next
Ruth goes next
whose turn is it
expect $last.turn is Ruth and $last.round is 2

say "All tests passed."
