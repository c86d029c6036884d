//! The four boards on a budget.

use sidle_rules::jam::Slide;
use sidle_rules::{Metric, Position};
use sidle_tests::scenarios::puzzles::{challenge_stage, dither, shortest};
use sidle_tests::window::App;
use sidle_words::text;

const FIRST_BUDGET: usize = 13;
const FIRST_FEWEST: usize = 7;

fn start() -> (App, Position) {
    let (app, first) = (App::with_link("sidle://challenge"), challenge_stage(0));
    app.wait_for_board(&first);
    (app, first)
}

#[test]
fn a_perfect_run_takes_37() {
    let (app, _) = start();
    let stages = [(7, 13), (13, 21), (6, 12), (11, 18)];
    for (index, (fewest, budget)) in stages.into_iter().enumerate() {
        app.wait_for_stat(text!("figure-stage"), index + 1);
        app.wait_for_stat(text!("figure-fewest"), fewest);
        app.wait_for_stat(text!("figure-moves-left"), budget);
        let stage = challenge_stage(index);
        app.play_by_drags(&stage, &shortest(&stage, Metric::Cells));
    }
    app.wait_for_text(".message", text!("run-perfect", moves = 37));
    app.choose_from_card(text!("button-new-game"));
    app.wait_for_stat(text!("figure-best"), 37);
}

#[test]
fn running_out_loses_and_offers_the_solution() {
    let (app, first) = start();

    let slide = |vehicle, by| [Slide { vehicle, by }.into()];

    app.click("#vehicle-A");
    app.wait_for_board(&first.after_all(&slide('A', 1)).expect("a free square"));
    app.wait_for_stat(text!("figure-moves-left"), FIRST_BUDGET - 1);
    app.click_button(text!("button-restart-level"));
    app.wait_for_stat(text!("figure-moves-left"), FIRST_BUDGET);

    app.play_by_keys(&first, &dither(&first, FIRST_BUDGET - 1));
    app.wait_for_stat(text!("figure-moves-left"), 1);
    // The drag asks for three cells, and the budget pays for one.
    app.play_by_drags(&first, &slide('D', -3));
    app.wait_for_text(".message", text!("run-lost"));
    app.wait_for_board(&first.after_all(&slide('D', -1)).expect("a free square"));

    app.choose_from_card(text!("button-show-solution"));
    app.wait_for_text(".message", text!("review-ending", won = true));
    app.wait_for_text(".message", text!("review-total", moves = FIRST_FEWEST));

    app.click_button(text!("page-leave"));
    app.choose_from_card(text!("button-new-game"));
    app.wait_for_stat(text!("figure-moves-left"), FIRST_BUDGET);
    assert_eq!(app.count("[data-stat=figure-best]"), 0);
}

#[test]
fn a_win_on_the_very_last_move_counts() {
    let (app, first) = start();
    app.play_by_keys(&first, &dither(&first, FIRST_BUDGET - FIRST_FEWEST));
    app.wait_for_stat(text!("figure-moves-left"), FIRST_FEWEST);
    app.play_by_keys(&first, &shortest(&first, Metric::Cells));
    app.wait_for_stat(text!("figure-stage"), 2);
    app.wait_for_board(&challenge_stage(1));
    app.wait_for_stat(text!("figure-total"), FIRST_BUDGET);
}
