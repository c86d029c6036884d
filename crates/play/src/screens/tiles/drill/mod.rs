//! One stage of a method against par: a stage of a solve again, or fresh ones without end.

mod view;

use sidle_protocol::coaching::{Exercise, Part};
use sidle_protocol::commands::{DealDrill, Teach};
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::rules::{Counts, Position};
use sidle_protocol::saved::KeptDrill;
use sidle_protocol::{Lane, Method};
use sidle_words::Text;

pub use self::view::DrillView;
use crate::board::LiveBoard;
use crate::context::Context;
use crate::effect::{Focus, Sound};
use crate::event::{Control, Event, Key};
use crate::game::{Attempt, Terms};
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::screens::home::Tab;
use crate::screens::screen::{Role, Screen};
use crate::screens::{Place, ScreenView};
use crate::seam::Seam;
use crate::tiles::is_in_line;
use crate::words::refusal::Situation;

#[derive(Clone, Debug, PartialEq)]
pub enum Practice {
    /// The one that the profile holds.
    Kept,
    /// On tiles of this size.
    Fresh(u8, Method, Part),
    /// Fresh ones of the same kind as a stage of a solve.
    Like(Box<Exercise>),
    /// A stage of a solve.
    Retry(Box<Exercise>),
}

pub(crate) struct Drill {
    /// Until the first is dealt, a solved board stands in.
    exercise: Exercise,
    live: LiveBoard,
    dealing: Job<DealDrill>,
    /// A drill from an older save may have a par under the lessons' way.
    measuring: Job<Teach>,
}

impl Drill {
    pub(crate) fn open(practice: Practice, cx: &mut Context) -> Option<Self> {
        cx.focus(Focus::Board);
        let kept = cx.profile.drill().cloned();
        let unfinished = kept.clone().filter(|kept| !kept.is_done());
        match practice {
            Practice::Kept => Some(Self::resume(kept?, cx).measured(cx)),
            Practice::Retry(exercise) => {
                let begun = unfinished.filter(|kept| kept.exercise == *exercise);
                Some(Self::resume(begun.unwrap_or(KeptDrill::new(*exercise)), cx))
            }
            Practice::Fresh(size, method, part) => {
                Self::fresh(([size.into(); 2], method, part), unfinished, cx)
            }
            Practice::Like(stage) => Self::fresh(
                kind_of(&stage),
                unfinished.filter(|kept| kept.exercise != *stage),
                cx,
            ),
        }
    }

    /// Carries on with the `unfinished` drill if that is of this kind, and otherwise deals.
    fn fresh(
        kind @ ([width, height], method, part): Kind,
        unfinished: Option<KeptDrill>,
        cx: &mut Context,
    ) -> Option<Self> {
        if let Some(kept) = unfinished.filter(|kept| kind_of(&kept.exercise) == kind) {
            return Some(Self::resume(kept, cx).measured(cx));
        }
        let start = Position::Tiles(Board::solved(width, height).ok()?);
        let mut drill = Self {
            live: LiveBoard::new(Attempt::on_board(start.clone(), &[]), cx),
            exercise: Exercise {
                start,
                method,
                part,
                tiles: Vec::new(),
                par: 0,
                allowance: 0,
            },
            dealing: Job::default(),
            measuring: Job::default(),
        };
        drill.deal(cx);
        Some(drill)
    }

    fn resume(kept: KeptDrill, cx: &mut Context) -> Self {
        let mut attempt = Attempt::on_board(kept.exercise.start.clone(), &kept.moves);
        attempt.marks.assisted = kept.was_helped;
        let drill = Self {
            exercise: kept.exercise,
            live: LiveBoard::new(attempt, cx),
            dealing: Job::default(),
            measuring: Job::default(),
        };
        cx.say(drill.standing(cx));
        cx.say(drill.attempt().position().layout().overview());
        drill
    }

    fn measured(mut self, cx: &mut Context) -> Self {
        let Exercise {
            start: position,
            method,
            tiles,
            ..
        } = self.exercise.clone();
        self.measuring = cx.outbox.call(
            Lane::Review,
            &Teach {
                position,
                method,
                tiles,
            },
        );
        self
    }

    fn attempt(&self) -> &Attempt {
        self.live.attempt()
    }

    fn terms(&self) -> Terms {
        Terms::drill(&self.exercise)
    }

    fn has_exercise(&self) -> bool {
        !self.exercise.tiles.is_empty()
    }

    fn is_done(&self) -> bool {
        self.has_exercise() && self.exercise.is_met_by(self.attempt().position())
    }

    fn deal(&mut self, cx: &mut Context) {
        let (size, method, part) = kind_of(&self.exercise);
        let [width, height] = size.map(|side| side as u8);
        self.dealing = cx.outbox.call(
            Lane::Preview,
            &DealDrill {
                width,
                height,
                method,
                part,
            },
        );
    }

    /// A tile of an earlier stage that has left its home.
    fn disturbed(&self) -> Option<u8> {
        let Position::Tiles(now) = self.attempt().position() else {
            return None;
        };
        let mut finished = finished_tiles(&self.exercise).into_iter();
        finished.find(|&tile| !now.is_home(tile))
    }

    fn play(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let was_disturbed = self.disturbed().is_some();
        let turn = self.live.handle(event, self.terms(), cx);
        self.live.marks_mut().assisted |= turn.was_helped;
        if !turn.moves.is_empty() && self.is_done() {
            self.live.celebrate();
            cx.conclude(Sound::Won);
            cx.say(self.standing(cx));
        } else if self.disturbed().is_some() && !was_disturbed {
            cx.say(self.standing(cx));
        }
        turn.outcome
    }
}

/// The width and the height, the method and the stage.
type Kind = ([usize; 2], Method, Part);

fn kind_of(exercise: &Exercise) -> Kind {
    (sides(&exercise.start), exercise.method, exercise.part)
}

fn sides(position: &Position) -> [usize; 2] {
    [position.width(), position.height()]
}

impl Screen for Drill {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if let Some(answer) = self.dealing.answer(event) {
            if let Some(exercise) = cx.check(answer, Subject::Board) {
                *self = Self::resume(KeptDrill::new(exercise), cx);
            }
            return Outcome::Done;
        }
        if let Some(Ok(legs)) = self.measuring.answer(event) {
            let taught = legs.iter().map(|leg| Counts::of(&leg.moves).cells).sum();
            let Exercise { par, allowance, .. } = &mut self.exercise;
            (*par, *allowance) = ((*par).max(taught), (*allowance).max(taught));
            return Outcome::Done;
        }
        match event {
            Event::Control(Control::New) => self.deal(cx),
            Event::Key(Key::Act) if self.is_done() => self.deal(cx),
            Event::Control(Control::Restart) if self.live.can_restart(cx) => {
                *self = Self::resume(KeptDrill::new(self.exercise.clone()), cx);
            }
            _ => return self.play(event, cx),
        }
        Outcome::Done
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.is_done() {
            self.live.close();
        }
        self.live.settle(self.terms(), cx);
        if self.has_exercise() {
            let mut kept = KeptDrill::new(self.exercise.clone());
            kept.moves = self.attempt().moves().to_vec();
            kept.was_helped = self.attempt().marks.assisted;

            cx.profile.keep_drill(kept);
        }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::Drill(self.draw(cx))
    }

    fn place(&self) -> Option<Place> {
        self.has_exercise().then_some(Place::Drill(Practice::Kept))
    }

    fn parent(&self) -> Place {
        Place::Home(Tab::Learn)
    }

    fn role(&self) -> Role {
        Role::StandIn
    }

    fn live(&self) -> Option<&LiveBoard> {
        Some(&self.live)
    }

    fn standing(&self, cx: &Context) -> Text {
        self.message(cx).spoken()
    }

    fn situation(&self) -> Situation {
        if self.is_done() {
            Situation::StepDone
        } else {
            Situation::Learning
        }
    }
}

/// The tiles of the lines that were whole before the stage began.
fn finished_tiles(exercise: &Exercise) -> Vec<u8> {
    let Position::Tiles(start) = &exercise.start else {
        return Vec::new();
    };
    let (width, height) = (start.width(), start.height());
    let (rows, columns) = match exercise.part {
        Part::Corner => (height.saturating_sub(3), width.saturating_sub(3)),
        Part::LastStrip => (height - 2, 0),
        Part::Row(_) | Part::Column(_) => (height, width),
    };
    let lines = (0..rows as u8)
        .map(Part::Row)
        .chain((0..columns as u8).map(Part::Column));
    let tiles_of =
        |line: Part| (1..(width * height) as u8).filter(move |&it| is_in_line(line, it, width));
    let is_whole =
        |&line: &Part| tiles_of(line).all(|it| start.is_home(it) && exercise.tiles.contains(&it));
    lines.filter(is_whole).flat_map(tiles_of).collect()
}
