title "Ironsworn"
credit "Adapted. This work is based on Ironsworn (found at www.ironswornrpg.com), created by Shawn Tomkin, and licensed for our use under the Creative Commons Attribution 4.0 International License (https://creativecommons.org/licenses/by/4.0/)."

example "new character Hannah with edge 3"
example "Hannah faces danger with edge"
example "odds Hannah rolls iron +1"
example "Hannah endures 2 harm"
example "new dangerous vow Beacon"
example "mark progress on Beacon"
example "roll progress on Beacon"
example "ask the oracle likely"

# The sheets

list debilities
figure max momentum = 10 - count($debilities)
counter momentum from -6 to $max_momentum, starting at 2
counters health, spirit from 0 to 5, starting at 5
shared counter supply from 0 to 5, starting at 5
stats edge, heart, iron, shadow, wits from 1 to 3
figure momentum reset = max(0, 2 - count($debilities))
hidden figure hurt = $health < 5 or $debilities has wounded

sheet track
    texts purpose, rank
    counter ticks from 0 to 40
    figure progress = $ticks / 4
end

# The words

choice approach: edge, heart, iron, shadow, wits
choice basis: edge, heart, iron, shadow, wits, health, spirit, supply
choice purpose: vow / iron vow, journey, fight / foe / combat

choice debility with max momentum change
    wounded: -1
    shaken: -1
    unprepared: -1
    encumbered: -1
    maimed: -1
    corrupted: -1
    cursed: -1
    tormented: -1
end

choice rank with ticks, harm
    troublesome: 12, 1
    dangerous: 8, 2
    formidable: 4, 3
    extreme: 2, 4
    epic: 1, 5
end

choice likelihood with yes from
    almost certain: 11
    likely: 26
    fifty fifty / even / even odds: 51
    unlikely: 76
    small chance: 91
end
synonym "50/50" for fifty fifty

# The rules, for lookups

rule action roll "Add a d6, a stat and any adds, up to 10. Beating both d10s is a strong hit, beating 1 a weak hit, and neither a miss. A tie does not beat."
rule match "When the two d10s are equal, something unexpected happens."
rule momentum "It runs from -6 to 10, less 1 at the top for each debility. While it is negative, a d6 that equals it counts 0."
rule max momentum "It is 10, less 1 for each debility."
rule momentum reset "Burnt momentum returns to 2, or 1 with 1 debility, or 0 with more."
rule supply "The party has one supply between them."
rule debilities "Each lowers max momentum by 1. The wounded gain no health, the shaken no spirit and the unprepared no supply."
rule progress "Each 4 ticks are 1 progress, up to 10. A progress roll sets that against two d10s, with no d6 and no momentum."
rule choices "A move applies its fixed results. Where it offers a choice, the reply lists it and you say the change. That is our ruling."

# Rolling

step $score meets the challenge with $burnt
    roll $first_challenge = d10
    roll $second_challenge = d10
    let $beaten = ($score > $first_challenge) + ($score > $second_challenge)
    if $burnt is not nothing
        let $best = max($score, $burnt)
        let $beaten = ($best > $first_challenge) + ($best > $second_challenge)
        say "That gains nothing, and undo keeps it." if $beaten is ($score > $first_challenge) + ($score > $second_challenge)
    end
    let $result = miss
    let $result = strong hit if $beaten is 2
    let $result = weak hit if $beaten is 1
    report match = $first_challenge is $second_challenge
    say "A $result: $score against $first_challenge and $second_challenge."
    say "That is a match." if $first_challenge is $second_challenge
    return $score, $result
end

step $who acts with $value
    option +$adds=0
    option with $adds (adds / add)
    option $burning when (burning / burns / burn) [his / her / their / my / your] momentum
    if $who.momentum >= 0
        roll $action = d6 + ($value + $adds)
    else
        # A total would not show whether the d6 is cancelled.
        roll $action = d6
        if $action is -$who.momentum
            let $action = 0
            say "Negative momentum cancels the d6."
        end
        let $action = $action + $value + $adds
    end
    let $burnt = nothing
    if $burning
        expect $who.momentum > 0, "$who has no momentum to burn."
        let $burnt = $who.momentum
        say "$who burns $burnt momentum."
        set $who's momentum to $who.momentum_reset
    end
    (min(10, $action)) meets the challenge with $burnt
end

# Roll a d6 and a stat against two d10s. It changes nothing.
move $who rolls $basis
    or $who rolls action with $basis
    $who acts with ($who's $basis)
end

# Momentum goes back to 2, less 1 for each debility.
move $who resets [his / her / their / my / your] momentum
    or reset $who 's momentum
    set $who's momentum to $who.momentum_reset
end

# Each d10 of the last action roll that is below your momentum counts as beaten. Momentum then resets.
move $who burns [his / her / their / my / your] momentum
    expect $who is $last.who, "The last roll was not $who's."
    expect not $last.burning, "$who has burnt momentum on that roll already."
    amend $burning = true
end

# Moves

step $who risks the price with $value
    $who acts with $value
    say "Pay the price." if $last.outcome is miss
end

step $who earns $strong or $weak momentum
    $who gains ($strong * ($last.outcome is strong hit) + $weak * ($last.outcome is weak hit)) momentum
end

# A strong hit gives 1 momentum. A weak hit succeeds at a cost of 1 momentum, harm, stress or supply.
move $who faces danger with $approach
    $who risks the price with ($who's $approach)
    say "Choose a cost: lose 1 momentum, endure 1 harm, endure 1 stress or lose 1 supply." if $last.outcome is weak hit
    $who earns 1 or 0 momentum
end

# A strong hit gives 2 momentum or +1 on the next move. A weak hit gives 1 momentum.
move $who secures an advantage with $approach
    $who risks the price with ($who's $approach)
    say "Choose: gain 2 momentum, or add +1 to your next move." if $last.outcome is strong hit
    $who earns 0 or 1 momentum
end

# Roll wits. A strong hit gives 2 momentum, and a weak hit 1, with a complication.
move $who gathers information/info [with wits / plus wits / roll wits / roll plus wits / rolling wits]
    $who risks the price with $who.wits
    say "What $who learns brings a complication." if $last.outcome is weak hit
    $who earns 2 or 1 momentum
end

# Any hit gives 1 momentum, and on a weak one they want something back.
move $who compels [him / her / them] with $approach
    $who risks the price with ($who's $approach)
    say "They want something back." if $last.outcome is weak hit
    $who earns 1 or 1 momentum
end

# Roll heart. A strong hit gives 2 momentum, and a weak hit 1.
move $who swears an iron vow
    $who acts with $who.heart
    $who earns 2 or 1 momentum
    say "Choose: lose 2 momentum and face an obstacle first, or give the vow up." if $last.outcome is miss
end

# Roll wits. Any hit reaches a waypoint, and a weak one costs 1 supply.
move $leader undertakes a journey [with wits / plus wits]
    $leader risks the price with $leader.wits
    say "Mark progress. You may also trade 1 supply for 1 momentum." if $last.outcome is strong hit
    say "Mark progress." if $last.outcome is weak hit
    $leader loses ($last.outcome is weak hit) supply
end

# Roll supply. A strong hit picks 2 comforts, and a weak hit 1.
move $leader makes camp
    $leader risks the price with $leader.supply
    let $picks = 1 + ($last.outcome is strong hit)
    say "Choose $picks: 1 health, 1 health for 1 supply, 1 spirit, 1 momentum, or +1 to journey on." if $last.outcome is not miss
end

# Roll wits. A strong hit gives 2 supply. A weak hit offers up to 2, for 1 momentum each.
move $leader resupplies [with wits / plus wits]
    for $anyone in joined($leader, $party)
        expect $anyone.debilities lacks unprepared, "$anyone is unprepared, and cannot resupply."
    end
    $leader risks the price with $leader.wits
    say "Choose: up to 2 supply, for 1 momentum each." if $last.outcome is weak hit
    $leader gains (2 * ($last.outcome is strong hit)) supply
end

# A strong hit gives 2 momentum and the initiative. A weak hit gives one or the other.
move $who enters the fray with $approach
    $who risks the price with ($who's $approach)
    say "$who has the initiative." if $last.outcome is strong hit
    say "Choose: gain 2 momentum, or take the initiative." if $last.outcome is weak hit
    $who earns 2 or 0 momentum
end

# Any hit deals your harm. A strong one deals 1 more, and keeps the initiative.
move $who strikes [it / him / her / them] with $approach
    or $who strikes $story with $approach
    $who risks the price with ($who's $approach)
    say "Deal your harm and 1 more, and keep the initiative." if $last.outcome is strong hit
    say "Deal your harm, and lose the initiative." if $last.outcome is weak hit
end

# Any hit deals your harm. A strong one also takes the initiative, with 1 momentum or 1 more harm.
move $who clashes with $approach
    or $who clashes with $story with $approach
    $who risks the price with ($who's $approach)
    say "Deal your harm, and take the initiative. Choose: 1 momentum, or 1 more harm." if $last.outcome is strong hit
    say "Deal your harm, and then pay the price." if $last.outcome is weak hit
end

step $who suffers $amount to $track and rolls $approach
    expect $amount >= 0, "Give an amount of 0 or more."
    $who loses max(0, $amount - $who's $track) momentum
    $who loses $amount $track
    $who acts with (max($who's $track, $who's $approach))
    if $last.outcome is strong hit and $who's $track > 0
        say "Choose: gain 1 momentum, or trade 1 momentum for 1 $track."
    else if $last.outcome is strong hit
        say "With no $track left, the choice is to gain 1 momentum."
    else if $last.outcome is miss
        $who loses 1 momentum
        say "With no $track left, mark a debility or ask the oracle what becomes of $who." if $who's $track is 0
    end
end

# Lose that much health, and any excess from momentum. Roll the higher of health and iron. A miss costs 1 momentum.
move $who endures $amount harm
    or $who (takes / suffers) $amount harm [and endures it / and endure it / and rolls to endure it / and roll to endure it]
    or $who endures harm [for] $amount [harm / points / point]
    $who suffers $amount to (health) and rolls (iron)
end

# Lose that much spirit, and any excess from momentum. Roll the higher of spirit and heart. A miss costs 1 momentum.
move $who endures $amount stress
    or $who (takes / suffers) $amount stress [and endures it / and endure it / and rolls to endure it / and roll to endure it]
    or $who endures stress [for] $amount [stress / points / point]
    $who suffers $amount to (spirit) and rolls (heart)
end

# Debilities

# Mark a debility. It lowers max momentum by 1.
move $who is $debility
    or $who marks/becomes $debility [debility]
    expect $who.debilities lacks $debility, "$who is $debility already."
    add $debility to $who's debilities
    say "$who is $who.debilities, with a max momentum of $who.max_momentum."
end

# Clear a debility.
move $who is no longer $debility
    or $who clears $debility [debility]
    or clear $who 's $debility
    or $who is not $debility [any more / anymore]
    expect $who.debilities has $debility, "$who is not $debility."
    remove $debility from $who's debilities
    say "$who is no longer $debility, and has a max momentum of $who.max_momentum."
end

# Ask about a debility.
move is $who $debility
    say "Yes: $who is $who.debilities." if $who.debilities has $debility
    say "No." if $who.debilities lacks $debility
end

# Gain momentum, as a move's choice may offer.
move $who takes $amount momentum
    $who gains $amount momentum
end

# Lose momentum, as a cost.
move $who suffers $amount momentum
    $who loses max($amount, -$amount) momentum
end

when health changes
    expect $new < $old or $who.debilities lacks wounded, "$who is wounded, and cannot gain health."
end

when spirit changes
    expect $new < $old or $who.debilities lacks shaken, "$who is shaken, and cannot gain spirit."
end

when supply changes
    for $anyone in $party
        expect $new < $old or $anyone.debilities lacks unprepared, "$anyone is unprepared, so the party cannot gain supply."
    end
end

# Progress

# Begin a vow, a journey or a fight, at a rank.
move new $rank $purpose $name
    or (swear / start / begin) a $rank $purpose [called / named] $name
    or (new / set out on / undertake / enter / we're in / I'm in) $rank $purpose [track] (against / with / to / for) [the] $name
    or (new / swear) a $purpose [track] [for / to / against / with] $name [rank / ranked / it's / it is / which is / at] $rank
    or (make that / call that) a $rank $purpose (called / named) $name
    or (new / write down) $name as a $rank $purpose
    new track $name
    set $name's purpose to $purpose
    set $name's rank to $rank
    say "$name is a $purpose of $rank rank, with $rank.ticks ticks to a mark."
end

step $track is marked $marks times
    expect $track.rank is not nothing, "$track has no rank. Begin one as in: new dangerous vow Beacon."
    expect $marks >= 0, "Give an amount of 0 or more."
    $track gains ($marks * $track.rank.ticks) ticks
    say "$track has $track.progress of 10 progress, from $track.ticks ticks."
end

# A mark is 12, 8, 4, 2 or 1 ticks, from troublesome to epic.
move mark progress on $track
    or mark progress (on / for / against / towards / to) $track
    or $track (gets / takes) [1] (mark of progress / mark / milestone / progress)
    or (mark / that's a milestone on / that's a milestone for) $track
    or mark progress $marks times on $track
    or mark $marks (progress / milestone / milestones) (on / for / against / towards) $track
    option $marks=1 times/time
    $track is marked $marks times
end

# Mark progress on a vow.
move reach a milestone on $track
    expect $track.purpose is vow, "$track is no vow."
    $track is marked 1 times
end

# In a fight, each harm dealt is a mark of progress.
move $track takes $amount harm
    or (deal / inflict / do / mark) $amount harm (on / to) $track
    or that's $amount harm (to / on) $track
    expect $track.purpose is fight, "$track is no fight."
    $track is marked $amount times
end

# Set the progress against two d10s, with no d6 and no momentum.
move roll progress on $track
    or [make] (progress roll / roll progress) (on / for / against) $track
    or (try to / roll to) (fulfill / fulfil) [my vow / our vow] $track
    or (fulfill / fulfil) [my vow / our vow] $track
    or [try to / roll to / roll] (reach your destination / reach my destination / fulfill your vow) (with / against / for / on) $track
    $track.progress meets the challenge with (nothing)
end

# Roll progress on a fight.
move end the fight with $track
    or [try to / roll to / roll] end the fight (with / against / for / on) $track
    expect $track.purpose is fight, "$track is no fight."
    $track.progress meets the challenge with (nothing)
end

# The oracle

# Roll a d100. The answer is yes from 11, 26, 51, 76 or 91, from almost certain to a small chance.
move ask the oracle $likelihood
    or (ask the oracle / oracle / oracle roll) (at / with) $likelihood [odds]
    or ask the oracle (if / whether) $story [it's / it is / odds are / call it / I'd say] $likelihood
    or $story (ask the oracle / oracle says) [it's / it is / I'd say / I'd say it's] $likelihood
    or $story [it's / odds are / call it / I'd say / I'd say it's] $likelihood [let's] ask the oracle
    or (it's / odds are / call it / I'd say / I'd say it's) $likelihood [so] [let's] ask the oracle
    or (oracle / ask the oracle / roll the oracle / consult the oracle / put it to the oracle) [it's / odds are / I'd say / I'd say it's / as] $likelihood
    roll $oracle = d100
    if $oracle >= $likelihood.yes_from
        say "Yes, with $oracle."
        return $oracle, yes
    end
    say "No, with $oracle."
    return $oracle, no
end

hear "ironsworn" as "iron sworn"
hear "debilities" as "debility is"
