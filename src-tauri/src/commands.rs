//! All that the page can invoke. Payloads are JSON text, so JavaScript never rounds a number.

use sidle_engine::Backend;
use sidle_protocol::{Call, Fault, Update};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State};

use crate::signals::Signals;

/// Answers a `Call` off the main thread, with a JSON `Result<Reply, Fault>`.
#[tauri::command]
pub(crate) async fn call(app: AppHandle, call: String, updates: Channel<String>) -> String {
    let work = move || match serde_json::from_str::<Call>(&call) {
        Ok(call) => app
            .state::<Backend>()
            .answer(&call, &|update| report(&updates, &update)),
        Err(error) => failure(error),
    };
    let answer = tauri::async_runtime::spawn_blocking(work).await;
    answer.unwrap_or_else(failure)
}

/// Sends every `Signal` down this channel from now on, starting with any that were waiting.
#[tauri::command]
pub(crate) fn listen(signals: Channel<String>, outbox: State<Signals>) {
    outbox.connect(signals);
}

fn report(updates: &Channel<String>, update: &Update) {
    if let Ok(text) = serde_json::to_string(update) {
        // A page that has gone needs no news.
        let _ = updates.send(text);
    }
}

fn failure(cause: impl std::fmt::Display) -> String {
    let fault = Fault::System(format!("Sidle failed to answer: {cause}."));
    serde_json::to_string(&Err::<(), _>(fault)).unwrap_or_default()
}
