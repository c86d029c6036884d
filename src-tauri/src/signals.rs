//! Carries the system's news to the page, and keeps it until the page is there to listen.

use std::sync::{Mutex, MutexGuard, PoisonError};

use sidle_protocol::{Signal, Ticket, Update};
use tauri::ipc::Channel;

#[derive(Default)]
pub(crate) struct Signals(Mutex<Outbox>);

#[derive(Default)]
struct Outbox {
    page: Option<Channel<String>>,
    waiting: Vec<Signal>,
    hidden: bool,
}

impl Signals {
    /// A reloaded page takes the place of the old one.
    pub(crate) fn connect(&self, page: Channel<String>) {
        let mut outbox = self.outbox();
        outbox.page = Some(page);
        for signal in std::mem::take(&mut outbox.waiting) {
            outbox.send(signal);
        }
    }

    pub(crate) fn send(&self, signal: Signal) {
        self.outbox().send(signal);
    }

    /// Shares the signals' channel, because a phone never frees one that is made for a call.
    pub(crate) fn report(&self, ticket: Ticket, update: &Update) {
        let news = serde_json::to_string(update)
            .and_then(|update| serde_json::to_string(&(ticket, update)));
        if let (Some(page), Ok(news)) = (&self.outbox().page, news) {
            // A page that has gone needs no news.
            let _ = page.send(news);
        }
    }

    /// Tells the page only of a change, since several window events report each one.
    pub(crate) fn set_hidden(&self, hidden: bool) {
        let mut outbox = self.outbox();
        if outbox.hidden != hidden {
            outbox.hidden = hidden;
            outbox.send(if hidden {
                Signal::Hidden
            } else {
                Signal::Shown
            });
        }
    }

    fn outbox(&self) -> MutexGuard<'_, Outbox> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Outbox {
    fn send(&mut self, signal: Signal) {
        match (&self.page, serde_json::to_string(&signal)) {
            // Sending fails only once the window has gone.
            (Some(page), Ok(text)) => drop(page.send(text)),
            _ => self.waiting.push(signal),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Receiver};

    use super::*;

    fn connect(signals: &Signals) -> Receiver<Signal> {
        let (sender, page) = mpsc::channel();
        signals.connect(Channel::new(move |body| {
            let text: String = body.deserialize()?;
            sender.send(serde_json::from_str(&text)?).unwrap();
            Ok(())
        }));
        page
    }

    #[test]
    fn early_signals_reach_the_first_page_in_order() {
        let signals = Signals::default();
        let link = Signal::Link("sidle://challenge".to_owned());
        signals.send(link.clone());
        signals.set_hidden(true);
        let first = connect(&signals);
        let reloaded = connect(&signals);
        signals.send(Signal::Closing);
        assert_eq!(Vec::from_iter(first.try_iter()), [link, Signal::Hidden]);
        assert_eq!(Vec::from_iter(reloaded.try_iter()), [Signal::Closing]);
    }

    #[test]
    fn only_changes_of_visibility_are_sent() {
        let signals = Signals::default();
        let page = connect(&signals);
        for hidden in [false, true, true, false, false] {
            signals.set_hidden(hidden);
        }
        assert_eq!(
            Vec::from_iter(page.try_iter()),
            [Signal::Hidden, Signal::Shown]
        );
    }
}
