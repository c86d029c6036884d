//! A chosen or dropped file, on its way into the Open box.

use sidle_protocol::reading::{DecodeFile, Found, ReadText};
use sidle_protocol::{Fault, Lane};
use sidle_words::text;

use crate::context::Context;
use crate::event::Event;
use crate::outbox::Job;

/// A file that starts with so many things that are no boards is not a list of boards.
const MOST_TRIED: usize = 20;

#[derive(Default)]
pub(super) struct File {
    decoding: Job<DecodeFile>,
    request: ReadText,
    reading: Job<ReadText>,
}

impl File {
    pub(super) fn open(bytes: &[u8], cx: &mut Context) -> Self {
        Self {
            decoding: cx.outbox.call(Lane::Chore, &DecodeFile(bytes.to_vec())),
            ..Self::default()
        }
    }

    /// Its text, once that is known. One that `would_replace` a board must hold a board itself.
    pub(super) fn hear(
        &mut self,
        event: &Event,
        would_replace: bool,
        cx: &mut Context,
    ) -> Option<Result<String, Fault>> {
        match self.decoding.answer(event) {
            Some(Ok(text)) if would_replace => self.request.text = text,
            Some(answer) => return Some(answer),
            None => {
                let reading = self.reading.answer(event)?;
                self.request.place += 1;
                match reading.map(|it| (it.found, it.count.min(MOST_TRIED))) {
                    Ok((Found::Fault(_, None), count)) if self.request.place < count => {}
                    Ok((Found::Fault(_, None), _)) | Err(_) => {
                        return Some(Err(Fault::Invalid(text!("open-no-board-in-file"))));
                    }
                    Ok(_) => return Some(Ok(std::mem::take(&mut self.request.text))),
                }
            }
        }
        self.reading = cx.outbox.call(Lane::Chore, &self.request);
        None
    }
}
