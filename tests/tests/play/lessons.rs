//! Every lesson, played well and played badly.

use crate::prelude::*;

/// What a small phone has room for.
const LONGEST_TEXT: usize = 150;
/// A tip, after a sentence that says to undo.
const LONGEST_GUIDANCE: usize = LONGEST_TEXT + 40;
const LESSONS: usize = 14;

pub(crate) fn in_lesson(lesson: usize) -> Headless {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Lesson(lesson));
    sidle
}

fn is_done(sidle: &Headless) -> bool {
    sidle.dock().tone == Tone::Good
}

/// Gives how many hints it took.
pub(crate) fn be_shown_the_way(sidle: &mut Headless) -> u32 {
    for hints in 0..30 {
        if is_done(sidle) {
            return hints;
        }
        press!(sidle: "button-show-me");
        sidle.take_hint();
    }
    panic!("the hints do not finish: {}", sidle.message());
}

/// For each lesson, whether it is finished.
pub(crate) fn finished(sidle: &mut Headless) -> Vec<bool> {
    sidle.send(Place::Home(Tab::Learn));
    let HomePage::Learn(lists) = sidle.home().unwrap().page else {
        panic!("Learn is not shown")
    };
    let rows = lists.into_iter().flat_map(|list| list.lessons);
    let lessons = rows.filter(|row| matches!(row.event, Event::Go(Place::Lesson(_))));
    lessons.map(|row| row.is_won).collect()
}

/// Visits each step that has a model at its start. The visit must leave it done.
pub(crate) fn for_each_step(mut visit: impl FnMut(&mut Headless)) -> Headless {
    let mut sidle = Headless::open(TILES);
    for lesson in (0..LESSONS).filter(|&it| it != WHOLE) {
        sidle.send(Place::Lesson(lesson));
        let (title, steps) = (sidle.title(), sidle.lesson().unwrap().steps.len());
        assert!(
            (1..=4).contains(&steps),
            "lesson {lesson} has {steps} steps"
        );
        for step in 1..=steps {
            assert_eq!(sidle.step(), Some(step));
            visit(&mut sidle);
            assert!(is_done(&sidle));
            sidle.send(Key::Act);
        }
        assert_ne!(sidle.title(), title);
        sidle.send(Place::Home(Tab::Learn));
    }
    sidle
}

#[test]
fn every_lesson_can_be_finished_and_is_remembered() {
    assert_eq!(finished(&mut Headless::launch()), [false; LESSONS]);

    let mut sidle = for_each_step(|sidle| {
        assert_part(&sidle.said(), &sidle.dock().text);
        loop {
            let dock = sidle.dock();
            let text = dock.text.to_string();
            assert!(text.chars().count() <= LONGEST_TEXT, "{text}");
            assert_ne!(dock.tone, Tone::Hint, "off course: {text}");
            if is_done(sidle) {
                break assert_part(&sidle.said(), &dock.text);
            }
            press!(sidle: "button-show-me");
            sidle.take_hint();
        }
    });
    sidle.close_and_relaunch();
    let expected = Vec::from_iter((0..LESSONS).map(|lesson| lesson != WHOLE));
    assert_eq!(finished(&mut sidle), expected);
}

#[test]
fn any_wrong_first_move_gets_guidance_and_a_way_on() {
    for_each_step(|sidle| {
        let (start, task) = (sidle.position(), sidle.dock().text);
        let mut guided = 0;
        for step in legal_moves(&start) {
            sidle.send(Control::Restart);
            assert_eq!(sidle.position(), start);
            sidle.make(step);
            let dock = sidle.dock();
            if dock.tone == Tone::Hint {
                guided += 1;
                assert!((1..=LONGEST_GUIDANCE).contains(&dock.text.to_string().chars().count()));
                assert_ne!(dock.text, task);
                assert_part(&sidle.said(), &dock.text);
            }
            if !sidle.board().is_live {
                press!(sidle: "button-restart");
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
        let (board, task) = (sidle.board(), sidle.dock().text.to_string().to_lowercase());
        let slides = be_shown_the_way(sidle);
        let Position::Jam(lot) = position_of(&board) else {
            return;
        };
        for colour in [
            "green", "yellow", "purple", "orange", "white", "pink", "brown",
        ] {
            for name in [car(colour), truck(colour)] {
                let is_there = board.pieces.iter().any(|it| it.label.has(&name));
                assert!(is_there || !task.contains(&name.to_string()), "{task}");
            }
        }
        if sidle.position().is_won() {
            wins += 1;
            let fewest = LetterGrid::read(&lot.to_string()).fewest_slides();
            assert_eq!(Some(slides), fewest, "{task}");
        }
    });
    assert_eq!(wins, 12);
}

#[test]
fn where_slides_are_counted_show_me_takes_back_only_the_spare_ones() {
    let mut sidle = in_lesson(COUNTING);
    sidle.play("B-2 A-1 C-1");
    press!(sidle: "button-show-me");
    let (vehicle, travel) = (truck("yellow"), travel("right", 2));
    assert_has!(sidle.said() => "lesson-taken-back", moves = 2);
    assert_has!(sidle.said() => "jam-hint", vehicle, travel);
    assert_eq!(sidle.moves(), 1);
}

#[test]
fn the_goal_is_checked_and_not_the_route() {
    let mut sidle = in_lesson(0);
    sidle.play("R D L2");
    assert!(is_done(&sidle));
}

#[test]
fn guidance_is_spoken_once_and_names_a_disturbed_tile() {
    let mut sidle = in_lesson(1);
    sidle.play("U");
    let tip = sidle.dock().text;
    assert_part(&sidle.said(), &tip);
    sidle.play("R3");
    assert!(!sidle.said().to_string().contains(&tip.to_string()));
    sidle.play("D2");
    assert_has!(sidle.said() => "lesson-disturbed", tiles = 1);
}

#[test]
fn a_win_that_misses_the_goal_says_why_and_can_be_started_again() {
    let mut sidle = in_lesson(COUNTING);
    sidle.play("B+2 B-1 C+2 A-4");
    assert_has!(sidle.message() => "lesson-slowly", moves = 4, fewest = 3);
    press!(sidle: "button-restart");
    assert!(sidle.board().is_live);

    sidle.send(Place::Lesson(BACKWARDS));
    sidle.play("B+2 A-4");
    press!(sidle: "button-next-step");
    sidle.play("D-4 C+2 B+2 A-4");
    assert_has!(sidle.message() => "lesson-instead");
}

#[test]
fn the_inversion_count_is_live_and_the_swapped_board_stays_odd() {
    let mut sidle = in_lesson(PARITY);
    for (before, after) in [(2, 2), (2, 0), (3, 6), (1, 1)] {
        assert_eq!(sidle.count(text!("figure-inversions")), before);
        be_shown_the_way(&mut sidle);
        assert_eq!(sidle.count(text!("figure-inversions")), after);
        assert_has!(sidle.said() => "lesson-inversions", inversions = after);
        sidle.send(LessonEvent::NextStep);
    }
}

#[test]
fn a_lesson_leaves_the_game_in_progress_untouched() {
    let mut sidle = begun(TILES);
    let before = (sidle.position(), sidle.stats(), sidle.message());
    sidle.send(Place::Lesson(BACKWARDS));
    be_shown_the_way(&mut sidle);
    sidle.send(Event::Escape);
    assert_eq!((sidle.position(), sidle.stats(), sidle.message()), before);
}

#[test]
fn where_slides_are_counted_any_shortest_route_is_on_course() {
    let mut sidle = in_lesson(COUNTING);
    sidle.play("C+2 B+2");
    assert_eq!(sidle.dock().tone, Tone::Plain);
    sidle.send(Control::Restart);
    sidle.play("A-1");
    assert_has!(sidle.message() => "lesson-too-many");
}

#[test]
fn an_even_frame_shows_the_sum_that_stays_odd() {
    let mut sidle = in_lesson(PARITY);
    for _ in 0..2 {
        be_shown_the_way(&mut sidle);
        sidle.send(LessonEvent::NextStep);
    }
    assert_has!(sidle.detail(text!("figure-sum")) => "detail-evenness", odd = true);
    be_shown_the_way(&mut sidle);
    assert_eq!(sidle.count(text!("figure-inversions")), 6);
    assert_eq!(sidle.count(text!("figure-gap-row")), 3);
    assert_eq!(sidle.count(text!("figure-sum")), 9);
    assert_has!(sidle.detail(text!("figure-sum")) => "detail-evenness", odd = true);
}

/// One move into the fourth step of the lesson on parity, with a game under way behind it.
fn deep_in_a_lesson() -> Headless {
    let mut sidle = begun(TILES);
    sidle.send(Place::Lesson(PARITY));
    for _ in 0..3 {
        be_shown_the_way(&mut sidle);
        sidle.send(LessonEvent::NextStep);
    }
    dawdle(&mut sidle);
    assert!(!is_done(&sidle));
    sidle
}

/// With the step, and how many of its moves are saved.
fn place(sidle: &Headless) -> (Option<Text>, (Option<usize>, usize), Position) {
    let moves = sidle.stored().lessons["parity"].moves.len();
    (sidle.title(), (sidle.step(), moves), sidle.position())
}

#[test]
fn a_lesson_resumes_at_its_step_and_move_however_it_was_left() {
    let departures: [fn(&mut Headless); 6] = [
        |sidle| sidle.send(Event::Leave),
        |sidle| sidle.send(Place::Lesson(0)),
        |sidle| sidle.send(Place::Home(Tab::Learn)),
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
        sidle.send(Place::Lesson(PARITY));
        assert_eq!(place(&sidle), before);
        press!(sidle: "button-undo");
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
        send!(sidle: Event::Leave, Event::Leave);
        press!(sidle: "home-continue");
        assert_eq!((sidle.title(), sidle.slides()), (None, 1));
    }
}

#[test]
fn a_launch_by_link_keeps_the_place_in_a_lesson() {
    let mut sidle = deep_in_a_lesson();
    let before = place(&sidle);
    sidle.device().launch_link = Some(JAM.into());
    sidle.close_and_relaunch();
    assert_eq!(sidle.title(), None);
    sidle.send(Place::Lesson(PARITY));
    assert_eq!(place(&sidle), before);
}

#[test]
fn a_finished_lesson_starts_from_its_first_step() {
    for leave in events![LessonEvent::NextStep, Event::Leave] {
        let mut sidle = deep_in_a_lesson();
        be_shown_the_way(&mut sidle);
        sidle.send(leave);
        sidle.close_and_relaunch();
        sidle.send(Place::Lesson(PARITY));
        assert_eq!(place(&sidle).1, (Some(1), 0));
    }
}

#[test]
fn an_earlier_step_can_be_gone_back_to() {
    let mut sidle = deep_in_a_lesson();
    let steps = sidle.lesson().unwrap().steps;
    let events = Vec::from_iter(steps.into_iter().map(|it| it.1.event));
    let expected = [0, 1, 2, 3].map(|it| LessonEvent::GoToStep(it).into());
    assert_eq!(events, expected);
    send!(sidle: LessonEvent::GoToStep(1), LessonEvent::GoToStep(4));
    assert_eq!(place(&sidle).1, (Some(2), 1), "it is as it was left");
    send!(sidle: Event::Leave, LessonEvent::GoToStep(0));
    assert_eq!((sidle.title(), sidle.lesson()), (None, None));
}

#[test]
fn only_a_step_that_is_done_is_celebrated() {
    let mut sidle = in_lesson(COUNTING);
    sidle.play("B+2 B-1 C+2 A-4");
    assert!(!sidle.board().is_celebrating && !sidle.sounds.contains(&Sound::Won));
    press!(sidle: "button-restart");
    sidle.play("B-2 C+2 A-4");
    assert!(sidle.board().is_celebrating && sidle.sounds.contains(&Sound::Won));

    sidle.send(Place::Lesson(BACKWARDS));
    sidle.play("B+2 A-4");
    press!(sidle: "button-next-step");
    sidle.play("D-4 C+2 B+2 A-4");
    assert!(!is_done(&sidle) && !sidle.board().is_celebrating);
}

#[test]
fn a_step_that_counts_slides_shows_the_fewest_possible() {
    let mut sidle = in_lesson(COUNTING);
    for fewest in [3, 4, 5] {
        assert_eq!(sidle.fewest(), fewest);
        be_shown_the_way(&mut sidle);
        assert_eq!(sidle.fewest(), fewest);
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
    send!(sidle: Place::Lesson(0), LessonEvent::GoToStep(3));
    be_shown_the_way(&mut sidle);
    press!(sidle: "button-next-step");
    assert_eq!(sidle.step(), Some(1));
    assert!(!finished(&mut sidle)[0]);
}
