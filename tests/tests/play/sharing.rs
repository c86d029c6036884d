//! One solve has one count, wherever it is shown.

use sidle_play::dialogs::Dialog;
use sidle_play::screens::review::ReviewEvent;
use sidle_play::{Control, Key};
use sidle_protocol::rules::Metric;
use sidle_tests::headless::Headless;

use crate::boards::{
    CHAIN, CHALLENGE, English, JAM, TILES, assert_has, dawdle, go_there_and_back, number_of,
};
use crate::history::history;

#[test]
fn every_count_of_a_solve_is_the_one_in_the_panel() {
    for link in [TILES, JAM, "1 2 3/4 5 6/0 7 8"] {
        for metric in [Metric::Cells, Metric::Slides] {
            let mut sidle = Headless::open(link);
            sidle.change_settings(|settings| settings.tile_metric = metric);
            go_there_and_back(&mut sidle);
            sidle.win(Metric::Cells);
            let moves = sidle.count("Moves");
            let mut texts = vec![sidle.message().en(), sidle.hear(Key::Status).en()];
            sidle.press("Share");
            sidle.press("Copy result");
            texts.push(std::mem::take(&mut sidle.device().clipboard));
            history(&mut sidle);
            sidle.press("Share");
            texts.push(sidle.device().clipboard.clone());
            sidle.press("Review");
            texts.push(sidle.review().unwrap().summary.en());
            for text in texts {
                assert_eq!(number_of("move", &text), moves, "{metric:?}: {text}");
            }
        }
    }
}

#[test]
fn a_change_of_count_after_the_win_changes_the_fewest_with_it() {
    let mut sidle = Headless::open("1 2 3/4 5 6/0 7 8");
    sidle.play("L L");
    for (metric, moves, is_perfect) in [(Metric::Slides, 2, false), (Metric::Cells, 2, true)] {
        sidle.change_settings(|settings| settings.tile_metric = metric);
        assert_eq!(number_of("move", sidle.message().en()), moves);
        assert_eq!(sidle.message().en().contains("perfectly"), is_perfect);
    }
}

#[test]
fn the_picture_of_a_win_shows_the_puzzle_and_the_result() {
    let mut sidle = Headless::open("1 2 3/4 5 6/0 7 8");
    sidle.play("L2");
    sidle.press("Share");
    sidle.press("Picture");
    let picture = String::from_utf8(sidle.device().file.take().unwrap()).unwrap();
    assert_has(picture, "2 moves");
    assert_eq!(sidle.notice().en(), "Picture saved.");
}

#[test]
fn a_sheet_is_saved_as_chosen_and_the_game_is_left_alone() {
    let mut sidle = Headless::open(TILES);
    let position = sidle.position();
    sidle.send(Dialog::Share);
    for label in [
        "Print a sheet",
        "Jam",
        "5×5",
        "Easy",
        "12",
        "Letter",
        "Save as PDF",
    ] {
        sidle.press(label);
    }
    assert!(sidle.device().file.take().unwrap().starts_with(b"%PDF"));
    assert_eq!(sidle.notice().en(), "Saved a sheet of 12 puzzles.");
    assert_eq!((sidle.position(), sidle.view().dialog), (position, None));
}

fn picture_and_sheet(sidle: &mut Headless) -> [Vec<u8>; 2] {
    [
        &["Picture"][..],
        &["Print a sheet", "This one", "Save as PDF"],
    ]
    .map(|buttons| {
        sidle.send(Dialog::Share);
        buttons.iter().for_each(|label| sidle.press(label));
        sidle.device().file.take().unwrap()
    })
}

#[test]
fn a_picture_or_a_sheet_made_in_mid_game_shows_the_puzzle_from_its_start() {
    for link in [TILES, JAM, CHAIN, CHALLENGE] {
        let mut sidle = Headless::open(link);
        let at_the_start = picture_and_sheet(&mut sidle);
        dawdle(&mut sidle);
        assert!(picture_and_sheet(&mut sidle) == at_the_start, "{link}");
    }
    let mut sidle = Headless::open(TILES);
    let at_the_start = picture_and_sheet(&mut sidle);
    sidle.win(Metric::Cells);
    sidle.send_all(events![Control::Review, ReviewEvent::Seek(3)]);
    assert!(picture_and_sheet(&mut sidle) == at_the_start);
}

#[test]
fn the_sheet_of_a_later_stage_of_the_challenge_is_not_that_of_the_first() {
    let mut sidle = Headless::open(CHALLENGE);
    crate::challenge::clear_stage(&mut sidle);
    let mut alone = Headless::open(&sidle.position().to_string());
    dawdle(&mut sidle);
    assert!(picture_and_sheet(&mut sidle)[1] == picture_and_sheet(&mut alone)[1]);
}
