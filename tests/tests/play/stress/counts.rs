//! After a win, goes to every place that shows the solve's count.

use super::network::is_big;
use super::{Sitting, referee};
use crate::prelude::*;

impl Sitting {
    pub(super) fn compare_counts(&mut self) {
        // A save that failed is sent again when the window is shown.
        let board = self.sidle.board().number;
        for _ in 0..2 {
            self.settle(|_| true, Self::act);
            self.save_now();
        }
        self.referee.check_bests(&mut self.tally);
        self.ask(Event::CloseDialog);
        if self.sidle.board().number != board {
            return;
        }
        let moves = self.sidle.moves();
        let cells = referee::cells(&self.view).unwrap() as u32;
        let slides = referee::slides(&self.view).unwrap() as u32;
        self.tally.add("solves compared");
        (self.tally).add_if(cells != slides, "solves whose two counts differ");

        let mut texts = vec![("the win message", self.sidle.message())];
        texts.push(("the status", self.ask(Event::Key(Key::Status))));
        let line = self.copied(Share::Send.into());
        assert!(counts_moves(&line, moves), "{line}");

        self.ask(Event::Show(Dialog::History));
        let Some(DialogView::History(Some(history))) = &self.view.dialog else {
            panic!("{:?}", self.view.dialog);
        };
        let row = &history.rows[0].counts;
        let listed = ["cells", "slides"].map(|noun| number_of(noun, row));
        assert_eq!(listed, [cells, slides], "{row}");
        let line = self.copied(HistoryEvent::Share(0).into());
        assert!(counts_moves(&line, moves), "{line}");

        // A review is help, so after every win it would leave few puzzles that can set a best.
        if !is_big(&self.sidle.position()) && self.dice.random_ratio(1, 3) {
            if self.dice.random() {
                self.ask(Event::History(HistoryEvent::Review(0)));
            } else {
                self.ask(Event::CloseDialog);
                self.ask(Event::Control(Control::Review));
            }
            texts.push(("the review", self.sidle.review().unwrap().summary));
            self.tally.add("reviews compared");
        } else {
            self.ask(Event::CloseDialog);
        }
        for (place, text) in texts {
            assert_eq!(number_of("moves", &text), moves, "{place}: {text}");
        }
    }

    /// Sends an event and delivers its replies. Gives what was said at first.
    fn ask(&mut self, event: Event) -> Text {
        self.act(event);
        let said = self.sidle.said();
        self.settle(|_| true, Self::act);
        said
    }

    fn copied(&mut self, event: Event) -> String {
        self.sidle.device().clipboard.clear();
        self.ask(event);
        self.sidle.device().clipboard.clone()
    }
}
