### The page around the board.

page-name = Sidle
page-home = Home
page-menu = Menu
page-leave = Leave
page-size = Size
page-colour = Colour
page-difficulty = Difficulty
page-course = Course
page-messages = Messages
page-notices = Notices
page-dismiss = Dismiss
page-done = Done
page-steps = Steps
page-working = Working
page-nudger = Move a vehicle one square
page-slider = Position in the solve
page-stage = Stage
page-wasteful = Wasteful
page-tidy = Tidy
page-mistakes = Mistakes
page-no-board = No board yet
page-board-role = board
page-gap-here = gap here
page-no-answer = Sidle's backend did not answer.
page-goal = Goal
page-wide = Wide
page-high = High

page-tile-here = { $tile } here
