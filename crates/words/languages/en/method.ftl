### The stages of a method for tiles: their aims, and how they went.

method-looking = Looking at your solve…
method-no-method = This solve follows no method.
method-dealing = Mixing the tiles…

# A stage, in lower case. $line counts from 1.
part = { $kind ->
    [row] { $line ->
        [1] top row
       *[other] { part-ordinal } row
    }
    [column] { $line ->
        [1] left column
       *[other] { part-ordinal } column
    }
    [corner] last corner
   *[strip] last two rows
}
    .the = the { part }
part-ordinal = { $line ->
    [2] second
    [3] third
    [4] fourth
   *[other] { $line }th
}

## A hint's aim. $part is a stage, and the other values are the numbers of tiles.

aim-place = { CAPITAL($part) }: walk { $tile } home.
aim-park = { CAPITAL($part) }: park { $tile } in { $last }'s home, to wait for it.
aim-free = { CAPITAL($part) }: { $parked } has trapped { $tile }, as often happens. Get { $tile } out.
aim-follow = { CAPITAL($part) }: bring { $tile } next to { $parked }.
aim-rotate = { CAPITAL($part) }: turn { $parked } and { $last } in together.
aim-loop = { CAPITAL($part) }: turn the last three tiles home.
method-mark = { $tile }'s mark is at { $place }.
method-lands = This puts { $tile } on its mark.
method-nearer = This takes { $tile } a step nearer its mark.
method-aside = This moves { $tile } aside, to make room.
method-steers = { $way ->
    [up] This steers the gap above { $tile }, so that { $tile } can step up.
    [down] This steers the gap below { $tile }, so that { $tile } can step down.
    [left] This steers the gap to the left of { $tile }, so that { $tile } can step left.
   *[right] This steers the gap to the right of { $tile }, so that { $tile } can step right.
}
method-turns = This takes the gap one step round them.

## A review by method. $count, $par and $over are in moves or cells, as the player counts.

stages-method = { $strips ->
    [true] You used the strips method.
   *[false] You used the frame method.
}
stages-practise = Practise { $part-the } next.
stages-tidy = { $helped ->
    [true] No stage wasted much. Now try one with no help.
   *[false] No stage wasted much. Well played!
}
stage-score = { $cells }, par { $par }
stage-title = { $split ->
    [none] { CAPITAL($part) }: { $count }, par { $par }.
   *[other] { CAPITAL($part) }: { $count }, par { $par }, { $split }.
}
stage-circle = You went round in a circle, and came back here. Pick one tile, and steer the gap in front of it.
stage-broke = Here you broke the finished { $part }. Treat it as a wall.
stage-early = Here { $tile } went home too early, which shut { $last } out. Park { $tile } in { $last }'s home first.
stage-long = No one slip, but the tiles took long ways round.
stage-par = As good as the lessons' way.
stage-tidy = Tidy. There is little to gain here.
stage-saves = No slip, but Show me saves { $count }.
stage-pause = Your longest stop was { $time }.
stage-weakness = { $solves ->
    [one] In your last solve, { $part-the } cost you most: about { $over } over par.
   *[other] In your last { $solves } solves, { $part-the } cost you most: about { $over } over par.
}

## Drills

drill-title = Drill: { $part }
drill-kind = { $strips ->
    [true] { $side }×{ $side }, strips method
   *[false] { $side }×{ $side }, frame method
}
drill-task = Finish { $part-the }.
drill-par = Par, the score to aim for, is { $par }.
drill-disturbed = That moved { $tile }.
drill-undo = It was home for good. Undo, and take the gap another way.
drill-verdict = { $verdict ->
    [under] Under par!
    [par] Par!
    [near] Well done!
   *[other] Done!
}
drill-score = { $count }, par { $par }.
drill-helped = Now try one with no hint.
drill-near = That is close to par.
drill-over = Start again, and see if you can do it in fewer.
