### Worksheets and pictures. A worksheet's fonts have only the letters of Latin-1.

print-board = { $game ->
   *[tiles] Tiles { $width }×{ $height }
    [jam] Jam { $width }×{ $height }
}
# Par is the number of moves to aim for. $shortest says whether it is proven that no route is shorter.
print-par = { $shortest ->
    [true] Par { $par }, the fewest possible
   *[false] Par { $par }, but fewer may do
}
print-goal = Goal

## $board and $par are the messages above, and $number is a puzzle's place on the sheet.

print-picture = Sidle, { $board }
print-puzzle = { $number }. { $board }
print-answer = { $number }. { $board }. { $par }
print-continued = { $number }, continued

## The rest of a worksheet. A rule or a key must fit on one line.

print-title = Sidle puzzles
# Before a line for the pupil's name.
print-name = Name
print-rule = { $game ->
   *[tiles] Tiles: slide tiles into the gap to put them in order, with the gap last or as the goal shows. Each tile that slides is one move.
    [jam] Jam: slide cars and trucks along their length to drive the starred car to the arrow. One slide, however far, is one move.
}
# Under a QR code.
print-scan = Scan to play
# Before a line for a count.
print-my-moves = My moves
print-answers = Answers
print-key = { $game ->
   *[tiles] Tiles: U, D, L and R are the way a tile slides: up, down, left or right. R2 pushes two tiles right, which is two moves.
    [jam] Jam: the letter is the vehicle, and the number is how many squares. Plus is right or down, and minus is left or up.
}
print-solved = It is solved already.
print-page = Page { $number } of { $count }

## Faults

print-nothing = There are no puzzles to print.
print-too-many = That is { $count } puzzles, but Sidle prints up to { $most } at a time.
# The reason follows.
print-left-out = Puzzle { $number } was left out.
print-long-link = A puzzle's link is too long for a QR code.
print-long-caption = The caption has { $length } characters, but a picture has room for { $most }.
print-not-png = The picture is not a PNG.
