### The journeys, their levels and their stars.

journey-assisted = With help, this try earns one star. Restart to try for three.

journey-title = { $game ->
   *[tiles] Tile journey
    [jam] Jam journey
}
# $level is the one that is due.
journey-due = { $level ->
    [none] All solved
   *[other] Level { $level }
}
journey-progress = { $stars ->
    [0] { journey-due }
   *[other] { journey-due }. { stars } in all
}
journey-chapter = { $number }. { $title }
journey-tally = { $stars } of { $most } stars. Play them in any order.
# A level in the grid, for a screen reader.
level-cell = Level { $level }, { $stars ->
    [0] not solved
   *[other] { stars }
}{ $begun ->
    [true] , in progress
   *[false] { "" }
}
level-lesson = This lesson helps from here on: { $title }.

## A win

level-solved = Solved.
level-stars = { $stars ->
    [1] One star.
    [2] Two stars!
   *[3] Three stars!
}
level-helped = { moves }, with help. Restart to try for three.
level-one = { moves }. Two stars take { $two }, and three take { $par }.
level-two = { moves }. Three stars take { $par }.
level-fewest = { moves }, the fewest possible.
level-par = { moves }; par is { $par }.
level-last = That was the last level.
level-onward = Space opens the next level.
