//! Choosing the keys.

use sidle_protocol::rules::Position;
use sidle_protocol::saved::{KeyCommand, Keys};

use super::pane::Pane;
use crate::context::Context;
use crate::event::{Event, Key};
use crate::keymap;
use crate::keystroke::Keystroke;
use crate::outcome::Outcome;
use crate::view::{Action, DialogView, KeyRow, KeysView};
use crate::words::keys as words;

#[derive(Default)]
pub(super) struct Rebinding {
    /// The command that the next key is for.
    waiting: Option<KeyCommand>,
    news: String,
}

impl Rebinding {
    fn tell(&mut self, news: impl Into<String>, cx: &mut Context) {
        self.news = news.into();
        cx.say(&self.news);
    }

    fn change(&mut self, keys: Keys, cx: &mut Context) {
        let old = std::mem::replace(&mut cx.profile.keys, keys);
        let chosen = self.waiting.take();
        self.tell(words::changes(&old, &keys, chosen), cx);
    }

    fn offer(&mut self, command: KeyCommand, stroke: &Keystroke, cx: &mut Context) {
        let mut keys = cx.profile.keys;
        let arrow = stroke.arrow().map(|way| Event::Key(Key::Arrow(way)));
        match (stroke.key.as_str(), stroke.cap()) {
            // Shift may be on its way to a sign, and a held key is the one that chose the row.
            ("Shift" | "Control" | "Alt" | "Meta" | "CapsLock", _) => return,
            _ if stroke.is_repeat => return,
            // The focus moves on, so the row can wait no longer.
            ("Tab", _) => {}
            _ if stroke.control || stroke.alt => return self.tell(words::ONE_KEY, cx),
            (_, Some(key)) => keys.bind(command, key),
            _ if arrow.is_some() && arrow == keymap::event_of(command) => {
                keys.leave_to_arrow(command);
            }
            _ => return self.tell(words::KEPT_KEY, cx),
        }
        self.change(keys, cx);
    }
}

impl Pane for Rebinding {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        match (event, self.waiting) {
            (&Event::Keys(keys), _) => {
                self.waiting = None;
                self.change(keys, cx);
            }
            (&Event::Rebind(command), _) => {
                self.waiting = Some(command);
                self.tell(words::prompt(command), cx);
            }
            (Event::Keystroke(stroke), Some(command)) => self.offer(command, stroke, cx),
            (Event::Stop, Some(_)) => self.change(cx.profile.keys, cx),
            _ => return Outcome::Ignored,
        }
        Outcome::Done
    }

    fn awaits_key(&self) -> bool {
        self.waiting.is_some()
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        let keys = cx.profile.keys;
        let preset =
            |label: &str, then: Keys| Action::new(label, Event::Keys(then)).chosen(then == keys);
        let row = |command: KeyCommand| KeyRow {
            command,
            label: words::command(command),
            key: match self.waiting == Some(command) {
                true => words::PRESS_A_KEY.to_owned(),
                false => words::name(&keys, command),
            },
            is_waiting: self.waiting == Some(command),
        };
        DialogView::Keys(KeysView {
            presets: vec![
                preset(words::ARROWS, keys.with_arrows(false)),
                preset(words::WASD, keys.with_wasd()),
                preset(words::GAP_ARROWS, keys.with_arrows(true)),
            ],
            keys,
            rows: KeyCommand::all().map(row).collect(),
            news: self.news.clone(),
            reset: Action::new(words::RESET, Event::Keys(Keys::default()))
                .when(keys != Keys::default()),
        })
    }
}
