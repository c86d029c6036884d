//! Two solves side by side, with where each lost ground.

use sidle_protocol::commands::Review;
use sidle_protocol::rules::{Counts, Direction, Position};
use sidle_protocol::{Analysis, Detour, Lane, Update};
use sidle_words::{Text, text};

use crate::board::BoardView;
use crate::context::Context;
use crate::effect::Focus;
use crate::event::{Event, Key};
use crate::game::Attempt;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::rivals::{self, Duel};
use crate::screens::{Place, Screen, ScreenView};
use crate::seam::{self, Seam};
use crate::view::{Action, Scene};
use crate::words::refusal::Situation;
use crate::words::time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompareEvent {
    Seek(usize),
    Walk(i8),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CompareView {
    /// The player's comes first.
    pub sides: [SideView; 2],
    /// The moment shown, and the last.
    pub shown: usize,
    pub last: usize,
    /// How both stand at that moment, in words.
    pub reading: Text,
    pub is_searching: bool,
    pub scene: Scene,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SideView {
    pub name: Text,
    pub board: BoardView,
    /// The moves still needed at each moment; empty until they are known.
    pub needed: Vec<u32>,
    /// Says where it lost most, and goes there.
    pub worst: Action,
}

struct Side {
    name: Text,
    solve: Attempt,
    trail: Vec<Position>,
    /// How many moves it had made at each moment.
    made: Vec<usize>,
    search: Job<Review>,
    analysis: Option<Analysis>,
}

/// Its moments are even steps of the clock where time decides, and otherwise moves.
pub(in crate::screens) struct Compare {
    duel: Duel,
    sides: [Side; 2],
    shown: usize,
}

impl Side {
    fn hear(&mut self, event: &Event, cx: &mut Context) -> Option<()> {
        if let Some(Update::Analysis(so_far)) = self.search.update(event) {
            self.analysis = Some(so_far);
        }
        self.analysis = Some(cx.check(self.search.answer(event)?, Subject::Board)?);
        cx.say(self.loss());
        Some(())
    }

    fn worst(&self) -> Option<&Detour> {
        self.analysis
            .as_ref()?
            .detours
            .iter()
            .rev()
            .max_by_key(|it| it.wasted)
    }

    fn needed(&self, moment: usize) -> Option<u32> {
        Some(
            self.analysis
                .as_ref()?
                .needed
                .get(self.made[moment])?
                .at_most,
        )
    }

    fn count(&self, moves: usize) -> u32 {
        let made = self.solve.moves().get(..moves).unwrap_or_default();
        Counts::of(made).get(self.solve.game().usual_metric())
    }

    fn loss(&self) -> Text {
        let name = &self.name;
        let moves = match self.worst() {
            Some(it) => text!(
                "compare-lost",
                name,
                moves = it.wasted,
                number = self.count(it.from as usize) + 1
            ),
            None if self.search.is_running() => text!("compare-looking", name),
            None => text!("compare-tidy", name),
        };
        let pause = self.solve.timing().long_pause(0..self.solve.moves().len());
        moves.then(
            pause
                .map(|it| text!("compare-pause", time = time::seconds(it.length_ms)))
                .unwrap_or_default(),
        )
    }

    fn view(&self, shown: usize) -> SideView {
        let from = self
            .worst()
            .and_then(|it| self.made.iter().position(|&made| made >= it.from as usize));
        SideView {
            name: self.name.clone(),
            board: self.trail[self.made[shown]]
                .layout()
                .view(seam::star_colour(self.solve.link())),
            needed: (0..self.made.len())
                .filter_map(|it| self.needed(it))
                .collect(),
            worst: Action::new(self.loss(), CompareEvent::Seek(from.unwrap_or(0))),
        }
    }
}

impl Compare {
    pub(in crate::screens) fn open(duel: Duel, cx: &mut Context) -> Option<Self> {
        let [own, theirs] = duel
            .sides(&cx.profile)
            .map(|(name, trace)| Some((name, rivals::attempt(&duel.puzzle, trace)?)));
        let both = [(own?, Lane::Review), (theirs?, Lane::Fewest)];
        let solves = both.each_ref().map(|it| &it.0.1);
        let last = solves.iter().map(|it| it.moves().len()).max()?;
        let is_by_time =
            duel.puzzle.start.layout().is_race() && solves.iter().all(|it| it.timing().is_known());
        let whole_ms = solves
            .iter()
            .filter_map(|it| it.times_ms().last().copied())
            .max()
            .filter(|_| is_by_time);
        let sides = both.map(|((name, solve), lane): ((Text, Attempt), Lane)| {
            let (start, moves) = (duel.puzzle.start.clone(), solve.moves().to_vec());
            let made = |moment: usize| match whole_ms.filter(|_| moment > 0) {
                Some(whole_ms) => {
                    let now_ms = u64::from(whole_ms) * moment as u64 / last as u64;
                    solve
                        .times_ms()
                        .partition_point(|&it| u64::from(it) <= now_ms)
                }
                None => moment.min(moves.len()),
            };
            let (made, trail) = (
                (0..=last).map(made).collect(),
                start.trail(&moves).collect(),
            );
            let metric = start.usual_metric();
            let search = cx.outbox.call(
                lane,
                &Review {
                    start,
                    moves,
                    metric,
                },
            );
            Side {
                name,
                solve,
                trail,
                made,
                search,
                analysis: None,
            }
        });
        cx.profile.note_help(&sides[1].solve);
        cx.focus(Focus::Board);
        cx.say(text!("sentence", words = text!("compare-title")));
        Some(Self {
            duel,
            sides,
            shown: 0,
        })
    }

    fn last(&self) -> usize {
        self.sides[0].made.len() - 1
    }

    fn reading(&self) -> Text {
        let at = |it: &Side| {
            text!(
                "compare-at",
                name = &it.name,
                moves = it.count(it.made[self.shown]),
                needed = it.needed(self.shown)
            )
        };
        self.sides.iter().map(at).collect()
    }
}

impl Screen for Compare {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        self.sides.iter_mut().for_each(|it| _ = it.hear(event, cx));
        let wanted = match *event {
            Event::Compare(CompareEvent::Seek(moment)) => moment,
            Event::Compare(CompareEvent::Walk(by)) => self.shown.saturating_add_signed(by.into()),
            Event::Key(Key::Arrow(Direction::Left | Direction::Up)) => self.shown.saturating_sub(1),
            Event::Key(Key::Arrow(_)) => self.shown + 1,
            _ => return Outcome::Ignored,
        };
        self.shown = wanted.min(self.last());
        cx.say(self.reading());
        Outcome::Done
    }

    fn view(&self, _: &Context) -> ScreenView {
        let (shown, last) = (self.shown, self.last());
        let toolbar = vec![
            Action::new(text!("button-back"), CompareEvent::Walk(-1)).when(shown > 0),
            Action::new(text!("button-forward"), CompareEvent::Walk(1)).when(shown < last),
        ];
        ScreenView::Compare(CompareView {
            sides: self.sides.each_ref().map(|it| it.view(shown)),
            shown,
            last,
            reading: self.reading(),
            is_searching: self.sides.iter().any(|it| it.search.is_running()),
            scene: Scene {
                toolbar,
                ..Scene::default()
            },
        })
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Compare(Box::new(self.duel.clone())))
    }

    fn board_help(&self, _: &Context) -> Text {
        text!("compare-keys")
    }

    fn situation(&self) -> Situation {
        Situation::Comparing
    }
}
