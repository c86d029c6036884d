### Why a link is refused. $text is a little of the link, already in quotes.
### $name, and the words tiles, jam, journey, challenge and endless, are as a link spells them.

link-scheme = A Sidle link starts with sidle://.
link-foreign = This is not a Sidle link: those start with sidle://.
link-place = The link is for { $text }, not tiles, jam, journey, sprint, challenge or endless.
link-twice = The link gives two different values for { $name }.
link-lacks = The link has no { $name }.
link-newer = This link is from a newer version: update Sidle to open it.
link-version = The link's version { $text } is not a number from 1 up.
link-jam-size = The link's size { $text } is not a square from { $least } to { $most }.
link-size = The size { $text } is not { $least } to { $most } squares each way, written as 7 or 3x8.
link-moves = The link's moves { $text } are not a number.
link-short-deal = A short deal on { $width }x{ $height } is 1 to { $most } moves from solved, not { $moves }: { $why ->
    [solved] that board is solved
    [furthest] no board of that size is further
   *[slow] a longer one takes too long to prove
}.
link-game = The link's game { $text } is not tiles or jam.
link-lacks-level = The link has no level: this journey has levels 1 to { $last }.
link-level = There is no level { $text }: this journey has levels 1 to { $last }.
link-seed = The seed { $text } is not a whole number that fits 64 bits.

link-beat = The score to beat must be a whole number up to 255, not { $text }.
