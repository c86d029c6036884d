use sidle_rules::tiles::{Board, Push};
use sidle_search::Failure;
use sidle_search::tiles::coach::{Aim, Leg, Method, Part, teach};
use sidle_search::tiles::deal;

use crate::support::{StopAfter, after, board, rectangles, single_steps};

pub(crate) const METHODS: [Method; 2] = [Method::Frame, Method::Strips];

pub(crate) fn taught(start: &Board, method: Method) -> Vec<Push> {
    let legs = teach(start, method, &()).unwrap();
    legs.into_iter().flat_map(|leg| leg.pushes).collect()
}

fn steps(legs: &[Leg]) -> Vec<(Part, Aim, Push)> {
    let of = |leg: &Leg| {
        let (part, aim) = (leg.part, leg.aim);
        single_steps(&leg.pushes)
            .into_iter()
            .map(move |push| (part, aim, push))
    };
    legs.iter().flat_map(of).collect()
}

#[test]
fn every_frame_is_solved_and_no_placed_tile_moves_again() {
    for ((width, height), seed) in rectangles().flat_map(|size| (0..40).map(move |n| (size, n))) {
        for method in METHODS {
            let start = deal(width, height, seed).unwrap();
            let (mut now, mut placed) = (start, Vec::new());
            for leg in teach(&start, method, &()).unwrap() {
                assert!(!leg.pushes.is_empty());
                for push in single_steps(&leg.pushes) {
                    now = after(&now, &[push]);
                    assert!(placed.iter().all(|&tile| now.is_home(tile)), "{start}");
                }
                match leg.aim {
                    Aim::Place { tile } if now.is_home(tile) => placed.push(tile),
                    Aim::Rotate { parked, last } if now.is_home(last) => {
                        placed.extend([parked, last])
                    }
                    _ => {}
                }
            }
            assert!(now.is_solved(), "{start}");
        }
    }
}

#[test]
fn asking_again_part_way_gives_the_rest_of_the_same_route() {
    for (seed, method) in (0..8).zip(METHODS.into_iter().cycle()) {
        let mut now = deal(4, 4, seed).unwrap();
        let route = steps(&teach(&now, method, &()).unwrap());
        for (index, &(_, _, push)) in route.iter().enumerate() {
            assert_eq!(steps(&teach(&now, method, &()).unwrap()), route[index..]);
            now = after(&now, &[push]);
        }
    }
}

#[test]
fn the_last_two_of_a_row_go_in_as_the_lesson_says() {
    let aims = |text| {
        let legs = teach(&board(text), Method::Frame, &()).unwrap().into_iter();
        Vec::from_iter(
            legs.filter(|leg| leg.part == Part::Row(0))
                .map(|leg| leg.aim),
        )
    };
    let usual = [
        Aim::Park { tile: 3, last: 4 },
        Aim::Follow {
            tile: 4,
            parked: 3,
            square: 7,
        },
        Aim::Rotate { parked: 3, last: 4 },
    ];
    assert_eq!(aims("1 2 13 6/12 7 3 0/5 9 4 15/11 8 14 10"), usual);
    let trapped = aims("1 2 4 3/8 13 0 15/6 11 10 5/12 7 14 9");
    assert_eq!(trapped[0], Aim::Free { tile: 4, parked: 3 });
    assert_eq!(trapped[1..], usual);
}

#[test]
fn it_refuses_an_impossible_board_and_can_be_stopped() {
    let impossible = teach(&board("2 1/3 0"), Method::Frame, &());
    assert_eq!(impossible, Err(Failure::Unsolvable));
    let stopped = teach(&deal(5, 5, 1).unwrap(), Method::Frame, &StopAfter::new(0));
    assert_eq!(stopped, Err(Failure::Stopped));
}
