# A pool of six-sided dice and a stress track. Play it with: sayroll examples/games/deep-salvage.dsl
title "Deep Salvage"
credit "An example game of sayroll, after the dice pools of Blades in the Dark by John Harper"

stats diving, repair, command from 0 to 4, starting at 1
counter stress from 0 to 6
counter scars from 0 to 3

rule pool "Roll a d6 for each point of a stat and keep the highest: 6 succeeds, 4 or 5 is partial, less fails."
rule stress "Pushing costs 2 stress, and a failure 1. At 6 you crack: the track clears and you gain a scar."
rule scars "A diver with 3 scars never goes down again."

example "new character Nora with diving 2, repair 3"
example "Nora attempts diving"
example "odds Nora pushes repair"
example "Nora rests"
example "roll on wreck"

# Roll a stat's pool, with any extra dice. With no dice, roll two and keep the lower.
macro $who attempts $stat $extra=0
    expect $who.scars < 3, "$who has 3 scars, and dives no more."
    expect $stat is not stress and $stat is not scars, "Attempt diving, repair or command."
    let $pool = $who's $stat + $extra
    if $pool > 0
        roll ${pool}d6 keep highest 1
    else
        roll 2d6 keep lowest 1
    end
    let $best = $last.total
    if $best is 6
        say "$who succeeds with a 6."
        return $best, success
    else if $best >= 4
        say "$who gets there with a $best, but at a price."
        return $best, partial
    end
    $who takes 1 stress
    say "$who fails with a $best."
    return $best, failure
end

# Take 2 stress for one more die.
macro $who pushes $stat
    $who takes 2 stress
    $who attempts $stat 1
end

# Mark stress. A full track clears, and leaves a scar.
macro $who takes $amount=1 stress
    $who gains $amount stress
    if $who.stress is 6
        set $who's stress to 0
        $who gains 1 scars
        say "$who cracks, and now has $who.scars of 3 scars."
    end
end

# Come up for air, and clear a d6 of stress.
macro $who rests
    roll 1d6
    $who loses $last.total stress
end

# Draw a card for what lies behind the next hatch.
table wreck by card
    ace: the captain's safe
    jack to king: something alive
    red: [2d6] crates of cargo
    black: a flooded passage
end
