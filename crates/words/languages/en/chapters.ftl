### The chapters of the two journeys: thirteen of jams, and then four of tiles.

chapter-title = { $chapter ->
   *[first-steps] First steps
    [trucks] Trucks
    [backing-up] Backing up
    [move-it-twice] Move it twice
    [there-and-back] There and back
    [walls] Walls
    [full-house] Full house
    [the-big-lot] The big lot
    [heavy-traffic] Heavy traffic
    [to-and-fro] To and fro
    [narrow-streets] Narrow streets
    [the-shuttle] The shuttle
    [gridlock] Gridlock
    [five-tiles] Five tiles
    [eight-tiles] Eight tiles
    [the-last-corner] The last corner
    [fifteen-tiles] Fifteen tiles
}
# What is new in it.
chapter-idea = { $chapter ->
   *[first-steps] Slide the other cars out of the way, then drive the red car out.
    [trucks] A truck is three squares long, so it needs more room to get out of the way.
    [backing-up] Sometimes the red car has to go backwards before it can go forwards.
    [move-it-twice] One slide is not always enough: move a vehicle now, and again later.
    [there-and-back] Move a vehicle to let another one past, then put it back where it was.
    [walls] A wall never moves, so you have to find a way round it.
    [full-house] The lot is nearly full, so make every empty square count.
    [the-big-lot] This lot is seven squares wide, and the trouble can start far from the red car.
    [heavy-traffic] Four or more trucks share the small lot, and they have to take turns.
    [to-and-fro] The red car has to back up again and again to let the others cross.
    [narrow-streets] Walls cut the big lot into narrow streets with little room to pass.
    [the-shuttle] One busy vehicle is always in the way, and has to move five times or more.
    [gridlock] Untangle the lot, then tangle it up a new way: most of the vehicles move more than once.
    [five-tiles] Slide tiles into the gap until the numbers are in order.
    [eight-tiles] Walk 1 home first, then finish the top row, and leave it alone.
    [the-last-corner] The top row and left column are home, so only a small puzzle is left.
    [fifteen-tiles] Finish the top row, then the left column, and you know the rest.
}
