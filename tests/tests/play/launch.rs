//! Where a launch, a reload or coming back to the app opens.

use crate::prelude::*;

fn sleep(sidle: &mut Headless, ms: u64) {
    sidle.send(HIDE);
    sidle.skip(ms);
    sidle.show();
}

const RETURNS: [fn(&mut Headless, u64); 2] = [sleep, |sidle, ms| {
    sidle.skip(ms);
    sidle.close_and_relaunch();
}];

#[test]
fn a_game_is_resumed_but_a_new_day_opens_once_on_home_with_that_game_a_tap_away() {
    for come_back in RETURNS {
        for link in [TILES, JAM, CHALLENGE] {
            let mut sidle = begun(link);
            let position = sidle.position();
            come_back(&mut sidle, 60_000);
            assert_eq!(sidle.position(), position);
            come_back(&mut sidle, DAY_MS);
            assert_eq!(
                position_of(&page(&sidle).resume.unwrap().board.unwrap()),
                position
            );
            press!(sidle: "home-continue");
            come_back(&mut sidle, 60_000);
            assert_eq!(sidle.position(), position);
        }
    }
}

#[test]
fn a_game_played_past_midnight_or_a_lesson_is_not_left_for_home() {
    for come_back in RETURNS {
        let mut sidle = begun(JAM);
        sidle.skip(DAY_MS);
        dawdle(&mut sidle);
        come_back(&mut sidle, 60_000);
        assert_eq!(sidle.moves(), 2);
        sidle.send(Place::Lesson(0));
        come_back(&mut sidle, DAY_MS);
        assert_eq!(sidle.step(), Some(1));
    }
}

#[test]
fn a_game_that_is_over_gives_way_to_home_except_in_a_reloaded_tab() {
    let mut lost = Headless::open(CHALLENGE);
    run_out(&mut lost);
    for mut sidle in [won(JAM), lost] {
        sidle.close_and_relaunch();
        assert_eq!(page(&sidle).resume, None);
    }
    let mut sidle = Headless::visit(JAM);
    sidle.win(Metric::Slides);
    sidle.kill_and_relaunch();
    assert!(sidle.scene().card.is_some());
    assert_eq!(tab(&sidle.beside(None)), Some(Tab::Play));
}

#[test]
fn a_link_opens_its_puzzle_on_a_new_day_too() {
    for link in [TILES, JAM] {
        let start = Headless::open(link).position();
        let (mut launched, mut woken) = (won(CHAIN), won(CHAIN));
        launched.skip(DAY_MS);
        launched.device().launch_link = Some(link.into());
        launched.close_and_relaunch();
        woken.send(HIDE);
        woken.skip(DAY_MS);
        woken.follow_link(link);
        woken.show();
        assert_eq!(
            [launched.position(), woken.position()],
            [start.clone(), start]
        );
    }
}

#[test]
fn a_bad_link_at_launch_is_explained_on_home() {
    for link in ["sidle://nonsense", WALLED_IN] {
        let mut sidle = begun(TILES);
        sidle.device().launch_link = Some(link.into());
        sidle.close_and_relaunch();
        assert!(sidle.is_warned() && page(&sidle).resume.is_some());
    }
}

#[test]
fn a_tab_on_home_stays_there_whatever_another_plays_and_across_a_reload() {
    let mut first = Headless::visit(TILES);
    dawdle(&mut first);
    first.send(Place::HOME);
    let mut second = first.beside(None);
    assert!(second.moves() > 0);
    second.send(Pick::Level(Game::Jam, 1));
    second.win(Metric::Slides);
    first.show();
    assert_eq!(page(&first).journeys[0].solved, 1);
    first.kill_and_relaunch();
    assert_eq!(tab(&first), Some(Tab::Play));
    second.kill_and_relaunch();
    assert_eq!(second.card().stars, Some(3));
}
