### The welcome, Home, and the calendar of dailies.

home-continue = Continue
home-challenge-note = Four boards
home-endless-note = Until you lose
home-welcome = Welcome to Sidle
home-cars = Cars
home-cars-note = Get the red car out of the jam.
home-tiles = Tiles
home-tiles-note = Slide the numbers into order.
home-learn = Learn
home-learn-note = The 15 puzzle, step by step.
home-today = Today
home-free-play = Free play
home-calendar = Calendar
home-calendar-aside = Everyone gets the same puzzles. A star was solved on its day, and counts for the streak; a tick was solved later.

home-begun = { $kind }, in progress
daily-state = { $state ->
    [won] Solved
    [begun] In progress
   *[due] To play
}
daily-streak = { $days ->
    [0] { daily-state }
   *[other] { daily-state }. Streak: { days }
}
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
calendar-month = { month } { $year }
# A day in the grid, for a screen reader.
calendar-day = { $day } { month }, { game }, { $solved ->
    [on-time] solved on the day
    [late] solved later
   *[none] not solved
}
# From 0 for Monday.
calendar-weekday = { $day ->
   *[0] M
    [1] T
    [2] W
    [3] T
    [4] F
    [5] S
    [6] S
}
