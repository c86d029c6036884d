//! What the page would show and say.

use sidle_play::view::{
    Action, BoardView, Cue, DialogView, PieceView, Stat, StatValue, Tools, View,
};
use sidle_play::{Event, Piece};
use sidle_protocol::rules::Position;

use super::Headless;

impl Headless {
    pub fn view(&self) -> View {
        self.app.view().expect("the save has not been read")
    }

    pub fn board(&self) -> BoardView {
        self.view().board.expect("no board is shown")
    }

    pub fn position(&self) -> Position {
        self.board().position
    }

    pub fn piece(&self, piece: Piece) -> PieceView {
        let mut pieces = self.board().pieces.into_iter();
        pieces.find(|view| view.piece == piece).unwrap()
    }

    /// The piece that a hint points at.
    pub fn hinted(&self) -> Option<PieceView> {
        let mut pieces = self.board().pieces.into_iter();
        pieces.find(|view| matches!(view.cue, Some(Cue::Hint(_))))
    }

    /// A figure in the panel.
    pub fn stat(&self, label: &str) -> String {
        match self.find_stat(label).value {
            StatValue::Text(text) => text,
            StatValue::Clock(clock) => clock.reading(self.now.steady_ms),
        }
    }

    pub fn count(&self, label: &str) -> u32 {
        self.stat(label).parse().unwrap()
    }

    /// The small print under a figure.
    pub fn detail(&self, label: &str) -> String {
        self.find_stat(label).detail
    }

    fn find_stat(&self, label: &str) -> Stat {
        let View { stats, best, .. } = self.view();
        let found = stats
            .into_iter()
            .chain(best)
            .find(|stat| stat.label == label);
        found.unwrap_or_else(|| panic!("the panel has no {label}"))
    }

    /// The message beside the board: its title, then its text.
    pub fn message(&self) -> String {
        let dock = self.view().dock;
        format!("{} {}", dock.title, dock.text).trim().to_owned()
    }

    pub fn notice(&self) -> String {
        self.view()
            .notice
            .map(|notice| notice.text)
            .unwrap_or_default()
    }

    /// Whether a notice offers Go back.
    pub fn offers_way_back(&self) -> bool {
        let notices = self.view().notices;
        notices.iter().any(|notice| notice.offers_way_back())
    }

    /// Sends an event, and gives what the announcer said because of it.
    pub fn hear(&mut self, event: Event) -> String {
        let earlier = self.view().announcements;
        self.send(event);
        let lines = self.view().announcements.into_iter();
        let new = lines.filter(|line| !earlier.contains(line));
        new.map(|line| line.text).collect::<Vec<_>>().join(" ")
    }

    /// The announcer's last line.
    pub fn said(&self) -> String {
        let line = self.view().announcements.pop();
        line.map(|line| line.text).unwrap_or_default()
    }

    /// The enabled buttons: a dialog's if one is open, and otherwise those around the board.
    pub fn buttons(&self) -> Vec<Action> {
        buttons_of(self.view())
    }

    pub fn offers(&self, label: &str) -> bool {
        self.buttons().iter().any(|button| button.label == label)
    }
}

fn buttons_of(view: View) -> Vec<Action> {
    let mut buttons = match view.dialog {
        Some(DialogView::Menu(actions)) => actions,
        Some(DialogView::Open(open_box)) => {
            [open_box.actions, open_box.goals, open_box.turns].concat()
        }
        Some(DialogView::Sheet(sheet)) => sheet
            .choices
            .into_iter()
            .flat_map(|(_, it)| it)
            .chain([sheet.action])
            .collect(),
        Some(DialogView::History(Some(history))) => {
            let rows = history.rows.into_iter().flat_map(|row| row.actions);
            rows.chain(history.categories)
                .chain(history.paging)
                .chain(history.weakness.map(|(_, drill)| drill))
                .collect()
        }
        Some(DialogView::Solution(solution)) => solution.actions,
        Some(DialogView::Home(home)) => home.more,
        Some(DialogView::Share(rows)) => rows
            .into_iter()
            .map(|row| Action::new(row.title, row.event))
            .collect(),
        Some(_) => Vec::new(),
        None => {
            let nudger = view.dock.nudger.into_iter();
            let review = view.review.into_iter();
            (view.toolbar.into_iter().chain(view.dock.action))
                .chain(nudger.flat_map(|nudger| [nudger.back.1, nudger.choose, nudger.forth.1]))
                .chain(view.lens)
                .chain(
                    view.editor
                        .into_iter()
                        .flat_map(|it| it.tools)
                        .flat_map(buttons_in),
                )
                .chain(
                    view.stages
                        .into_iter()
                        .flat_map(|it| it.rows)
                        .map(|row| row.choose),
                )
                .chain(review.flat_map(|review| [review.mistakes, review.stages].concat()))
                .collect()
        }
    };
    buttons.retain(|button| button.enabled);
    buttons
}

fn buttons_in(tools: Tools) -> Vec<Action> {
    match tools {
        Tools::Choice(_, all) | Tools::Paints(all) | Tools::Keys(all) | Tools::Buttons(all) => all,
        Tools::Steppers(amounts) => amounts.into_iter().flat_map(|(_, both)| both).collect(),
    }
}
