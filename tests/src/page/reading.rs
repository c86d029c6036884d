//! Reading the page. Selectors are CSS, and mean their first match.

use std::fmt::{Debug, Display};
use std::fs;

use fantoccini::Locator;
use fantoccini::elements::Element;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Page;
use crate::folders::target_folder;
use crate::wait;

/// In CSS pixels, from the viewport's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

/// Whether `said` contains the message. An argument that `like!` left out may be anything.
pub fn says(said: &str, message: impl Display) -> bool {
    // Fluent writes a missing argument's name in braces.
    let message = message.to_string();
    let mut parts = message.split(['{', '}']).step_by(2);
    (parts.try_fold(said, |rest, part| Some(rest.split_once(part)?.1))).is_some()
}

impl Page {
    /// Runs a function body in the page, with `arguments`, and awaits what it returns.
    #[track_caller]
    pub fn script<T: DeserializeOwned>(&self, body: &str, arguments: &[Value]) -> T {
        let request = self.session.client.execute(body, arguments.to_vec());
        let value = self.session.run(request);
        serde_json::from_value(value.expect("the script should run"))
            .expect("the script should return the type asked for")
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.read(selector, "element.innerText ?? element.textContent")
    }

    /// The text of every match, without waiting for one.
    #[track_caller]
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let body = "return [...document.querySelectorAll(arguments[0])]
            .map((element) => element.innerText ?? element.textContent)";
        self.script(body, &[selector.into()])
    }

    /// How many elements match now.
    #[track_caller]
    pub fn count(&self, selector: &str) -> usize {
        let body = "return document.querySelectorAll(arguments[0]).length";
        self.script(body, &[selector.into()])
    }

    /// How many matches take up room and are not hidden.
    #[track_caller]
    pub fn count_shown(&self, selector: &str) -> usize {
        let body = "return [...document.querySelectorAll(arguments[0])].filter((element) =>
            element.getClientRects().length && getComputedStyle(element).visibility == 'visible'
        ).length";
        self.script(body, &[selector.into()])
    }

    #[track_caller]
    pub fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        self.read(selector, &format!("element.getAttribute({name:?})"))
    }

    #[track_caller]
    pub fn rect(&self, selector: &str) -> Rect {
        self.read(selector, "element.getBoundingClientRect().toJSON()")
    }

    /// The name that a screen reader is given.
    #[track_caller]
    pub fn label(&self, selector: &str) -> String {
        wait::until(&format!("`{selector}`"), || {
            // The accessibility tree lags the page, and meanwhile gives no name.
            match self.label_of(&self.find(selector)?)? {
                label if label.is_empty() => Err("it has no name".to_owned()),
                label => Ok(label),
            }
        })
    }

    /// The name that a screen reader is given for the focused element.
    #[track_caller]
    pub fn focused_label(&self) -> String {
        wait::until("a focused element", || {
            self.label_of(&self.session.run(self.session.client.active_element())?)
        })
    }

    /// Whether the focused element matches.
    #[track_caller]
    pub fn has_focus(&self, selector: &str) -> bool {
        let body = "return document.activeElement.matches(arguments[0])";
        self.script(body, &[selector.into()])
    }

    /// Each rule of axe-core that the screen breaks, with the elements that break it.
    #[track_caller]
    pub fn axe_violations(&self) -> Vec<String> {
        if self.script("return !window.axe", &[]) {
            let axe = fs::read_to_string(target_folder().join("tools/axe.min.js"));
            self.script::<()>(&axe.expect("`cargo xtask test` fetches axe-core"), &[]);
        }
        // Preloading would fetch the style sheets in a way that the app's CSP forbids.
        let body = "return axe.run({ preload: false }).then(({ violations }) => violations.map(
            (rule) => `${rule.id}: ${rule.nodes.map((node) => node.target).join(', ')}`))";
        self.script(body, &[])
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        wait::until(&format!("`{selector}`"), || self.find(selector));
    }

    #[track_caller]
    pub fn wait_for_none(&self, selector: &str) {
        self.wait_until(&format!("`{selector}` to go"), || self.count(selector) == 0);
    }

    #[track_caller]
    pub fn wait_for_focus(&self, selector: &str) {
        wait::until(&format!("the focus on `{selector}`"), || {
            let elsewhere = || format!("it is on {:?}", self.focused_label());
            self.has_focus(selector).then_some(()).ok_or_else(elsewhere)
        });
    }

    /// Waits out every animation that has an end, so that places and colours are final.
    #[track_caller]
    pub fn wait_for_stillness(&self) {
        let body = "return document.getAnimations().every((animation) =>
            animation.playState !== 'running'
                || animation.effect.getComputedTiming().endTime === Infinity)";
        self.wait_for_script("animations to end", body);
    }

    /// Waits until some match [`says`] `part`.
    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, part: impl Display) {
        wait::until(&format!("\"{part}\" in `{selector}`"), || {
            let texts = self.texts(selector);
            let found = texts.iter().any(|text| says(text, &part));
            found.then_some(()).ok_or(format!("found {texts:?}"))
        });
    }

    /// Waits for `what`, and shows the page's text if it never comes.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        wait::until(what, || {
            let page = || format!("the page says\n{}", self.text("body"));
            holds().then_some(()).ok_or_else(page)
        });
    }

    #[track_caller]
    pub fn wait_for_script(&self, what: &str, body: &str) {
        self.wait_for_value(what, body, true);
    }

    /// Waits until a script returns `wanted`.
    #[track_caller]
    pub fn wait_for_value<T>(&self, what: &str, body: &str, wanted: T)
    where
        T: Debug + DeserializeOwned + PartialEq,
    {
        wait::until(what, || match self.script::<T>(body, &[]) {
            value if value == wanted => Ok(()),
            value => Err(format!("it is {value:?}")),
        });
    }

    pub(crate) fn find(&self, selector: &str) -> Result<Element, String> {
        self.session
            .run(self.session.client.find(Locator::Css(selector)))
    }

    /// Finds and reads in one step, so that a redraw can't come between the two.
    #[track_caller]
    fn read<T: DeserializeOwned>(&self, selector: &str, expression: &str) -> T {
        let body = format!(
            "const element = document.querySelector(arguments[0]);
            return element ? [{expression}] : []"
        );
        wait::until(&format!("`{selector}`"), || {
            let mut found: Vec<T> = self.script(&body, &[selector.into()]);
            found.pop().ok_or("nothing matches".to_owned())
        })
    }

    fn label_of(&self, element: &Element) -> Result<String, String> {
        let path = format!("element/{}/computedlabel", element.element_id());
        let label = self.session.request(path, None)?;
        let label = label.as_str().unwrap_or_default();
        // Until the next frame is painted, the accessibility tree still gives the last name.
        match self.session.run(element.attr("aria-label"))? {
            Some(wanted) if wanted.trim() != label.trim() => {
                Err(format!("its name is still {label:?}"))
            }
            _ => Ok(label.to_owned()),
        }
    }
}
