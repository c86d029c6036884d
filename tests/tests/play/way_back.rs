//! Go back: the offer that follows a slip.

use crate::prelude::*;

/// A game with five moves in it, and where they led.
fn under_way(link: &str) -> (Headless, Position) {
    let mut sidle = Headless::open(link);
    waste(&mut sidle, 5);
    let position = sidle.position();
    (sidle, position)
}

#[test]
fn the_offer_outlasts_further_deals() {
    let size = |size: u8| Event::Pick(Pick::Deal(Choice::Dealt(Deal::square(size))));
    let endless = Pick::Deal(Choice::Endless);
    for (link, slips) in [
        (TILES, [size(5), size(4)]),
        (TILES, events![Control::New, Control::New]),
        (TILES, events![Control::Restart, Control::New]),
        (JAM, events![Control::New, Control::New]),
        (CHALLENGE, events![Control::New, endless]),
    ] {
        let (mut sidle, position) = under_way(link);
        sidle.send_all(slips.clone());
        assert!(sidle.offers_way_back(), "{slips:?}");
        sidle.send(Event::GoBack);
        assert_eq!(sidle.position(), position, "{slips:?}");
    }
}

#[test]
fn the_offer_outlasts_the_tiles_that_the_pointer_moves_on_its_way_there() {
    let (mut sidle, position) = under_way(TILES);
    sidle.change_settings(|settings| settings.move_on_hover = true);
    sidle.send(Control::New);
    sidle.send_all((0..=8).map(BoardEvent::Hover));
    assert!(sidle.moves() > 0 && sidle.offers_way_back());
    sidle.send(Event::GoBack);
    assert_eq!(sidle.position(), position);
}

#[test]
fn the_offer_ends_ten_seconds_after_the_first_move_on_the_new_board() {
    let (mut sidle, _) = under_way(TILES);
    sidle.send(Control::New);
    sidle.wait(600_000);
    for _ in 0..3 {
        dawdle(&mut sidle);
        sidle.wait(3333);
        assert!(sidle.offers_way_back());
    }
    sidle.wait(1);
    assert!(!sidle.offers_way_back());
}

#[test]
fn the_offer_ends_with_a_win_or_when_it_is_dismissed() {
    let endings: [fn(&mut Headless); 2] = [
        |sidle| sidle.win(Metric::Cells),
        |sidle| sidle.send(NoticeKind::Passing),
    ];
    for end in endings {
        let (mut sidle, position) = under_way(TILES);
        sidle.send(Control::New);
        end(&mut sidle);
        assert!(!sidle.offers_way_back());
        sidle.follow_link(TILES);
        assert_eq!(sidle.position(), position);
    }
}

#[test]
fn going_back_again_goes_further_back_through_a_streak_of_slips() {
    let (mut sidle, _) = under_way(TILES);
    for cells in [2, 1] {
        sidle.send(Control::New);
        waste(&mut sidle, cells);
    }
    sidle.send(Control::New);
    for cells in [1, 2, 5] {
        assert!(sidle.offers_way_back());
        sidle.send(Event::GoBack);
        assert_eq!(sidle.moves(), cells);
    }
}

#[test]
fn a_link_that_interrupts_a_lesson_offers_the_way_back_to_it() {
    for link in [TILES, &tiles_link(3, 1), JAM, CHALLENGE] {
        let mut sidle = Headless::open(TILES);
        sidle.send(Place::Lesson(1));
        sidle.play("U");
        let lesson = (sidle.title(), sidle.position());
        sidle.follow_link(link);
        assert!(sidle.offers_way_back(), "{link}");
        sidle.send(Event::GoBack);
        assert_eq!((sidle.title(), sidle.position()), lesson);
    }
}

#[test]
fn choosing_the_kind_already_on_screen_deals_nothing() {
    let (size, level) = (6, Level::Easy);
    for (link, choice) in [
        (TILES, Choice::Dealt(Deal::square(3))),
        (JAM, Choice::Dealt(Deal::Jam { size, level })),
        (CHALLENGE, Choice::Challenge),
        ("sidle://endless?seed=1", Choice::Endless),
    ] {
        let (mut sidle, _) = under_way(link);
        let board = sidle.board();
        sidle.send(Pick::Deal(choice));
        assert_eq!(sidle.board(), board, "{link}");
    }
}

#[test]
fn choosing_the_kind_of_a_won_or_pasted_board_deals_one() {
    let mut won = Headless::open(TILES);
    won.win(Metric::Cells);
    let mut pasted = Headless::open("1 2 3/4 5 6/0 7 8");
    pasted.send(BoardEvent::Tap(Piece::Tile(7)));
    for mut sidle in [won, pasted] {
        sidle.send(Pick::Deal(Choice::Dealt(Deal::square(3))));
        assert!(sidle.board().is_live && sidle.picker().is_dealt);
        assert_eq!(sidle.moves(), 0);
    }
}
