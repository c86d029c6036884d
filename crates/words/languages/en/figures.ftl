### The figures above the board. Each has a narrow column.

# Stands for a figure that does not exist, or is not known.
figure-unknown = –
figure-hidden = ··
figure-moves = Moves
figure-time = Time
figure-in-place = In place
figure-to-go = To go
figure-fewest = Fewest
figure-best = Best
figure-stage = Stage
figure-moves-left = Moves left
figure-cleared = cleared
figure-par = Aim for
figure-step = Step
figure-inversions = Inversions
figure-gap-row = Gap's row
figure-sum = Sum
figure-best-first-try = Best first try
figure-average-of-5 = Last 5 wins
figure-average-of-12 = Last 12 wins

figure-cells = Cells
figure-slides = Slides

## Small print under a figure.

detail-best = best { $best }
detail-out-of = of { $whole }
figure-total = Total
detail-fewest = fewest { $fewest }
detail-certainty = { $exact ->
    [true] exactly
   *[false] at most
}
detail-evenness = { $odd ->
    [true] odd
   *[false] even
}

# $fewest is that of the puzzle on which the best was set.
best-of-kind = { $fewest ->
    [none] Your best on any { $kind }: { moves }.
   *[other] Your best on any { $kind }: { moves } (that puzzle's fewest { $fewest }).
}
