//! What the Open box does only for tiles: choosing their goal, and mending an impossible board.

use sidle_protocol::Link;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::tiles::Goal;
use sidle_words::text;

use super::verdict::Verdict;
use super::{OpenEvent, Opener};
use crate::context::Context;
use crate::tiles::name_of_goal;
use crate::view::Action;

impl Opener {
    pub(super) fn mend(&mut self, cx: &mut Context) -> Option<()> {
        let (&Verdict::Impossible(board), false) = (&self.verdict, self.job.is_running()) else {
            return None;
        };
        let (first, second) = board.mending_swap()?;
        let mended = board.with_swapped(first, second)?;
        if self.count() == 1 {
            self.request.text = mended.to_string();
            cx.profile.drafts.open_box = mended.to_string();
            self.reading = None;
        } else if let Some(reading) = &mut self.reading {
            reading.notes.push(text!("open-swapped", first, second));
            self.mended.retain(|other| *other != board);
            self.mended.push(board);
        }
        self.verdict = Verdict::on(Link::Board(Position::Tiles(mended)), true, cx);
        self.owes_verdict = true;
        Some(())
    }

    /// A dealt board keeps its goal, since its link could not say otherwise.
    pub(super) fn goals(&self) -> Vec<Action> {
        let is_pasted = self
            .verdict
            .link()
            .is_none_or(|link| matches!(link, Link::Board(_)));
        let (Some(Position::Tiles(board)), true) =
            (self.verdict.position(), is_pasted && !self.is_pair())
        else {
            return Vec::new();
        };
        let chosen = match self.typed_goal() {
            Some(_) => Goal::Board(board),
            None => self
                .request
                .goal
                .as_ref()
                .and_then(|it| it.parse().ok())
                .unwrap_or(board.goal()),
        };
        let option = |goal: Goal| {
            let (text, is_chosen) = match (goal, board.goal()) {
                (Goal::Board(_), own @ Goal::Board(_)) => {
                    (own.to_string(), matches!(chosen, Goal::Board(_)))
                }
                (Goal::Board(_), _) => (
                    self.typed_goal().unwrap_or_default(),
                    matches!(chosen, Goal::Board(_)),
                ),
                _ => (goal.to_string(), goal == chosen),
            };
            Action::new(name_of_goal(goal), OpenEvent::Goal(text)).chosen(is_chosen)
        };
        Goal::NAMED
            .into_iter()
            .chain([Goal::Board(board)])
            .map(option)
            .collect()
    }

    pub(super) fn typed_goal(&self) -> Option<String> {
        let is_named = |text: &String| Goal::NAMED.iter().any(|goal| goal.to_string() == *text);
        self.request.goal.clone().filter(|text| !is_named(text))
    }
}
