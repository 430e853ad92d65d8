# A raptor hunt in Broncosaurus Rex, from making the hunters to selling the claws.
# Each die that matters is given with "got", so the story always runs the same way.
game broncosaurus

# Scores run from Strength to Charisma. The dice are starting cash.
new character Alderon, a level 3 confederate bronco rider with scores 12 16 13 16 12 14, got 4, 4, 3
Alderon takes 6 ranks in wilderness lore and 6 in ride and 6 in animal empathy and 3 in spot
Alderon takes rebel yell and lucky cuss
Alderon takes an heirloom winchester rifle
Alderon buys a lasso and a knife and ammo for the winchester rifle

new character Babcock, a level 3 union machinist with scores 8 14 12 14 10 10 with cash 600
Babcock takes 6 ranks in repair device and 3 in hide
Babcock takes gearhead
Babcock buys a laser rifle in the union
Babcock wields the laser rifle
Babcock customizes his laser rifle with +3 attack and +2 damage

# The trail leads to two raptors.
Alderon rolls wilderness lore dc 15, got 11
add 2 raptors
Babcock hides from raptor 1, got 19, 2
Alderon calms the hostile raptor 2, got 9

# A critical hit, and a laser to finish it.
roll initiative, got 18, 16, 3, 2
Alderon shoots raptor 1 at 90 feet, got 20, 15, 10, 9, 11
next turn
Babcock shoots raptor 1, got 14, 8, 1, 10

# The other raptor thinks better of it.
remove raptor 2
end the fight

Alderon butchers raptor 1, got 5, 12
Alderon sells his haul
Alderon pays Babcock 45 dollars
Alderon levels up raising charisma, got 6
show Alderon
