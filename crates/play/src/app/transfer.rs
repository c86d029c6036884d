//! Exporting, importing and erasing the records.

use sidle_protocol::Lane;
use sidle_protocol::commands::{Erase, Export, Import};

use crate::context::Context;
use crate::event::Event;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::words::notice;

#[derive(Default)]
pub(super) struct Transfer {
    exports: Vec<Job<Export>>,
    importing: Job<Import>,
    erasing: Job<Erase>,
    /// A change to the records is not called done until the save that holds it has answered.
    unreported: Option<Change>,
}

enum Change {
    Imported { solves: u32, dropped: u32 },
    Erased,
}

#[derive(PartialEq, Eq)]
pub(super) enum Done {
    Nothing,
    Erased,
}

impl Transfer {
    pub(super) fn is_changing_records(&self) -> bool {
        self.erasing.is_running()
    }

    /// Whether it awaits nothing of the next save.
    pub(super) fn is_idle(&self) -> bool {
        !self.is_changing_records() && self.unreported.is_none()
    }

    pub(super) fn handle(&mut self, event: &Event, cx: &mut Context) -> Done {
        match event {
            Event::ExportRecords => self.export(&Export::Records(cx.profile.records().clone()), cx),
            Event::ExportCsv => self.export(&Export::Csv, cx),
            Event::Import if !self.importing.is_running() => {
                self.importing = cx.outbox.call(Lane::Chore, &Import);
            }
            Event::Erase if !self.erasing.is_running() => {
                self.erasing = cx.outbox.call(Lane::Chore, &Erase);
            }
            _ => {}
        }
        if let Some(answer) = self.exports.iter_mut().find_map(|job| job.answer(event))
            && cx.check(answer, Subject::Transfer) == Some(true)
        {
            cx.mention(notice::EXPORTED);
        }
        self.exports.retain(Job::is_running);
        if let Some(answer) = self.importing.answer(event)
            && let Some(imported) = cx.check(answer, Subject::Transfer).flatten()
        {
            cx.profile.import(&imported.records);
            let (solves, dropped) = (imported.solves, imported.dropped);
            (self.unreported, cx.is_save_urgent) =
                (Some(Change::Imported { solves, dropped }), true);
        }
        if let Some(answer) = self.erasing.answer(event)
            && cx.check(answer, Subject::Transfer).is_some()
        {
            cx.profile.erase_records();
            (self.unreported, cx.is_save_urgent) = (Some(Change::Erased), true);
            return Done::Erased;
        }
        Done::Nothing
    }

    /// The warning of a failed save goes with the next good one, as does this.
    pub(super) fn report(&mut self, is_saved: bool, cx: &mut Context) {
        match (self.unreported.take(), is_saved) {
            (None, _) => {}
            (Some(Change::Erased), true) => cx.mention(notice::ERASED),
            (Some(Change::Erased), false) => cx.warn(notice::ERASED_UNSAVED, Subject::Saving),
            (Some(Change::Imported { solves, dropped }), _) => {
                let report = notice::imported(solves, dropped, is_saved);
                match (is_saved, dropped) {
                    (true, 0) => cx.mention(report),
                    (true, _) => cx.warn(report, Subject::Transfer),
                    (false, _) => cx.warn(report, Subject::Saving),
                }
            }
        }
    }

    fn export(&mut self, request: &Export, cx: &mut Context) {
        self.exports.push(cx.outbox.call(Lane::Chore, request));
    }
}
