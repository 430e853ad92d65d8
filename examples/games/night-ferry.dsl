# Two six-sided dice plus a stat, in three bands. Play it with: sayroll examples/games/night-ferry.dsl
title "Night Ferry"
credit "An example game of sayroll, after the 2d6 moves of Apocalypse World by D. Vincent Baker and Meguey Baker"

stats nerve, charm, wits from -1 to 3
counter harm from 0 to 4
counter experience from 0 to 5

rule moves "Roll 2d6 and add a stat: 10 or more is a strong hit, 7 to 9 a weak hit, and 6 or less a miss."
rule weak hit "You get what you wanted, and the river takes a toll. Roll on the toll table."
rule experience "A miss teaches you something: mark 1 experience. Spend 5 to raise a stat."
rule harm "At 4 harm you are out of the story until the ferry lands."

example "new character Mara with nerve 2, charm 1, wits -1"
example "Mara tries nerve"
example "odds Mara tries charm +1"
example "Mara takes 2 harm"
example "roll on toll"

# Make a move with a stat, and any bonus.
macro $who tries $stat $bonus=0
    let $add = $who's $stat + $bonus
    roll 2d6 + $add
    let $total = $last.total
    if $total >= 10
        say "A strong hit with $total: $who does it cleanly."
        return $total, strong hit
    else if $total >= 7
        say "A weak hit with $total: $who does it, and pays a toll."
        return $total, weak hit
    end
    $who gains 1 experience
    say "A miss with $total: things get worse for $who."
    return $total, miss
end

# Mark harm, and see whether the character goes on.
macro $who takes $amount=1 harm
    $who gains $amount harm
    if $who.harm is 4
        say "$who is out until the ferry lands."
    end
end

# Spend 5 experience to raise a stat by 1.
macro $who improves $stat
    expect $stat is nerve or $stat is charm or $stat is wits, "Only nerve, charm or wits can improve."
    expect $who.experience is 5, "$who needs 5 experience, and has $who.experience."
    expect $who's $stat < 3, "That stat is as high as it goes."
    $who loses 5 experience
    $who gains 1 $stat
end

# What a weak hit costs.
table toll by d6
    1-2: something you carry goes over the side
    3-4: the ferry drifts for [d4] hours
    5: [passengers] saw what you did
    6: take 1 harm
end

# Who else is aboard.
table passengers by weight
    3: a sleepless merchant
    2: the pilot's daughter
    1: someone who drowned last spring
end
