//! What teaches without words: the hand, the gap's way, ticks and demonstrations.

use sidle_protocol::rules::jam::Vehicle;

use crate::lessons::{for_each_step, in_lesson};
use crate::prelude::*;

fn hand(sidle: &Headless) -> Option<(usize, usize)> {
    let mut marks = sidle.board().marks.into_iter();
    marks
        .find(|it| it.kind == MarkKind::Hand)
        .map(|it| (it.first, it.last))
}

/// Does with a finger what the hand does.
fn follow_hand(sidle: &mut Headless) {
    let (from, to) = hand(sidle).expect("no hand is shown");
    let (position, width) = (sidle.position(), sidle.position().width());
    let squares = ((to / width + to % width) as f32) - ((from / width + from % width) as f32);
    match &position {
        Position::Tiles(board) => sidle.send(BoardEvent::Tap(Piece::Tile(board.tiles()[from]))),
        Position::Jam(lot) => {
            let is_under = |it: &&Vehicle| it.squares(width).any(|square| square == from);
            sidle.drag(
                lot.vehicles().iter().find(is_under).unwrap().letter,
                squares,
            )
        }
    }
    assert_ne!(sidle.position(), position);
}

#[test]
fn the_hand_wins_each_first_level_even_after_a_slip_and_then_goes() {
    for game in Game::ALL {
        for slip in [None].into_iter().chain(
            idle_moves(&on_level(game, 1).position())
                .into_iter()
                .map(Some),
        ) {
            let mut sidle = on_level(game, 1);
            assert!(position_of(&sidle.scene().goal.unwrap()).is_won());
            sidle.make_all(slip.as_slice());
            for _ in shortest(&sidle.position(), Metric::Slides) {
                follow_hand(&mut sidle);
            }
            assert!(sidle.card().stars == Some(3) || slip.is_some());
            press!(sidle: "button-restart");
            assert_eq!((hand(&sidle), sidle.scene().goal), (None, None));
        }
    }
}

/// It starts at the gap, goes a square at a time, and meets itself only to close a lap.
pub(crate) fn check_way(board: &BoardView) {
    let (Position::Tiles(tiles), way) = (position_of(board), &board.way) else {
        return assert!(board.way.is_empty());
    };
    assert!(way.len() > 1 && way[0] == tiles.gap(), "{tiles}: {way:?}");
    let width = board.width;
    for (place, pair) in way.windows(2).enumerate() {
        let [from, to] = [pair[0], pair[1]];
        assert_eq!(
            (from / width).abs_diff(to / width) + (from % width).abs_diff(to % width),
            1,
            "{tiles}: {way:?}"
        );
        let is_lap = to == way[0] && place + 2 == way.len() && place > 1;
        assert!(is_lap || !way[..=place].contains(&to), "{tiles}: {way:?}");
    }
}

#[test]
fn in_every_step_the_gap_goes_the_way_that_is_drawn_and_no_ticked_tile_moves_again() {
    for_each_step(|sidle| {
        let mut ticked = Vec::new();
        while sidle.dock().tone != Tone::Good {
            let board = sidle.board();
            check_way(&board);
            assert!(
                board
                    .pieces
                    .iter()
                    .all(|it| !it.is_dimmed || it.cue.is_none())
            );
            ticked.extend(board.pieces.into_iter().filter(|it| it.is_ticked));
            press!(sidle: "button-show-me");
            let hinted = sidle.hinted().unwrap();
            assert!(!hinted.is_dimmed);
            if let Some(&next) = board.way.get(1) {
                let [from, to] = [board.way[0], hinted.square];
                assert_eq!(
                    (next > from, next.abs_diff(from) == 1),
                    (to > from, to.abs_diff(from) < board.width)
                );
            }
            sidle.take_hint();
            for tile in &ticked {
                assert_eq!(
                    sidle.piece(tile.piece).square,
                    tile.square,
                    "{}",
                    sidle.position()
                );
            }
        }
    });
}

fn watching() -> Headless {
    let mut sidle = in_lesson(1);
    sidle.send(LessonEvent::GoToStep(3));
    assert_eq!(sidle.dock().title, text!("lesson-watch"));
    sidle
}

#[test]
fn a_demonstration_ends_by_itself_or_at_a_touch_and_makes_no_move() {
    let endings: [fn(&mut Headless); 5] = [
        |sidle| sidle.wait(20_000),
        |sidle| _ = dawdle(sidle),
        |sidle| send!(sidle: BoardEvent::Press(Piece::Tile(3)), BoardEvent::Tap(Piece::Tile(3))),
        |sidle| sidle.send(Key::Arrow(Direction::Up)),
        |sidle| {
            sidle.change_settings(|settings| settings.move_on_hover = true);
            sidle.send_all((0..16).map(BoardEvent::Hover));
            sidle.wait(20_000);
        },
    ];
    for end in endings {
        let mut sidle = watching();
        let start = sidle.position();
        sidle.wait(3000);
        assert_ne!(sidle.position(), start);
        check_way(&sidle.board());
        end(&mut sidle);
        assert_eq!(
            (sidle.position(), sidle.said()),
            (start, text!("lesson-your-turn"))
        );
        assert!(!sidle.offers(text!("button-undo")) && sidle.dock().title.is_empty());
        assert_eq!(sidle.stored().lessons["last-two"].moves, []);
    }
}

#[test]
fn a_player_who_moves_at_once_is_spared_the_demonstration() {
    let mut sidle = watching();
    let start = sidle.position();
    let step = dawdle(&mut sidle);
    sidle.wait(3000);
    assert_eq!(Some(sidle.position()), start.after(step));
}
