//! The guided 4x4 that ends the course, and the places that older saves have in it.

use serde_json::json;

use crate::lessons::{finished, in_lesson};
use crate::prelude::*;
use crate::wordless::check_way;

#[test]
fn the_guided_board_is_won_by_its_hints_after_slips_and_relaunches_too() {
    for (is_gentle, slips) in [(false, 0), (true, 0), (false, 6), (true, 6)] {
        let mut dice = ChaCha8Rng::seed_from_u64(u64::from(is_gentle));
        let mut sidle = Headless::open(TILES);
        sidle.change_settings(|settings| settings.gentle_hints = is_gentle);
        sidle.send(Place::Lesson(WHOLE));
        for made in 1.. {
            assert!(made < 400, "the hints lead in circles");
            check_way(&sidle.board());
            sidle.take_hint();
            if sidle.position().is_won() {
                break;
            }
            if made % 7 == 0 && made / 7 <= slips {
                let moves = idle_moves(&sidle.position());
                sidle.make(moves[dice.random_range(0..moves.len())]);
            }
            if made == 20 && slips > 0 {
                let position = sidle.position();
                sidle.kill_and_relaunch();
                assert_eq!(sidle.position(), position);
            }
        }
        assert_eq!(sidle.dock().text, text!("whole-1-moral"));
        assert!(finished(&mut sidle)[WHOLE]);
    }
}

#[test]
fn the_guided_board_has_its_hint_again_after_undo_and_restart() {
    let mut sidle = in_lesson(WHOLE);
    for back in [Control::Undo, Control::Restart] {
        let hinted = sidle.hinted();
        sidle.take_hint();
        sidle.send(back);
        assert_eq!(sidle.hinted(), hinted);
    }
}

#[test]
fn a_place_in_the_old_shrinking_lesson_is_shared_between_two() {
    let [first, second] = [["R2"], ["D"]];
    let place = |step: usize, moves: &[&str]| {
        (
            step,
            Vec::from_iter(moves.iter().map(|it| it.parse::<Move>().unwrap())),
        )
    };
    for (old, open) in [
        (
            json!({"step": 0, "moves": first, "other_steps": {"1": second}}),
            "big-boards",
        ),
        (
            json!({"step": 1, "moves": second, "other_steps": {"0": first}}),
            "shrinking",
        ),
    ] {
        let save = json!({"version": 2, "open_lesson": "shrinking", "lessons": {"shrinking": old}});
        let state = State::load(&save).unwrap().state;
        let found = ["big-boards", "shrinking"]
            .map(|it| (state.lessons[it].step, state.lessons[it].moves.clone()));
        assert_eq!(found, [place(0, &first), place(0, &second)]);
        assert_eq!(state.open_lesson.as_deref(), Some(open));
        assert_eq!(
            State::load(&state.to_entries().into()).unwrap().state,
            state
        );
    }
}

#[test]
fn the_old_shrinking_lesson_once_finished_finishes_both() {
    let save = json!({"version": 2, "records": {"lessons": ["shrinking"]}});
    let records = State::load(&save).unwrap().state.records;
    assert!(records.finished_lesson("shrinking") && records.finished_lesson("big-boards"));
}

#[test]
fn a_lesson_leads_back_to_its_drill_or_its_level_after_a_relaunch_too() {
    let drill = Place::Drill(Practice::Fresh(4, Method::Frame, Part::Column(0)));
    for start in [Event::from(drill), Pick::Level(Game::Tiles, 11).into()] {
        let mut sidle = Headless::welcome();
        sidle.send(start);
        let position = sidle.position();
        press!(sidle: "button-lesson");
        sidle.kill_and_relaunch();
        sidle.send(Event::Leave);
        assert_eq!(sidle.position(), position);
    }
}

#[test]
fn a_lesson_says_where_its_mark_is() {
    let mut sidle = Headless::welcome();
    let said = sidle.hear(Place::Lesson(1));
    assert_has!(said => "method-mark", tile = 3, place = at(1, 4));
}
