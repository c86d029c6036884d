//! The player's photo.

use crate::prelude::*;

const JPEG: &[u8] = b"\xFF\xD8 a photo \xFF\xD9";

fn with_photo() -> Headless {
    let mut sidle = Headless::open(TILES);
    sidle.send(PhotoEvent::Chosen(Ok(JPEG.to_vec())));
    sidle
}

fn shown(sidle: &Headless) -> (Option<TilePicture>, bool) {
    let view = sidle.chrome();
    let has_photo = view.photo.is_some_and(|it| *it == JPEG);
    (view.settings.picture, has_photo)
}

#[test]
fn a_photo_outlives_a_relaunch_and_a_refusal_until_it_is_removed() {
    let mut sidle = with_photo();
    sidle.send(PhotoEvent::Chosen(Err(text!("picture-too-many-bytes"))));
    assert_eq!(sidle.notice(), text!("picture-too-many-bytes"));
    sidle.close_and_relaunch();
    assert_eq!(shown(&sidle), (Some(TilePicture::Photo), true));
    sidle.send(PhotoEvent::Remove);
    sidle.close_and_relaunch();
    sidle.send(Dialog::Picture);
    assert_eq!(shown(&sidle), (None, false));
}

#[test]
fn a_photo_that_is_not_in_use_is_read_only_for_the_gallery() {
    let mut sidle = with_photo();
    let mut settings = sidle.chrome().settings;
    settings.picture = Some(TilePicture::Fox);
    sidle.send(settings);
    sidle.close_and_relaunch();
    assert_eq!(shown(&sidle), (Some(TilePicture::Fox), false));
    sidle.send(Dialog::Picture);
    assert_eq!(shown(&sidle), (Some(TilePicture::Fox), true));
}

#[test]
fn a_photo_that_could_not_be_kept_says_so_and_gives_way_to_numbers() {
    let mut sidle = Headless::open(TILES);
    sidle.send(PhotoEvent::Chosen(Ok(b"junk".to_vec())));
    assert_has!(sidle.notice() => "engine-cant-keep-photo");
    sidle.close_and_relaunch();
    assert_eq!(shown(&sidle), (None, false));
}
