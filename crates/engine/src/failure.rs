//! The fault for something that the system would not do.

use std::error::Error;
use std::io;

use sidle_words::Text;

/// For `map_err`: turns an error into a `Fault::System` with this message, which has a `$cause`.
macro_rules! failed {
    ($id:literal) => {
        |cause| {
            let cause = $crate::failure::reason(cause);
            sidle_protocol::Fault::System(sidle_words::text!($id, cause))
        }
    };
}

/// The message that Sidle put in an error, or else the system's own words.
pub(crate) fn reason(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Text {
    let cause = cause.into();
    let inner = cause.downcast_ref().and_then(io::Error::get_ref);
    if let Some(own) = inner.and_then(|it| it.downcast_ref::<Text>()) {
        return own.clone();
    }
    let cause = cause.to_string();
    // The number means nothing to a player, and the words before it say the same.
    let cause = cause.split(" (os error").next().unwrap_or_default();
    cause.trim_end_matches('.').into()
}
