//! Warnings, and the passing notices that must not hide them.

use sidle_play::{Dialog, Event};
use sidle_protocol::commands::Contents;
use sidle_protocol::rules::Metric;
use sidle_tests::headless::Headless;

use crate::boards::{JAM, assert_has, dawdle};

/// Has a best, an export of it, a game under way and a warning that the disk is full.
fn failing_to_save() -> Headless {
    let mut sidle = Headless::open(JAM);
    sidle.win(Metric::Slides);
    sidle.send_all([Event::Export(Contents::Player), Event::New]);
    sidle.wait(5000);
    sidle.device().is_disk_full = true;
    dawdle(&mut sidle);
    sidle.wait(1000);
    sidle
}

/// For each notice shown, whether it is a warning.
fn kinds(sidle: &Headless) -> Vec<bool> {
    let view = sidle.view();
    assert_eq!(view.notice.as_ref(), view.notices.first());
    view.notices.iter().map(|it| it.is_warning).collect()
}

#[test]
fn a_passing_notice_is_shown_beside_a_warning_and_not_over_it() {
    for event in [
        Event::New,
        Event::Restart,
        Event::CopyLink,
        Event::Export(Contents::Spreadsheet),
    ] {
        let mut sidle = failing_to_save();
        sidle.send(event.clone());
        assert_has(sidle.notice(), "could not save");
        assert_eq!(kinds(&sidle), [true, false], "{event:?}");
    }
}

#[test]
fn a_warning_does_not_take_away_the_way_back() {
    let mut sidle = Headless::open(JAM);
    dawdle(&mut sidle);
    sidle.device().is_disk_full = true;
    sidle.send(Event::New);
    sidle.wait(1000);
    assert_eq!(kinds(&sidle), [true, false]);
    assert!(sidle.offers_way_back());
}

#[test]
fn each_of_two_notices_is_dismissed_on_its_own() {
    for (dismissal, left) in [
        (Event::DismissNotice, "is kept"),
        (Event::DismissPassing, "could not"),
    ] {
        let mut sidle = failing_to_save();
        sidle.send_all([Event::New, dismissal]);
        let mut notices = sidle.view().notices;
        notices.retain(|notice| notice.dismiss.is_some());
        assert_eq!(notices.len(), 1);
        assert_has(&notices[0].text, left);
    }
}

#[test]
fn a_warning_outlasts_a_passing_notice() {
    let mut sidle = failing_to_save();
    sidle.send(Event::CopyLink);
    sidle.wait(60_000);
    sidle.send(Event::DismissPassing);
    assert_eq!(kinds(&sidle), [true]);
}

#[test]
fn an_erase_or_an_import_that_is_not_saved_ends_in_a_warning_that_says_so() {
    for event in [Event::Erase, Event::Import] {
        for has_been_warned in [true, false] {
            let mut sidle = failing_to_save();
            sidle.send(Event::DismissNotice);
            if !has_been_warned {
                sidle.device().is_disk_full = false;
                sidle.wait(60_000);
                sidle.device().is_disk_full = true;
            }
            sidle.send_all([Event::Show(Dialog::Erase), event.clone()]);
            sidle.wait(1000);
            assert_has(sidle.notice(), "not saved");
            assert!(kinds(&sidle)[0], "{event:?}");
        }
    }
}
