# Run with: sayroll rules/blades.test.dsl
game blades
new character Cross with prowl 2, skirmish 1, sway 1
new character Arlyn with prowl 1
expect Cross's prowess is 2 and Cross's resolve is 1 and Cross's insight is 0

# The highest die counts, and with none, the lower of two
Cross rolls prowl, got 6, 6
expect $last.outcome is critical
Cross rolls prowl, got 4, 3
expect $last.outcome is partial and $last.total is 4
Cross rolls wreck, got 6, 6
expect $last.outcome is success
Cross rolls skirmish with 2 fewer dice, got 6, 3
expect $last.outcome is failure

# Options come in any order, and can be added afterwards
Cross rolls skirmish desperate assisted by Arlyn pushing with a bonus die, got 1, 1, 1, 5
expect Cross's stress is 2 and Arlyn's stress is 1 and Cross's prowess xp is 1
Cross rolls sway, got 2
that was with a devil's bargain, got 6
expect $last.outcome is success and Cross's stress is 2

# Stress, by any move, comes to trauma
set Cross's stress to 7
Cross rolls prowl pushing, got 1, 1, 1
expect Cross's stress is 0 and Cross's trauma is 1
Cross resists with prowess, got 1, 2
expect Cross's stress is 4
Cross resists with prowess, got 6, 6
expect Cross's stress is 3
Cross indulges vice, got 5, 4
expect $last.outcome is overindulged and Cross's stress is 0
Cross leads Arlyn in prowl, got 1, 3, 5
expect $last.outcome is partial and Cross's stress is 1
set Arlyn's trauma to 3
Arlyn gains 8 stress
expect Arlyn's retired

# Harm rises when a level is full, and falls with recovery
Cross takes level 2 harm "Cut"
Cross takes level 2 harm "Burnt"
Cross takes level 2 harm "Broken"
expect Cross's worst harm is 3 and Cross's severe harm is Broken
Cross recovers from harm
expect Cross's worst harm is 2 and Cross's lesser harm is "Cut, Burnt"

# Clocks and the crew
new clock Alarm with 8 segments
tick Alarm
Cross works on Alarm with prowl, got 6, 6
expect Alarm's filled is 6
tick Alarm by 9
expect Alarm's filled is 8
new crew Lantern with heat 8
Lantern takes 11 heat
expect Lantern's heat is 1 and Lantern's wanted is 2
engagement roll with 0 dice, got 6, 4
expect $last.outcome is risky

say "All tests passed."
