//! What a phone shows, and what it must not hide for want of room.

use serde_json::json;
use sidle_rules::jam::Level;
use sidle_rules::{Metric, Position};
use sidle_tests::browser::{Phone, Screen};
use sidle_tests::page::{Sidle, says};
use sidle_tests::scenarios::assert_none;
use sidle_tests::scenarios::puzzles::{Puzzle, challenge_stage, shortest};
use sidle_words::text;

use crate::looks::faults;

fn smallest_phone(link: &str) -> Phone {
    Phone::with_screen(Screen::SMALL, Some(link))
}

#[test]
fn each_stage_of_a_run_can_be_chosen_in_its_review() {
    let phone = smallest_phone("sidle://challenge");
    for stage in (0..4).map(challenge_stage) {
        phone.play(&stage, &shortest(&stage, Metric::Cells));
    }
    phone.wait_for_text(".message", text!("run-perfect", moves = 37));
    phone.choose_from_card(text!("button-review"));
    for index in [2, 0, 3, 1] {
        let button = format!(".steps button:nth-child({})", index + 1);
        phone.click(&button);
        phone.wait_for(&format!("{button}[aria-pressed=true]"));
        let Position::Jam(lot) = challenge_stage(index) else {
            unreachable!("the stages are jams");
        };
        let is_that_lot = || phone.count("#board .piece") == lot.vehicles().len();
        phone.wait_until("that stage's vehicles", is_that_lot);
    }
    for screen in [Screen::SMALL, Screen::TALL, Screen::ON_ITS_SIDE] {
        phone.show_on(screen);
        assert_eq!(phone.count_shown(".steps button"), 4);
        assert_none(&faults(&phone, screen));
    }
}

#[test]
fn the_road_runs_unbarred_through_the_kerb() {
    let puzzle = Puzzle::pasted("oooooo/oooooo/AAoBoo/oooBoo/oooooo/oooooo");
    let phone = Phone::with_link(&puzzle.link);
    phone.wait_for_stillness();
    let picture = phone.devtools("Page.captureScreenshot", json!({}));
    let (lane, kerb): (u8, u8) = phone.script(include_str!("exit.js"), &[picture["data"].clone()]);
    assert!(lane < 16, "the exit's colour is {lane} from the asphalt's");
    assert!(kerb > 48, "the kerb's colour is {kerb} from the asphalt's");
}

#[test]
fn why_is_there_while_a_vehicle_is_held() {
    let phone = smallest_phone(&Puzzle::jam(1).link);
    phone.click_button(text!("button-hint"));
    phone.click(".hinted");
    phone.wait_for(".held");
    let hint = phone.text(".message p");
    phone.click_button(text!("button-why"));
    phone.wait_until("the reason", || phone.text(".message p") != hint);
}

#[test]
fn the_arrows_come_with_a_held_vehicle_and_move_nothing_aside() {
    let puzzle = Puzzle::pasted("oooooo/BBooCo/AAooCo/oooooo/oooooo/oooooo");
    let phone = Phone::with_link(&puzzle.link);
    let places = || ["#board", ".toolbar"].map(|part| phone.rect(part));
    let before = places();
    assert_eq!(phone.count_shown(".nudger button"), 0);

    phone.click("#vehicle-C");
    phone.wait_for(".held");
    assert_eq!(phone.count_shown(".nudger button"), 2);
    assert_eq!(places(), before);
    phone.click_button(text!("button-nudge", way = "down"));
    phone.wait_for_moves(1);
}

#[test]
fn a_vehicle_too_small_for_a_finger_is_chosen_by_button() {
    let phone = smallest_phone("sidle://jam?size=7&level=easy&seed=1");
    assert!(phone.square() < 44.0);
    phone.click(".nudger .button:not(.bare)");
    phone.wait_for(".held");
}

#[test]
fn hovering_and_keys_are_not_mentioned_until_there_is_a_keyboard() {
    let phone = Phone::with_link(&Puzzle::tiles(3, 1).link);
    phone.open_settings(text!("settings-speed-solving"));
    phone.wait_for_text(".dialog", text!("settings-counter"));
    let hover = text!("settings-move-on-hover");
    assert!(!says(&phone.text(".dialog"), hover));
    phone.click_button(text!("dialog-close"));
    phone.choose_from_menu(text!("button-how-to-play"));
    phone.wait_for(".keys");
    assert_eq!(phone.count_shown(".keys"), 0);

    phone.keys("Escape ?");
    phone.wait_until("the table of keys", || phone.count_shown(".keys") > 0);
}

#[test]
fn the_parity_working_is_only_for_an_impossible_board() {
    let phone = Phone::with_link(&Puzzle::tiles(3, 1).link);
    phone.choose_from_menu(text!("button-open"));
    phone.type_text("1 2 3/4 5 6/7 0 8");
    phone.wait_for_text("#verdict", text!("open-solvable"));
    let working = |inversions: u8| text!("rules-inversions", inversions, gap_row = 1);
    assert!(!says(&phone.text("#verdict"), working(0)));
    phone.click_button(text!("dialog-close"));
    phone.open_link("sidle://tiles?board=1,2,3/4,5,6/8,7,0");
    phone.wait_for_text(".notice", working(1));
}

#[test]
fn the_car_that_has_left_takes_no_tap_meant_for_share() {
    let puzzle = Puzzle::jam_at(Level::Medium, 20_261_230);
    let phone = Phone::with_link(&puzzle.link);
    phone.play(&puzzle.start, &puzzle.solution());
    phone.wait_for(".dock.good");
    assert_none(&faults(&phone, Screen::TALL));
    phone.click_button(text!("button-share"));
    phone.wait_for_text("#announcer", text!("copied-result"));
}

#[test]
fn no_message_moves_the_board_or_pushes_the_toolbar_off_the_screen() {
    let puzzles = [Puzzle::jam(1), Puzzle::tiles(4, 1)];
    let phone = smallest_phone(&puzzles[1].link);
    for screen in [Screen::SMALL, Screen::new(568, 320, [0; 4])] {
        phone.show_on(screen);
        for puzzle in &puzzles {
            puzzle.open_in(&phone);
            phone.wait_for_stillness();
            let board = phone.rect("#board");
            let check = |after: &str| {
                phone.wait_for_stillness();
                let case = format!("{after} on {} at {screen:?}", puzzle.link);
                assert_eq!(phone.rect("#board"), board, "{case}");
                let bar = phone.rect(".toolbar");
                let is_whole = bar.x.min(bar.y) >= 0.0
                    && bar.x + bar.width <= screen.width.into()
                    && bar.y + bar.height <= screen.height.into();
                assert!(is_whole, "{case}: the toolbar is at {bar:?}");
            };

            phone.click_button(text!("button-hint"));
            phone.wait_for(".hinted");
            check("a hint");
            let hint = phone.text(".message p");
            phone.click_button(text!("button-why"));
            phone.wait_until("the reason", || phone.text(".message p") != hint);
            check("a reason");
            phone.open_link("sidle://tiles?board=1,2,3/4,5,6/8,7,0");
            phone.wait_for(".notice.warning");
            check("a warning");
        }
    }
}
