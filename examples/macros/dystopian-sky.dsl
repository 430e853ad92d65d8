# Macros for Dystopian Sky. At the prompt: load "examples/macros/dystopian-sky.dsl"

# A long task: three successes with a skill before three failures.
macro challenge $who $skill $dc=15
    game dystopian-sky
    let $won = 0
    let $lost = 0
    while $won < 3 and $lost < 3
        $who rolls $skill dc $dc
        if $last.outcome is success
            let $won = $won + 1
        else
            let $lost = $lost + 1
        end
    end
    if $won is 3
        say "$who pulls it off, $won to $lost."
        return success
    end
    say "$who runs out of time, $won to $lost."
    return failure
end

# Sneak up to a door and pick its lock. The lock is harder with a guard coming.
macro break in $who $dc=12
    game dystopian-sky
    $who rolls stealth dc $dc
    if $last.outcome is success
        $who rolls lockpicking dc $dc
    else
        $who rolls lockpicking dc $dc with disadvantage
    end
end
