### The labels of buttons.

button-undo = Undo
button-redo = Redo
button-hint = Hint
button-why = Why?
button-solve = Solve
button-restart = Restart
button-new-puzzle = New puzzle
button-share = Share
button-choose-vehicle = Choose a vehicle
button-play = Play
button-pause = Pause
button-step = Step
button-stop = Stop
button-cancel = Cancel
button-try-again = Try again
button-restart-level = Restart level
button-new-game = New game
button-show-solution = Show solution
button-review = Review
button-replay = Replay
button-back = Back
button-forward = Forward
button-next-mistake = Next mistake
button-retry = Retry here
button-show-me = Show me
button-next-step = Next step
button-next-lesson = Next lesson
button-back-to-review = Back to the review
button-back-to-drill = Back to the drill
button-retry-stage = Retry
button-lesson = Lesson
button-drill = Practise it
button-practise = Practise it
button-another = Another
button-whole-puzzle = Whole puzzle
button-shortest = Shortest route
button-by-method = By method
button-in-writing = All steps
button-step-by-step = Step by step
button-and-then = And?
button-next = Next
button-copy = Copy
button-next-level = Next level
button-levels = Map
button-play-level = Play the level
button-play-endless = Play Endless
button-earlier-month = Previous month
button-later-month = Next month
button-calendar = Past dailies
button-tile-picture = Tile picture
button-car-look = Car look
button-try-it = Try it
button-share-puzzle = Print, picture or text
button-history = History
button-open = Paste a board
button-copy-link = Copy link
button-copy-board = Copy board
button-words = Board in words
button-unfinished = Unfinished games
button-how-to-play = How to play
button-settings = Settings
button-play-on-budget = Play on a budget
button-newer = Newer
button-older = Older
button-export = Export
button-go-back = Go back
button-bring-back = Bring back
button-undelete = Undo

button-daily = { $game ->
   *[tiles] Daily tiles
    [jam] Daily jam
}
button-try-harder = Try { $kind }
button-speed = { $speed ->
    [slow] Speed: slow
   *[normal] Speed: normal
    [fast] Speed: fast
}
button-nudge = Move { way }
button-play-so-far = Play { moves } now
button-to-stage = Stage { $number }
button-to-step = Step { $number }
button-swap = Swap { $low } and { $high }
button-delete = Delete { $name }
button-numbered = Puzzle number { $seed }
