//! What tiles can carry.

use sidle_protocol::saved::TilePicture;

pub(crate) const TITLE: &str = "Picture";
pub(crate) const CHOOSE_PHOTO: &str = "Choose a photo";
pub(crate) const REMOVE_PHOTO: &str = "Remove photo";
pub(crate) const PHOTO_NOTE: &str = "Your photo stays on this device.";
pub(crate) const HIDE_NUMBERS: &str = "Hide the numbers";
pub(crate) const FINISHED: &str = "The finished picture";

pub(crate) const TOO_MANY_BYTES: &str = "That file is over 50 MB. Choose a smaller photo.";
pub(crate) const TOO_MANY_PIXELS: &str = "That photo is over 100 megapixels. Choose a smaller one.";
pub(crate) const NO_IMAGE: &str =
    "That file is no image that this device can read. Try a JPEG or a PNG.";

/// The styles know each picture by this name too.
pub(crate) fn name(picture: Option<TilePicture>) -> &'static str {
    match picture {
        None => "Numbers",
        Some(TilePicture::Lighthouse) => "Lighthouse",
        Some(TilePicture::Balloons) => "Balloons",
        Some(TilePicture::Fox) => "Fox",
        Some(TilePicture::Reef) => "Reef",
        Some(TilePicture::Rocket) => "Rocket",
        Some(TilePicture::Town) => "Town",
        Some(TilePicture::Photo) => "Photo",
    }
}
