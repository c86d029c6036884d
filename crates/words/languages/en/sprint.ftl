### Three minutes of puzzles.

sprint-title = Sprint
sprint-note = { $best ->
    [none] As many as you can in three minutes.
   *[other] Three minutes. Your best: { $best }.
}
sprint-rules = Solve as many as you can in three minutes. A skip costs ten seconds.
sprint-ready = Ready?
sprint-replaces = This ends the sprint that you have begun.
sprint-other = Go to it
sprint-start = Start
sprint-skip = Skip −10 s
sprint-skipped = Skipped.
sprint-solved = Solved
sprint-to-beat = To beat
sprint-standing = Solved: { $score }. Time left: { $time }.
sprint-left = { $seconds } seconds left.
sprint-over = Time!
sprint-score = Solved: { $score }.
sprint-beat = The score to beat is { $beat }.
sprint-verdict = { $verdict ->
    [won] You beat it!
    [lost] Not quite.
   *[drawn] A draw!
}
sprint-repeat = Your first run of these boards counts: it scored { $score }.
sprint-again = New sprint
sprint-slowest = Slowest boards
sprint-board = Board { $number }: { $time }
sprint-board-note = { $won ->
    [true] Solved in { moves }.
   *[false] Not solved. Try it again, with help if you like.
}
sprint-refusal = A sprint has no help. New skips this board.
# For someone else to read.
sprint-result = Sidle { game } sprint: { $score } in three minutes

sprint-covered = { $begun ->
    [true] Paused. Enter goes on.
   *[false] Enter starts it.
}
