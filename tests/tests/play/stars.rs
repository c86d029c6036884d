//! How many stars a win earns, and what a finished chapter does.

use serde_json::json;
use sidle_play::prizes::Prize;
use sidle_protocol::journey;
use sidle_protocol::saved::LevelResult;

use crate::prelude::*;

#[test]
fn two_stars_reach_double_par() {
    let stars = |moves, par| LevelResult::of_win(Game::Jam, 1, moves, par, false).stars;
    assert_eq!([8, 9, 16, 17].map(|moves| stars(moves, 8)), [3, 2, 2, 1]);
    assert_eq!([2, 3, 4, 5].map(|moves| stars(moves, 2)), [3, 2, 2, 1]);
    assert_eq!(LevelResult::of_win(Game::Jam, 1, 8, 8, true).stars, 1);
}

#[test]
fn stored_stars_rise_from_their_best_and_never_fall() {
    let par = journey::par(Game::Jam, 20).unwrap();
    for (best, stored, stars) in [
        (Some(2 * par), 1, 2),
        (Some(2 * par + 1), 1, 1),
        (Some(2 * par + 1), 3, 3),
        (None, 1, 1),
    ] {
        let levels = json!([{"game": "jam", "level": 20, "stars": stored, "best": best}]);
        let save = json!({"version": 2, "records": {"levels": levels}});
        let result = State::load(&save)
            .unwrap()
            .state
            .records
            .level(Game::Jam, 20)
            .unwrap();
        assert_eq!((result.stars, result.best), (stars, best));
    }
}

#[test]
fn only_a_level_that_beats_its_own_best_is_a_new_best() {
    let mut sidle = on_level(Game::Tiles, 2);
    for (wasted, is_new_best) in [(4, false), (4, false), (0, true)] {
        waste(&mut sidle, wasted);
        sidle.win(Metric::Cells);
        assert_eq!(sidle.message().has(&like!("win-best")), is_new_best);
        assert_eq!(
            sidle.sounds.last(),
            sidle.card().stars.map(Sound::Stars).as_ref()
        );
        press!(sidle: "button-restart");
    }
}

#[test]
fn a_chapter_earns_its_prize_once_with_whichever_level_is_solved_last() {
    for (game, prize, look) in [
        (Game::Jam, Prize::Look(1), 1),
        (Game::Tiles, Prize::Picture(TilePicture::Garden), 0),
    ] {
        let mut sidle = Headless::welcome();
        let win = |sidle: &mut Headless, level| {
            sidle.send(Pick::Level(game, level));
            sidle.win(game.usual_metric());
            sidle.card().prize
        };
        let locks = |sidle: &mut Headless| {
            sidle.send(Place::Map(game, None));
            [0, 1].map(|it| sidle.map().unwrap().chapters[it].prize.lock.is_some())
        };
        for level in journey::chapters(game).remove(0).levels.skip(1) {
            assert_eq!(win(&mut sidle, level), None);
        }
        assert_eq!(locks(&mut sidle), [true, true]);
        assert_eq!(win(&mut sidle, 1), Some(prize));
        press!(sidle: "button-review");
        sidle.send(Event::Leave);
        assert_eq!(sidle.card().prize, Some(prize));
        assert_eq!(sidle.chrome().settings.car_look, look);

        sidle.change_settings(|settings| settings.car_look = 0);
        sidle.close_and_relaunch();
        assert_eq!(win(&mut sidle, 1), None);
        assert_eq!(
            (locks(&mut sidle), sidle.chrome().settings.car_look),
            ([false, true], 0)
        );
    }
}

#[test]
fn stars_that_wait_for_a_proof_still_arrive_with_their_sound() {
    let sidle = won(TILES);
    assert_eq!(
        (sidle.card().stars, sidle.sounds.last()),
        (Some(3), Some(&Sound::Stars(3)))
    );
}
