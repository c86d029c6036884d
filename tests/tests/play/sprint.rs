//! Three minutes of puzzles.

use crate::prelude::*;
use crate::races::send;

const OF_JAMS: &str = "sidle://sprint?game=jam&seed=5&v=1";
const OF_TILES: &str = "sidle://sprint?game=tiles&seed=5&v=1";

fn started(link: &str) -> Headless {
    let mut sidle = Headless::visit(link);
    sidle.wait(5000);
    assert!(is_covered(&sidle));
    sidle.send(Key::Act);
    sidle
}

fn is_covered(sidle: &Headless) -> bool {
    sidle.scene().board.is_none()
}

fn solve(sidle: &mut Headless, seconds: u64) -> usize {
    let metric = sidle.position().usual_metric();
    let route = shortest(&sidle.position(), metric);
    sidle.wait(seconds * 1000);
    sidle.make_all(&route);
    Counts::of(&route).get(metric) as usize
}

fn standing(sidle: &Headless) -> (u32, String) {
    (sidle.count(text!("sprint-solved")), sidle.time())
}

#[test]
fn boards_deepen_with_no_wait_and_the_score_is_the_number_solved() {
    for link in [OF_JAMS, OF_TILES] {
        let mut sidle = started(link);
        let depths = [5, 5, 30, 5, 5, 5].map(|seconds| solve(&mut sidle, seconds));
        assert!(
            depths.is_sorted() && depths[0] <= 3 && depths[5] >= 5,
            "{depths:?}"
        );
        sidle.hold_calls();
        solve(&mut sidle, 5);
        assert!(!sidle.position().is_won(), "the next was dealt ahead");
        sidle.release_calls();
        assert_eq!(standing(&sidle), (7, "2:00".into()));
        sidle.wait(110_000);
        assert_has!(sidle.said() => "sprint-left", seconds = 10);
        sidle.wait(10_000);
        assert_has!(sidle.said() => "sprint-score", score = 7);
        assert!(!sidle.board().is_live && history(&mut sidle).rows.is_empty());

        send!(sidle: Event::CloseDialog, Control::Review);
        let [unsolved, slowest, _] = <[GameRow; 3]>::try_from(dialog!(sidle, Slowest)).unwrap();
        assert_has!(slowest.title => "sprint-board", number = 3);
        sidle.send(slowest.event);
        assert!(matches!(sidle.view().screen, ScreenView::Review(_)));
        sidle.send(Event::Leave);
        assert_eq!(sidle.count(text!("figure-best")), 7);
        let last = sidle.position();
        sidle.send(unsolved.event);
        assert!(sidle.position() == last && sidle.offers(text!("button-hint")));
    }
}

#[test]
fn a_skip_costs_ten_seconds_once_even_if_doubled_and_can_end_it() {
    let mut sidle = started(OF_JAMS);
    let first = sidle.position();
    sidle.wait(2000);
    press!(sidle: "sprint-skip", "sprint-skip");
    assert!(sidle.position() != first);
    assert_eq!(standing(&sidle), (0, "2:48".into()));
    sidle.wait(160_000);
    press!(sidle: "sprint-skip");
    assert!(sidle.scene().card.is_some());
}

#[test]
fn it_pauses_with_its_board_covered_whatever_takes_the_player_away() {
    let absences: [fn(&mut Headless); 5] = [
        |sidle| {
            sidle.send(HIDE);
            sidle.wait(600_000);
            sidle.show();
        },
        |sidle| sidle.send(Event::Escape),
        |sidle| send!(sidle: Dialog::Menu, Event::CloseDialog),
        Headless::kill_and_relaunch,
        |sidle| {
            sidle.follow_link(JAM);
            sidle.follow_link(OF_TILES);
            press!(sidle: "sprint-other");
        },
    ];
    for leave in absences {
        let mut sidle = started(OF_JAMS);
        solve(&mut sidle, 10);
        dawdle(&mut sidle);
        sidle.wait(20_000);
        let position = sidle.position();
        leave(&mut sidle);
        sidle.wait(600_000);
        assert!(is_covered(&sidle));
        assert_has!(sidle.hear(Key::ReadRow) => "sprint-covered");
        sidle.send(Control::Play);
        assert_eq!(
            (sidle.position(), standing(&sidle)),
            (position, (1, "2:30".into()))
        );
    }
}

#[test]
fn its_link_deals_a_friend_the_same_boards_with_the_score_to_beat() {
    let mut sender = Headless::welcome();
    send!(sender: Pick::Sprint(Game::Tiles), Control::Play);
    solve(&mut sender, 1);
    let second = sender.position();
    sender.wait(180_000);
    let mut friend = started(&send(&mut sender));
    assert_eq!(friend.count(text!("sprint-to-beat")), 1);
    solve(&mut friend, 1);
    assert_eq!(friend.position(), second);
    solve(&mut friend, 1);
    friend.wait(180_000);
    assert_has!(friend.message() => "sprint-verdict", verdict = "won");
    sender.follow_link(&send(&mut friend));
    assert_has!(sender.message() => "sprint-verdict", verdict = "lost");
}

#[test]
fn only_a_first_run_sets_a_best() {
    let mut sidle = started(OF_JAMS);
    sidle.wait(180_000);
    for (link, news) in [
        ("sidle://sprint?seed=6", text!("win-best")),
        (OF_JAMS, text!("sprint-repeat", score = 0)),
    ] {
        let last = sidle.stored().drafts.sprint;
        sidle.follow_link(link);
        assert_eq!(sidle.stored().drafts.sprint, last);
        sidle.send(Control::Play);
        (0..if link == OF_JAMS { 2 } else { 1 }).for_each(|_| _ = solve(&mut sidle, 1));
        sidle.wait(180_000);
        assert_eq!(
            (sidle.dock().text, sidle.count(text!("figure-best"))),
            (news, 1)
        );
    }
}
