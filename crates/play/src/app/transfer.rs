//! Exporting and importing a player, and saying when a copy would be wise.

use sidle_protocol::commands::{Contents, Export, Import};
use sidle_protocol::saved::Edit;
use sidle_protocol::{Lane, Signal};
use sidle_words::{Text, text};

use super::saver::Saver;
use crate::context::Context;
use crate::event::{Event, System};
use crate::notices::Subject;
use crate::outbox::Job;

/// As long as Safari keeps a site that is not visited.
const REMINDER_MS: u64 = 7 * 86_400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsEvent {
    Export(Contents),
    Import,
    Erase,
    Unerase,
    NewSession,
    RestoreSession,
}

#[derive(Default)]
pub(super) struct Transfer {
    exporting: Option<(Contents, Job<Export>)>,
    importing: Job<Import>,
    /// An import is not called done until the save that holds it has answered. With how many
    /// damaged entries it left out.
    unreported: Option<(Text, u32)>,
}

impl Transfer {
    /// Whether it awaits nothing of the next save.
    pub(super) fn is_idle(&self) -> bool {
        self.unreported.is_none()
    }

    /// Says whether an import has just come in.
    pub(super) fn handle(&mut self, event: &Event, saver: &mut Saver, cx: &mut Context) -> bool {
        match *event {
            Event::Records(RecordsEvent::Export(contents)) if self.exporting.is_none() => {
                let unsaved = saver.unsaved();
                let job = cx.outbox.call(Lane::Chore, &Export { contents, unsaved });
                self.exporting = Some((contents, job));
            }
            Event::Records(RecordsEvent::Import)
            | Event::System(System::Signal(Signal::OlderPlay))
                if !self.importing.is_running() =>
            {
                self.importing = cx.outbox.call(Lane::Chore, &Import);
            }
            _ => {}
        }
        self.hear_export(event, cx);
        self.hear_import(event, saver, cx).is_some()
    }

    fn hear_export(&mut self, event: &Event, cx: &mut Context) -> Option<()> {
        let answer = self.exporting.as_mut()?.1.answer(event)?;
        let (contents, _) = self.exporting.take()?;
        let exported = (cx.check(answer, Subject::Transfer)).filter(|it| it.is_saved)?;
        if let Some(fault) = exported.shortfall {
            cx.warn(
                Text::from(fault).then(text!("notice-exported-in-part")),
                Subject::Transfer,
            );
            return None;
        }
        if contents != Contents::Spreadsheet {
            cx.profile.backup.exported_ms = Some(cx.now.unix_ms);
            cx.notices.withdraw(Subject::Backup);
        }
        cx.mention(text!("notice-exported"));
        Some(())
    }

    fn hear_import(&mut self, event: &Event, saver: &mut Saver, cx: &mut Context) -> Option<()> {
        let answer = self.importing.answer(event)?;
        let imported = cx.check(answer, Subject::Transfer)??;
        let games = |cx: &Context| cx.profile.games.waiting(true).count();
        let before = games(cx);
        saver.make(Edit::Import(imported.saved), cx);
        let (games, solves) = (games(cx).saturating_sub(before), imported.solves);
        self.unreported = Some((text!("notice-imported", games, solves), imported.dropped));
        Some(())
    }

    /// The warning of a failed save goes with the next good one, as does this.
    pub(super) fn report(&mut self, is_saved: bool, cx: &mut Context) {
        let Some((report, dropped)) = self.unreported.take() else {
            return;
        };
        let report = report
            .then_if(dropped > 0, text!("notice-left-out", dropped))
            .then_if(!is_saved, text!("notice-keep-file"));
        match (is_saved, dropped) {
            (true, 0) => cx.mention(report),
            (true, _) => cx.warn(report, Subject::Transfer),
            (false, _) => cx.warn(report, Subject::Saving),
        }
    }
}

/// From the first win on there is something to lose.
pub(super) fn remind(cx: &mut Context) {
    let (backup, now_ms) = (&mut cx.profile.backup, cx.now.unix_ms);
    let last_ms = backup.exported_ms.max(backup.reminded_ms);
    let is_due = last_ms.is_none_or(|it| it.abs_diff(now_ms) >= REMINDER_MS);
    if cx.is_storage_fleeting && is_due && !cx.profile.new_wins.is_empty() {
        backup.reminded_ms = Some(now_ms);
        cx.warn(text!("notice-fleeting"), Subject::Backup);
    }
}
