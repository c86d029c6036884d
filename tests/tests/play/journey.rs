//! Numbered levels and their stars.

use sidle_play::screens::map::ChapterView;
use sidle_protocol::journey;

use crate::prelude::*;

/// The first chapter on the map.
fn grid(sidle: &mut Headless, game: Game) -> ChapterView {
    sidle.send(Place::Map(game, None));
    let chapter = sidle.map().unwrap().chapters.remove(0);
    sidle.send(Place::Game(game.into()));
    chapter
}

fn stars(sidle: &mut Headless) -> Vec<u8> {
    let levels = grid(sidle, Game::Jam).levels;
    levels.iter().take(3).map(|cell| cell.stars).collect()
}

fn earned(sidle: &Headless) -> Option<u8> {
    sidle.card().stars
}

#[test]
fn a_win_says_its_stars_and_leads_to_the_next_level() {
    for (game, metric) in [(Game::Jam, Metric::Slides), (Game::Tiles, Metric::Cells)] {
        let mut sidle = on_level(game, 1);
        assert_has!(sidle.said() => "name-level", level = 1);
        sidle.change_settings(|settings| settings.tile_metric = Metric::Slides);
        sidle.win(metric);
        assert_eq!(earned(&sidle), Some(3));
        assert_has!(sidle.said() => "level-stars", stars = 3);
        press!(sidle: "button-next-level");
        let expected = journey::entry(game, 2).unwrap().puzzle.start;
        assert_eq!(sidle.position(), expected);
        let cell = grid(&mut sidle, game).levels.remove(0).play.label;
        assert_has!(cell => "level-cell", level = 1, stars = 3, begun = false);
    }
}

#[test]
fn the_starred_car_of_a_level_is_red() {
    let star = on_level(Game::Jam, 1).piece(Piece::Vehicle('A'));
    assert_eq!(livery(&star).colour, Colour::Red);
}

#[test]
fn help_costs_stars_on_that_try_alone() {
    let mut sidle = on_level(Game::Jam, 1);
    press!(sidle: "button-hint");
    sidle.close_and_relaunch();
    sidle.win(Metric::Slides);
    assert_eq!(earned(&sidle), Some(1));
    assert_eq!(
        sidle.stored().records.level(Game::Jam, 1).unwrap().best,
        None
    );
    press!(sidle: "button-review");
    sidle.send(Event::Leave);
    press!(sidle: "button-restart");
    sidle.win(Metric::Slides);
    assert_eq!(stars(&mut sidle), [3, 0, 0]);

    press!(sidle: "button-next-level", "button-hint", "button-restart");
    sidle.close_and_relaunch();
    sidle.win(Metric::Slides);
    assert_eq!(stars(&mut sidle), [3, 3, 0]);
}

#[test]
fn a_worse_try_takes_nothing_away() {
    let mut sidle = on_level(Game::Jam, 1);
    sidle.win(Metric::Slides);
    let best = sidle.moves();
    sidle.send(Pick::Level(Game::Jam, 1));
    go_there_and_back(&mut sidle);
    go_there_and_back(&mut sidle);
    sidle.win(Metric::Slides);
    assert_eq!(earned(&sidle), Some(1));
    press!(sidle: "button-restart");
    assert_eq!(sidle.best(), best);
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
    let cells = grid(&mut sidle, Game::Jam).levels;
    assert!(cells.iter().all(|cell| cell.is_begun));
    for (level, position) in (1..).zip(left) {
        sidle.send(Pick::Level(Game::Jam, level));
        assert_eq!(sidle.position(), position, "level {level}");
    }
}

#[test]
fn stars_are_exported_erased_and_imported_and_the_better_wins() {
    let mut other = on_level(Game::Jam, 1);
    press!(other: "button-hint");
    other.win(Metric::Slides);
    press!(other: "button-next-level");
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
    let mut sidle = begun(JAM);
    let position = sidle.position();
    for level in ["0", "9999", "70000", "-1", "x"] {
        sidle.follow_link(&format!("sidle://journey?level={level}"));
        let last = journey::last_level(Game::Jam);
        assert_has!(sidle.notice() => "link-level", last);
        assert_eq!(sidle.position(), position);
    }
}

#[test]
fn the_last_level_still_points_somewhere() {
    let mut sidle = on_level(Game::Jam, journey::last_level(Game::Jam));
    sidle.win(Metric::Slides);
    assert_has!(sidle.message() => "level-last");
    assert!(sidle.offers(text!("button-levels")) && !sidle.offers(text!("button-next-level")));
    press!(sidle: "button-levels");
    assert!(sidle.map().is_some());
}

#[test]
fn every_lesson_that_a_level_names_is_offered_there_and_leads_back() {
    let lesson = |level: u16| journey::entry(Game::Tiles, level).unwrap().lesson;
    let levels = 1..=journey::last_level(Game::Tiles);
    let levels = Vec::from_iter(levels.skip(1).filter(|&it| lesson(it).is_some()));
    assert!(levels.len() >= 3);
    for level in levels {
        let mut sidle = on_level(Game::Tiles, level);
        let start = sidle.position();
        press!(sidle: "button-lesson");
        while !sidle.offers(text!("button-play-level")) {
            if sidle.offers(text!("button-next-step")) {
                press!(sidle: "button-next-step");
            } else {
                press!(sidle: "button-show-me");
                sidle.take_hint();
            }
        }
        press!(sidle: "button-play-level");
        assert_eq!(sidle.position(), start);
        assert_eq!(sidle.dock().action, None);
    }
}

#[test]
fn reviewing_an_earlier_win_is_help_for_a_try_under_way() {
    let mut sidle = on_level(Game::Jam, 1);
    sidle.win(Metric::Slides);
    press!(sidle: "button-restart");
    let route = shortest(&sidle.position(), Metric::Slides);
    sidle.make(route[0]);
    send!(sidle: Dialog::History, HistoryEvent::Review(0), Event::Leave, Event::CloseDialog);
    sidle.make_all(&route[1..]);
    assert_eq!(earned(&sidle), Some(1));
}

#[test]
fn the_counter_of_moves_to_go_costs_no_stars() {
    let mut sidle = on_level(Game::Tiles, 1);
    sidle.change_settings(|settings| settings.counter = true);
    sidle.win(Metric::Cells);
    assert_eq!(earned(&sidle), Some(3));
    assert_says(&shared(&mut sidle), text!("stars", stars = 3));
}

#[test]
fn a_clean_try_is_resumed_before_a_longer_one_with_help() {
    let mut sidle = on_level(Game::Tiles, 10);
    press!(sidle: "button-hint");
    waste(&mut sidle, 6);
    press!(sidle: "button-restart");
    dawdle(&mut sidle);
    let clean = sidle.position();
    send!(sidle: Pick::Level(Game::Tiles, 9), Pick::Level(Game::Tiles, 10));
    assert_eq!(sidle.position(), clean);
}
