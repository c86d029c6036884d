//! Choosing the puzzles for a worksheet, and waiting for it.

use sidle_protocol::printing::{PUZZLES_TO_A_PAGE, Paper, PrintSheet, Selection};
use sidle_protocol::rules::Position;
use sidle_protocol::rules::jam::{self, Level};

use sidle_protocol::{Deal, Game, Lane, Link, TILE_SIZES, TileKind};

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::view::{Action, DialogView, SheetView};
use crate::words::{button, capitalised, names, sharing as words};

const PAGES: [usize; 3] = [1, 2, 5];

pub(super) struct Sheet {
    puzzles: Selection,
    /// The puzzle on the screen behind, from its start.
    own: Option<Selection>,
    job: Job<PrintSheet>,
}

impl Sheet {
    pub(super) fn open(behind: Option<(&Link, &Position)>, cx: &Context) -> Self {
        let game = cx.profile.games.mode().game();
        let own = behind
            .filter(|(_, start)| !start.is_won())
            .map(|(link, start)| match link {
                // Their links name a whole run, and not the stage in play.
                Link::Challenge | Link::Endless { .. } => Link::Board(start.clone()),
                link => link.clone(),
            });
        let own = own.map(|link| Selection::Links(vec![link]));
        let is_custom = matches!(behind, Some((Link::Board(_), _)));
        Self {
            puzzles: (own.clone().filter(|_| is_custom)).unwrap_or_else(|| fresh(game, cx)),
            own,
            job: Job::default(),
        }
    }
}

/// A page of the size and level that the player last chose.
fn fresh(game: Game, cx: &Context) -> Selection {
    let (settings, count) = (cx.profile.settings, PUZZLES_TO_A_PAGE as u32);
    let deal = match game {
        Game::Tiles => Deal::square(settings.tile_kind.nearest_usual_side()),
        Game::Jam => settings.deal(game),
    };
    Selection::Fresh { deal, count }
}

/// A question, and each answer with what would then be printed.
type Row = (&'static str, Vec<(String, Selection)>);

fn variations(puzzles: &Selection) -> Vec<Row> {
    let counts = PAGES.map(|pages| (pages * PUZZLES_TO_A_PAGE) as u32);
    let (sizes, difficulties, amounts) = match *puzzles {
        Selection::Links(_) => return Vec::new(),
        Selection::Fresh {
            deal: Deal::Tiles(kind),
            count,
        } => {
            let tiles = |label: String, kind, count| {
                (
                    label,
                    Selection::Fresh {
                        deal: Deal::Tiles(kind),
                        count,
                    },
                )
            };
            let size = |side: u8| {
                tiles(
                    names::size_name(side),
                    kind.resized(TileKind::square(side)),
                    count,
                )
            };
            let shuffle = |(name, kind): (&str, _)| tiles(name.to_owned(), kind, count);
            (
                TILE_SIZES.map(|side| size(side as u8)).collect(),
                names::SHUFFLES
                    .into_iter()
                    .zip(kind.shuffles())
                    .map(shuffle)
                    .collect(),
                counts
                    .map(|count| tiles(count.to_string(), kind, count))
                    .into(),
            )
        }
        Selection::Fresh {
            deal: Deal::Jam { size, level },
            count,
        } => {
            let jams = |label: String, size, level, count| {
                (
                    label,
                    Selection::Fresh {
                        deal: Deal::Jam { size, level },
                        count,
                    },
                )
            };
            let size_of = |side: u8| jams(names::size_name(side), side, level, count);
            (
                jam::SIDES.map(|side| size_of(side as u8)).collect(),
                Level::ALL
                    .map(|it| jams(capitalised(it.name()), size, it, count))
                    .into(),
                counts
                    .map(|count| jams(count.to_string(), size, level, count))
                    .into(),
            )
        }
    };
    vec![
        (words::SIZE, sizes),
        (words::DIFFICULTY, difficulties),
        (words::HOW_MANY, amounts),
    ]
}

impl Pane for Sheet {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let paper = cx.profile.settings.paper;
        match event {
            Event::ChooseSheet(puzzles, paper) => {
                (self.puzzles, self.job) = (puzzles.clone(), Job::default());
                cx.profile.settings.paper = *paper;
            }
            Event::Print if self.job.is_running() => {}
            Event::Print => {
                let puzzles = self.puzzles.clone();
                self.job = cx.outbox.call(Lane::Print, &PrintSheet { puzzles, paper });
                cx.say(words::MAKING);
            }
            Event::Stop => self.job = Job::default(),
            _ => {
                let Some(answer) = self.job.answer(event) else {
                    return Outcome::Ignored;
                };
                if let Some(printed) = cx.check(answer, Subject::Transfer).filter(|it| it.is_saved)
                {
                    cx.mention(words::printed(&printed));
                    return Outcome::CloseDialog;
                }
            }
        }
        Outcome::Done
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        let paper = cx.profile.settings.paper;
        let option = |label: String, puzzles: Selection| {
            let is_chosen = puzzles == self.puzzles;
            Action::new(label, Event::ChooseSheet(puzzles, paper)).chosen(is_chosen)
        };
        let game = |game: Game| {
            let puzzles = match (game, &self.puzzles) {
                (_, own @ Selection::Fresh { deal, .. }) if deal.game() == game => own.clone(),
                _ => fresh(game, cx),
            };
            option(names::game_title(game).to_owned(), puzzles)
        };
        let this_one = (self.own.clone()).map(|own| option(words::THIS_ONE.to_owned(), own));
        let mut choices = vec![(
            words::PUZZLES,
            [Game::Tiles, Game::Jam]
                .map(game)
                .into_iter()
                .chain(this_one)
                .collect(),
        )];
        let row = |(label, row): Row| {
            (
                label,
                Vec::from_iter(row.into_iter().map(|(label, it)| option(label, it))),
            )
        };
        choices.extend(variations(&self.puzzles).into_iter().map(row));
        let papers = [Paper::A4, Paper::Letter]
            .into_iter()
            .zip(words::PAPERS)
            .map(|(it, name)| {
                Action::new(name, Event::ChooseSheet(self.puzzles.clone(), it)).chosen(it == paper)
            });
        choices.push((words::PAPER, papers.collect()));
        let promise = match self.puzzles {
            Selection::Links(_) => words::PROMISE_OF_ONE,
            Selection::Fresh { .. } => words::PROMISE,
        };
        let (summary, action) = match self.job.is_running() {
            true => (words::MAKING, Action::new(button::STOP, Event::Stop)),
            false => (promise, Action::new(words::MAKE, Event::Print).primary()),
        };
        DialogView::Sheet(SheetView {
            choices,
            summary,
            is_busy: self.job.is_running(),
            action,
        })
    }
}
