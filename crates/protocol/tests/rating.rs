//! The rating, on simulated players whose true strength is known.

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sidle_protocol::rating::{Rating, of_puzzle};

const PLAYERS: usize = 500;

fn chance(strength: f64, fewest: u8) -> f64 {
    1.0 / (1.0 + 10_f64.powf((of_puzzle(fewest) - strength) / 400.0))
}

#[test]
fn simulated_players_settle_within_20_puzzles_and_then_win_seven_in_ten() {
    let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[1; 32]);
    for strength in [1100.0, 1300.0, 1500.0, 1700.0, 1900.0] {
        let (mut errors, mut later_wins) = (Vec::new(), 0);
        for _ in 0..PLAYERS {
            let mut rating = Rating::default();
            for puzzle in 1..=40 {
                let fewest = rating.depth(dice.random());
                let is_won = dice.random_bool(chance(strength, fewest));
                rating = rating.after(fewest, is_won);
                errors
                    .extend((puzzle == 20).then(|| (f64::from(rating.points()) - strength).abs()));
                later_wins += usize::from(is_won && puzzle > 20);
            }
        }
        errors.sort_by(f64::total_cmp);
        let (median, most, percent) = (
            errors[PLAYERS / 2],
            errors[PLAYERS * 9 / 10],
            later_wins * 5 / PLAYERS,
        );
        println!("{strength}: off by {median}, nine in ten within {most}; then {percent}% won");
        assert!(median < 80.0 && most < 180.0 && (64..=76).contains(&percent));
    }
}

#[test]
fn a_player_of_1500_wins_about_as_often_as_the_people_in_the_study() {
    for (fewest, solved, within_double) in [
        (6, 0.98, 0.79),
        (10, 0.86, 0.65),
        (13, 0.83, 0.60),
        (15, 0.68, 0.51),
    ] {
        assert!(
            (chance(1500.0, fewest) - solved * within_double).abs() < 0.06,
            "{fewest}"
        );
    }
}

#[test]
fn puzzles_run_from_2_slides_to_expert() {
    let after = |is_won| {
        (0..300).fold(Rating::default(), |it, seed| {
            it.after(it.depth(seed), is_won)
        })
    };
    assert_eq!([false, true].map(|it| after(it).depth(0)), [2, 30]);
}
