//! The player's photo. It is read only once it is wanted, and is no part of the save.

use std::rc::Rc;

use sidle_protocol::Lane;
use sidle_protocol::commands::{KeepPhoto, ReadPhoto};
use sidle_protocol::saved::TilePicture;
use sidle_words::{Text, text};

use crate::context::Context;
use crate::dialogs::Dialog;
use crate::event::Event;
use crate::notices::Subject;
use crate::outbox::Job;

#[derive(Clone, Debug, PartialEq)]
pub enum PhotoEvent {
    /// As a small JPEG, or else the reason why it can't be used.
    Chosen(Result<Vec<u8>, Text>),
    Remove,
}

#[derive(Default)]
pub(super) struct Photo {
    pub(super) jpeg: Option<Rc<Vec<u8>>>,
    /// `None` until it is wanted.
    reading: Option<Job<ReadPhoto>>,
    keeping: Job<KeepPhoto>,
}

impl Photo {
    /// An import or another page may have brought one.
    pub(super) fn look_again(&mut self) {
        self.reading
            .take_if(|_| self.jpeg.is_none() && !self.keeping.is_running());
    }

    pub(super) fn handle(&mut self, event: &Event, cx: &mut Context) {
        let is_chosen = cx.profile.settings.picture == Some(TilePicture::Photo);
        if is_chosen || matches!(event, Event::Show(Dialog::Picture | Dialog::Settings)) {
            (self.reading).get_or_insert_with(|| cx.outbox.call(Lane::Chore, &ReadPhoto));
        }
        match event {
            Event::Photo(PhotoEvent::Chosen(Ok(jpeg))) => {
                self.replace(Some(jpeg.clone()), cx);
                cx.profile.settings.picture = Some(TilePicture::Photo);
                cx.say(text!("notice-photo-chosen"));
            }
            Event::Photo(PhotoEvent::Chosen(Err(reason))) => cx.warn(reason, Subject::Transfer),
            Event::Photo(PhotoEvent::Remove) => {
                self.replace(None, cx);
                cx.profile.settings.picture.take_if(|_| is_chosen);
                cx.say(text!("notice-photo-removed"));
            }
            _ => {}
        }
        if let Some(answer) = self.keeping.answer(event) {
            cx.check(answer, Subject::Transfer);
        }
        if let Some(answer) = self.reading.as_mut().and_then(|job| job.answer(event)) {
            self.jpeg = cx.check(answer, Subject::Transfer).flatten().map(Rc::new);
            cx.profile
                .settings
                .picture
                .take_if(|_| is_chosen && self.jpeg.is_none());
        }
    }

    fn replace(&mut self, jpeg: Option<Vec<u8>>, cx: &mut Context) {
        self.keeping = cx.outbox.call(Lane::Chore, &KeepPhoto(jpeg.clone()));
        (self.jpeg, self.reading) = (jpeg.map(Rc::new), Some(Job::default()));
    }
}
