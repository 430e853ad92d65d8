# An evening of Dinosaur Riders In Space. Every die is given, so it always plays out the same way.
game dino-riders

new team Max the rogue and Rex the stegosaurus
roll wheelhouse for Max and Rex, got 5 and 2
draw an adventure, got joker, 7 of clubs

# Off to the hulk, where Max hacks the lock and Rex deals with the welcome.
Max and Rex take off, got 7 and 6
Max rolls subtle with hacking, got 2 and 9
expect $last.outcome is awesome
Rex rolled a 7 on action
Rex rolled a 4 on action
Max and Rex roll action with confidence, got 4 and 7
expect $last.total == 12

# The trip home ends badly.
Max and Rex land, got 2, 3, queen of hearts
expect $last.outcome is disaster
Max rolls subtle, got 7
expect $last.total == 5

# At the bar, Max lies first, because healing costs all Confidence.
Max bluffs bond, got 1
show Max bond die
expect $last.total == 10
Max and Rex heal
show teams
