//! Every lesson, played well and played badly.

use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::screens::Place;
use sidle_play::screens::lesson::LessonEvent;
use sidle_play::view::Tone;
use sidle_play::{Control, Event, Key, Pick, Sound};
use sidle_protocol::Game;
use sidle_protocol::rules::Position;
use sidle_tests::headless::{Headless, position_of};
use sidle_tests::letter_grid::LetterGrid;
use sidle_words::Text;

use crate::boards::{English, JAM, TILES, assert_has, dawdle, legal_moves};

/// What a small phone has room for.
const LONGEST_TEXT: usize = 150;
/// A tip, after a sentence that says to undo.
const LONGEST_GUIDANCE: usize = LONGEST_TEXT + 40;
const LESSONS: usize = 12;

/// Each lesson's game, and whether it is finished.
fn rows(sidle: &mut Headless) -> Vec<(Game, bool)> {
    sidle.send(Dialog::Lessons);
    match sidle.view().dialog {
        Some(DialogView::Lessons(lists)) => lists
            .iter()
            .flat_map(|list| list.lessons.iter().map(|row| (list.game, row.is_won)))
            .collect(),
        other => panic!("{other:?}"),
    }
}

fn is_done(sidle: &Headless) -> bool {
    sidle.dock().tone == Tone::Good
}

fn be_shown_the_way(sidle: &mut Headless) {
    for _ in 0..30 {
        if is_done(sidle) {
            return;
        }
        sidle.press("Show me");
        sidle.take_hint();
    }
    panic!("Show me does not finish: {}", sidle.message().en());
}

/// Visits each step at its start. The visit must leave it done.
fn for_each_step(mut visit: impl FnMut(&mut Headless)) -> Headless {
    let mut sidle = Headless::open(TILES);
    for lesson in 0..LESSONS {
        sidle.send(Place::Lesson(lesson));
        let mut steps = 0;
        while sidle.title().is_some() {
            steps += 1;
            assert_eq!(sidle.count("Step"), steps);
            visit(&mut sidle);
            assert!(is_done(&sidle));
            sidle.send(Key::Act);
        }
        assert!(
            (2..=4).contains(&steps),
            "lesson {lesson} has {steps} steps"
        );
    }
    sidle
}

#[test]
fn every_lesson_can_be_finished_and_is_remembered() {
    let games: Vec<Game> = rows(&mut Headless::launch())
        .into_iter()
        .filter_map(|(game, is_finished)| (!is_finished).then_some(game))
        .collect();
    assert_eq!(
        games,
        [[Game::Tiles; 7].as_slice(), &[Game::Jam; 5]].concat()
    );

    let mut sidle = for_each_step(|sidle| {
        assert_has(sidle.said().en(), sidle.dock().text.en());
        loop {
            let dock = sidle.dock();
            assert!(
                dock.text.en().chars().count() <= LONGEST_TEXT,
                "{}",
                dock.text
            );
            assert_ne!(
                dock.tone,
                Tone::Hint,
                "the model is off course: {}",
                dock.text
            );
            if is_done(sidle) {
                break assert_has(sidle.said().en(), dock.text);
            }
            sidle.press("Show me");
            sidle.take_hint();
        }
    });
    sidle.close_and_relaunch();
    assert!(rows(&mut sidle).iter().all(|row| row.1));
}

#[test]
fn any_wrong_first_move_gets_guidance_and_a_way_on() {
    for_each_step(|sidle| {
        let (start, task) = (sidle.position(), sidle.dock().text.en());
        let mut guided = 0;
        for step in legal_moves(&start) {
            sidle.send(Control::Restart);
            assert_eq!(sidle.position(), start);
            sidle.make(step);
            let dock = sidle.dock();
            if dock.tone == Tone::Hint {
                guided += 1;
                assert!((1..=LONGEST_GUIDANCE).contains(&dock.text.en().chars().count()));
                assert_ne!(dock.text.en(), task);
                assert_has(sidle.said().en(), dock.text);
            }
            if !sidle.board().is_live {
                sidle.press("Start again");
            }
            be_shown_the_way(sidle);
        }
        assert!(guided > 0, "no move is wrong in: {task}");
    });
}

#[test]
fn a_jam_lessons_colours_are_on_its_board_and_its_wins_are_shortest() {
    let mut wins = 0;
    for_each_step(|sidle| {
        let (board, task) = (sidle.board(), sidle.dock().text.en().to_lowercase());
        be_shown_the_way(sidle);
        let Position::Jam(lot) = position_of(&board) else {
            return;
        };
        for colour in [
            "green", "yellow", "purple", "orange", "white", "pink", "brown",
        ] {
            for name in ["car", "truck"].map(|kind| format!("{colour} {kind}")) {
                let mut labels = board
                    .pieces
                    .iter()
                    .map(|view| view.label.en().to_lowercase());
                let is_there = labels.any(|label| label.starts_with(&name));
                assert!(is_there || !task.contains(&name), "{name} in: {task}");
            }
        }
        if sidle.position().is_won() {
            wins += 1;
            let fewest = LetterGrid::read(&lot.to_string()).fewest_slides();
            assert_eq!(Some(sidle.count("Moves")), fewest, "{task}");
        }
    });
    assert_eq!(wins, 12);
}

#[test]
fn where_slides_are_counted_show_me_takes_back_only_the_spare_ones() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(9));
    sidle.play("B-2 A-1 C-1");
    sidle.press("Show me");
    assert_has(
        sidle.said().en(),
        "2 moves taken back. Hint: Slide the yellow truck right 2.",
    );
    assert_eq!(sidle.count("Moves"), 1);
}

#[test]
fn the_goal_is_checked_and_not_the_route() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(0));
    sidle.play("R D L2");
    assert!(is_done(&sidle));
}

#[test]
fn guidance_is_spoken_once_and_names_a_disturbed_tile() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(1));
    sidle.play("U");
    let tip = sidle.dock().text.en();
    assert_has(sidle.said().en(), &tip);
    sidle.play("R3");
    assert!(!sidle.said().en().contains(&tip));
    sidle.play("D2");
    assert_has(sidle.said().en(), "That disturbs 1, which must stay home.");
}

#[test]
fn a_win_that_misses_the_goal_says_why_and_can_be_started_again() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(9));
    sidle.play("B+2 B-1 C+2 A-4");
    assert_has(sidle.message().en(), "That took 4 moves, and 3 will do.");
    sidle.press("Start again");
    assert!(sidle.board().is_live);

    sidle.send(Place::Lesson(7));
    sidle.play("B+2 A-4");
    sidle.press("Next step");
    sidle.play("D-4 C+2 B+2 A-4");
    assert_has(
        sidle.message().en(),
        "That solves it, but this step asks for something else.",
    );
}

#[test]
fn the_inversion_count_is_live_and_the_swapped_board_stays_odd() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(6));
    for (before, after) in [(2, 2), (2, 0), (3, 6), (1, 1)] {
        assert_eq!(sidle.count("Inversions"), before);
        be_shown_the_way(&mut sidle);
        assert_eq!(sidle.count("Inversions"), after);
        assert_has(sidle.said().en(), format!("Inversions: {after}."));
        sidle.send(LessonEvent::NextStep);
    }
}

#[test]
fn a_lesson_leaves_the_game_in_progress_untouched() {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    let before = (sidle.position(), sidle.stats(), sidle.message().en());
    sidle.send(Place::Lesson(7));
    be_shown_the_way(&mut sidle);
    sidle.send(Event::Escape);
    assert_eq!(
        (sidle.position(), sidle.stats(), sidle.message().en()),
        before
    );
}

#[test]
fn where_slides_are_counted_any_shortest_route_is_on_course() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(9));
    sidle.play("C+2 B+2");
    assert_eq!(sidle.dock().tone, Tone::Plain);
    sidle.send(Control::Restart);
    sidle.play("A-1");
    assert_has(sidle.message().en(), "Undo that: it costs a move too many.");
}

#[test]
fn an_even_frame_shows_the_sum_that_stays_odd() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(6));
    for _ in 0..2 {
        be_shown_the_way(&mut sidle);
        sidle.send(LessonEvent::NextStep);
    }
    assert_eq!(sidle.detail("Sum").en(), "odd");
    be_shown_the_way(&mut sidle);
    assert_eq!(
        [sidle.count("Inversions"), sidle.count("Gap's row")],
        [6, 3]
    );
    assert_eq!(
        (sidle.count("Sum"), sidle.detail("Sum").en()),
        (9, "odd".into())
    );
}

/// One move into the fourth step of the lesson on parity, with a game under way behind it.
fn deep_in_a_lesson() -> Headless {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    sidle.send(Place::Lesson(6));
    for _ in 0..3 {
        be_shown_the_way(&mut sidle);
        sidle.send(LessonEvent::NextStep);
    }
    dawdle(&mut sidle);
    assert!(!is_done(&sidle));
    sidle
}

fn place(sidle: &Headless) -> (Option<Text>, [u32; 2], Position) {
    let counts = ["Step", "Moves"].map(|label| sidle.count(label));
    (sidle.title(), counts, sidle.position())
}

#[test]
fn a_lesson_resumes_at_its_step_and_move_however_it_was_left() {
    let departures: [fn(&mut Headless); 6] = [
        |sidle| sidle.send(Event::Leave),
        |sidle| sidle.send(Place::Lesson(0)),
        |sidle| sidle.send(Dialog::Lessons),
        |sidle| sidle.send(Pick::Daily(Game::Tiles)),
        |sidle| sidle.follow_link(JAM),
        |sidle| {
            sidle.send(Event::Leave);
            sidle.close_and_relaunch();
            assert_eq!(sidle.title(), None);
        },
    ];
    for depart in departures {
        let mut sidle = deep_in_a_lesson();
        let before = place(&sidle);
        depart(&mut sidle);
        sidle.send(Place::Lesson(6));
        assert_eq!(place(&sidle), before);
        sidle.press("Undo");
        be_shown_the_way(&mut sidle);
    }
}

#[test]
fn a_relaunch_reopens_the_lesson_over_the_game_that_was_behind_it() {
    for relaunch in [Headless::close_and_relaunch, Headless::kill_and_relaunch] {
        let mut sidle = deep_in_a_lesson();
        let before = place(&sidle);
        sidle.wait(1000);
        relaunch(&mut sidle);
        assert_eq!(place(&sidle), before);
        sidle.send(Event::Leave);
        assert_eq!((sidle.title(), sidle.count("Slides")), (None, 1));
    }
}

#[test]
fn a_launch_by_link_keeps_the_place_in_a_lesson() {
    let mut sidle = deep_in_a_lesson();
    let before = place(&sidle);
    sidle.device().launch_link = Some(JAM.into());
    sidle.close_and_relaunch();
    assert_eq!(sidle.title(), None);
    sidle.send(Place::Lesson(6));
    assert_eq!(place(&sidle), before);
}

#[test]
fn a_finished_lesson_starts_from_its_first_step() {
    for leave in events![LessonEvent::NextStep, Event::Leave] {
        let mut sidle = deep_in_a_lesson();
        be_shown_the_way(&mut sidle);
        sidle.send(leave);
        sidle.close_and_relaunch();
        sidle.send(Place::Lesson(6));
        assert_eq!(place(&sidle).1, [1, 0]);
    }
}

#[test]
fn an_earlier_step_can_be_gone_back_to() {
    let mut sidle = deep_in_a_lesson();
    let events: Vec<Event> = sidle
        .lesson()
        .unwrap()
        .steps
        .into_iter()
        .map(|it| it.1.event)
        .collect();
    assert_eq!(
        events,
        [0, 1, 2, 3].map(|it| LessonEvent::GoToStep(it).into())
    );
    sidle.send_all([LessonEvent::GoToStep(1), LessonEvent::GoToStep(4)]);
    assert_eq!(place(&sidle).1, [2, 1], "it is as it was left");
    sidle.send_all(events![Event::Leave, LessonEvent::GoToStep(0)]);
    assert_eq!((sidle.title(), sidle.lesson()), (None, None));
}

#[test]
fn only_a_step_that_is_done_is_celebrated() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(9));
    sidle.play("B+2 B-1 C+2 A-4");
    assert!(!sidle.board().is_celebrating && !sidle.sounds.contains(&Sound::Won));
    sidle.press("Start again");
    sidle.play("B-2 C+2 A-4");
    assert!(sidle.board().is_celebrating && sidle.sounds.contains(&Sound::Won));

    sidle.send(Place::Lesson(7));
    sidle.play("B+2 A-4");
    sidle.press("Next step");
    sidle.play("D-4 C+2 B+2 A-4");
    assert!(!is_done(&sidle) && !sidle.board().is_celebrating);
}

#[test]
fn a_step_that_counts_slides_shows_the_fewest_possible() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(9));
    for fewest in [3, 4, 5] {
        assert_eq!(sidle.count("Fewest possible"), fewest);
        be_shown_the_way(&mut sidle);
        assert_eq!(sidle.count("Fewest possible"), fewest);
        sidle.send(LessonEvent::NextStep);
    }
}

#[test]
fn looking_at_another_step_loses_no_move() {
    let mut sidle = deep_in_a_lesson();
    let before = place(&sidle);
    sidle.send(LessonEvent::GoToStep(0));
    sidle.close_and_relaunch();
    sidle.send(LessonEvent::GoToStep(3));
    assert_eq!(place(&sidle), before);
}

#[test]
fn a_lesson_is_not_finished_by_its_last_step_alone() {
    let mut sidle = Headless::open(TILES);
    sidle.send_all(events![Place::Lesson(0), LessonEvent::GoToStep(3)]);
    be_shown_the_way(&mut sidle);
    sidle.press("Next step");
    assert_eq!(sidle.count("Step"), 1);
    assert!(!rows(&mut sidle)[0].1);
}
