//! What the backend says. Anything that is no longer awaited is dropped unread.

use serde::de::IgnoredAny;
use sidle_protocol::commands::{
    CopyText, Deal, Erase, Export, FindRoute, Import, Launch, RecordSolve, Review, Save, Summarise,
};
use sidle_protocol::{Ticket, Update};

use super::App;
use crate::outbox::{Purpose, read_answer};

impl App {
    pub(super) fn take_answer(&mut self, ticket: Ticket, json: &str) {
        let Some(purpose) = self.outbox.answered(ticket) else {
            return;
        };
        if matches!(
            serde_json::from_str(json),
            Ok(Ok::<IgnoredAny, IgnoredAny>(_))
        ) {
            self.teller.withdraw_warnings(purpose);
        }
        let route = || read_answer::<FindRoute>(json);
        let outcome = match purpose {
            Purpose::Launch => self.launched(read_answer::<Launch>(json)),
            Purpose::Deal => self.dealt(read_answer::<Deal>(json)),
            Purpose::Route => self.route_found(route()),
            Purpose::Save => self.saved(read_answer::<Save>(json)),
            Purpose::Solution => route().map(|route| self.show_solution(&route)),
            Purpose::Review => {
                read_answer::<Review>(json).map(|analysis| self.analysed(analysis, true))
            }
            Purpose::Summary => {
                read_answer::<Summarise>(json).map(|summary| self.browser.summary = Some(summary))
            }
            Purpose::Record => read_answer::<RecordSolve>(json).map(|()| self.recorded()),
            Purpose::Export => read_answer::<Export>(json).map(|written| self.exported(written)),
            Purpose::Import => read_answer::<Import>(json).map(|imported| self.imported(imported)),
            Purpose::Erase => read_answer::<Erase>(json).map(|()| self.erased()),
            Purpose::Copy(what) => {
                read_answer::<CopyText>(json).map(|()| self.mention(format!("{what} copied.")))
            }
            Purpose::Preview => return self.previewed(read_answer::<Deal>(json)),
            Purpose::Counter => return self.counted(route().ok(), true),
            Purpose::Fewest => return self.fewest_found(route().ok()),
            Purpose::Lesson => return self.detour_measured(route().ok()),
            Purpose::Leave => return,
        };
        if let Err(fault) = outcome {
            self.warn(fault.to_string(), Some(purpose));
        }
    }

    pub(super) fn take_update(&mut self, ticket: Ticket, json: &str) {
        let (Some(purpose), Ok(update)) =
            (self.outbox.purpose_of(ticket), serde_json::from_str(json))
        else {
            return;
        };
        match (purpose, update) {
            (Purpose::Deal, Update::Progress(positions)) => self.dealing.positions = positions,
            (Purpose::Route, Update::Progress(positions)) => self.help.positions = positions,
            (Purpose::Route, Update::Route(route)) => self.route_so_far(&route),
            (Purpose::Counter, Update::Route(route)) => self.counted(Some(route), false),
            (Purpose::Review, Update::Analysis(analysis)) => self.analysed(analysis, false),
            _ => {}
        }
    }
}
