### Pieces that many messages share. A message that names one passes its own arguments on.

between-sentences = { " " }
between-items = { ", " }
# $most is every item but the last, with commas between them.
list-and = { $most } and { $last }

# Rows and columns count from 1.
place = row { $row }, column { $column }
# The way that a piece travels.
way = { $way ->
    [up] up
    [down] down
    [left] left
   *[right] right
}
edge = { $edge ->
    [top] top
    [bottom] bottom
    [left] left
   *[right] right
}
