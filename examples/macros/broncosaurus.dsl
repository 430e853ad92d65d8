# Macros for Broncosaurus Rex. At the prompt: load "examples/macros/broncosaurus.dsl"

# Fire several trank darts at large targets, and count those that do 10 or more.
macro volley $shots $dc=15
    game broncosaurus
    let $down = 0
    repeat $shots times
        trank dart large fort dc $dc
        if $last.total >= 10
            let $down = $down + 1
        end
    end
    say "Heavy hits: $down in $shots shots."
    return $down
end

# Count the darts that it takes to deal this much subdual damage to a target of this size.
macro bring down $size $damage
    game broncosaurus
    let $darts = 0
    while $damage > 0
        trank dart $size fort dc 15
        let $damage = max(0, $damage - $last.total)
        let $darts = $darts + 1
    end
    say "Darts needed: $darts."
    return $darts
end

# Attack until the target drops, a few times at most, and count the attacks.
macro keep firing $who $target $most=3
    game broncosaurus
    let $attacks = 0
    while $attacks < $most and $target.hp > 0
        $who attacks $target
        let $attacks = $attacks + 1
    end
    say "Attacks made: $attacks. $target has $target.hp hit points."
    return $attacks
end

# What the riders come across.
table trail by weight
    4: open country
    2: [2d6] grazing triceratops
    2: fresh raptor tracks
    1: a patrol of [d4+2] soldiers
end
