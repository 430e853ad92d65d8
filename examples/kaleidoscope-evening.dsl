# A whole game of Kaleidoscope.
# Each coin and die that matters is given with "got", so the story always runs the same way.
game kaleidoscope

new game with Alice, Bob, Carol and Dave
Bob is a cowardly pilot
make characters for everyone

# Radio chatter, and the coin goes round.
flip, got tails
flip, got heads
flip, got tails
flip, got tails, 5

# The players flick real coins, and say where they stop.
Alice grabs the pod
Bob fell off the table
Carol stops near Dave
Carol pushes away
Carol misses
Dave collides with Carol, got 6

# Two survivors, and one seat.
Alice passes
Dave grabs the pod
roll the encounter, got 3
Alice collides with Dave, got 5
show table
