//! A board on which the search really reaches its limit.

use crate::prelude::*;

/// B can never leave the lane, but only a search of every position would show it.
const BOTTOMLESS: &str = "AAMoooB/CCMEEoB/oooKKox/OLLoGoo/OFFoGJD/oNoIoJD/oNoIHHo";

#[test]
fn a_search_that_gives_up_claims_nothing_and_play_goes_on() {
    let mut sidle = Headless::open(TILES);
    sidle.follow_link(BOTTOMLESS);
    assert_has!(sidle.notice() => "engine-jam-gave-up");
    assert_eq!(sidle.stat(text!("figure-fewest")), text!("figure-unknown"));
    sidle.send(NoticeKind::Warning);

    assert_has!(sidle.hear(Control::Hint) => "engine-jam-gave-up");
    assert!(sidle.is_warned());
    assert!(sidle.hinted().is_none() && !sidle.dock().is_busy);
    dawdle(&mut sidle);
    assert_eq!(sidle.moves(), 1);
}
