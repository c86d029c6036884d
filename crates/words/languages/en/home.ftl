### The welcome, Home, and the calendar of dailies.

home-continue = Continue
home-challenge-note = Four jams, with few moves to spare
home-endless-note = Jam after jam, until the moves run out
home-play = Play
home-solve = Solve mine
home-me = Me
# For a screen reader.
home-at = Home: { $tab }.
home-which = Which puzzle is on your table?
home-further = Go further
home-challenges = Challenges
home-course = { $game ->
   *[tiles] The 15 puzzle
    [jam] Jams
}
home-welcome-note = { $game ->
   *[tiles] Slide the numbers into order.
    [jam] Get the red car out.
}
home-copy-it = { $game ->
   *[tiles] Tap in your numbers.
    [jam] Draw your cars.
}
home-learn = Learn
home-learn-note = The 15 puzzle, step by step.
home-free-play = Free play
home-calendar = Calendar
home-calendar-aside = Everyone gets the same puzzles. A star was solved on its day, and counts for the streak; a tick was solved later.

home-begun = { $kind }, in progress
daily-state = { $state ->
    [won] Solved
    [begun] In progress
   *[due] To play
}
# $weekday is from 0 for Monday.
date = { $weekday ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
} { $day } { month }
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
