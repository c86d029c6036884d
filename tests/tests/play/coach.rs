//! From a lesson to a drill, a solve, its review by method, and what to practise next.

use sidle_play::board::{BoardEvent, MarkKind, Piece};
use sidle_play::dialogs::history::HistoryEvent;
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::screens::Place;
use sidle_play::screens::lesson::LessonEvent;
use sidle_play::screens::tiles::drill::Practice;
use sidle_play::screens::tiles::stages::StagesView;
use sidle_play::view::Tone;
use sidle_play::{Control, Event, Key, RecordsEvent};
use sidle_protocol::Method;
use sidle_protocol::coaching::Part;
use sidle_protocol::commands::Contents;
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::rules::{Metric, Move, Position};
use sidle_tests::headless::{Headless, position_of, puzzles};

use crate::boards::{
    BIG_TILES, CHAIN, English, JAM, TILES, assert_has, dawdle, number_of, tiles_link,
};

const TOP_ROW: Event = Event::Go(Place::Drill(Practice::Fresh(
    4,
    Method::Frame,
    Part::Row(0),
)));

fn route(sidle: &Headless, method: Method) -> Vec<Move> {
    puzzles()
        .route(&sidle.position(), method, Metric::Cells)
        .unwrap()
        .moves()
}

fn stages(sidle: &Headless) -> StagesView {
    let mut view = sidle.stages().expect("no review by method is shown");
    // Each visit puts the board up afresh.
    view.scene.board.as_mut().unwrap().number = 0;
    view
}

/// Follows hints until the screen says that it is done.
fn be_led(sidle: &mut Headless, mut look: impl FnMut(&mut Headless)) {
    for _ in 0..400 {
        if sidle.dock().tone == Tone::Good {
            return;
        }
        sidle.send(Control::Hint);
        look(sidle);
        sidle.take_hint();
    }
    panic!("the hints lead in circles");
}

/// By the frame method, a move every half second, with a long dither once the top row is done.
fn solve_with_a_fumble(link: &str) -> Headless {
    let mut sidle = Headless::open(link);
    fumble_through(&mut sidle);
    sidle
}

fn fumble_through(sidle: &mut Headless) {
    let mut has_fumbled = false;
    for step in route(sidle, Method::Frame) {
        let was_done = sidle.position().to_string().starts_with("1 2 3 4/");
        sidle.make(step);
        sidle.skip(500);
        if was_done && !std::mem::replace(&mut has_fumbled, true) {
            sidle.skip(6000);
            sidle.make_all(&[step.reversed(), step].repeat(12));
        }
    }
}

#[test]
fn a_solve_that_follows_a_method_or_its_hints_has_no_fault() {
    for (size, method) in [(4, Method::Frame), (4, Method::Strips), (5, Method::Frame)] {
        for is_hinted in [false, true] {
            let mut sidle = Headless::open(&tiles_link(size, 7));
            if is_hinted {
                sidle.change_settings(|settings| settings.hint_method = method);
                be_led(&mut sidle, |_| {});
            } else {
                sidle.make_all(&route(&sidle, method));
            }
            let moves = sidle.count("Moves");
            sidle.press("Review");
            let rows = stages(&sidle).rows;
            assert!(
                rows.len() >= 3 && rows.iter().all(|row| row.is_tidy),
                "{rows:?}"
            );
            let summary = stages(&sidle).summary.en();
            assert_eq!(summary.contains("Well played"), !is_hinted, "{summary}");
            let cells = rows
                .iter()
                .map(|row| row.score.en().split(',').next().unwrap().to_owned());
            assert_eq!(
                cells.map(|it| it.parse::<u32>().unwrap()).sum::<u32>(),
                moves
            );
        }
    }
}

#[test]
fn the_review_leads_with_the_costliest_stage_its_time_and_its_cause() {
    let mut sidle = solve_with_a_fumble(BIG_TILES);
    sidle.press("Review");
    let rows = stages(&sidle).rows;
    let marks: Vec<_> = rows
        .iter()
        .map(|row| (row.choose.label.en(), row.is_wasteful))
        .collect();
    assert_eq!(
        marks,
        [
            ("Left column".into(), true),
            ("Top row".into(), false),
            ("Last corner".into(), false)
        ]
    );
    for part in [
        "Practise the left column",
        "Left column: ",
        "par ",
        " s.",
        "circle",
        "stop was 6.5 s",
    ] {
        assert_has(sidle.said().en(), part);
    }
    assert!(sidle.position().to_string().starts_with("1 2 3 4/"));
    sidle.send(Key::Act);
    assert_has(sidle.said().en(), "Top row: ");
}

#[test]
fn each_way_out_of_a_stage_comes_back_to_it() {
    let mut sidle = solve_with_a_fumble(BIG_TILES);
    sidle.press("Review");
    sidle.press("Top row");
    let (message, start) = (sidle.message().en(), sidle.position());
    let par: u32 = stages(&sidle).rows[1]
        .score
        .en()
        .rsplit(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    for way in ["Replay", "Show me", "Retry this stage"] {
        sidle.press(way);
        assert_eq!(sidle.position(), start, "{way}");
        sidle.wait(20_000);
        match way {
            "Show me" => assert_eq!(number_of("move", sidle.message().en()), par),
            "Retry this stage" => assert_eq!(sidle.count("Par"), par),
            _ => assert_ne!(sidle.position(), start),
        }
        sidle.send(Event::Leave);
        assert_eq!(sidle.message().en(), message, "{way}");
    }
    sidle.press("Lesson");
    assert_eq!(sidle.title().unwrap().en(), "The last two of a row");
}

#[test]
fn the_shortest_route_is_one_tap_away_and_judges_what_has_no_method() {
    let mut sidle = solve_with_a_fumble(BIG_TILES);
    sidle.press("Review");
    sidle.press("Shortest route");
    assert!(!sidle.review().unwrap().detours.is_empty());
    sidle.press("By method");
    assert!(sidle.stages().is_some());

    for link in [BIG_TILES, TILES, JAM] {
        let mut sidle = Headless::open(link);
        sidle.win(sidle.position().usual_metric());
        sidle.press("Review");
        assert!(
            sidle.review().is_some() && !sidle.offers("By method"),
            "{link}"
        );
    }
}

#[test]
fn a_new_players_hints_name_the_aim_mark_its_square_and_spare_finished_lines() {
    let mut sidle = Headless::open(BIG_TILES);
    let (mut texts, mut has_top_row) = (String::new(), false);
    be_led(&mut sidle, |sidle| {
        let is_whole = sidle.position().to_string().starts_with("1 2 3 4/");
        assert!(is_whole || !has_top_row);
        has_top_row = is_whole;
        let (goal, board) = (sidle.dock().text.en(), sidle.board());
        let mark = board
            .marks
            .iter()
            .find(|mark| mark.kind == MarkKind::Goal(Piece::Tile(3)));
        if goal.contains("park 3") {
            assert_eq!(mark.unwrap().first, 3);
            assert_has(sidle.said().en(), "3's mark is at row 1, column 4.");
        }
        sidle.press("Why?");
        texts += &sidle.dock().text.en();
    });
    for part in [
        "Top row: walk 1 home.",
        "park 3",
        "turn 3 and 4 in",
        "Left column: ",
        "Last corner: ",
        "steers the gap",
        "on its mark",
    ] {
        assert_has(&texts, part);
    }
}

#[test]
fn a_hint_that_says_a_tile_lands_or_nears_its_mark_is_right() {
    for seed in 1..=6 {
        let mut sidle = Headless::open(&tiles_link(4, seed));
        while !sidle.position().is_won() {
            sidle.send_all([Control::Hint, Control::Why]);
            let (text, marks) = (sidle.dock().text.en(), sidle.board().marks);
            let reason = text.split(" This ").last().unwrap();
            let tile = reason
                .split([' ', ','])
                .find_map(|word| word.parse().ok())
                .map(Piece::Tile);
            let mark = marks
                .iter()
                .find(|mark| Some(mark.kind) == tile.map(MarkKind::Goal));
            let distance = |sidle: &Headless| {
                let (from, to) = (sidle.piece(tile?).square, mark?.first);
                Some((from / 4).abs_diff(to / 4) + (from % 4).abs_diff(to % 4))
            };
            let before = distance(&sidle);
            sidle.take_hint();
            let after = distance(&sidle);
            assert_eq!(reason.contains("its mark"), after < before, "{text}");
            assert!(
                !reason.contains("on its mark") || after == Some(0),
                "{text}"
            );
            assert!(!reason.contains("steers") || after == before, "{text}");
        }
    }
}

#[test]
fn every_drill_deals_fresh_positions_that_hints_can_finish() {
    let mut sidle = Headless::open(&tiles_link(5, 1));
    sidle.send(Dialog::Drills);
    let Some(DialogView::Drills(rows)) = sidle.view().dialog else {
        panic!("no drills are listed");
    };
    assert_eq!(rows.len(), 9);
    for row in rows {
        sidle.send(row.event);
        let first = sidle.position();
        assert_has(sidle.said().en(), row.title.en().to_lowercase());
        be_led(&mut sidle, |_| {});
        assert_has(sidle.message().en(), "no hint");
        assert!((sidle.count("Par") / 2..=sidle.count("Par")).contains(&sidle.count("Moves")));
        sidle.send(Key::Act);
        assert!(sidle.position() != first && sidle.board().is_live && sidle.count("Moves") == 0);
    }
}

#[test]
fn a_drill_played_as_the_lessons_do_is_at_par() {
    let mut sidle = Headless::open(TILES);
    sidle.send(TOP_ROW);
    let mut tiles = Vec::new();
    be_led(&mut sidle, |sidle| {
        tiles.push(sidle.hinted().unwrap().piece)
    });
    sidle.press("Start again");
    sidle.send_all(tiles.into_iter().map(BoardEvent::Tap));
    assert_eq!(
        (sidle.dock().title.en().as_str(), sidle.count("Moves")),
        ("Par!", sidle.count("Par"))
    );
    sidle.press("Whole puzzle");
    assert_eq!((sidle.title(), sidle.position().width()), (None, 4));
}

#[test]
fn a_drill_says_when_a_finished_line_is_broken() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Drill(Practice::Fresh(
        4,
        Method::Frame,
        Part::Column(0),
    )));
    let Position::Tiles(board) = sidle.position() else {
        panic!("not tiles")
    };
    sidle.send(BoardEvent::Tap(Piece::Tile(board.tiles()[board.gap() % 4])));
    assert_has(sidle.said().en(), "It was home for good.");
    sidle.press("Undo");
    assert_eq!(sidle.dock().tone, Tone::Plain);
}

#[test]
fn a_drill_outlasts_a_relaunch_and_a_link_and_leaves_the_game_alone() {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    let game = sidle.position();
    sidle.send(TOP_ROW);
    dawdle(&mut sidle);
    let drill = sidle.position();
    sidle.close_and_relaunch();
    assert_eq!(sidle.position(), drill);
    for way_back in [Event::GoBack, TOP_ROW] {
        sidle.follow_link(JAM);
        sidle.send(way_back);
        assert_eq!(sidle.position(), drill);
    }
    sidle.follow_link(TILES);
    assert_eq!(sidle.position(), game);
}

#[test]
fn a_drill_that_no_board_has_is_refused_and_can_be_left() {
    for (size, part) in [(4, Part::Row(9)), (3, Part::Column(200)), (0, Part::Corner)] {
        let mut sidle = Headless::open(TILES);
        let game = sidle.position();
        sidle.send_all(events![
            Place::Drill(Practice::Fresh(size, Method::Frame, part)),
            Control::Hint,
            Event::Leave
        ]);
        assert_eq!(sidle.position(), game);
    }
}

#[test]
fn a_lesson_leads_to_its_drill_and_history_to_the_weakest_stage() {
    let mut sidle = Headless::open(BIG_TILES);
    sidle.send(Place::Lesson(1));
    while !sidle.offers("Practise it") {
        sidle.send(LessonEvent::NextStep);
        be_led(&mut sidle, |_| {});
    }
    sidle.press("Practise it");
    assert_eq!(sidle.title().unwrap().en(), "Drill: top row");
    for seed in 1..=3 {
        sidle.follow_link(&tiles_link(4, seed));
        fumble_through(&mut sidle);
    }
    sidle.send(Dialog::History);
    assert_has(
        sidle.said().en(),
        "In your last 3 solves, the left column cost you most",
    );
    sidle.press("Practise it");
    assert_eq!(sidle.title().unwrap().en(), "Drill: left column");
}

#[test]
fn a_replay_keeps_the_players_own_pace() {
    let mut sidle = Headless::open("1 2 3/4 5 6/0 7 8");
    for (step, wait) in [("D", 3000), ("U", 400), ("L2", 0)] {
        sidle.play(step);
        sidle.skip(wait);
    }
    sidle.send_all(events![Dialog::History, HistoryEvent::Replay(0)]);
    let shown = [260, 2999, 1, 399, 1].map(|ms| {
        sidle.wait(ms);
        sidle.review().unwrap().shown
    });
    assert_eq!(shown, [1, 1, 2, 2, 3]);
}

#[test]
fn a_solve_with_no_times_says_so() {
    let mut other = solve_with_a_fumble(BIG_TILES);
    other.send(RecordsEvent::Export(Contents::Player));
    let export = String::from_utf8(other.device().file.take().unwrap()).unwrap();
    let mut sidle = Headless::open(BIG_TILES);
    sidle.device().file = Some(export.replace("times_ms", "unknown").into());
    sidle.send_all(events![
        RecordsEvent::Import,
        Dialog::History,
        HistoryEvent::Review(0)
    ]);
    assert_has(stages(&sidle).summary, "no times");
    assert!(!sidle.message().en().contains(" s."));
}

#[test]
fn the_solution_in_writing_starts_at_the_start_however_far_the_solver_has_played() {
    for (link, method, wait) in [
        (BIG_TILES, Method::Frame, 1000),
        (CHAIN, Method::Best, 60_000),
    ] {
        let mut sidle = Headless::open(link);
        let mut position = sidle.position();
        let route = puzzles()
            .route(&position, method, position.usual_metric())
            .unwrap();
        sidle.send(BoardEvent::SolveWith(method));
        sidle.wait(wait);
        sidle.press("In writing");
        let (game, moves) = (sidle.position(), route.moves());
        for (number, &step) in (1..).zip(&moves) {
            let Some(DialogView::Solution(written)) = sidle.view().dialog else {
                panic!("no solution is shown");
            };
            assert_eq!(
                (&position_of(&written.preview), written.stages.len()),
                (&position, route.stages.len())
            );
            assert_has(
                sidle.said().en(),
                format!("Step {number} of {}: ", moves.len()),
            );
            position = position.after(step).unwrap();
            sidle.press("Next");
        }
        assert!(!sidle.offers("Next") && sidle.offers("Back"));
        sidle.press("Copy");
        assert_has(&sidle.device().clipboard, format!("\n{}. ", moves.len()));
        assert_eq!(sidle.position(), game);
    }
}

#[test]
fn back_from_a_retry_or_a_drill_leads_to_the_review_and_then_to_the_game() {
    for way in ["Retry this stage", "Drill"] {
        let mut sidle = solve_with_a_fumble(BIG_TILES);
        sidle.press("Review");
        sidle.press("Top row");
        let message = sidle.message().en();
        sidle.press(way);
        sidle.press("Another");
        sidle.send(Event::Escape);
        assert_eq!(sidle.message().en(), message, "{way}");
        sidle.send(Event::Escape);
        assert!(
            sidle.title().is_none() && sidle.position().is_won(),
            "{way}"
        );
    }
}

#[test]
fn a_retry_is_resumed_until_it_is_finished() {
    let mut sidle = solve_with_a_fumble(BIG_TILES);
    sidle.press("Review");
    sidle.press("Retry this stage");
    let start = sidle.position();
    sidle.make_all(&route(&sidle, Method::Frame)[..6]);
    let left = (sidle.position(), sidle.count("Moves"));
    sidle.send_all(events![Event::Leave, Control::Retry]);
    assert_eq!((sidle.position(), sidle.count("Moves")), left);
    be_led(&mut sidle, |_| {});
    sidle.send_all(events![Event::Leave, Control::Retry]);
    assert_eq!((sidle.position(), sidle.count("Moves")), (start.clone(), 0));
    sidle.send(Event::Leave);
    sidle.press("Drill");
    assert_ne!(sidle.position(), start);
}

#[test]
fn hints_own_up_to_traps_and_set_the_par() {
    let mut sidle = Headless::open(&tiles_link(4, 7));
    let mut texts = String::new();
    be_led(&mut sidle, |sidle| texts += &sidle.dock().text.en());
    assert_has(texts, ", as often happens. Get ");
    sidle.press("Review");
    sidle.press("Top row");
    assert_has(sidle.message().en(), "46 moves, par 46");
    sidle.press("Retry this stage");
    be_led(&mut sidle, |_| {});
    assert_has(sidle.message().en(), "46 moves, par 46");
}

#[test]
fn a_stored_drill_whose_par_is_under_the_lessons_way_opens_with_that_way_as_par() {
    let mut sidle = Headless::open(BIG_TILES);
    be_led(&mut sidle, |_| {});
    sidle.press("Review");
    sidle.press("Retry this stage");
    sidle.close_and_relaunch();
    let file = sidle.data_folder().join("state.json");
    let mut state: serde_json::Value =
        serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    *state.pointer_mut("/drill/exercise/par").unwrap() = 38.into();
    std::fs::write(file, state.to_string()).unwrap();
    sidle.kill_and_relaunch();
    assert_eq!(sidle.count("Par"), 46);
}

#[test]
fn hints_in_a_stage_that_was_played_out_of_turn_go_for_that_stage() {
    // By frame on the board's mirror image, so the column comes first.
    let mut sidle = Headless::open("11 4 8 10/12 2 15 1/7 13 0 6/9 14 3 5");
    let Position::Tiles(board) = sidle.position() else {
        panic!("not tiles")
    };
    let mirrored = |square: usize| square % 4 * 4 + square / 4;
    let tiles = (0..16).map(|at| usize::from(board.tiles()[mirrored(at)]));
    let tiles =
        Vec::from_iter(tiles.map(|it| it.checked_sub(1).map_or(0, |it| mirrored(it) as u8 + 1)));
    let image = Position::Tiles(Board::new(4, 4, &tiles).unwrap());
    for step in puzzles()
        .route(&image, Method::Frame, Metric::Cells)
        .unwrap()
        .moves()
    {
        let turn = |it| "ULDR".find(it).map_or(it, |at| b"LURD"[at].into());
        sidle.play(&String::from_iter(step.to_string().chars().map(turn)));
    }
    sidle.press("Review");
    assert_eq!(stages(&sidle).rows[0].choose.label.en(), "Left column");
    sidle.press("Retry this stage");
    be_led(&mut sidle, |sidle| {
        assert_has(sidle.dock().text.en(), "Left column: ")
    });
    assert!(sidle.count("Moves") <= sidle.count("Par"));
}

#[test]
fn a_stage_well_over_par_gets_no_tick_and_no_praise() {
    let mut sidle = Headless::open(BIG_TILES);
    // A step and back is too short to be a circle.
    for _ in 0..8 {
        let step = route(&sidle, Method::Frame)[0].to_string();
        let step: Move = step[..1].parse().unwrap();
        sidle.make_all(&[step, step.reversed()]);
        for _ in 0..3 {
            sidle.send(Control::Hint);
            sidle.take_hint();
        }
    }
    be_led(&mut sidle, |_| {});
    sidle.press("Review");
    let StagesView { summary, rows, .. } = stages(&sidle);
    assert_eq!(
        (rows[0].score.en().as_str(), rows[0].is_tidy),
        ("62, par 46", false)
    );
    assert_has(summary, "Practise the top row next.");
    assert_ne!(sidle.dock().tone, Tone::Good);
}

#[test]
fn a_lesson_that_is_reached_from_a_review_leads_back_to_it_and_then_to_the_game() {
    for way in [&["Lesson"][..], &["Drill", "Lesson"]] {
        let mut sidle = solve_with_a_fumble(BIG_TILES);
        sidle.press("Review");
        let review = stages(&sidle);
        way.iter().for_each(|button| sidle.press(button));
        sidle.send_all(events![LessonEvent::GoToStep(1), Event::Leave]);
        assert_eq!(stages(&sidle), review, "{way:?}");
        sidle.send(Event::Leave);
        assert!(sidle.title().is_none() && sidle.position().is_won());
    }
}

#[test]
fn enter_pauses_a_replay_and_plays_it_again() {
    let mut sidle = solve_with_a_fumble(BIG_TILES);
    sidle.press("Review");
    sidle.press("Show me");
    for button in ["Play", "Pause"] {
        sidle.send(Key::Act);
        assert!(sidle.offers(button));
    }
}

#[test]
fn a_lesson_that_is_finished_leads_back_to_its_review_too() {
    let mut sidle = solve_with_a_fumble(BIG_TILES);
    sidle.press("Review");
    let review = stages(&sidle);
    sidle.press("Lesson");
    sidle.send(Dialog::Menu);
    assert!(!sidle.offers("Picture on the tiles") && sidle.offers("Settings"));
    sidle.send(Event::CloseDialog);
    be_led(&mut sidle, |_| {});
    while sidle.offers("Next step") {
        sidle.press("Next step");
        be_led(&mut sidle, |_| {});
    }
    sidle.press("Back to the review");
    assert_eq!(stages(&sidle), review);
}
