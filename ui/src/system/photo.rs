//! The player's photo, which the webview decodes in `photo.js`.

use js_sys::{Promise, Uint8Array};
use sidle_words::{Text, text};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[wasm_bindgen(raw_module = "./photo.js")]
extern "C" {
    #[wasm_bindgen(js_name = shrink)]
    fn start_shrinking(file: &File) -> Promise;

    pub(crate) fn show(jpeg: &[u8]);
}

/// A small, upright JPEG, or the reason why there is none.
pub(crate) async fn shrink(file: File) -> Result<Vec<u8>, Text> {
    let answer = JsFuture::from(start_shrinking(&file)).await;
    let refusal = match answer.unwrap_or_default().dyn_into::<Uint8Array>() {
        Ok(jpeg) => return Ok(jpeg.to_vec()),
        Err(refusal) => refusal.as_string(),
    };
    Err(match refusal.as_deref() {
        Some("bytes") => text!("picture-too-many-bytes"),
        Some("pixels") => text!("picture-too-many-pixels"),
        _ => text!("picture-no-image"),
    })
}
