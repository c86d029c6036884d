//! Two tabs, or two installed Sidles, on one save; and a tab that ends without warning.

use crate::prelude::*;

const FIRST_LAUNCHES: [fn(&str) -> Headless; 2] = [Headless::visit, Headless::open];

#[test]
fn a_win_in_a_second_sidle_outlasts_the_first() {
    for launch in FIRST_LAUNCHES {
        let mut first = launch(BIG_TILES);
        waste(&mut first, 5);
        let mut second = first.beside(Some(JAM));
        second.win(Metric::Slides);
        assert_has!(second.message() => "win-perfect");
        // It has heard nothing of the win when it saves again.
        waste(&mut first, 2);
        first.close_and_relaunch();

        let mut later = first.beside(Some(JAM));
        assert_eq!(later.jam_best(), Some(later.fewest()));
        assert_eq!(history(&mut later).rows.len(), 1);
        assert_eq!(lengths(&mut later), [7]);
    }
}

#[test]
fn each_keeps_its_own_board_and_size_and_learns_the_others_results() {
    let mut first = Headless::visit(BIG_TILES);
    waste(&mut first, 5);
    let board = first.board();
    let mut second = first.beside(Some(TILES));
    second.change_settings(|settings| settings.theme = Theme::Dark);
    second.win(Metric::Cells);
    first.hold_calls();
    first.change_settings(|settings| settings.sound = false);
    first.release_calls();

    let settings = first.chrome().settings;
    assert_eq!((settings.theme, settings.sound), (Theme::Dark, false));
    assert_eq!(first.board(), board);
    assert_eq!(first.picker().choice, Choice::Dealt(Deal::square(4)));
    first.follow_link(&tiles_link(3, 8));
    let best = second.moves();
    assert_has!(first.detail(text!("figure-moves")) => "detail-best", best);
}

#[test]
fn a_reload_returns_to_that_tabs_own_board() {
    for moves in [0, 5] {
        let mut first = Headless::visit(BIG_TILES);
        waste(&mut first, moves);
        let position = first.position();
        waste(&mut first.beside(Some(TILES)), 1);
        first.kill_and_relaunch();
        assert_eq!(first.position(), position);
        assert_eq!(lengths(&mut first), [1]);
    }
}

#[test]
fn a_tab_that_is_shown_again_has_the_moves_that_another_made_in_its_game() {
    let mut first = Headless::visit(TILES);
    waste(&mut first, 2);
    first.send(HIDE);
    let mut second = first.beside(None);
    waste(&mut second, 5);
    first.show();
    assert_eq!((first.position(), first.moves()), (second.position(), 7));
    assert_eq!(lengths(&mut first), [0; 0]);
}

#[test]
fn two_lines_of_play_from_one_position_are_both_kept() {
    let mut first = Headless::visit(BIG_TILES);
    first.hold_calls();
    let mut second = first.beside(None);
    first.play("U D U D U");
    second.play("L R L R L R");
    first.release_calls();
    first.kill_and_relaunch();
    assert_eq!((first.moves(), lengths(&mut first)), (5, vec![6]));
}

#[test]
fn a_stale_tab_neither_takes_moves_back_nor_deletes_them() {
    let stale_deeds: [fn(&mut Headless); 3] = [
        |sidle| sidle.send(FreePlayEvent::PauseClock),
        |sidle| sidle.send(Control::New),
        |sidle| send!(sidle: Control::Undo, CLOSE),
    ];
    for (moves, deed) in [0, 2]
        .into_iter()
        .flat_map(|it| stale_deeds.map(|deed| (it, deed)))
    {
        let mut first = Headless::visit(TILES);
        waste(&mut first, moves);
        let mut second = first.beside(None);
        waste(&mut second, 6);
        deed(&mut first);
        assert_eq!(first.beside(Some(TILES)).moves(), moves + 6);
    }
}

#[test]
fn a_reload_at_once_keeps_the_move_and_the_whole_win() {
    for saves_before_the_end in 0..2 {
        let mut sidle = Headless::visit(JAM);
        let route = shortest(&sidle.position(), Metric::Slides);
        sidle.hold_calls();
        sidle.make(route[0]);
        sidle.kill_and_relaunch();
        assert_eq!(sidle.moves(), 1);

        sidle.make_all(&route[1..route.len() - 1]);
        sidle.hold_calls();
        sidle.make(route[route.len() - 1]);
        (0..saves_before_the_end).for_each(|_| drop(sidle.take_replies::<Save>()));
        sidle.kill_and_relaunch();
        assert_has!(sidle.message() => "win-perfect");
        assert_eq!(sidle.jam_best().unwrap(), route.len() as u32);
        assert_eq!((history(&mut sidle).rows.len(), sidle.notes_left()), (1, 0));
    }
}

#[test]
fn what_a_frozen_tab_had_yet_to_save_is_saved_by_another_and_never_again() {
    let mut frozen = Headless::visit(JAM);
    let mut other = frozen.beside(Some(TILES));
    frozen.hold_calls();
    frozen.win(Metric::Slides);
    other.show();
    other.follow_link(JAM);
    assert_eq!(history(&mut other).rows.len(), 1);

    send!(other: RecordsEvent::Erase, Dialog::Settings);
    frozen.release_calls();
    assert_eq!(frozen.jam_best(), None);
    assert_eq!(history(&mut frozen).rows, []);
}

#[test]
fn a_lesson_that_is_open_in_both_goes_on_where_either_left_it() {
    let mut first = Headless::visit(TILES);
    first.send(Place::Lesson(1));
    let mut second = first.beside(None);
    second.play("U");
    first.show();
    assert_eq!(first.position(), second.position());
}

#[test]
fn a_drill_a_lesson_or_the_editor_stays_on_screen_whatever_another_tab_does() {
    let editor = Place::Editor(Some(Box::new(Headless::open(TILES).position())));
    for aside in [drill(Part::Row(0)), Place::Lesson(1), editor] {
        let mut first = Headless::visit(TILES);
        first.send(aside);
        if first.scene().board.is_some() {
            waste(&mut first, 1);
        }
        let shown = |it: &Headless| (it.title(), it.scene().board.as_ref().map(position_of));
        let before = shown(&first);
        first.beside(Some(JAM)).send(drill(Part::Column(0)));
        first.show();
        assert_eq!(shown(&first), before);
        first.kill_and_relaunch();
        assert_eq!(shown(&first), before);
    }
}
