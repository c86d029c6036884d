//! Solving the puzzle that is on the player's table.

use crate::prelude::*;

fn solve(sidle: &mut Headless, board: &str) {
    sidle.send(Place::Home(Tab::Solve));
    press!(sidle: "button-open");
    sidle.send(OpenEvent::Text(board.into()));
    press!(sidle: "button-solve");
    sidle.wait(200);
}

fn step(sidle: &Headless) -> u32 {
    sidle.count(text!("figure-step"))
}

#[test]
fn a_pasted_board_is_solved_a_step_for_each_tap_with_a_red_car() {
    let mut sidle = Headless::welcome();
    solve(&mut sidle, CHAIN);
    assert_eq!(
        livery(&sidle.piece(Piece::Vehicle('A'))).colour,
        Colour::Red
    );
    for number in 1..=4 {
        sidle.wait(10_000);
        assert!(step(&sidle) == number && sidle.hinted().is_some());
        press!(sidle: "button-next");
    }
    assert!(sidle.position().is_won());
    sidle.close_and_relaunch();
    assert_eq!(tab(&sidle), Some(Tab::Play));
    solve(&mut sidle, CHAIN);
    assert_eq!(step(&sidle), 1, "a solution that was finished starts again");
}

#[test]
fn each_puzzle_opens_its_own_editor() {
    for game in Game::ALL {
        let mut sidle = Headless::welcome();
        press!(sidle: "home-solve");
        sidle.press(text!("game", game));
        assert_eq!(sidle.editor().unwrap().is_lot, game == Game::Jam);
        sidle.send(Event::Leave);
        assert_eq!(tab(&sidle), Some(Tab::Solve));
    }
}

#[test]
fn the_step_outlasts_a_relaunch_another_game_and_a_new_phone() {
    let mut sidle = Headless::welcome();
    solve(&mut sidle, "4 1 3/7 2 6/5 8 0");
    press!(sidle: "button-next", "button-next");
    let left = (3, sidle.position());
    sidle.skip(DAY_MS);
    sidle.kill_and_relaunch();
    assert_eq!((step(&sidle), sidle.position()), left);

    sidle.follow_link(JAM);
    sidle.send(RecordsEvent::Export(Contents::Player));
    let mut new = Headless::welcome();
    new.device().file = sidle.device().file.take();
    new.send(RecordsEvent::Import);
    for mut sidle in [sidle, new] {
        sidle.send(Place::Home(Tab::Solve));
        press!(sidle: "home-continue");
        assert_eq!((step(&sidle), sidle.position()), left);
    }
}

#[test]
fn a_step_is_kept_with_its_own_solution_when_another_tab_has_one_too() {
    let mut first = Headless::visit(TILES);
    solve(&mut first, CHAIN);
    solve(&mut first.beside(None), "4 1 3/7 2 6/5 8 0");
    first.show();
    press!(first: "button-next");
    let position = first.position();
    first.kill_and_relaunch();
    assert_eq!(first.position(), position);
}

#[test]
fn an_impossible_frame_is_told_what_to_swap_and_why_only_on_request() {
    let mut sidle = Headless::welcome();
    sidle.send(Place::Editor(Some(Box::new(
        "1 2 3/4 5 6/8 7 0".parse().unwrap(),
    ))));
    assert_has!(sidle.message() => "tiles-lift-out", low = 7, high = 8);
    assert!(!sidle.message().has(&like!("rules-inversions")));
    press!(sidle: "button-why");
    assert_has!(sidle.message() => "rules-inversions");
}

#[test]
fn an_unsolvable_lot_says_what_shuts_the_car_in_where_one_thing_does() {
    let shut_in = |vehicle: Text| Some(text!("jam-shut-in", vehicle));
    for (lot, cause) in [
        (
            "oooooo/oooooo/AAoxoo/oooooo/oooooo/oooooo",
            Some(text!("jam-shut-in-by-wall", place = at(3, 4))),
        ),
        (WALLED_IN, shut_in(car("green"))),
        (
            "oooBoo/oooBoo/AAoBoo/oooooo/oooCoo/oooCoo",
            shut_in(truck("green")),
        ),
        ("oooBoo/oooBoo/AAoBoo/oooooo/ooxCCx/oooooo", None),
    ] {
        let shown = paste(&mut Headless::welcome(), lot);
        assert!(shown.is_refused, "{lot}");
        match cause {
            Some(cause) => assert_part(&shown.explanation, &cause),
            None => assert!(!names_a_cause(&shown.explanation), "{lot}"),
        }
    }
}

fn names_a_cause(text: &Text) -> bool {
    text.has(&like!("jam-shut-in")) || text.has(&like!("jam-shut-in-by-wall"))
}

#[test]
fn a_look_at_a_games_steps_keeps_its_car_and_the_step_on_the_table() {
    for made in 0..2 {
        let mut sidle = Headless::welcome();
        solve(&mut sidle, CHAIN);
        (0..made).for_each(|_| press!(sidle: "button-next"));
        let left = sidle.position();
        sidle.follow_link(JAM);
        let car = |sidle: &Headless| livery(&sidle.piece(Piece::Vehicle('A'))).colour;
        let colour = car(&sidle);
        sidle.send(BoardEvent::SolveWith(Method::Best));
        press!(sidle: "button-step-by-step", "button-next", "button-next");
        assert_eq!((step(&sidle), car(&sidle)), (3, colour));
        sidle.send(Place::Home(Tab::Solve));
        press!(sidle: "home-continue");
        assert_eq!((step(&sidle), sidle.position()), (made + 1, left));
    }
}

#[test]
fn each_puzzle_comes_back_to_its_own_draft() {
    let mut sidle = Headless::welcome();
    let boards = [CHAIN, "4 1 3/7 2 6/5 8 0"].map(|it| it.parse::<Position>().unwrap());
    for board in &boards {
        sidle.send(Place::Editor(Some(Box::new(board.clone()))));
    }
    for board in boards {
        sidle.send(Place::Table(Game::of(&board)));
        press!(sidle: "button-solve");
        sidle.wait(200);
        assert_eq!(sidle.position(), board);
    }
}
