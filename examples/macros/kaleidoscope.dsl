# Macros for Kaleidoscope. At the prompt: load "examples/macros/kaleidoscope.dsl"

# Seat three players and make their characters.
macro lift off $first $second $third
    game kaleidoscope
    new game with $first, $second and $third
    make characters for everyone
end

# Flip until the disaster comes, and count the flips.
macro fly on
    game kaleidoscope
    let $flips = 1
    flip
    while $last.disaster is nothing
        flip
        let $flips = $flips + 1
    end
    return $flips
end

# Something to talk about in the dark.
table last words by card
    hearts: someone you loved
    clubs: someone you wronged
    diamonds: something you wanted
    spades: something you buried
end
