//! Links as the site's own addresses.

use sidle_protocol::Link;
use sidle_rules::jam::Level;
use sidle_tests::browser::Phone;
use sidle_tests::page::Sidle;
use sidle_tests::scenarios::puzzles::{Puzzle, wander};
use sidle_words::{like, text};

#[test]
fn an_address_opens_its_puzzle_once_and_a_bad_one_explains_itself() {
    let phone = Phone::with_link("sidle://tiles?size=4&seed=12345");
    phone.wait_for_board(&Puzzle::tiles(4, 12345).start);

    let jam = Puzzle::jam(5);
    jam.open_in(&phone);
    let left_at = phone.play(&jam.start, &wander(&jam.start, 2));
    phone.open_link("sidle://tiles?size=11&seed=1");
    phone.wait_for_text(".warning", like!("link-size"));

    phone.reload();
    phone.wait_for_board(&left_at);
    assert_eq!(phone.count(".warning"), 0);

    // As when the page's own walk through its history ends just after a link was followed.
    let tiles = Puzzle::tiles(3, 18);
    let script = "location.href = arguments[0]; history.replaceState(null, '', location.pathname)";
    phone.script::<()>(script, &[phone.address_of(&tiles.link).into()]);
    phone.wait_for_board(&tiles.start);
}

#[test]
fn a_shared_address_opens_the_same_puzzle_for_a_friend() {
    let puzzle = Puzzle::jam(6);
    let phone = Phone::with_link(&puzzle.link);
    phone.choose_from_menu(text!("button-share-puzzle"));
    phone.click(".dialog .card");
    phone.wait_for_text("#announcer", text!("copied-link"));
    let shared = phone.clipboard();
    assert_eq!(shared, phone.address_of(&puzzle.link));
    assert_eq!(shared.parse::<Link>().ok(), puzzle.link.parse().ok());

    Puzzle::tiles(3, 1).open_in(&phone);
    phone.choose_from_menu(text!("button-open"));
    phone.type_text(&shared);
    let moves = puzzle.solution().len();
    phone.wait_for_text("#verdict", text!("open-solvable-in", what = "board", moves));
    phone.click_button(text!("button-play"));
    phone.wait_for_board(&puzzle.start);
}

#[test]
fn share_on_a_daily_is_one_tap_through_the_share_sheet_or_else_the_clipboard() {
    let daily = Puzzle::jam_at(Level::Medium, 20_260_105);
    let phone = Phone::with_link(&daily.link);
    daily.win_in(&phone);
    phone.wait_for(".row-of-squares");
    let ending = format!(
        "\n{}\n{}&solve=",
        "🟩".repeat(daily.solution().len()),
        phone.address_of(&daily.link)
    );

    let sheet = "window.shared = [];
        Object.assign(navigator, { canShare: () => true, share: async ({ text }) => shared.push(text) })";
    phone.script::<()>(sheet, &[]);
    phone.choose_from_card(text!("button-share"));
    phone.wait_for_script("the share sheet", "return shared.length === 1");
    let shared: String = phone.script("return shared[0]", &[]);
    assert!(shared.contains(&ending), "{shared}");
    assert_eq!(phone.count(".dialog, .notice"), 0);

    phone.script::<()>("navigator.share = navigator.canShare = undefined", &[]);
    phone.click_button(text!("button-share"));
    phone.wait_for_text("#announcer", text!("copied-result"));
    assert_eq!(phone.clipboard(), shared);
}
