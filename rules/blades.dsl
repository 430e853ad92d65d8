title "Blades in the Dark"
credit "Adapted. This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design, developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/)."

example "new character Nora with prowl 2"
example "Nora rolls prowl"
example "odds Nora rolls skirmish pushing"
example "Nora resists with prowess"
example "Nora takes level 1 harm \"Winded\""
example "new clock Alarm with 6 segments"
example "tick Alarm by 2"

# The sheets

counter stress from 0 to 9
counter trauma from 0 to 4
lists lesser harm, moderate harm
texts severe harm, fatal harm
flag retired
stats hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway from 0 to 4
figure insight = ($hunt > 0) + ($study > 0) + ($survey > 0) + ($tinker > 0)
figure prowess = ($finesse > 0) + ($prowl > 0) + ($skirmish > 0) + ($wreck > 0)
figure resolve = ($attune > 0) + ($command > 0) + ($consort > 0) + ($sway > 0)
stats insight xp, prowess xp, resolve xp from 0 to 99
figure harm = joined($lesser_harm, $moderate_harm, $severe_harm, $fatal_harm)
figure worst harm = max(count($lesser_harm) > 0, 2 * (count($moderate_harm) > 0), 3 * count($severe_harm), 4 * count($fatal_harm))
hidden figure hurt = $worst_harm > 0
hidden figure down = $worst_harm >= 3
hidden figure dead = $worst_harm >= 4

sheet clock
    stat segments from 1 to 100, starting at 4
    counter filled from 0 to $segments
end

sheet crew
    counter heat from 0 to 9
    counter wanted from 0 to 4
    stat tier from 0 to 6
    counter rep from 0 to 12
    stat coin from 0 to 999
end

synonyms wanted level, wanted levels for wanted
synonym reputation for rep

# The words

choice action with attribute
    hunt: insight
    study: insight
    survey: insight
    tinker: insight
    finesse: prowess
    prowl: prowess
    skirmish: prowess
    wreck: prowess
    attune: resolve
    command: resolve
    consort: resolve
    sway: resolve
end

choice attribute: insight, prowess, resolve
choice position: controlled, risky, desperate

choice effect with ticks
    limited: 1
    standard: 2
    great: 3
end

choice severity with level
    lesser / minor: 1
    moderate: 2
    severe: 3
    fatal: 4
end

choice result with downtime ticks, engagement
    failure: 1, desperate
    partial: 2, risky
    success: 3, controlled
    critical: 5, critical
end

# The rules, for lookups

rule dice "Roll a d6 for each point and read the highest: 6 is a success, 4 or 5 a partial one, and 1 to 3 a failure. Two 6s are a critical. With no dice, roll 2 and read the lower."
rule stress "There are 9 boxes, which is our ruling. Marking the last clears them all and adds 1 trauma."
rule trauma "A character with 4 retires."
rule insight "It counts which of hunt, study, survey and tinker are above 0."
rule prowess "It counts which of finesse, prowl, skirmish and wreck are above 0."
rule resolve "It counts which of attune, command, consort and sway are above 0."
rule push "Pushing yourself adds 1 die, at a cost of 2 stress."
rule zero dots "With zero dots, or no dice, roll 2 and read the lower. That is never a critical."
rule assist "One teammate may add 1 die, for 1 stress of their own."
rule bargain "A devil's bargain adds 1 die in place of pushing, and its price is paid however the dice fall."
rule position "It sets how bad a consequence is, and changes no dice. A desperate roll earns 1 xp in its attribute."
rule controlled "A consequence is minor."
rule risky "A consequence is ordinary. This is the usual position."
rule desperate "A consequence is serious, and the roll earns 1 xp in its attribute."
rule harm "Levels 1 and 2 hold 2 each and level 3 holds 1. A full level passes it up, and 4 is fatal. Where it applies, 1 lessens effect, 2 takes a die away, and 3 needs help."
rule heat "At 9, the crew loses 9 heat and gains 1 wanted level."
rule clock "Its segments fill as things happen: 1, 2 or 3 for limited, standard or great effect."

# Rolling

step $dice are rolled for $who
    expect $who is nothing or not $who.retired, "$who has retired."
    if $dice > 0
        roll $pool = a pool of $dice d6 for $who
        let $best = max($pool)
        return 6, critical if $best is 6 and count($pool, 6) > 1
    else
        roll $pool = a pool of 2d6 for $who
        let $best = min($pool)
    end
    return 6, success if $best is 6
    return $best, partial if $best >= 4
    return $best, failure
end

step extra dice are counted
    option with $bonus=0 (bonus / extra / more / additional) dice/die
    option +$bonus [dice / die / d]
    option with $penalty=0 (fewer / less) dice/die
    return $bonus - $penalty
end

step $who prepares to act
    option $pushing when (pushing / pushes / push / pushed / with a push) [himself / herself / themselves / myself / yourself] [for an extra die / for a die]
    option $pushing when (spend / spends / spending / take / takes / taking) 2 stress to push [himself / herself / myself]
    option $straining when (pushing / pushes / push) [himself / herself / myself] for [great / more / extra / increased] effect
    option $bargain when [with / taking / takes / take / plus a die for] a (devil's bargain / devils bargain / bargain)
    option (assisted by / helped by / with help from / with an assist from) $helping_character
    option [with] $helping_character (assists / helps / 's help / assisting / helping / is assisting / is helping / 's assisting / 's helping) [him / her / me / them] [out]
    option [from / in / at] $position [position]
    option (with / for / at) $effect effect
    option $effect [effect]
    expect not ($pushing and $bargain), "A devil's bargain takes the place of pushing. Choose one."
    if $helping_character is not nothing
        expect $helping_character is not $who, "Nobody can assist themselves."
        expect not $helping_character.retired, "$helping_character has retired."
        $helping_character gains 1 stress
    end
    extra dice are counted
    return $last.total + $pushing + $bargain + count($helping_character)
end

step $who adds $extra to $action
    ($who's $action + $extra) are rolled for $who
    if $position is desperate
        let $track = "$action.attribute xp"
        $who gains 1 $track
    end
end

# Roll an action: a d6 for each point in it, and read the highest.
move $who rolls $action
    or $who (rolls for / rolls to / uses / rolls an action with / gathers information with / gathers info with) $action
    or $helping_character (assists / helps) $who (with / on) [his / her / their / my / your] $action
    $who prepares to act
    $who adds $last.total to $action
    say "Critical: $who does it, with increased effect." if $last.outcome is critical
    say "Success with 6: $who does it." if $last.outcome is success
    say "Partial success with $last.total: $who does it, with a consequence." if $last.outcome is partial
    say "Failure with $last.total: it goes badly for $who." if $last.outcome is failure
    say "Ticks for $effect effect: $effect.ticks." if $effect is not nothing and $last.outcome is not failure
    $who gains (2 * ($pushing + $straining)) stress
end

# Add a die to the last action roll, for 2 stress.
move $who pushes [himself / herself / themselves / myself / yourself]
    or $who (spends / takes / marks) 2 stress to push [himself / herself / themselves / myself]
    expect $who is $last.who, "The last roll was not $who's."
    expect not $last.pushing, "$who has pushed on that roll already."
    amend $pushing = true
end

# Add a die to the last action roll, for a price that the table sets.
move $who (takes / accepts) a (devil's bargain / devils bargain)
    expect $who is $last.who, "The last roll was not $who's."
    amend $bargain = true
end

# Add a die to another's last action roll, for 1 stress.
move $who assists/helps [out / with that]
    option $whom [out / with that]
    expect $whom is nothing or $whom is $last.who, "The last roll was not $whom's."
    expect $last.helping_character is nothing, "Only one may assist."
    amend $helping_character = $who
end

# Each rolls, the best result stands for all, and the leader takes 1 stress for each failure.
move $who leads $group in $action
    or $who leads $group (in a group / on a group) [action] $action [action]
    or $who leads a group $action [action / roll] with $group
    or group action [to / on / with] $action $who (leads / leading / is leading / 's leading) [with] $group [joining in / helping / following / follows / follow]
    or group $action [action / roll] $who (leads / leading / is leading / 's leading) [with] $group [following / follows / follow]
    or group action $who (leads / leading / is leading / 's leading / 'm leading) $group (in / on / with) $action
    or group $action [action / roll] led by $who with $group
    expect count($group) > ($group has $who), "Name someone for $who to lead."
    $who prepares to act
    $who adds $last.total to $action
    $who gains (2 * ($pushing + $straining)) stress
    let $best = $last.total
    let $result = $last.outcome
    let $failures = $result is failure
    for $member in $group
        if $member is not $who and not $member.retired
            $member adds 0 to $action
            if $last.total > $best or $last.outcome is critical
                let $best = $last.total
                let $result = $last.outcome
            end
            let $failures = $failures + ($last.outcome is failure)
        end
    end
    say "The group's best is $best: $result."
    say "Ticks for $effect effect: $effect.ticks." if $effect is not nothing and $result is not failure
    $who gains $failures stress
    return $best, $result
end

# Lessen a consequence. It costs 6 stress less the highest die, and a critical clears 1.
move $who resists with $attribute
    or $who rolls $attribute resistance
    or $who rolls resistance with $attribute
    or $who resists (that / it / the harm / the consequence) with $attribute
    extra dice are counted
    ($who's $attribute + $last.total) are rolled for $who
    if $last.outcome is critical
        say "Critical: $who resists, and clears 1 stress."
        $who loses 1 stress
    else
        let $cost = 6 - $last.total
        say "$who resists with $last.total, for $cost stress."
        $who gains $cost stress
    end
end

# Roll the lowest attribute, and clear that much stress. More than was marked is overindulging.
move $who indulges [his / her / their / my / your] vice
    or $who indulges
    or $who rolls vice
    (min($who.insight, $who.prowess, $who.resolve)) are rolled for $who
    let $marked = $who.stress
    $who loses $last.total stress
    if $last.total > $marked
        say "$who overindulges: $last.total against $marked stress."
        return $last.total, overindulged
    end
    say "$who clears $last.total stress."
    return $last.total, relieved
end

# Leave something to chance.
move fortune roll with $number dice/die
    or (roll fortune / make a fortune roll / fortune roll / fortune) [with] $number [dice / die / d]
    or [make / roll / rolling / do] a [quick] $number (dice / die / d) [for / of] fortune
    $number are rolled for (nothing)
    say "Fortune: $last.outcome, with $last.total."
end

# Find the position in which a score begins. It starts with 1 die.
move engagement roll
    or (roll engagement / roll for engagement / make an engagement roll / do an engagement roll / engagement roll / engagement) [with / you have / you get / you've got] $number [dice / die / d]
    or engagement [roll] (is / was) $number (dice / die / d)
    or [make / roll / you have / you get / you've got] a $number (dice / die / d) [for] engagement
    option with $number dice/die
    extra dice are counted
    expect $number is not nothing or $last.total is not 0, "Say how many dice, as in: engagement roll with 1 die."
    let $number = 1 if $number is nothing
    ($number + $last.total) are rolled for (nothing)
    say "Engagement: $last.outcome.engagement, with $last.total."
    return $last.total, $last.outcome.engagement
end

# A downtime roll fills 1, 2, 3 or 5 segments, from a failure to a critical.
move $who works on $clock with $action
    extra dice are counted
    ($who's $action + $last.total) are rolled for $who
    say "$who rolls $last.total: $last.outcome."
    $clock gains $last.outcome.downtime_ticks filled
end

# Stress and harm

# Mark stress.
move $who takes $amount stress
    or $who (spends / pays / uses / burns / takes) $amount stress [for a flashback / on a flashback]
    or $who (spends / pays / uses / burns) $amount stress (to / for / on) $story
    or (that's / it's) a $amount stress flashback [for] $who
    or (flashback / that flashback / that) (costs / 'll cost / will cost) $who $amount stress
    expect $amount >= 0, "Give an amount of 0 or more."
    $who gains $amount stress
end

when stress changes
    if $new >= 9
        say "$who suffers trauma, and is out of the scene."
        clear $who's stress
        $who gains 1 trauma
    end
end

when trauma changes
    set $who's retired to $new >= 4
    say "That is the fourth, so $who retires." if $who.retired
end

# Write harm at its level, or at the next that has room.
move $who takes level $level harm $text
    or $who takes [level] $level harm $text
    expect $level >= 1 and $level <= 4, "Harm has levels 1 to 4."
    if $level is 1 and count($who.lesser_harm) < 2
        add $text to $who's lesser harm
        say "$who takes level 1 harm, $text: less effect where it applies."
    else if $level <= 2 and count($who.moderate_harm) < 2
        add $text to $who's moderate harm
        say "$who takes level 2 harm, $text: a die fewer where it applies."
    else if $level <= 3 and $who.severe_harm is nothing
        set $who's severe harm to $text
        say "$who takes level 3 harm, $text, and needs help to act."
    else
        set $who's fatal harm to $text
        say "$who takes level 4 harm, $text, which is fatal unless it is resisted."
    end
end

# Once a healing clock is full, each harm falls by a level.
move $who recovers from harm
    expect $who.worst_harm > 0, "$who has no harm."
    expect $who.fatal_harm is nothing, "Fatal harm does not heal."
    set $who's lesser harm to $who.moderate_harm
    set $who's moderate harm to $who.severe_harm
    clear $who's severe harm
end

# Clocks and the crew

step $clock moves by $ticks
    $clock gains $ticks filled
    say "$clock is at $clock.filled of $clock.segments."
end

# Begin a clock, with its size first.
move new $segments clock [for] $name
    new clock $name
    set $name's segments to $segments
end

# Fill segments of a clock: 1, unless you say.
move (tick / advance) $clock
    or (tick / bump / move) $clock (up / forward)
    or $clock (advances / ticks / ticks up / ticks forward)
    or (add / put / mark / fill / that's) $ticks (on / to) $clock
    or [add / put / mark / fill / fill in / tick / that's / that is] $ticks ticks (on / to / of / in / for) $clock
    or $clock (gets / get / takes / goes up / advances / ticks up) [by] $ticks [ticks]
    or $clock +$ticks
    option by $ticks=1 [ticks]
    option $ticks (ticks / times)
    $clock moves by $ticks
end

# Empty segments of a clock: 1, unless you say.
move (untick / wind back) $clock
    or (remove / erase / take / clear) $ticks [ticks] [back] (from / off) $clock
    option by $ticks=1 [ticks]
    option $ticks (ticks / times)
    $clock moves by (-$ticks)
end
synonyms tick, segments, segment for ticks

# Empty all of a clock.
move (empty / clear / wipe / reset) $clock
    $clock moves by (-$clock.filled)
end

# Say how many segments of a clock are filled.
move (set / reset) $clock to $number
    or $clock (is at / is now at / should be at / goes to / goes back to) $number
    $clock moves by ($number - $clock.filled)
end

when filled changes
    say "The clock is full." if $new >= $who.segments and $old < $who.segments
end

when heat changes
    if $new >= 9
        $who gains ($new / 9) wanted
        set $who's heat to $new - $new / 9 * 9
        say "The heat rolls over."
    end
end

hear "untick" as "on tick"
hear "xp" as "x p"
