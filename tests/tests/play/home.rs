//! The first launch, Home, the calendar, and where a win points.

use sidle_play::dialogs::calendar::CalendarView;
use sidle_play::dialogs::home::HomeView;
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::screens::Place;
use sidle_play::view::GameRow;
use sidle_play::{Control, Event, Pick};
use sidle_protocol::rules::Metric;
use sidle_protocol::{Game, journey};
use sidle_tests::headless::Headless;

use crate::boards::{CHALLENGE, English, JAM, assert_has, dawdle, go_there_and_back, jam_link};

pub(crate) fn home(sidle: &mut Headless) -> HomeView {
    sidle.send(Dialog::Home);
    let Some(DialogView::Home(home)) = sidle.view().dialog else {
        panic!("Home is not shown");
    };
    home
}

fn play_freely(sidle: &mut Headless, title: &str) {
    let rows = home(sidle).free_play;
    let row: &GameRow = rows.iter().find(|row| row.title.en() == title).unwrap();
    sidle.send(row.event.clone());
    assert_eq!(sidle.view().dialog, None);
}

fn calendar(sidle: &Headless) -> CalendarView {
    match sidle.view().dialog {
        Some(DialogView::Daily(calendar)) => calendar,
        other => panic!("{other:?}"),
    }
}

#[test]
fn only_a_first_launch_without_a_link_is_welcomed() {
    let mut sidle = Headless::welcome();
    sidle.close_and_relaunch();
    assert_eq!(sidle.view().dialog, Some(DialogView::Welcome));
    sidle.send(Event::Escape);
    let first = journey::entry(Game::Jam, 1).unwrap().puzzle.start;
    assert_eq!(sidle.position(), first);
    sidle.close_and_relaunch();
    assert_eq!((sidle.view().dialog, sidle.position()), (None, first));
    assert_eq!(Headless::open(JAM).view().dialog, None);
}

#[test]
fn leaving_the_first_lesson_leads_back_to_the_welcome() {
    let mut sidle = Headless::welcome();
    sidle.send(Place::Lesson(0));
    assert_eq!(sidle.view().dialog, None);
    sidle.send(Event::Leave);
    assert_eq!(sidle.view().dialog, Some(DialogView::Welcome));
}

#[test]
fn free_play_and_each_course_are_found_as_they_were_left() {
    let mut sidle = Headless::welcome();
    let titles = ["Jam", "Tiles", "Challenge", "Endless"];
    let left = titles.map(|title| {
        play_freely(&mut sidle, title);
        dawdle(&mut sidle);
        sidle.position()
    });
    sidle.send_all([Pick::Level(Game::Jam, 1), Pick::Daily(Game::Tiles)]);
    sidle.close_and_relaunch();
    for (title, position) in titles.into_iter().zip(left) {
        play_freely(&mut sidle, title);
        assert_eq!(sidle.position(), position, "{title}");
    }
}

#[test]
fn a_card_names_the_game_that_it_opens_and_a_daily_changes_no_choice() {
    let mut sidle = Headless::open("sidle://jam?size=5&level=easy&seed=1");
    assert_eq!(home(&mut sidle).free_play[0].text.en(), "5×5 Easy");
    sidle.send(Event::CloseDialog);
    dawdle(&mut sidle);
    sidle.send(Pick::Daily(Game::Jam));
    dawdle(&mut sidle);
    let cards = home(&mut sidle);
    assert_eq!(cards.free_play[0].text.en(), "5×5 Easy, in progress");
    assert_eq!(cards.dailies[0].text.en(), "In progress");
    sidle.send_all(events![Event::CloseDialog, Control::New]);
    assert_eq!(sidle.game().kind.en(), "5×5 Easy");
}

#[test]
fn what_is_chosen_from_home_comes_with_no_offer_to_go_back() {
    for chosen in events![Pick::Level(Game::Jam, 3), Pick::Daily(Game::Jam)] {
        let mut sidle = Headless::open(JAM);
        dawdle(&mut sidle);
        let position = sidle.position();
        sidle.send(chosen);
        assert!(!sidle.offers_way_back());
        play_freely(&mut sidle, "Jam");
        assert_eq!(sidle.position(), position);
    }
}

#[test]
fn a_level_that_is_won_says_so_aloud_and_names_the_way_on() {
    let mut sidle = Headless::open("sidle://journey?level=1");
    sidle.win(Metric::Slides);
    assert_has(sidle.said().en(), "Solved. Three stars!");
    assert_has(sidle.said().en(), "Space opens the next level.");
}

#[test]
fn home_tells_how_far_a_journey_has_come() {
    let mut sidle = Headless::open("sidle://journey?level=17");
    sidle.win(Metric::Slides);
    assert_eq!(
        home(&mut sidle).resume.unwrap().text.en(),
        "Level 17, First steps"
    );
    sidle.send(Pick::Daily(Game::Jam));
    sidle.close_and_relaunch();
    let home = home(&mut sidle);
    assert_eq!(home.journeys[0].1.text.en(), "Level 18. 3 stars in all");
    assert_eq!(home.journeys[1].1.text.en(), "Level 1");
}

#[test]
fn a_past_daily_is_playable_and_no_part_of_a_streak() {
    let mut sidle = Headless::open(JAM);
    sidle.send(Dialog::Daily);
    let march = calendar(&sidle);
    assert_eq!(
        (march.pager.title.en().as_str(), march.first_weekday),
        ("March 2026", 6)
    );
    assert_eq!(march.days.iter().filter(|day| day.play.enabled).count(), 1);
    assert!(!march.pager.later.enabled);

    sidle.send(march.pager.earlier.event.clone());
    let february = calendar(&sidle);
    assert_eq!(february.days.len(), 28);
    sidle.send(february.days[27].play.event.clone());
    assert_has(sidle.game().subtitle.unwrap().en(), "From 2026-02-28");
    sidle.win(Metric::Slides);
    sidle.press("Daily jam");
    sidle.win(Metric::Slides);
    sidle.close_and_relaunch();
    assert_eq!(
        home(&mut sidle).dailies[0].text.en(),
        "Solved. Streak: 1 day"
    );
    sidle.send_all(events![Dialog::Daily, Control::Turn(-1)]);
    assert_eq!(
        calendar(&sidle).days[27].play.label.en(),
        "28 February, Jam, solved later"
    );
}

#[test]
fn three_perfect_solves_offer_a_harder_level() {
    let mut sidle = Headless::welcome();
    for (seed, is_perfect) in [(1, true), (1, true), (2, false), (3, true), (4, true)] {
        assert!(!sidle.offers("Try 6×6 Medium"));
        sidle.follow_link(&jam_link(6, "easy", seed));
        sidle.send(Control::Restart);
        if !is_perfect {
            go_there_and_back(&mut sidle);
            go_there_and_back(&mut sidle);
        }
        sidle.win(Metric::Slides);
        sidle.close_and_relaunch();
    }
    sidle.press("Try 6×6 Medium");
    assert_eq!(sidle.game().kind.en(), "6×6 Medium");
}

#[test]
fn the_four_boards_lead_to_endless() {
    let mut sidle = Headless::open(CHALLENGE);
    for _ in 0..4 {
        sidle.win(Metric::Cells);
        sidle.wait(1000);
    }
    sidle.press("Play Endless");
    assert_eq!(sidle.game().kind.en(), "Endless");
}

#[test]
fn the_panel_holds_no_figure_of_another_puzzle() {
    let mut sidle = Headless::open(JAM);
    sidle.win(Metric::Slides);
    sidle.send(Control::New);

    let labels: Vec<_> = sidle.stats().iter().map(|stat| stat.label.en()).collect();
    assert_eq!(labels, ["Moves", "Fewest possible"]);
    assert!(sidle.jam_best().is_some());
}
