### What is said about a board of either game.

board-exploring = Exploring: arrows move the cursor, and Escape ends it.
board-done-exploring = Back to playing.
board-edge = Edge.
board-undone = Undone.
board-redone = Redone.
board-nothing-to-undo = Nothing to undo.
board-nothing-to-redo = Nothing to redo.
board-nothing-typed = Type at least one move.
# $label is a piece's, for a screen reader.
board-held = { $label }, held
board-hinted = { $label }, hinted
board-gap = gap
board-empty = empty
board-wall = wall
board-square = { CAPITAL($occupant) }, { $place }.
board-row = Row { $number }: { $occupants }.
board-column = Column { $number }: { $occupants }.
board-moves-left = { moves } left.
board-over-budget = That takes { $cells } moves, and you have { $left } left.
# The report of the last move follows.
board-played-many = Played { $moves } moves. The last:
