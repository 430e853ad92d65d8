# Macros for Dinosaur Riders In Space. At the prompt: load "examples/macros/dino-riders.dsl"

# Roll action until enough rolls go well, or one is a disaster.
macro chase $who $needed=2 $tries=3
    game dino-riders
    let $good = 0
    repeat $tries times
        $who rolls action
        if $last.outcome is disaster
            say "$who wipes out."
            return crashed
        else if $last.outcome is success or $last.outcome is awesome
            let $good = $good + 1
        end
        if $good >= $needed
            say "$who gets away."
            return escaped
        end
    end
    say "$who is caught, with $good of $needed."
    return caught
end

# Add up someone's shame and confidence.
macro morale $who
    let $shame = $who.bond.shame + $who.action.shame + $who.subtle.shame
    let $confidence = $who.bond.confidence + $who.action.confidence + $who.subtle.confidence
    say "$who has $confidence confidence and $shame shame in all."
    return $confidence - $shame
end

# What goes wrong on the way.
table space trouble by d6
    1-2: a meteor shower
    3-4: [d4] pirates on pterodactyls
    5: a distress call
    6: [space trouble], and a hungry dino
end
