//! What a restless player might do next, including things that no button offers just then.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use sidle_play::view::{DialogView, View};
use sidle_play::{Choice, Dialog, Event, Key, Keystroke, Piece};
use sidle_protocol::coaching::Part;
use sidle_protocol::commands::Contents;
use sidle_protocol::rules::jam::Level;
use sidle_protocol::rules::{Direction, Metric, Move, Position};
use sidle_protocol::saved::{KeyCommand, Keys, Mode, Settings};
use sidle_protocol::{Category, Game, Method, Signal};
use sidle_tests::headless::shortest;

use super::network::is_big;
use crate::boards::{CHAIN, CHALLENGE, jam_link, legal_moves, tiles_link};

const METHODS: [Method; 3] = [Method::Best, Method::Frame, Method::Strips];

pub(super) fn choose(view: &View, dice: &mut ChaCha8Rng) -> Vec<Event> {
    let position = view.board.as_ref().map(|board| &board.position);
    match (dice.random_range(0..100), position) {
        (0..60, _) if view.resume.is_some() => vec![Event::PauseClock],
        (0..4, Some(position)) => good_moves(position, dice),
        (4..20, Some(position)) => gesture(position, pick(&legal_moves(position), dice)),
        (20..40, _) => vec![touch(dice)],
        (40..58, _) if !view.toolbar.is_empty() => vec![pick(&view.toolbar, dice).event],
        (58..78, _) => vec![command(dice)],
        (78..82, _) => vec![Event::Settings(changed(view.settings, dice))],
        (82..85, _) => {
            let open = pick(&[Event::Open, Event::OpenOnBudget, Event::Mend], dice);
            vec![Event::Show(Dialog::Open), Event::OpenText(text(dice)), open]
        }
        (85..87, _) => {
            let row = dice.random_range(0..2);
            let revisit = pick(
                &[
                    Event::ReplaySolve(row),
                    Event::ReviewSolve(row),
                    Event::ShareSolve(row),
                ],
                dice,
            );
            vec![Event::Show(Dialog::History), Event::Focused(None), revisit]
        }
        (87..94, _) => vec![departure(dice)],
        (94, _) => rebinding(dice),
        _ => vec![Event::Escape],
    }
}

fn rebinding(dice: &mut ChaCha8Rng) -> Vec<Event> {
    // The referee tells an undo by its event, so no stroke here may come to mean one.
    let commands = Vec::from_iter(KeyCommand::all().filter(|&it| it != KeyCommand::Undo));
    let usual = Keys::default();
    let preset = pick(&[usual, usual.with_wasd(), usual.with_arrows(true)], dice);
    let first = pick(
        &[Event::Keys(preset), Event::Rebind(pick(&commands, dice))],
        dice,
    );
    vec![
        Event::Show(Dialog::Keys),
        first,
        keystroke(dice),
        Event::Escape,
    ]
}

fn keystroke(dice: &mut ChaCha8Rng) -> Event {
    let keys = [
        "w", "a", "S", "d", "p", "q", " ", "Enter", "Tab", "ArrowUp", "ß", "",
    ];
    let mut stroke = Keystroke::new(pick(&keys, dice));
    (stroke.is_repeat, stroke.control) = (dice.random_ratio(1, 8), dice.random_ratio(1, 8));
    Event::Keystroke(stroke)
}

/// Puts work at risk, far more often than a player would: some is done, and then left.
pub(super) fn tempt_fate(view: &View, dice: &mut ChaCha8Rng) -> Vec<Event> {
    let Some(position) = view.board.as_ref().map(|board| &board.position) else {
        return vec![departure(dice)];
    };
    if let Some(DialogView::Unfinished(rows)) = &view.dialog
        && !rows.is_empty()
    {
        let row = pick(rows, dice);
        let toggle = row.remove.map(|button| button.event);
        return Vec::from_iter(pick(&[toggle, Some(row.event)], dice));
    }
    let a_move = gesture(position, pick(&legal_moves(position), dice));
    let (work, sequel) = match dice.random_range(0..20) {
        0..7 => (a_move, Event::New),
        7..11 => (a_move, Event::Restart),
        11 => (a_move, Event::GoBack),
        12 => (a_move, Event::Learn(pick(&[0, 6, 9], dice))),
        13 => (
            vec![Event::GoToStep(dice.random_range(0..4))],
            departure(dice),
        ),
        14 => (a_move, departure(dice)),
        15 | 16 => {
            let typing = Event::OpenText(text(dice));
            (vec![Event::Show(Dialog::Open), typing], departure(dice))
        }
        17 => {
            let moves = pick(&legal_moves(position), dice).to_string();
            let sequel = pick(&[Event::TypedMoves(moves.clone()), departure(dice)], dice);
            let typing = Event::MovesText(moves);
            (vec![Event::Show(Dialog::Words), typing], sequel)
        }
        _ => {
            let place = dice.random_range(0..14);
            let edit = pick(&[Event::Delete(place as u64), Event::Undelete(place)], dice);
            (vec![Event::Show(Dialog::Unfinished)], edit)
        }
    };
    [work, vec![sequel]].concat()
}

fn pick<T: Clone>(choices: &[T], dice: &mut ChaCha8Rng) -> T {
    choices[dice.random_range(0..choices.len())].clone()
}

/// Without these, hardly any game would be won.
fn good_moves(position: &Position, dice: &mut ChaCha8Rng) -> Vec<Event> {
    if is_big(position) {
        return vec![Event::Deal(Choice::Tiles { size: 3 })];
    }
    let mut position = position.clone();
    let mut events = Vec::new();
    for step in shortest(&position, pick(&[Metric::Cells, Metric::Slides], dice)) {
        events.extend(gesture(&position, step));
        position = position.after(step).unwrap();
    }
    events
}

fn gesture(position: &Position, step: Move) -> Vec<Event> {
    match (position, step) {
        (Position::Tiles(board), Move::Push(push)) => {
            let tile = board.tiles()[board.pushed_square(push).unwrap()];
            vec![Event::Tap(Piece::Tile(tile))]
        }
        (_, Move::Slide(slide)) => vec![Event::Drag(slide.vehicle, slide.by.into()), Event::Drop],
        _ => unreachable!("a push on a jam"),
    }
}

fn touch(dice: &mut ChaCha8Rng) -> Event {
    let (tile, letter) = (dice.random_range(0..11), dice.random_range('A'..='H'));
    let piece = pick(&[Piece::Tile(tile), Piece::Vehicle(letter)], dice);
    let direction = pick(&Direction::ALL, dice);
    let finger = pick(&[dice.random_range(-7.0..7.0), 0.6, -1.0, f32::NAN], dice);
    let keys = [
        Key::Explore,
        Key::ReadRow,
        Key::ReadColumn,
        Key::Blockers,
        Key::Status,
    ];
    let typed = ["L", "u2", "R", "D", "A+1", "B-1", "C+2", "", "?"];
    let touches = [
        Event::Tap(piece),
        Event::Press(piece),
        Event::Hover(tile),
        Event::Swipe(tile, direction),
        Event::Drag(letter, finger),
        Event::Drop,
        Event::DragLost,
        Event::SlideHeld(dice.random_range(-3..=3)),
        Event::Nudge(pick(&[-1, 1], dice)),
        Event::HoldNext,
        Event::Focused(Some(piece)),
        Event::Key(Key::Arrow(direction)),
        Event::Key(Key::Act),
        keystroke(dice),
        Event::Key(pick(&keys, dice)),
        Event::TypedMoves(pick(&typed, dice).to_owned()),
        Event::MovesText(pick(&typed, dice).to_owned()),
    ];
    pick(&touches, dice)
}

fn command(dice: &mut ChaCha8Rng) -> Event {
    let dialogs = [
        Dialog::Menu,
        Dialog::Picker,
        Dialog::Open,
        Dialog::Words,
        Dialog::Daily,
        Dialog::Unfinished,
        Dialog::Lessons,
        Dialog::Settings,
        Dialog::Erase,
        Dialog::HowToPlay,
        Dialog::Drills,
        Dialog::Home,
        Dialog::Levels(Game::Jam),
        Dialog::Share,
        Dialog::Sheet,
    ];
    let place = dice.random_range(0..14);
    let rare = [
        Event::Export(Contents::Player),
        Event::Export(Contents::Spreadsheet),
        Event::Import,
    ];
    let commands = [
        Event::Undo,
        Event::Redo,
        Event::Hint,
        Event::Why,
        Event::Solve,
        Event::SolveWith(pick(&METHODS, dice)),
        Event::PlaySoFar,
        Event::Pause,
        pick(&[Event::PauseClock, Event::NewSession], dice),
        Event::Step,
        Event::ChangeSpeed,
        Event::Stop,
        Event::Review,
        Event::ReviewStage(dice.random_range(0..5)),
        Event::ShowSolution,
        Event::WriteSolution,
        Event::Seek(dice.random_range(0..30)),
        Event::NextMistake,
        Event::Retry,
        Event::NextStep,
        Event::Show(pick(&dialogs, dice)),
        Event::Turn(pick(&[-1, 1, i8::MIN], dice)),
        Event::CloseDialog,
        pick(&[Event::DismissNotice, Event::DismissPassing], dice),
        pick(&[Event::Delete(place as u64), Event::Undelete(place)], dice),
        Event::GoToStep(dice.random_range(0..5)),
        Event::Browse(Category::Pasted, dice.random_range(0..3)),
        Event::Signal(pick(&[Signal::Hidden, Signal::Shown], dice)),
        pick(
            &[
                Event::CopyLink,
                Event::CopyBoard,
                Event::Share,
                Event::SharePicture,
            ],
            dice,
        ),
        pick(
            &[
                Event::OpenGoal("first".into()),
                Event::OpenGoal("1 2/".into()),
                Event::OpenCar('B'),
                Event::OpenAsPair(true),
                Event::OpenText("R2 D L2 U".into()),
            ],
            dice,
        ),
        pick(&rare, dice),
    ];
    pick(&commands, dice)
}

fn departure(dice: &mut ChaCha8Rng) -> Event {
    let (size, level) = (5, Level::Easy);
    let choices = [
        Choice::Tiles { size: 3 },
        Choice::Jam { size, level },
        Choice::Challenge,
        Choice::Endless,
    ];
    let departures = [
        Event::Restart,
        Event::GoBack,
        Event::Resume(dice.random_range(0..13)),
        Event::Close,
        Event::Deal(pick(&choices, dice)),
        Event::Switch(pick(&[Mode::Tiles, Mode::Jam, Mode::Challenge], dice)),
        Event::Signal(Signal::Link(text(dice))),
        Event::Signal(Signal::Link(text(dice))),
        pick(&[Event::Daily(Game::Tiles), Event::New, Event::New], dice),
        Event::Learn(dice.random_range(0..13)),
        Event::FreePlay(pick(&choices, dice)),
        Event::Level(
            pick(&[Game::Jam, Game::Tiles], dice),
            dice.random_range(0..4),
        ),
        Event::Drill(
            4,
            pick(&METHODS, dice),
            pick(&[Part::Row(0), Part::Corner, Part::Row(7)], dice),
        ),
    ];
    pick(&departures, dice)
}

/// Few seeds, so that the same puzzles keep coming back.
fn text(dice: &mut ChaCha8Rng) -> String {
    let seed = dice.random_range(0..4);
    let others = [
        CHALLENGE,
        CHAIN,
        "1 2 3/4 5 6/0 7 8",
        "2 1/3 0",
        "oooooo/oooooo/AAoBBo/oooooo/oooooo/oooooo",
        "sidle://tiles?size=11",
        "2",
    ];
    let other = pick(&others, dice).to_owned();
    pick(
        &[tiles_link(3, seed), jam_link(5, "easy", seed), other],
        dice,
    )
}

fn changed(settings: Settings, dice: &mut ChaCha8Rng) -> Settings {
    Settings {
        counter: dice.random_ratio(1, 6),
        gentle_hints: dice.random(),
        move_on_hover: dice.random(),
        tile_metric: pick(&[Metric::Cells, Metric::Slides], dice),
        hint_method: pick(&METHODS, dice),
        ..settings
    }
}
