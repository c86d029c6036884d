### Past solves.

history-assisted = Assisted
history-repeat = Repeat

history-typical = Your typical time is { $time }.
history-trend = Your typical time went from { $first } on { $from } to { $last } on { $until }.
history-pace = { moves }, { $rate } a second
history-thrift = { $fewest ->
    [none] In { $time }
   *[other] In { $time }; fewest possible { $fewest }
}
history-both = { cells }, { slides }, { $rate } cells a second
history-origin = { $day } · { $name }
# Names the buttons of one row.
history-row = { $headline }, { $origin }
