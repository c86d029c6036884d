//! Numbered levels and their stars.

use sidle_play::board::Piece;
use sidle_play::dialogs::history::HistoryEvent;
use sidle_play::dialogs::levels::LevelsView;
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::{Event, Pick, RecordsEvent, Share};
use sidle_protocol::commands::Contents;
use sidle_protocol::rules::Metric;
use sidle_protocol::rules::jam::Colour;
use sidle_protocol::saved::LevelResult;
use sidle_protocol::{Game, journey};
use sidle_tests::headless::{Headless, shortest};

use crate::boards::{English, JAM, Painted, assert_has, dawdle, go_there_and_back, waste};

fn on_level(game: Game, level: u16) -> Headless {
    let mut sidle = Headless::welcome();
    sidle.send(Pick::Level(game, level));
    sidle
}

fn grid(sidle: &mut Headless, game: Game) -> LevelsView {
    sidle.send(Dialog::Levels(game));
    let Some(DialogView::Levels(grid)) = sidle.view().dialog else {
        panic!("no grid is shown");
    };
    sidle.send(Event::CloseDialog);
    grid
}

fn stars(sidle: &mut Headless) -> Vec<u8> {
    let levels = grid(sidle, Game::Jam).levels;
    levels.iter().take(3).map(|cell| cell.stars).collect()
}

fn earned(sidle: &Headless) -> Option<u8> {
    sidle.free_play().unwrap().stars
}

#[test]
fn two_stars_reach_a_quarter_past_par_rounded_up() {
    let stars = |moves, par| LevelResult::of_win(Game::Jam, 1, moves, par, false).stars;
    assert_eq!([8, 9, 10, 11].map(|moves| stars(moves, 8)), [3, 2, 2, 1]);
    assert_eq!([9, 12, 13].map(|moves| stars(moves, 9)), [3, 2, 1]);
    assert_eq!([2, 3, 4].map(|moves| stars(moves, 2)), [3, 2, 1]);
}

#[test]
fn a_win_says_its_stars_and_leads_to_the_next_level() {
    for (game, metric) in [(Game::Jam, Metric::Slides), (Game::Tiles, Metric::Cells)] {
        let mut sidle = on_level(game, 1);
        assert_has(sidle.said().en(), "Level 1");
        sidle.change_settings(|settings| settings.tile_metric = Metric::Slides);
        sidle.win(metric);
        assert_eq!(earned(&sidle), Some(3));
        assert_has(sidle.said().en(), "Three stars!");
        sidle.press("Next level");
        assert_eq!(
            sidle.position(),
            journey::entry(game, 2).unwrap().puzzle.start
        );
        assert_eq!(
            grid(&mut sidle, game).levels[0].play.label.en(),
            "Level 1, 3 stars"
        );
    }
}

#[test]
fn the_starred_car_of_a_level_is_red() {
    assert_eq!(
        on_level(Game::Jam, 1)
            .piece(Piece::Vehicle('A'))
            .livery()
            .colour,
        Colour::Red
    );
}

#[test]
fn help_costs_stars_on_that_try_alone() {
    let mut sidle = on_level(Game::Jam, 1);
    sidle.press("Hint");
    sidle.close_and_relaunch();
    sidle.win(Metric::Slides);
    assert_eq!(
        (earned(&sidle), sidle.stat("Your best").as_str()),
        (Some(1), "–")
    );
    sidle.press("Review");
    sidle.send(Event::Leave);
    sidle.press("Restart");
    sidle.win(Metric::Slides);
    assert_eq!(stars(&mut sidle), [3, 0, 0]);

    sidle.press("Next level");
    sidle.press("Hint");
    sidle.press("Restart");
    sidle.close_and_relaunch();
    sidle.win(Metric::Slides);
    assert_eq!(stars(&mut sidle), [3, 3, 0]);
}

#[test]
fn a_worse_try_takes_nothing_away() {
    let mut sidle = on_level(Game::Jam, 1);
    sidle.win(Metric::Slides);
    let best = sidle.count("Your best");
    sidle.send(Pick::Level(Game::Jam, 1));
    go_there_and_back(&mut sidle);
    go_there_and_back(&mut sidle);
    sidle.win(Metric::Slides);
    assert_eq!((earned(&sidle), sidle.count("Your best")), (Some(1), best));
    assert_eq!(stars(&mut sidle), [3, 0, 0]);
}

#[test]
fn every_level_keeps_its_game_in_progress() {
    let mut sidle = Headless::welcome();
    let left: Vec<_> = (1..=20)
        .map(|level| {
            sidle.send(Pick::Level(Game::Jam, level));
            dawdle(&mut sidle);
            sidle.position()
        })
        .collect();
    sidle.close_and_relaunch();
    assert!(
        grid(&mut sidle, Game::Jam)
            .levels
            .iter()
            .all(|cell| cell.is_begun)
    );
    for (level, position) in (1..).zip(left) {
        sidle.send(Pick::Level(Game::Jam, level));
        assert_eq!(sidle.position(), position, "level {level}");
    }
}

#[test]
fn stars_are_exported_erased_and_imported_and_the_better_wins() {
    let mut other = on_level(Game::Jam, 1);
    other.press("Hint");
    other.win(Metric::Slides);
    other.press("Next level");
    other.win(Metric::Slides);
    other.send(RecordsEvent::Export(Contents::Player));

    let mut sidle = on_level(Game::Jam, 1);
    sidle.win(Metric::Slides);
    sidle.device().file = other.device().file.clone();
    sidle.send(RecordsEvent::Import);
    sidle.kill_and_relaunch();
    assert_eq!(stars(&mut sidle), [3, 3, 0]);

    sidle.send(RecordsEvent::Erase);
    sidle.kill_and_relaunch();
    assert_eq!(stars(&mut sidle), [0, 0, 0]);
}

#[test]
fn a_bad_level_in_a_link_explains_itself_and_leaves_the_game_alone() {
    let mut sidle = Headless::open(JAM);
    dawdle(&mut sidle);
    let position = sidle.position();
    for level in ["0", "9999", "70000", "-1", "x"] {
        sidle.follow_link(&format!("sidle://journey?level={level}"));
        assert_has(
            sidle.notice().en(),
            journey::last_level(Game::Jam).to_string(),
        );
        assert_eq!(sidle.position(), position);
    }
}

#[test]
fn the_last_level_still_points_somewhere() {
    let mut sidle = on_level(Game::Jam, journey::last_level(Game::Jam));
    sidle.win(Metric::Slides);
    assert_has(sidle.message().en(), "last level");
    assert!(sidle.offers("Levels") && sidle.offers("Daily jam") && !sidle.offers("Next level"));
}

#[test]
fn every_lesson_that_a_level_names_is_offered_there_and_leads_back() {
    let has_lesson = |level: &u16| {
        journey::entry(Game::Tiles, *level)
            .unwrap()
            .lesson
            .is_some()
    };
    let levels: Vec<u16> = (1..=journey::last_level(Game::Tiles))
        .filter(has_lesson)
        .collect();
    assert!(levels.len() >= 3);
    for level in levels {
        let mut sidle = on_level(Game::Tiles, level);
        let start = sidle.position();
        sidle.press("Lesson");
        while !sidle.offers("Play the level") {
            if sidle.offers("Next step") {
                sidle.press("Next step");
            } else {
                sidle.press("Show me");
                sidle.take_hint();
            }
        }
        sidle.press("Play the level");
        assert_eq!(sidle.position(), start);
        assert!(!sidle.offers("Lesson"));
    }
}

#[test]
fn reviewing_an_earlier_win_is_help_for_a_try_under_way() {
    let mut sidle = on_level(Game::Jam, 1);
    sidle.win(Metric::Slides);
    sidle.press("Restart");
    let route = shortest(&sidle.position(), Metric::Slides);
    sidle.make(route[0]);
    sidle.send_all(events![
        Dialog::History,
        HistoryEvent::Review(0),
        Event::Leave,
        Event::CloseDialog
    ]);
    sidle.make_all(&route[1..]);
    assert_eq!(earned(&sidle), Some(1));
}

#[test]
fn the_counter_of_moves_to_go_costs_no_stars() {
    let mut sidle = on_level(Game::Tiles, 1);
    sidle.change_settings(|settings| settings.counter = true);
    sidle.win(Metric::Cells);
    assert_eq!(earned(&sidle), Some(3));
    sidle.send(Share::Result);
    assert_has(sidle.device().clipboard.clone(), "3 stars");
}

#[test]
fn a_clean_try_is_resumed_before_a_longer_one_with_help() {
    let mut sidle = on_level(Game::Tiles, 10);
    sidle.press("Hint");
    waste(&mut sidle, 6);
    sidle.press("Restart");
    dawdle(&mut sidle);
    let clean = sidle.position();
    sidle.send_all([Pick::Level(Game::Tiles, 9), Pick::Level(Game::Tiles, 10)]);
    assert_eq!(sidle.position(), clean);
}
