//! What follows an export, an import or an erase.

use sidle_protocol::commands::Imported;

use super::{App, Browser};
use crate::Dialog;
use crate::outbox::Purpose;
use crate::words::counted;

impl App {
    pub(super) fn exported(&mut self, written: bool) {
        if written {
            self.mention("Exported.".to_owned());
        }
    }

    pub(super) fn imported(&mut self, imported: Option<Imported>) {
        let Some(Imported {
            records,
            solves,
            dropped,
        }) = imported
        else {
            return;
        };
        self.records.merge(&records);
        self.reconcile_marks();
        let report = format!("Imported the records and {}.", counted(solves, "new solve"));
        match dropped {
            0 => self.mention(report),
            _ => self.warn(
                format!("{report} Left out: {}.", counted(dropped, "damaged item")),
                Some(Purpose::Import),
            ),
        }
    }

    pub(super) fn erased(&mut self) {
        self.records = Default::default();
        self.browser = Browser::default();
        self.reconcile_marks();
        if self.dialog == Some(Dialog::Erase) {
            self.show(Dialog::Settings);
        }
        self.mention("Your records are erased.".to_owned());
    }
}
