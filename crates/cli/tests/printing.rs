//! `sheet` and `draw`, run in a folder of their own.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use sidle_words::text;

const EASY: &str = "1 2 3/4 5 6/0 7 8";
const IMPOSSIBLE: &str = "1 2 3/4 5 6/8 7 0";
const SEEDED: &str = "sidle://jam?size=6&level=easy&seed=7&v=1";

struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
            .join("printing")
            .join(name);
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// The exit status, and all that was printed.
    fn run(&self, arguments: &[&str], input: &str) -> (i32, String) {
        let mut child = Command::new(env!("CARGO_BIN_EXE_sidle-cli"))
            .args(arguments)
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        (output.status.code().unwrap(), printed)
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.join(name)).unwrap()).into()
    }
}

#[test]
fn a_sheet_takes_boards_and_links_as_arguments_or_as_input() {
    let folder = Folder::new("either");
    let (status, printed) = folder.run(&["sheet", EASY, SEEDED, "--output", "a.pdf"], "");
    assert_eq!((status, &*printed), (0, "Wrote 2 puzzles to a.pdf.\n"));
    folder.run(
        &["sheet", "--output", "b.pdf"],
        &format!("{EASY}\n\n{SEEDED}\n"),
    );
    let pdf = folder.read("a.pdf");
    assert_eq!(pdf, folder.read("b.pdf"));
    assert!(pdf.starts_with("%PDF-") && pdf.contains("595.28 841.89"));
    assert!(pdf.contains("jam?size=6&level=easy&seed=7") && pdf.contains("(L2)"));
}

#[test]
fn the_paper_and_the_web_address_can_be_chosen() {
    let folder = Folder::new("options");
    let sheet = [
        "sheet",
        SEEDED,
        "-o",
        "a.pdf",
        "--paper",
        "Letter",
        "--web-address",
    ];
    assert_eq!(
        folder.run(&[&sheet[..], &["example.org"]].concat(), "").0,
        2
    );
    assert_eq!(
        folder
            .run(&[&sheet[..], &["https://example.org/"]].concat(), "")
            .0,
        0
    );
    let pdf = folder.read("a.pdf");
    assert!(pdf.contains("0 0 612 792") && pdf.contains("(https://example.org/#jam?size=6"));
}

#[test]
fn a_bad_board_costs_only_itself() {
    let folder = Folder::new("bad");
    let input = format!("{EASY}\n{IMPOSSIBLE}\nsidle://nothing\n{SEEDED}\n");
    let (status, printed) = folder.run(&["sheet", "--output", "a.pdf"], &input);
    assert_eq!(status, 1);
    let unsolvable = format!("Line 2: {}", text!("engine-unsolvable"));
    for words in [&unsolvable, "Line 3: ", "Wrote 2 puzzles"] {
        assert!(printed.contains(words), "{printed}");
    }
    let (status, printed) = folder.run(&["sheet", EASY, IMPOSSIBLE, "-o", "a.pdf", "--json"], "");
    assert!(status == 1 && printed.contains("Board 2: "), "{printed}");
    assert!(printed.ends_with("{\"output\":\"a.pdf\",\"puzzles\":1}\n"));
}

#[test]
fn a_thousand_boards_fill_their_pages() {
    let folder = Folder::new("thousand");
    let (status, _) = folder.run(&["sheet", "-o", "a.pdf"], &"1 2/0 3\n".repeat(1000));
    assert_eq!(status, 0);
    assert_eq!(folder.read("a.pdf").matches("/Subtype /Link").count(), 1000);
}

#[test]
fn a_failure_spares_the_file_that_is_there() {
    let folder = Folder::new("spared");
    let names = ["a.pdf", "a.svg", "boards.txt"];
    for name in names {
        fs::write(folder.0.join(name), "old").unwrap();
    }
    let [nothing, unsolvable, repeated] = [
        text!("print-nothing"),
        text!("engine-unsolvable"),
        text!("rules-repeated", row = 2, column = 1, tile = 2, missing = 3),
    ]
    .map(|it| it.to_string());
    for (arguments, expected, words) in [
        (&["sheet", "-o", "a.pdf"][..], 1, &*nothing),
        (&["sheet", IMPOSSIBLE, "-o", "a.pdf"], 1, &unsolvable),
        (&["sheet", EASY, "-o", "boards.txt"], 2, "must end in .pdf"),
        (
            &["sheet", EASY, "-o", "missing/a.pdf"],
            1,
            "can't be written",
        ),
        (&["draw", "1 2/2 0", "-o", "a.svg"], 1, &repeated),
        (&["draw", EASY, "-o", "a.png"], 2, "must end in .svg"),
    ] {
        let (status, printed) = folder.run(arguments, "");
        assert!(
            status == expected && printed.contains(words),
            "{arguments:?}: {printed}"
        );
    }
    assert_eq!(names.map(|name| folder.read(name)), ["old"; 3]);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[test]
fn draw_gives_the_picture_that_the_app_shares() {
    let folder = Folder::new("draw");
    let (status, _) = folder.run(
        &[
            "draw",
            IMPOSSIBLE,
            "--output",
            "a.svg",
            "--caption",
            "<Try>",
        ],
        "",
    );
    assert_eq!(status, 0);
    let picture = sidle_print::picture(&IMPOSSIBLE.parse().unwrap(), "<Try>");
    assert_eq!(folder.read("a.svg"), picture.unwrap());
}
