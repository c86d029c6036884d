//! The first launch, Home, the calendar, and where a win points.

use sidle_play::dialogs::calendar::CalendarView;
use sidle_play::dialogs::home::HomeView;
use sidle_protocol::journey;

use crate::prelude::*;

pub(crate) fn home(sidle: &mut Headless) -> HomeView {
    sidle.send(Dialog::Home);
    dialog!(sidle, Home)
}

fn play_freely(sidle: &mut Headless, title: &Text) {
    let rows = home(sidle).free_play;
    let row: &GameRow = rows.iter().find(|row| row.title == *title).unwrap();
    sidle.send(row.event.clone());
    assert_eq!(sidle.view().dialog, None);
}

fn calendar(sidle: &Headless) -> CalendarView {
    dialog!(sidle, Daily)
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
    let [jam, tiles] = [Game::Jam, Game::Tiles].map(|game| text!("game", game));
    let titles = [jam, tiles, text!("name-challenge"), text!("name-endless")];
    let left = titles.each_ref().map(|title| {
        play_freely(&mut sidle, title);
        dawdle(&mut sidle);
        sidle.position()
    });
    send!(sidle: Pick::Level(Game::Jam, 1), Pick::Daily(Game::Tiles));
    sidle.close_and_relaunch();
    for (title, position) in titles.iter().zip(left) {
        play_freely(&mut sidle, title);
        assert_eq!(sidle.position(), position, "{title}");
    }
}

#[test]
fn a_card_names_the_game_that_it_opens_and_a_daily_changes_no_choice() {
    let mut sidle = Headless::open("sidle://jam?size=5&level=easy&seed=1");
    assert_eq!(home(&mut sidle).free_play[0].text, graded(5, "easy"));
    sidle.send(Event::CloseDialog);
    dawdle(&mut sidle);
    sidle.send(Pick::Daily(Game::Jam));
    dawdle(&mut sidle);
    let cards = home(&mut sidle);
    let expected = text!("home-begun", kind = graded(5, "easy"));
    assert_eq!(cards.free_play[0].text, expected);
    let expected = text!("daily-streak", state = "begun", days = 0);
    assert_eq!(cards.dailies[0].text, expected);
    send!(sidle: Event::CloseDialog, Control::New);
    assert_eq!(sidle.game().kind, graded(5, "easy"));
}

#[test]
fn what_is_chosen_from_home_comes_with_no_offer_to_go_back() {
    for chosen in events![Pick::Level(Game::Jam, 3), Pick::Daily(Game::Jam)] {
        let mut sidle = begun(JAM);
        let position = sidle.position();
        sidle.send(chosen);
        assert!(!sidle.offers_way_back());
        play_freely(&mut sidle, &text!("game", game = Game::Jam));
        assert_eq!(sidle.position(), position);
    }
}

#[test]
fn a_level_that_is_won_says_so_aloud_and_names_the_way_on() {
    let mut sidle = Headless::open("sidle://journey?level=1");
    sidle.win(Metric::Slides);
    assert_has!(sidle.said() => "level-solved");
    assert_has!(sidle.said() => "level-stars", stars = 3);
    assert_has!(sidle.said() => "level-onward");
}

#[test]
fn home_tells_how_far_a_journey_has_come() {
    let mut sidle = Headless::open("sidle://journey?level=17");
    sidle.win(Metric::Slides);
    let (kind, subtitle) = (text!("name-level", level = 17), "first-steps");
    let resume = home(&mut sidle).resume.unwrap();
    assert_has!(resume.text => "name-subtitled", kind, subtitle);
    sidle.send(Pick::Daily(Game::Jam));
    sidle.close_and_relaunch();
    let home = home(&mut sidle);
    let [jam, tiles] = [0, 1].map(|it| &home.journeys[it].1.text);
    assert_has!(jam => "journey-progress", level = 18, stars = 3);
    assert_has!(tiles => "journey-progress", level = 1, stars = 0);
}

#[test]
fn a_past_daily_is_playable_and_no_part_of_a_streak() {
    let mut sidle = Headless::open(JAM);
    sidle.send(Dialog::Daily);
    let march = calendar(&sidle);
    assert_has!(march.pager.title => "calendar-month", month = 3, year = 2026);
    assert_eq!(march.first_weekday, 6);
    assert_eq!(march.days.iter().filter(|day| day.play.enabled).count(), 1);
    assert!(!march.pager.later.enabled);

    sidle.send(march.pager.earlier.event.clone());
    let february = calendar(&sidle);
    assert_eq!(february.days.len(), 28);
    sidle.send(february.days[27].play.event.clone());
    assert_has!(sidle.game().subtitle.unwrap() => "subtitle-late", day = "2026-02-28");
    sidle.win(Metric::Slides);
    sidle.press(text!("button-daily", game = Game::Jam));
    sidle.win(Metric::Slides);
    sidle.close_and_relaunch();
    let expected = text!("daily-streak", state = "won", days = 1);
    assert_eq!(home(&mut sidle).dailies[0].text, expected);
    send!(sidle: Dialog::Daily, Control::Turn(-1));
    let (cell, game) = (calendar(&sidle).days.remove(27).play.label, Game::Jam);
    assert_has!(cell => "calendar-day", day = 28, month = 2, game);
    assert_has!(cell => "calendar-day", solved = "late");
}

#[test]
fn three_perfect_solves_offer_a_harder_level() {
    let mut sidle = Headless::welcome();
    for (seed, is_perfect) in [(1, true), (1, true), (2, false), (3, true), (4, true)] {
        assert!(!sidle.offers(text!("button-try-harder", kind = graded(6, "medium"))));
        sidle.follow_link(&jam_link(6, "easy", seed));
        sidle.send(Control::Restart);
        if !is_perfect {
            go_there_and_back(&mut sidle);
            go_there_and_back(&mut sidle);
        }
        sidle.win(Metric::Slides);
        sidle.close_and_relaunch();
    }
    sidle.press(text!("button-try-harder", kind = graded(6, "medium")));
    assert_eq!(sidle.game().kind, graded(6, "medium"));
}

#[test]
fn the_four_boards_lead_to_endless() {
    let mut sidle = Headless::open(CHALLENGE);
    clear_stages(&mut sidle, 4);
    press!(sidle: "button-play-endless");
    assert_eq!(sidle.game().kind, text!("name-endless"));
}

#[test]
fn the_panel_holds_no_figure_of_another_puzzle() {
    let mut sidle = won(JAM);
    sidle.send(Control::New);

    let labels = Vec::from_iter(sidle.stats().into_iter().map(|stat| stat.label));
    assert_eq!(labels, [text!("figure-moves"), text!("figure-fewest")]);
    assert!(sidle.jam_best().is_some());
}
