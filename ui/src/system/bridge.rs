//! The only way to the backend.

use js_sys::{Object, Reflect};
use sidle_play::Event;
use sidle_protocol::{Call, Fault};
use wasm_bindgen::prelude::*;

use crate::words::page as words;

#[wasm_bindgen(js_namespace = ["window", "__TAURI__", "core"])]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn invoke(command: &str, arguments: Object) -> Result<JsValue, JsValue>;

    type Channel;

    #[wasm_bindgen(constructor)]
    fn new() -> Channel;

    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &Channel, listener: &JsValue);
}

thread_local! {
    static IGNORE: JsValue = Closure::<dyn Fn()>::new(|| {}).into_js_value();
}

pub(crate) fn call(call: &Call, send: fn(Event)) {
    let (ticket, json) = (call.ticket, serde_json::to_string(call).unwrap_or_default());
    wasm_bindgen_futures::spawn_local(async move {
        let listener = Closure::<dyn Fn(String)>::new(move |update: String| {
            send(Event::Update(ticket, update))
        });
        let updates = Channel::new();
        updates.set_onmessage(listener.as_ref());
        let answer = invoke(
            "call",
            object(&[("call", &json.into()), ("updates", &updates)]),
        )
        .await;
        // An update that the answer overtook must not reach the listener, which is about to go.
        IGNORE.with(|ignore| updates.set_onmessage(ignore));
        let answer = answer
            .ok()
            .and_then(|answer| answer.as_string())
            .unwrap_or_else(|| {
                let fault = Fault::System(words::NO_ANSWER.to_owned());
                serde_json::to_string(&Err::<(), _>(fault)).unwrap_or_default()
            });
        send(Event::Answer(ticket, answer));
    });
}

pub(crate) fn listen(send: fn(Event)) {
    let listener = Closure::<dyn Fn(String)>::new(move |json: String| {
        if let Ok(signal) = serde_json::from_str(&json) {
            send(Event::Signal(signal));
        }
    });
    let signals = Channel::new();
    signals.set_onmessage(&listener.into_js_value());
    wasm_bindgen_futures::spawn_local(async move {
        // If the backend is out of reach, the launch call will say so.
        let _ = invoke("listen", object(&[("signals", &signals)])).await;
    });
}

fn object(entries: &[(&str, &JsValue)]) -> Object {
    let object = Object::new();
    for &(key, value) in entries {
        let _ = Reflect::set(&object, &key.into(), value);
    }
    object
}
