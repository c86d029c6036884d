//! The ways into a race, a verdict and a rated jam.

use sidle_protocol::race::Trace;
use sidle_protocol::saved::{Match, Mode};
use sidle_protocol::{Fault, Link};
use sidle_words::{Text, text};

use super::Navigator;
use crate::app::dealing::{Arrival, Dealing, Purpose};
use crate::context::Context;
use crate::game::{AnyGame, Attempt};
use crate::notices::Subject;
use crate::rivals::{self, Duel};
use crate::screens::Place;

impl Navigator {
    pub(super) fn race(&mut self, link: Link, trace: Result<Trace, Fault>, cx: &mut Context) {
        self.dealing = Some(Dealing::linked(link, false, cx).to(Purpose::Race(Box::new(trace))));
    }

    pub(super) fn open_match(&mut self, place: usize, cx: &mut Context) {
        if let Some(played) = cx.profile.contests().matches().get(place).cloned() {
            self.race(played.puzzle, Ok(played.theirs), cx);
        }
    }

    pub(super) fn open_rated(&mut self, cx: &mut Context) {
        if let Some(found) = cx.profile.games.find_open(Attempt::is_undecided_rated) {
            return self.take_up(found, Arrival::Chosen, cx);
        }
        let player = cx.player();
        let mark = cx.profile.contests().ladder.next(player, cx.now.today());
        match cx.rated_ahead.take().filter(|it| it.0 == mark.rung) {
            Some((_, puzzle)) => {
                let game = AnyGame::Free(Attempt::new(puzzle));
                self.begin_for(Purpose::Rated(mark), game, Arrival::Chosen, cx);
            }
            None => {
                let dealing = Dealing::of(&mark.rung.request(), Mode::Jam, cx);
                self.dealing = Some(dealing.chosen().to(Purpose::Rated(mark)));
            }
        }
    }

    pub(super) fn begin_for(
        &mut self,
        purpose: Purpose,
        mut game: AnyGame,
        arrival: Arrival,
        cx: &mut Context,
    ) {
        match purpose {
            Purpose::Play => {}
            Purpose::Race(trace) => return self.meet(game, *trace, cx),
            Purpose::Rated(mark) => game.attempt_mut().marks.rated = Some(mark),
            Purpose::Rematch => game.attempt_mut().marks.is_rematch = true,
        }
        self.begin(game, arrival, cx);
    }

    /// `dealt` is won already if it is a daily that the player has solved.
    fn meet(&mut self, dealt: AnyGame, trace: Result<Trace, Fault>, cx: &mut Context) {
        let puzzle = dealt.attempt().puzzle().clone();
        let known = trace
            .as_ref()
            .ok()
            .and_then(|it| cx.profile.contests().match_with(&puzzle.link, it));
        if let Some(played) = known.cloned() {
            return self.go(Place::Duel(Box::new(Duel { puzzle, played })), cx);
        }
        let is_one_board =
            dealt.mode() != Mode::Challenge && !matches!(puzzle.link, Link::Sprint(_));
        let theirs = match trace.and_then(|it| it.replay(&puzzle.start).map(|_| it)) {
            Ok(theirs) if is_one_board => theirs,
            refused => {
                if self
                    .resume_link(&puzzle.link, Arrival::Sudden, cx)
                    .is_none()
                {
                    self.begin(dealt, Arrival::Sudden, cx);
                }
                let why = refused.err().map_or(text!("race-no-win"), Text::from);
                return cx.warn(why.then(text!("race-puzzle-alone")), Subject::Board);
            }
        };
        if let Some(played) = settled(dealt.attempt(), &theirs, cx) {
            return self.go(Place::Duel(Box::new(Duel { puzzle, played })), cx);
        }
        // Any other try at the puzzle is the reader's own, and waits as it is.
        let is_this_race =
            |it: &Attempt| *it.link() == puzzle.link && it.marks.rival.as_deref() == Some(&theirs);
        if let Some(found) = cx.profile.games.find_open(is_this_race) {
            return self.take_up(found, Arrival::Sudden, cx);
        }
        self.begin(AnyGame::race(puzzle, theirs), Arrival::Sudden, cx);
    }
}

/// The match that needs no race, because the player has a solve of the puzzle already.
fn settled(dealt: &Attempt, theirs: &Trace, cx: &mut Context) -> Option<Match> {
    let puzzle = dealt.link();
    if rivals::is_own(theirs, &cx.profile) {
        return None;
    }
    let sent = cx.profile.contests().answered_by(puzzle, theirs).cloned();
    if let Some(own) = sent.filter(|_| rivals::is_rival(theirs, &cx.profile)) {
        let played = Match {
            puzzle: puzzle.clone(),
            own,
            theirs: theirs.clone(),
        };
        return Some(cx.profile.contests_mut().note_match(played));
    }
    let here = cx.profile.games.find(puzzle).map(|it| it.1.attempt());
    let won = [Some(dealt), here]
        .into_iter()
        .flatten()
        .find(|it| it.is_won())?
        .clone();
    Some(rivals::answer(&won, theirs, cx))
}
