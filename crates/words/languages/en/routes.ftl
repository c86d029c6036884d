### The names of a route's stages, in lower case.

route-shortest = shortest route
route-best = best route found
route-jam = free the starred car

## $part is one of the parts below. The other values are the numbers of tiles.

route-place = { $part }: place { $tile }
route-pair = { $part }: place { $tile } and { $last } together
route-loop = { $part }: loop { $tile } and { $last } into their column
route-cycle = last strip: cycle { $first }, { $second } and { $third } round the 2x2 loop
# $count is how many tiles are left.
route-corner = { $width }x{ $height } corner: finish the last { $count } tiles
route-gap = last steps: walk the gap to its place

## Parts of a board. $number counts from 1, starting at $edge.

route-row = { $number ->
    [1] { edge } row
   *[other] { $edge ->
       *[top] { route-ordinal } row
        [bottom] { route-ordinal } row from the bottom
    }
}
route-column = { $number ->
    [1] { edge } column
   *[other] { $edge ->
       *[left] { route-ordinal } column
        [right] { route-ordinal } column from the right
    }
}
route-ordinal = { $number ->
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
   *[9] ninth
}
route-strip = strip of rows { $upper } and { $lower }
route-last-strip = last strip
