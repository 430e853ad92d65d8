# An evening of Dystopian Sky: a break-in at a relay station.
# Each roll that matters gives its dice with "got", so the story always runs the same way.
game dystopian-sky

new character Nova with background salvage pilot and trauma claustrophobia
Nova has agility 13 brawn 2 focus 3 tech 4
new character Atlas with agility 10 brawn 5 focus 2 tech 2
new npc Warden with agility 11 focus 4

# The approach.
Nova rolls piloting dc 14, got 9
everyone rolls perception dc 12, got 15 and 6

# The door. Atlas holds the torch, which the GM remembers too late.
the DC is 15
Nova rolls lockpicking, got 7
that was with advantage, got 16
clear the dc

# The Warden hears something.
Atlas rolls stealth against Warden's perception, got 5 and 12
Warden attacks Atlas plus 2, got 8
Atlas attacks Warden with brawn, got 6

# The way out is a crawlspace.
Nova rolls acrobatics dc 12 with disadvantage, got 18 and 4
Nova also has the trauma stuck in a vent
show Nova
