//! The backend, reached through the page's own host.

use sidle_protocol::{Call, Command, Fault, Lane, Ticket};

use super::Page;

impl Page {
    /// Makes a call as the page would, and gives its reply and how many milliseconds that took.
    #[track_caller]
    pub fn call<C: Command>(&self, lane: Lane, request: &C) -> (C::Reply, f64) {
        let body = "const host = await import(new URL('host.js', document.querySelector('script[src]').src));
            const start = performance.now();
            return [await host.call(arguments[0]), performance.now() - start]";
        // Above any number of the page's own, whose calls would otherwise stop this one.
        let number = u32::MAX;
        let call = Call::new(Ticket { lane, number }, request);
        let call = serde_json::to_string(&call).expect("plain data");
        let (answer, ms): (String, f64) = self.script(body, &[call.into()]);
        let answer: Result<C::Reply, Fault> = serde_json::from_str(&answer).expect("an answer");
        (answer.expect("the call should succeed"), ms)
    }
}
