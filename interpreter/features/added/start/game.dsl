title "My Game"

stats body, mind from 0 to 3
counter luck from 0 to 3, starts at 3

rule tests "Roll a d6 and add a stat. A total of 5 or more succeeds, and a failure costs 1 luck."

example "new character Mara with body 2, mind 1"
example "Mara tests body"
example "odds Mara tests mind"

# Roll a d6 plus a stat, and succeed on 5 or more.
macro $who tests $stat
    let $bonus = $who's $stat
    roll 1d6 + $bonus
    let $total = $last.total
    if $total >= 5
        say "$who succeeds with $total."
        return $total, success
    end
    $who loses 1 luck
    say "$who fails with $total."
    return $total, failure
end

# Something to put in the players' way.
table trouble by d6
    1-3: a locked door
    4-5: [d4] guards
    6: an old friend
end
