//! The window around the page.

use std::error::Error;
use std::fs;
use std::path::Path;

use super::{App, wait};

impl App {
    /// Makes the viewport exactly this many CSS pixels.
    #[track_caller]
    pub fn resize(&self, width: u32, height: u32) {
        let window = &self.driver().window;
        // WebDriver's own resize would count the title bar.
        self.xdotool(&["windowmove", window, "0", "0"]);
        self.xdotool(&[
            "windowsize",
            window,
            &width.to_string(),
            &height.to_string(),
        ]);
        wait::until(&format!("a viewport of {width}x{height}"), || {
            let size: (u32, u32) = self.script("return [innerWidth, innerHeight]", &[]);
            (size == (width, height))
                .then_some(())
                .ok_or(format!("it is {size:?}"))
        });
    }

    #[track_caller]
    pub fn minimise(&self) {
        self.xdotool(&["windowminimize", "--sync", &self.driver().window]);
    }

    /// Brings the window back, with the focus.
    #[track_caller]
    pub fn restore(&self) {
        self.xdotool(&["windowactivate", "--sync", &self.driver().window]);
    }

    /// Goes back in the page's history, as Android's Back does.
    #[track_caller]
    pub fn back(&self) {
        self.script::<()>("history.back()", &[]);
    }

    /// Writes the viewport as a PNG.
    #[track_caller]
    pub fn screenshot(&self, path: impl AsRef<Path>) {
        self.try_screenshot(path.as_ref()).expect("a screenshot");
    }

    /// Runs xdotool on the app's display. It reaches what WebDriver can't, such as file dialogs.
    #[track_caller]
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        self.desktop
            .xdotool(arguments)
            .expect("xdotool should succeed")
    }

    pub(super) fn try_screenshot(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let driver = self.driver();
        let png = driver.run(driver.client.screenshot())?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        Ok(fs::write(path, png)?)
    }
}
