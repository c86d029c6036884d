//! Drives Sidle's page over WebDriver, whether the app's window or a browser shows it.
//!
//! Every method blocks, waits for the element that it needs, and panics if it never comes.

mod board;
mod calling;
mod finger;
mod keys;
mod mouse;
mod playing;
mod pointing;
mod reading;
mod session;

use std::convert::identity;
use std::error::Error;
use std::ops::Deref;
use std::path::Path;
use std::{fs, thread};

use serde_json::Value;

pub(crate) use pointing::Pointer;
pub use reading::{Rect, says};
pub(crate) use session::{Session, free_address};

use crate::folders::target_folder;
use crate::wait;

/// A running Sidle, of either build.
pub trait Sidle: Deref<Target = Page> {
    /// Opens a `sidle://` link in the way that this build is given one.
    fn open_link(&self, link: &str);

    /// Starts the front end afresh, from what has been saved.
    fn reload(&self);
}

pub struct Page {
    pub(crate) session: Session,
    pointer: Pointer,
}

impl Page {
    /// To be run in each new document.
    pub(crate) const WATCH: &str = include_str!("watch.js");

    pub(crate) fn new(session: Session, pointer: Pointer) -> Self {
        Self { session, pointer }
    }

    /// Goes back in the page's history.
    #[track_caller]
    pub fn back(&self) {
        self.script::<()>("history.back()", &[]);
    }

    /// As a player does it. Firefox's driver would go past the cache and the service worker.
    #[track_caller]
    pub(crate) fn refresh(&self) {
        self.leave_by("location.reload()", &[]);
    }

    /// Runs a script that leads to a reload, and waits for the new document.
    #[track_caller]
    pub(crate) fn leave_by(&self, script: &str, arguments: &[Value]) {
        self.assert_no_page_errors();
        self.script::<()>(&format!("window.isLeaving = true; {script}"), arguments);
        let body = "return !window.isLeaving && document.readyState === 'complete'";
        wait::until("the page to load again", || {
            let request = self.session.client.execute(body, Vec::new());
            let is_new = self.session.run(request)? == true;
            is_new.then_some(()).ok_or("it has not".to_owned())
        });
    }

    /// Writes the viewport as a PNG.
    #[track_caller]
    pub fn screenshot(&self, path: impl AsRef<Path>) {
        self.try_screenshot(path.as_ref()).expect("a screenshot");
    }

    /// Says what the page is doing, and leaves a picture named after the test in this folder of `target`.
    pub(crate) fn report_failure(&self, folder: &str) {
        let state = "return new Promise((resolve) => {
            const tell = (isPainting) => resolve({
                isPainting, isHidden: document.hidden, hasFocus: document.hasFocus(),
                loading: document.readyState, errors: window.pageErrors,
                focus: document.activeElement?.cloneNode().outerHTML, text: document.body?.innerText,
            });
            requestAnimationFrame(() => tell(true));
            setTimeout(tell, 5000, false);
        })";
        let state = (self.session).run(self.session.client.execute(state, Vec::new()));
        eprintln!(
            "The page: {}",
            state.map_or_else(identity, |it| it.to_string())
        );
        let thread = thread::current();
        let test = thread.name().unwrap_or("test").replace("::", "-");
        let path = target_folder().join(format!("{folder}/{test}.png"));
        if self.try_screenshot(&path).is_ok() {
            eprintln!("Screenshot: {}", path.display());
        }
    }

    /// A panic in the page may leave it looking well, so every test ends by asking.
    pub(crate) fn assert_no_page_errors(&self) {
        let errors: Vec<String> = self.script("return window.pageErrors", &[]);
        assert!(errors.is_empty(), "the page threw: {errors:?}");
    }

    fn try_screenshot(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let png = self.session.run(self.session.client.screenshot())?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        Ok(fs::write(path, png)?)
    }
}
