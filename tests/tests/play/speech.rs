//! Playing without sight: only keys go in, and only labels and announcements come out.

use sidle_play::board::BoardEvent;
use sidle_play::dialogs::history::HistoryEvent;
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::screens::Place;
use sidle_play::screens::challenge::ChallengeEvent;
use sidle_play::{Control, Event, Key, Sound};
use sidle_protocol::Method;
use sidle_protocol::rules::{Direction, Metric, Move, Position, write_moves};
use sidle_tests::headless::{Headless, shortest};

use crate::boards::{CHAIN, CHALLENGE, English, JAM, TILES, assert_has, dawdle, jam_link};
use crate::challenge::run_out;

/// A player with a keyboard and a screen reader, who can't look at the position.
struct Listener(Headless);

impl Listener {
    fn key(&mut self, key: Key) -> String {
        self.0.send(key);
        self.0.said().en()
    }

    fn arrow(&mut self, direction: Direction) -> String {
        self.key(Key::Arrow(direction))
    }

    fn labels(&self) -> Vec<String> {
        let pieces = self.0.board().pieces.into_iter();
        pieces.map(|piece| piece.label.en()).collect()
    }

    fn type_moves(&mut self, text: &str) -> String {
        let typed = Event::Board(BoardEvent::TypedMoves(text.to_owned()));
        self.0.send_all(events![Dialog::Words, typed]);
        self.0.said().en()
    }

    /// Walks the cursor to the top, and then reads each row.
    fn hear_rows(&mut self) -> Vec<String> {
        self.key(Key::Explore);
        while self.arrow(Direction::Up) != "Edge." {}
        let mut rows = Vec::new();
        loop {
            let line = self.key(Key::ReadRow);
            let row = line.strip_prefix(&format!("Row {}: ", rows.len() + 1));
            rows.push(row.unwrap().trim_end_matches('.').to_owned());
            if self.arrow(Direction::Down) == "Edge." {
                self.0.send(Event::Escape);
                return rows;
            }
        }
    }

    /// Works out the lot from the status and the vehicles' labels.
    fn hear_lot(&mut self) -> Position {
        let status = self.key(Key::Status);
        let side = numbers(&status)[0];
        let mut squares = vec!['o'; side * side];
        for label in self.labels() {
            let (line, first, last) = match numbers(&label)[..] {
                [line, first, last, ..] => (line - 1, first - 1, last - 1),
                _ => panic!("{label}"),
            };
            for along in first..=last {
                let (row, column) = match label.contains("horizontal") {
                    true => (line, along),
                    false => (along, line),
                };
                squares[row * side + column] = label.chars().last().unwrap();
            }
        }
        let mut edges = ["top", "bottom"].into_iter();
        let exit = edges.find(|edge| status.contains(&format!("exit is at the {edge}")));
        let exit = exit.map(|edge| format!(":{edge}")).unwrap_or_default();
        (String::from_iter(squares) + &exit).parse().unwrap()
    }

    /// Goes round the vehicles until the right one is held, slides it, and lets go.
    fn slide(&mut self, step: Move) -> String {
        let Move::Slide(slide) = step else {
            panic!("{step}");
        };
        let labels = self.labels();
        let label = labels.iter().find(|label| label.ends_with(slide.vehicle));
        let name = match slide.vehicle {
            'A' => "starred car".to_owned(),
            _ => label.unwrap().split(" with").next().unwrap().to_lowercase(),
        };
        let is_found = labels.iter().any(|_| {
            self.arrow(Direction::Right);
            let is_wanted = self
                .key(Key::Act)
                .starts_with(&format!("Holding the {name},"));
            is_wanted || self.key(Key::Act) != "Released."
        });
        assert!(is_found, "{name}");
        let way = [Direction::Left, Direction::Right][usize::from(slide.by > 0)];
        let reports = (0..slide.by.abs()).map(|_| self.arrow(way));
        let report = reports.last().unwrap();
        assert_has(report.to_lowercase(), name);
        self.0.send(Event::Escape);
        report
    }
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|letter: char| !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn tiles_can_be_won_by_ear() {
    let mut listener = Listener(Headless::open(TILES));
    let heard = listener.hear_rows().join("/").replace("gap", "0");
    assert_has(listener.key(Key::Status), " 0 moves.");
    let route = shortest(&heard.parse().unwrap(), Metric::Cells);
    let (by_arrow, typed) = route.split_at(route.len() / 2);
    for &step in by_arrow {
        let Move::Push(push) = step else {
            panic!("{step}");
        };
        for _ in 0..push.tiles {
            let said = listener.arrow(push.direction);
            let [tile, row, column, ..] = numbers(&said)[..] else {
                panic!("{said}");
            };
            let label = &listener.labels()[tile - 1];
            assert!(label.starts_with(&format!(
                "Tile {tile}, row {row}, column {column}, can move"
            )));
            assert_has(said, "of 8 in place");
        }
    }
    listener.0.hold_calls();
    assert_has(listener.type_moves(&write_moves(typed)), "Solved");
}

#[test]
fn a_jam_and_a_challenge_stage_can_be_won_by_ear() {
    for (link, metric, victory) in [
        (
            jam_link(5, "easy", 3).as_str(),
            Metric::Slides,
            "Solved perfectly!",
        ),
        (CHALLENGE, Metric::Cells, "Stage 1 cleared!"),
    ] {
        let mut listener = Listener(Headless::open(link));
        let route = shortest(&listener.hear_lot(), metric);
        let reports = route.into_iter().map(|step| listener.slide(step));
        assert_has(reports.last().unwrap(), victory);
    }
}

#[test]
fn a_chain_of_blockers_can_be_traced_by_exploring_and_then_typed() {
    let mut listener = Listener(Headless::open(CHAIN));
    assert_eq!(
        listener.key(Key::Blockers),
        "Starred car. Up: 2 free squares, then the green truck. Down: blocked by the edge."
    );
    assert_has(listener.key(Key::Explore), "Starred car, row 5, column 3.");
    assert_eq!(listener.arrow(Direction::Up), "Empty, row 4, column 3.");
    assert_eq!(listener.key(Key::Blockers), "No vehicle is here.");
    assert_eq!(
        listener.key(Key::ReadColumn),
        "Column 3: empty, green truck, empty, empty, starred car, starred car."
    );
    listener.arrow(Direction::Up);
    listener.arrow(Direction::Up);
    assert_has(
        listener.key(Key::Blockers),
        "Right: 1 free square, then the yellow car.",
    );
    assert_has(listener.key(Key::Status), " 0 moves.");
    assert_has(listener.key(Key::Act), "Holding the green truck");
    assert_has(listener.type_moves("D-1 C+2 B+2 A-4"), "Solved");
    assert_eq!(listener.0.sounds, [Sound::Slide, Sound::Won]);
}

#[test]
fn a_typed_list_with_one_bad_move_names_it_and_plays_none() {
    let mut listener = Listener(Headless::open(CHAIN));
    assert_has(listener.type_moves("D-1 B+2"), "Move 2 (B+2) is illegal");
    let Some(DialogView::Words(words)) = listener.0.view().dialog else {
        panic!("the dialog closed");
    };
    assert_eq!(words.fault.map(|it| it.en()), Some(listener.0.said().en()));
    assert_eq!(listener.0.count("Moves"), 0);
}

#[test]
fn the_same_words_twice_are_two_announcements() {
    let mut listener = Listener(Headless::open(TILES));
    assert_eq!(listener.key(Key::Status), listener.key(Key::Status));
    let [.., earlier, later] = &listener.0.chrome().announcements[..] else {
        panic!("only one line was spoken");
    };
    assert_eq!(earlier.text, later.text);
    assert_ne!(earlier.number, later.number);
}

#[test]
fn of_a_long_typed_list_only_the_end_is_spoken() {
    let mut sidle = Headless::open("sidle://tiles?board=1,2,3/4,5,6/0,7,8");
    sidle.send(BoardEvent::TypedMoves("D U D U L".into()));
    assert!(
        sidle
            .said()
            .en()
            .starts_with("Played 5 moves. The last: Tile 7 left"),
        "{}",
        sidle.said().en()
    );
}

type Scene = fn(&mut Headless);

/// Each screen and state that a key can be pressed in: its name, its link, and the way there.
fn scenes() -> Vec<(&'static str, &'static str, Scene)> {
    fn win(sidle: &mut Headless) {
        sidle.win(Metric::Cells);
    }
    let free_play: [(&str, Scene); 8] = [
        ("untouched", |_| {}),
        ("under way", |sidle| _ = dawdle(sidle)),
        ("hinted", |sidle| sidle.send(Control::Hint)),
        ("solving", |sidle| {
            sidle.send(BoardEvent::SolveWith(Method::Best))
        }),
        ("won", win),
        ("review", |sidle| {
            win(sidle);
            sidle.send(Control::Review);
        }),
        ("replay", |sidle| {
            win(sidle);
            sidle.send_all(events![Dialog::History, HistoryEvent::Replay(0)]);
        }),
        ("dealing", |sidle| {
            sidle.hold_calls();
            sidle.send(Control::New);
            sidle.wait(200);
        }),
    ];
    let others: [(&str, Scene); 8] = [
        ("playing", |sidle| _ = dawdle(sidle)),
        ("cleared", win),
        ("lost", run_out),
        ("solution", |sidle| {
            run_out(sidle);
            sidle.send(ChallengeEvent::ShowSolution);
        }),
        ("tile lesson", |sidle| sidle.send(Place::Lesson(0))),
        ("jam lesson", |sidle| sidle.send(Place::Lesson(9))),
        ("step done", |sidle| {
            sidle.send(Place::Lesson(9));
            sidle.play("B-2 C+2 A-4");
        }),
        ("step failed", |sidle| {
            sidle.send(Place::Lesson(9));
            sidle.play("B+2 B-1 C+2 A-4");
        }),
    ];
    let links = [(TILES, free_play), (JAM, free_play), (CHALLENGE, others)].into_iter();
    links
        .flat_map(|(link, scenes)| scenes.map(|(name, scene)| (name, link, scene)))
        .collect()
}

#[test]
fn every_key_on_every_screen_is_heard() {
    let commands = events![
        Control::Undo,
        Control::Redo,
        Control::Hint,
        Control::Why,
        Control::Solve,
        Control::Pause,
        Control::New,
        Control::Restart,
        Control::Review,
        Control::Retry
    ];
    let questions = [
        Key::Act,
        Key::Explore,
        Key::ReadRow,
        Key::ReadColumn,
        Key::Blockers,
        Key::Status,
    ];
    let keys = Direction::ALL.map(Key::Arrow).into_iter().chain(questions);
    let mut silent = Vec::new();
    for event in keys.map(Event::Key).chain(commands) {
        for (name, link, scene) in scenes() {
            let mut sidle = Headless::open(link);
            scene(&mut sidle);
            let before = (sidle.chrome().announcements, sidle.view().dialog);
            sidle.focused.clear();
            sidle.send(event.clone());
            if name == "dealing" {
                sidle.wait(200);
            }
            let after = (sidle.chrome().announcements, sidle.view().dialog);
            // A screen reader itself reads out a dialog that opens and a piece that takes the focus.
            let is_heard = after != before || !sidle.focused.is_empty();
            if !is_heard {
                silent.push(format!("{event:?} in {link}, {name}"));
            }
        }
    }
    assert!(silent.is_empty(), "{silent:#?}");
}

#[test]
fn a_launch_announces_the_board() {
    for (name, link, scene) in scenes() {
        let mut sidle = Headless::open(link);
        scene(&mut sidle);
        sidle.close_and_relaunch();
        let lines = sidle.chrome().announcements.into_iter();
        let said: String = lines.map(|line| line.text.en()).collect();
        let subject = sidle.title().unwrap_or(sidle.board().label).en();
        assert!(said.contains(&subject), "{link}, {name}: {said:?}");
    }
}
