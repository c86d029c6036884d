//! Looking through the history of solves.

use sidle_protocol::coaching::Weakness;
use sidle_protocol::commands::{FindWeakness, Summarise};
use sidle_protocol::rules::Position;
use sidle_protocol::{Average, Category, Day, Deal, Game, Lane, Solve, Summary, TrendPoint};

use super::pane::Pane;

use crate::context::Context;
use crate::event::Event;
use crate::game::{AnyGame, Attempt, Terms};
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::{Bookmark, Lens, Outcome, Recording, Source};
use crate::view::{Action, DialogView, HistoryView, SolveRow, Stat};
use crate::words::notice::Copied;
use crate::words::{self, button, figure, time};

pub(super) struct History {
    wanted: Bookmark,
    reading: Job<Summarise>,
    /// It stays on show while another page is read.
    shown: Option<(Category, Summary)>,
    seeking: Job<FindWeakness>,
    /// With the size of tiles that it was found for.
    weakness: Option<(u8, Weakness)>,
    /// The history's, when it was asked for.
    edition: u32,
}

impl History {
    pub(super) fn open(page: Option<Bookmark>, cx: &mut Context) -> Self {
        let category = present_category(cx);
        let wanted = page.unwrap_or(Bookmark { category, page: 0 });
        let mut history = Self {
            wanted,
            reading: Job::default(),
            shown: None,
            seeking: Job::default(),
            weakness: None,
            edition: 0,
        };
        history.read(wanted, cx);
        history
    }

    fn read(&mut self, wanted: Bookmark, cx: &mut Context) {
        let Bookmark { category, page } = wanted;
        self.seeking = Job::default();
        self.reading = cx.outbox.call(Lane::History, &Summarise { category, page });
        (self.wanted, self.edition) = (wanted, cx.history_edition);
    }

    fn recording(&self, row: usize, cx: &Context) -> Option<Recording> {
        let (category, shown) = self.shown.as_ref()?;
        let attempt = Attempt::from_win(shown.solves.get(row)?.clone(), cx.profile.records());
        let metric = Terms::free_play(&attempt, cx.profile.settings).metric;
        let page = Bookmark {
            category: *category,
            page: shown.page,
        };
        Some(Recording::new(attempt, metric, Source::History(page)))
    }

    fn advice(&self, shown: Category, cx: &Context) -> Option<(String, Action)> {
        let (size, weakness) = self
            .weakness
            .filter(|&(size, _)| shown == Category::Dealt(Deal::square(size)))?;
        let drill = Action::new(
            button::PRACTISE,
            Event::Drill(size, weakness.method, weakness.part),
        );
        Some((
            words::method::weakness(&weakness, cx.profile.settings.tile_metric),
            drill,
        ))
    }
}

impl Pane for History {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if cx.history_edition != self.edition {
            self.read(self.wanted, cx);
        }
        if let Some(page) =
            (self.reading.answer(event)).and_then(|it| cx.check(it, Subject::History))
        {
            self.shown = Some((self.wanted.category, page));
            if let Some(size @ 4..) = usual_size(self.wanted.category) {
                self.seeking = cx.outbox.call(Lane::History, &FindWeakness { size });
            }
        }
        if let (Some(answer), Some(size)) =
            (self.seeking.answer(event), usual_size(self.wanted.category))
        {
            self.weakness = cx
                .check(answer, Subject::History)
                .flatten()
                .map(|it| (size, it));
            if let Some((sentence, _)) = self.advice(self.wanted.category, cx) {
                cx.say(sentence);
            }
        }
        let outcome = match *event {
            Event::Browse(category, page) => {
                self.read(Bookmark { category, page }, cx);
                Some(Outcome::Done)
            }
            Event::ReplaySolve(row) => self
                .recording(row, cx)
                .map(|it| it.through(Lens::Replay(0)).show()),
            Event::ReviewSolve(row) => self.recording(row, cx).map(Recording::show),
            Event::ShareSolve(row) => self.recording(row, cx).map(|solve| {
                let Recording {
                    attempt, metric, ..
                } = solve;
                let (score, streak) = (
                    attempt.score(metric, cx.now),
                    cx.profile.streak_of(&attempt),
                );
                Outcome::Copy(
                    Copied::Result,
                    words::result::share_line(&attempt, score, streak),
                )
            }),
            _ => None,
        };
        outcome.unwrap_or(Outcome::Ignored)
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        DialogView::History(self.shown.as_ref().map(|(category, page)| HistoryView {
            weakness: self.advice(*category, cx),
            ..view(*category, page, cx)
        }))
    }
}

fn usual_size(category: Category) -> Option<u8> {
    match category {
        Category::Dealt(Deal::Tiles(kind)) if kind.is_usual() => Some(kind.nearest_usual_side()),
        _ => None,
    }
}

fn present_category(cx: &Context) -> Category {
    let (profile, settings) = (&cx.profile, cx.profile.settings);
    match profile.games.of(profile.games.mode()) {
        Some(AnyGame::Free(attempt)) => Category::of(attempt.link()),
        _ => Category::Dealt(settings.deal(profile.games.mode().game())),
    }
}

fn view(shown: Category, summary: &Summary, cx: &Context) -> HistoryView {
    let mut categories = summary.categories.clone();
    if !categories.iter().any(|&(category, _)| category == shown) {
        categories.insert(0, (shown, 0));
    }
    let choice = |(category, solves): (Category, u32)| {
        Action::new(
            words::names::category(category, solves),
            Event::Browse(category, 0),
        )
        .chosen(category == shown)
    };
    let average = |label: &'static str, average: Option<Average>| {
        let best = figure::best(time::precise(average?.best_ms));
        Some(Stat::new(label, Some(time::precise(average?.current_ms))).with(Some(best)))
    };
    let figures = [
        (summary.best_ms).map(|ms| Stat::new(figure::BEST_FIRST_TRY, Some(time::precise(ms)))),
        average(figure::AVERAGE_OF_5, summary.of_5),
        average(figure::AVERAGE_OF_12, summary.of_12),
    ];
    let (newer, older) = (summary.page.saturating_sub(1), summary.page + 1);
    let paging = [
        Action::new(button::NEWER, Event::Browse(shown, newer)).when(summary.page > 0),
        Action::new(button::OLDER, Event::Browse(shown, older)).when(older < summary.pages),
    ];
    HistoryView {
        categories: categories.into_iter().map(choice).collect(),
        figures: figures.into_iter().flatten().collect(),
        weakness: None,
        trend: summary.trend.clone(),
        trend_top: trend_top(&summary.trend),
        trend_summary: words::history::trend(&summary.trend),
        rows: (0..)
            .map_while(|row| Some(solve_row(row, summary.solves.get(row)?.clone(), cx)))
            .collect(),
        paging: paging.into_iter().filter(|_| summary.pages > 1).collect(),
    }
}

/// Leaves out the slowest twentieth, or a bad spell would flatten the rest.
fn trend_top(trend: &[TrendPoint]) -> (u32, String) {
    let mut times: Vec<u32> = trend.iter().map(|point| point.time_ms).collect();
    times.sort_unstable();
    let top = times
        .iter()
        .rev()
        .nth(times.len() / 20)
        .copied()
        .unwrap_or(0);
    (top, time::whole(top))
}

fn solve_row(row: usize, solve: Solve, cx: &Context) -> SolveRow {
    let marks = [
        (solve.assisted, words::history::ASSISTED),
        (solve.repeat, words::history::REPEAT),
    ];
    let day = Day::at(solve.finished_ms, solve.utc_offset_minutes);
    let attempt = Attempt::from_win(solve, cx.profile.records());
    let score = attempt.score(
        Terms::free_play(&attempt, cx.profile.settings).metric,
        cx.now,
    );
    let time = time::precise(score.time_ms);
    // Only free play of tiles is a race; elsewhere the aim is few moves.
    let (headline, counts) = match attempt.game() == Game::Tiles && !attempt.is_level() {
        true => (time.clone(), words::history::pace(score)),
        false => words::history::thrift(score),
    };
    SolveRow {
        headline,
        time,
        marks: marks
            .into_iter()
            .filter_map(|(applies, mark)| applies.then_some(mark))
            .collect(),
        counts: match cx.profile.settings.both_counts {
            true => words::history::both_counts(attempt.counts(), score.time_ms),
            false => counts,
        },
        origin: words::history::origin(day, &attempt),
        actions: vec![
            Action::new(button::REPLAY, Event::ReplaySolve(row)),
            Action::new(button::REVIEW, Event::ReviewSolve(row)),
            Action::new(button::SHARE, Event::ShareSolve(row)),
        ],
    }
}
