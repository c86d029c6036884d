//! Links, and what the Open box takes.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sidle_protocol::rules::jam::Level;
use sidle_protocol::rules::{LONGEST_TEXT, Position};
use sidle_protocol::{Deal, Fault, Game, Link, Pasted, Sprint, invalid, journey};
use sidle_words::{Text, like, text};

const FOUR: Link = Link::Dealt(Deal::square(4), 12345);
const JAM: &str = "oooBoooooBooAAoBoooooooooooooooooooo";

fn board(text: &str) -> Link {
    Link::Board(text.parse().unwrap())
}

#[test]
fn each_link_has_one_written_form() {
    let hard = Link::Dealt(
        Deal::Jam {
            size: 6,
            level: Level::Hard,
        },
        u64::MAX,
    );
    let upright = "ooooxooBBoooooxooAooooAoo:top";
    for (link, text) in [
        (FOUR, "sidle://tiles?size=4&seed=12345&v=1"),
        (
            hard,
            "sidle://jam?size=6&level=hard&seed=18446744073709551615&v=1",
        ),
        (board("1 2 3/4 0 5"), "sidle://tiles?board=1,2,3/4,0,5"),
        (board(upright), &format!("sidle://jam?board={upright}")),
        (Link::Challenge, "sidle://challenge"),
        (Link::Endless { seed: 0 }, "sidle://endless?seed=0&v=1"),
        (
            Link::Sprint(Sprint {
                game: Game::Tiles,
                seed: 5,
                beat: Some(9),
            }),
            "sidle://sprint?game=tiles&seed=5&beat=9&v=1",
        ),
    ] {
        assert_eq!(link.to_string(), text);
        assert_eq!(text.parse(), Ok(link));
    }
}

#[test]
fn order_case_slashes_and_unknown_parameters_do_not_matter() {
    for text in [
        "sidle://tiles?seed=12345&size=4",
        "SIDLE://Tiles?SIZE=4X4&Seed=12345&V=1",
        "sidle://tiles/?size=4x4&seed=12345/",
        "sidle://tiles?utm_source=chat&size=4&seed=012345&size=4#top",
        "sidle://tiles?size=4&amp;seed=12345",
        "\u{feff} \"sidle://tiles?size=%34&seed=12345\"\r\n",
    ] {
        assert_eq!(text.parse(), Ok(FOUR), "{text}");
    }
}

#[test]
fn a_board_in_a_link_may_be_escaped_and_keeps_its_case() {
    for text in ["1%202%2F0%203", "1+2/0+3", "1,2,0,3/"] {
        assert_eq!(
            format!("sidle://tiles?board={text}").parse(),
            Ok(board("1 2/0 3"))
        );
    }
    assert_eq!(format!("SIDLE://JAM?BOARD={JAM}").parse(), Ok(board(JAM)));
    assert!(
        format!("sidle://jam?board={}", JAM.to_lowercase())
            .parse::<Link>()
            .is_err()
    );
}

#[test]
fn a_bad_link_names_its_cause() {
    let long = format!("sidle://tiles?size=4&seed=1&x={}", "y".repeat(LONGEST_TEXT));
    let texts = [
        "https://example.com",
        "sidle://chess",
        "sidle://tiles?size=4",
        "sidle://tiles?seed=4",
        "sidle://jam?size=6&seed=1",
        "sidle://endless",
        "sidle://sprint?seed=1&beat=256",
        "sidle://tiles?size=11&seed=1",
        "sidle://tiles?size=3&moves=32&seed=1&v=2",
        "sidle://jam?size=6x5&level=easy&seed=1",
        "sidle://jam?size=4&level=easy&seed=1",
        "sidle://jam?size=6&level=brutal&seed=1",
        "sidle://tiles?size=4&seed=-1",
        "sidle://tiles?size=4&seed=18446744073709551616",
        "sidle://tiles?size=4&seed=1&seed=2",
        "sidle://tiles?size=4&seed=1&v=0",
        "sidle://tiles?size=4&seed=1&v=2",
        "sidle://hexagons?v=99999999999999999999999",
        "sidle://tiles?board=1,2,2,0",
        &long,
    ];
    let told = texts.map(|text| match text.parse::<Link>() {
        Err(Fault::Invalid(why)) => format!("{text:.50}: {why}"),
        other => panic!("{text}: {other:?}"),
    });
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn a_link_is_found_inside_a_sentence() {
    let dotted = JAM.replace('o', ".");
    for (text, link) in [
        (format!("Try {FOUR}."), FOUR),
        (format!("_{FOUR}_。"), FOUR),
        (
            "https://example.org/?to=sidle%3A%2F%2Fchallenge&from=mail".into(),
            Link::Challenge,
        ),
        (format!("Sidle: daily, 52 moves! ({FOUR})\nYour turn"), FOUR),
        (format!("İ said “{FOUR}”, didn't I?"), FOUR),
        (format!("[this one]({FOUR}), or <sidle://challenge>"), FOUR),
        (
            format!("Stuck on sidle://jam?board={dotted}. Help!"),
            board(JAM),
        ),
        (
            "sidle://tiles?board=1 2 3/4 5 6/7 8 0".into(),
            board("1 2 3/4 5 6/7 8 0"),
        ),
        (
            "Is sidle://tiles?board=1,2/3,. solved?".into(),
            board("1 2/3 0"),
        ),
    ] {
        assert_eq!(text.parse(), Ok(Pasted::Link(link)), "{text}");
    }
}

#[test]
fn a_bare_number_or_board_is_taken() {
    for number in [" #12345\n", "No. 12345", "number 12345"] {
        assert_eq!(number.parse(), Ok(Pasted::Number(12345)));
    }
    let elsewhere = "https://example.org/x".parse::<Pasted>().unwrap_err();
    assert_eq!(elsewhere, invalid!("link-foreign"));
    assert_eq!("1 2\n_ 3".parse(), Ok(Pasted::Link(board("1 2/0 3"))));
    assert_eq!(format!("2 {JAM} 99").parse(), Ok(Pasted::Link(board(JAM))));
    for text in [
        "",
        "hello",
        "99999999999999999999",
        "see sidle://tiles?size=4.",
    ] {
        assert!(text.parse::<Pasted>().is_err(), "{text}");
    }
}

fn links() -> impl Strategy<Value = Link> {
    let tiles = (2..=5_u8, 2..=5_u8).prop_flat_map(|(width, height)| {
        let numbers = Just(Vec::from_iter(0..width * height)).prop_shuffle();
        numbers.prop_map(move |numbers| board(&format!("{width}x{height}:{numbers:?}")))
    });
    let jams = prop::collection::vec(any::<prop::sample::Index>(), 0..20).prop_map(|picks| {
        let start = JAM.parse::<sidle_protocol::rules::jam::Lot>().unwrap();
        Link::Board(Position::Jam(picks.iter().fold(start, |lot, pick| {
            lot.after(*pick.get(&Vec::from_iter(lot.slides()))).unwrap()
        })))
    });
    let levels = (5..=7_u8, select(&Level::ALL[..]), any::<u64>());
    prop_oneof![
        (3..=5_u8, any::<u64>()).prop_map(|(size, seed)| Link::Dealt(Deal::square(size), seed)),
        levels.prop_map(|(size, level, seed)| Link::Dealt(Deal::Jam { size, level }, seed)),
        any::<u64>().prop_map(|seed| Link::Endless { seed }),
        tiles,
        jams,
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_link_survives_a_sentence(
        link in links(),
        before in select(&["", "Try ", "Sidle: (", "é\n\""][..]),
        after in select(&["", ".", "), 3 times", "!\nBye", "\"", "..."][..]),
    ) {
        prop_assert_eq!(format!("{before}{link}{after}").parse(), Ok(Pasted::Link(link)));
    }

    #[test]
    fn a_mangled_link_gets_a_short_refusal_or_a_sound_reading(
        link in links(),
        at: prop::sample::Index,
        cut in 0..4_usize,
        noise in prop::collection::vec(any::<char>(), 0..300),
    ) {
        let mut text: Vec<char> = link.to_string().chars().collect();
        let at = at.index(text.len());
        text.splice(at..(at + cut).min(text.len()), noise.iter().copied().take(1 << (cut * 3)));
        match String::from_iter(text).parse() {
            Ok(Pasted::Link(read)) => prop_assert_eq!(read.to_string().parse(), Ok(read)),
            Ok(Pasted::Number(number)) => prop_assert!(false, "read as {number}"),
            Err(fault) => prop_assert!(fault.to_string().len() < 250, "{fault}"),
        }
    }
}

#[test]
fn a_web_address_opens_the_link_in_its_fragment() {
    for own in [
        "sidle://tiles?size=4&seed=12345&v=1",
        "sidle://tiles?board=1,2,3/4,5,6/7,0,8",
        "sidle://jam?size=6&level=hard&seed=18446744073709551615&v=1",
        "sidle://endless?seed=7&v=1",
        "sidle://challenge",
    ] {
        let link: Link = own.parse().unwrap();
        for site in [
            "https://a.example/sidle/",
            "HTTP://localhost:8415/?from=chat",
        ] {
            let address = own.replace("sidle://", &format!("{site}#"));
            assert_eq!(address.parse(), Ok(link.clone()), "{address}");
            let escaped: String = form_urlencoded::byte_serialize(address.as_bytes()).collect();
            for text in [
                format!("Sidle: sée http://b.example and ({address}), then #tiles."),
                format!("https://mail.example/out?url={escaped}&id=3"),
                address,
            ] {
                assert_eq!(text.parse(), Ok(Pasted::Link(link.clone())), "{text}");
            }
        }
    }
}

#[test]
fn other_web_addresses_are_not_taken_for_links() {
    let board = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM";
    let foglemans = format!("https://www.michaelfogleman.com/static/rush/#{board}/60");
    assert_eq!(foglemans.parse::<Pasted>().unwrap(), board.parse().unwrap());
    for text in [
        "https://a.example/#jam-recipes",
        "ftp://a.example/#challenge",
    ] {
        assert!(text.parse::<Pasted>().is_err(), "{text}");
    }
    let fault = "https://a.example/#tiles?size=4".parse::<Pasted>();
    assert_eq!(fault, Err(invalid!("link-lacks", name = "seed")));
}

#[test]
fn a_level_is_read_from_a_link_or_a_web_address() {
    for (game, level, query) in [
        (Game::Jam, 17, "level=17"),
        (Game::Tiles, 3, "game=tiles&level=3"),
    ] {
        let link = Link::Journey { game, level };
        assert_eq!(link.to_string(), format!("sidle://journey?{query}"));
        for text in [
            link.to_string(),
            link.to_string().to_uppercase(),
            format!("Try https://example.org/sidle/#journey?{query}."),
        ] {
            assert_eq!(text.parse(), Ok(Pasted::Link(link.clone())), "{text}");
        }
    }
}

#[test]
fn a_level_that_does_not_exist_is_told_the_range() {
    for (game, name) in [(Game::Jam, "jam"), (Game::Tiles, "tiles")] {
        let last = journey::last_level(game);
        let read = |rest: &str| format!("sidle://journey?game={name}{rest}").parse::<Link>();
        assert_eq!(
            read(&format!("&level={last}")),
            Ok(Link::Journey { game, level: last })
        );
        let beyond = format!("&level={}", last + 1);
        for rest in [
            "",
            "&level=",
            "&level=0",
            "&level=-1",
            "&level=%2B1",
            "&level=two",
            "&level=65537",
            &beyond,
        ] {
            let why = Text::from(read(rest).unwrap_err());
            assert!(
                why.has(&like!("link-level", last)) || why == text!("link-lacks-level", last),
                "{why}"
            );
        }
    }
    let unknown = "sidle://journey?game=chess&level=1".parse::<Link>();
    assert_eq!(unknown, Err(invalid!("link-game", text = "\"chess\"")));
}
