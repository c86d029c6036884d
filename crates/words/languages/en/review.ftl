### Reviews and replays.

review-review = Review
review-replay = Replay
review-solution = Solution
review-reviewing = Reviewing. Left and Right walk through the moves.
review-replaying = Replaying. Escape stops it.

## Titles. $kind is Review, Replay or Solution.

review-of = { $kind }: { $name }
review-of-stage = { $kind }: stage { $number }
review-model = Show me: { $part }

## About one move. $played and $better are moves.

review-numbers = { $last ->
    [none] Move { $first }
   *[other] Moves { $first } to { $last }
}
review-step = { $numbers } of { $total }: { $played }.
review-wasted = { $numbers } cost { $wasted } extra
review-played = You played { $played }.
review-circle = They end where they began.
# $route is in the notation for moves.
review-better = { $route ->
    [none] Better: { $better }.
   *[other] Better: { $better }, as the start of { $route }.
}
review-needed = { $least ->
    [none] { moves } still needed.
   *[other] Between { $least } and { $moves } moves still needed.
}
review-axis = { $least ->
    [none] { $moves } still needed
   *[other] { $least } to { $moves } still needed
}
review-after = After { moves }.
review-ending = { $won ->
    [true] Solved.
   *[false] The game ended here.
}
review-total = { moves } in all.
review-finishes = That finishes { $part-the }.

## The chart in words.

review-summary = { $least ->
    [none] { moves }; fewest { $most }.
   *[other] { moves }; fewest { $least } to { $most }.
}
review-looking = Still looking…
review-astray = It went astray in { places }.
review-exact = { $wasted ->
    [0] None was wasted.
   *[other] You wasted { $wasted }.
}
review-bounds = { $wasted ->
    [0] Bounds only; no shortcut found.
   *[other] Bounds only; shortcuts in { places } save { $wasted }.
}
review-untimed = This older solve has no times for its moves.
review-pause = Longest stop: { $time }, before move { $number }.
