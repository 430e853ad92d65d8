title "Fate Condensed"
credit "Adapted. This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed, authored, and edited by PK Sullivan, Ed Turner, Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin, and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/)."

example "new character Ruth with fight 4"
example "Ruth rolls fight against good"
example "odds Ruth rolls athletics against 2"
example "Ruth has aspect \"Hard as Nails\""
example "Ruth rolls athletics against 4"
example "Ruth invokes \"Hard as Nails\""
example "Ruth takes 2 physical stress"
example "end scene"

# The sheets

stats fate points, refresh from 0 to 99, starting at 3
stats academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate from -4 to 8
stats lore, notice, physique, provoke, rapport, resources, shoot, stealth, will from -4 to 8
figure physical boxes = 3 + ($physique >= 1) + 2 * ($physique >= 3)
figure mental boxes = 3 + ($will >= 1) + 2 * ($will >= 3)
counter physical stress from 0 to $physical_boxes
counter mental stress from 0 to $mental_boxes
list aspects
texts mild, physical mild, mental mild, moderate, severe
figure consequences = joined($mild, $physical_mild, $mental_mild, $moderate, $severe)
flag taken out
shared lists scene aspects, free invokes
hidden shared list foe advantages
hidden stat taken this scene from 0 to 9
synonym fp for fate points
hidden figure hurt = $physical_stress + $mental_stress + count($consequences) > 0
hidden figure down = $taken_out

# The words

choice skill: academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice, physique, provoke, rapport, resources, shoot, stealth, will

choice ladder with rating
    horrifying: -4
    catastrophic: -3
    terrible: -2
    poor: -1
    mediocre: 0
    average: 1
    fair: 2
    good: 3
    great: 4
    superb: 5
    fantastic: 6
    epic: 7
    legendary: 8
end

choice severity with shifts
    mild: 2
    moderate: 4
    severe: 6
end

choice track with stress, boxes, second mild, skill
    physical: "physical stress", "physical boxes", "physical mild", physique
    mental: "mental stress", "mental boxes", "mental mild", will
end

# The rules, for lookups

rule shifts "Roll 4 Fate dice, add the skill, and take away the opposition. Below 0 is a failure, 0 a tie, 1 or 2 a success, and 3 or more a success with style."
rule tie "A tie overcomes at a small cost. On an attack, or to create an advantage, it gives only a boost."
rule overcome "A tie succeeds at a small cost, and style adds a boost."
rule fate points "An invoke costs 1 and a compel gives 1."
rule refresh "When fate points are refreshed, anyone with fewer than this rises to it."
rule physical boxes "There are 3, or 4 at physique 1 or 2, or 6 from physique 3. Each absorbs 1 shift."
rule mental boxes "There are 3, or 4 at will 1 or 2, or 6 from will 3. Each absorbs 1 shift."
rule stress "Each box absorbs 1 shift, and all of them clear when the scene ends."
rule consequences "Mild absorbs 2 shifts, moderate 4 and severe 6, which is also the difficulty of treating each. Physique or will from 5 adds a mild slot."
rule teamwork "The best skill gains 1 for each ally with 1 or more in it, up to its own rating."
rule turn order "Whoever has acted names who is next. Nobody goes again until everyone has gone."

# Rolling

step $who makes an effort at $rating with $added and $rerolled
    let $paid = joined(nothing)
    for $aspect in joined($added, $rerolled)
        let $left = count($shared.foe_advantages, $aspect)
        let $left = count($shared.free_invokes, $aspect) - $left if $party has $who
        if $left > 0 and $shared.free_invokes has $aspect
            remove $aspect from $shared.free_invokes
            remove $aspect from $shared.foe_advantages if $party lacks $who
        else
            let $known = $shared.scene_aspects
            for $anyone in $everyone
                let $known = joined($known, $anyone.aspects, $anyone.consequences)
            end
            expect $known has $aspect, "No character and no scene has the aspect $aspect."
            expect $paid lacks $aspect, "$aspect has been invoked for a fate point on this roll already."
            expect $who.fate_points > 0, "$who has no fate point left, and $aspect has no free invoke."
            $who loses 1 fate points
            let $paid = joined($paid, $aspect)
        end
    end
    roll $dice = 4dF + $rating for $who
    for $aspect in $rerolled
        reroll $dice = 4dF + $rating for $who
    end
    return $dice + 2 * count($added)
end

step $who takes a turn with $skill
    option (against / at difficulty / against difficulty / difficulty / opposition / passive opposition / target / to beat / needs / need / needs to beat / needing) [of / is / 's] $opposing_rating [difficulty]
    option [at] $opposing_rating (difficulty / opposition)
    option +$bonus=0 [for teamwork / from teamwork / for a stunt / from a stunt / for my stunt / from my stunt]
    option (helped by / with help from / with teamwork from) $group
    option $group (helps / help / helping / is helping / 's helping / are helping)
    options invoking $text_for_two
    options rerolling with $text_for_dice
    let $best = $who's $skill
    let $help = 0
    for $ally in $group
        let $help = $help + ($ally is not $who and min($best, $ally's $skill) >= 1)
        let $best = max($best, $ally's $skill)
    end
    $who makes an effort at ($best + max(0, min($help, $best)) + $bonus) with $text_for_two and $text_for_dice
end

step $shifts are read
    report shifts = $shifts
    return failure if $shifts < 0
    return tie if $shifts is 0
    return success if $shifts < 3
    return success with style
end

step the opposition is found
    option with the defender at +$defense_bonus=0
    options (defender invoking / with the defender invoking) $text_against_two
    options defender rerolling with $text_against_dice
    expect $who is not $whom, "That takes two."
    if $defending_skill is nothing
        expect $defense_bonus is 0 and count(joined($text_against_two, $text_against_dice)) is 0, "Nobody rolls to defend against that."
        return $opposing_rating
    end
    expect $whom is not nothing and $opposing_rating is nothing, "Say who defends, or else give a difficulty."
    $whom makes an effort at ($whom's $defending_skill + $defense_bonus) with $text_against_two and $text_against_dice
end

# Roll 4 Fate dice and add a skill, with or without opposition.
move $who rolls $skill
    or $who (overcomes / defends) with $skill
    or $who rolls $skill against $whom 's $defending_skill
    or $who rolls $skill +$bonus against $whom 's $defending_skill
    or $who creates an advantage with $skill
    or $who creates an advantage (on / against) $whom with $skill
    option aimed at $whom
    option against $defending_skill
    $who takes a turn with $skill
    let $total = $last.total
    the opposition is found
    let $opposition = $last.total
    if $opposition is nothing
        say "$who rolls $total on $skill."
        return $total
    end
    ($total - $opposition) are read
    say "$who rolls $total against $opposition: $last.outcome."
    say "To overcome, that costs a little. An advantage is only a boost." if $last.outcome is tie
    say "To overcome, that adds a boost. An advantage has 2 free invokes." if $last.outcome is success with style
    return $total, $last.outcome
end

# Make a scene aspect. A tie gives a boost, a success 1 free invoke, and style 2.
move $who creates an advantage $text with $skill
    or $who creates $text with $skill
    or $who creates an advantage with $skill [called] $text
    or $who creates [an advantage] $text (on / against) $whom with $skill
    option on $whom
    option against $defending_skill
    expect $opposing_rating is not nothing or $defending_skill is not nothing, "Say what it is against, such as: against fair."
    $who takes a turn with $skill
    let $total = $last.total
    the opposition is found
    let $opposition = $last.total
    ($total - $opposition) are read
    say "$who rolls $total against $opposition: $last.outcome."
    say "$text is only a boost, gone once it is invoked." if $last.outcome is tie
    add $text to $shared.scene_aspects if $total > $opposition and $shared.scene_aspects lacks $text
    repeat ($last.outcome is not failure) + ($last.outcome is success with style) times
        add $text to $shared.free_invokes
        add $text to $shared.foe_advantages if $party lacks $who
    end
    return $total, $last.outcome
end

# Both roll. The shifts are a hit for the defender to absorb, and a tie gives a boost.
move $who attacks $whom with $skill against $defending_skill
    or $who attacks $whom with $skill [and] (defended by / defending with) $defending_skill
    or $who attacks $whom with $skill (who defends with / who dodges with / who blocks with / who resists with) $defending_skill
    or $who attacks $whom with $skill +$bonus against $defending_skill
    or $who attacks $whom with $skill
    or $who attacks $whom
    or $who $skill [at] $whom (who defends with / who dodges with / who blocks with / who resists with) $defending_skill
    or $who uses $skill (to attack / on / against) $whom (against / 's / who defends with) $defending_skill
    or $whom defends with $defending_skill against $who 's $skill [attack]
    or $who attacks $whom with $skill (who defends with / who dodges with / who blocks with / who resists with) $defending_skill +$defense_bonus
    expect not $who.taken_out, "$who is taken out."
    $who takes a turn with $skill
    let $attack = $last.total
    the opposition is found
    let $defense = $last.total
    let $shifts = $attack - $defense
    $shifts are read
    say "$who's $attack against $whom's $defense: $last.outcome."
    say "$whom must absorb a hit of $shifts, or be taken out." if $shifts > 0
    say "$who gets a boost." if $shifts is 0
    say "$whom defends with style, and gets a boost." if $shifts <= -3 and $opposing_rating is nothing
    return max($shifts, 0), $last.outcome
end
synonyms fights, punches, hits, stabs, strikes, shoots, shoots at, fires at, opens fire on, swings at, comes at, goes after, kicks, bites, claws, claws at, slashes at for attacks

# Add 2 to the last roll, or roll its dice again, for a free invoke or a fate point.
move $who invokes/tags $text
    or $who (spends / pays / uses / burns) a fate point (to invoke / and invokes / and invoke / on / for) $text
    or $who (spends / pays / uses / burns) a fate point (for plus 2 / for a plus 2 / to add 2 / to invoke / to invoke an aspect)
    or $who invokes an aspect
    or $who (uses / spends / takes / burns) [his / her / my / their / our] a free invoke
    or $who (uses / invokes) [his / her / my / their] $text aspect
    or $who (uses / invokes) [his / her / my / their] aspect $text
    or $who (uses / spends / takes / burns) [his / her / my / their / our] a free invoke (on / of / from) $text
    option $again when (to reroll / for a reroll / reroll / to roll again / rerolling / rerolls) [that / it]
    option $two when (for plus 2 / for a plus 2 / for 2 / for a bonus / to add 2)
    expect $who is $last.who or $who is $last.whom, "The last roll was not $who's."
    if $who is $last.who and $again
        amend $text_for_dice = $text
    else if $who is $last.who
        amend $text_for_two = $text
    else if $again
        amend $text_against_dice = $text
    else
        amend $text_against_two = $text
    end
end

# The same, always for new dice.
move $who rerolls with $text
    or $who (spends / pays / uses / burns) a fate point (to reroll / for a reroll) [with / using] $text
    or $who (spends / pays / uses / burns) a fate point (to reroll / for a reroll) [that / it]
    expect $who is $last.who or $who is $last.whom, "The last roll was not $who's."
    amend $text_for_dice = $text if $who is $last.who
    amend $text_against_dice = $text if $who is $last.whom
end

# Aspects and fate points

# Write an aspect on a sheet.
move $who has [the] aspect $text
    or $who (gains / gets / takes / adds) [the] [new] aspect $text
    or (put / add / place) [the] aspect $text (on / to) $who
    or (put / add / place) an $text aspect (on / to) $who
    or give $who [the] aspect $text
    or $who 's (high concept / trouble) is $text
    expect $who.aspects lacks $text, "$who has that aspect already."
    add $text to $who's aspects
end

# Write an aspect on the scene, until it ends.
move [the] scene has [the] aspect $text
    or [new / add / there's / there is] (scene aspect / situation aspect / aspect on the scene) $text
    or (put / add / place) [the] [aspect] $text (on / to / in) [the] scene
    expect $shared.scene_aspects lacks $text, "The scene has that aspect already."
    add $text to $shared.scene_aspects
end

# Take the complication, and gain 1 fate point.
move $who (accepts / takes / goes along with) a compel
    or $who (accepts / takes) a compel (on / of) $story
    $who gains 1 fate points
end

# Gain fate points for any other reason.
move $who takes $amount fate points/point
    $who gains $amount fate points
end

# Refusing a compel costs 1 fate point.
move $who (refuses / pays off / buys off / turns down) a compel
    or $who (pays / spends) a fate point to (refuse / turn down / buy off) [the] compel
    expect $who.fate_points > 0, "$who has no fate point left."
    $who loses 1 fate points
end

# Leave the conflict, for 1 fate point and 1 more for each consequence taken in this scene.
move $who concedes [the conflict / the fight]
    $who gains (1 + $who.taken_this_scene) fate points
    clear $who's taken this scene
end

# Raise everyone to their refresh. Nobody is lowered.
move refresh [everyone's / all / our] fate points
    or [new session / new session so] (everyone refresh / everyone refreshes) [your / their] [fate points]
    for $who in $everyone
        set $who's fate points to max($who.fate_points, $who.refresh)
    end
end

# Stress and consequences

# Mark a box for each shift.
move $who takes $amount $track stress
    or $who (takes / soaks / absorbs) $amount [shifts / shift / boxes / box] [with / of / on] $track [stress / shifts / shift] [track]
    or $who (soaks it with / soaks that with / absorbs it with / absorbs that with) $amount $track stress
    or $who (takes / soaks / absorbs) $amount stress/shifts
    expect $amount >= 0, "Give an amount of 0 or more."
    $who gains $amount $track.stress
end

when physical stress changes
    expect $new <= $who.physical_boxes, "$who has $who.physical_boxes physical boxes, with $old marked, so that does not fit."
end

when mental stress changes
    expect $new <= $who.mental_boxes, "$who has $who.mental_boxes mental boxes, with $old marked, so that does not fit."
end

step $who writes $text as $severity
    let $slot = $severity
    if $severity is mild and $who.mild is not nothing
        if $who.physique >= 5 and $who.physical_mild is nothing
            let $slot = physical mild
        else if $who.will >= 5 and $who.mental_mild is nothing
            let $slot = mental mild
        end
    end
    expect $who's $slot is nothing, "$who has a $severity consequence already."
    set $who's $slot to $text
    $who gains 1 taken this scene
end

# Fill a consequence: mild absorbs 2 shifts, moderate 4 and severe 6.
move $who takes a $severity consequence $text
    or $who takes a $severity [slot / physical consequence / mental consequence] $text
    or $who (absorbs it with / absorbs that with / soaks it with) a $severity consequence $text
    $who writes $text as $severity
    say "$who takes a $severity consequence, which absorbs $severity.shifts shifts."
end

# Absorb a whole hit with one consequence and then stress. If several would do, the shell asks which.
move $who absorbs $amount $track shifts/shift with $text
    let $room = $who's $track.boxes - $who's $track.stress
    let $spare = $who's $track.skill >= 5 and $who's $track.second_mild is nothing
    let $fitting = joined(nothing)
    for $severity in mild, moderate, severe
        if ($who's $severity is nothing or ($severity is mild and $spare)) and $severity.shifts + $room >= $amount
            let $fitting = joined($fitting, $severity)
        end
    end
    ask $severity = "Which consequence is $text?", $fitting
    expect $severity is not nothing, "No one consequence is enough. Take several, or $who is taken out."
    $who writes $text as $severity
    $who gains max(0, $amount - $severity.shifts) $track.stress
end

# Scenes and turns

# Clear everyone's stress, the scene's aspects and the turn order. Consequences stay.
move end [the] scene
    or [the] scene (ends / is over / 's over) [clear stress / clear your stress / everyone clear your stress]
    or [that's / that is] end of [the] scene [clear stress / clear your stress / everyone clear your stress]
    or (next / new / that ends the) scene
    for $who in $everyone
        clear $who's physical stress
        clear $who's mental stress
        clear $who's taken this scene
        clear $who's taken out
    end
    clear $shared.scene_aspects
    clear $shared.free_invokes
    clear $shared.foe_advantages
    set $turn to nothing
    say "The scene ends."
end

# Name who acts next. Once everyone has gone, a new exchange begins.
move $who goes next/first
    or $who is (up / next / up next / up first)
    or [it's] $who 's turn
    or (over to / back to / on to / pass to / pass it to / hand off to / hand it off to / hand it to) $who
    expect not $who.taken_out, "$who is taken out."
    if count($waiting) is 0 or $turn is nothing
        set $round to $round + 1
    else
        expect $waiting has $who, "$who has gone in this exchange. Still to go: $waiting."
    end
    set $turn to $who
    say "Exchange $round: $who's turn."
end

move next turn
    or (end / end the / end of / that ends my / that ends your / that's my) turn
    expect false, "Whoever has acted says who is next, as in: Ruth goes next."
end
