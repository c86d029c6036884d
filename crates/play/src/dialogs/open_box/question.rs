//! What a text leaves open beside its goal and its starred car.

use sidle_protocol::TileKind;
use sidle_protocol::reading::Reading;
use sidle_protocol::rules::Position;

use crate::event::Event;
use crate::view::Action;
use crate::words::opening::{READ_AS, START_AND_GOAL, TWO_BOARDS, frame};
use crate::words::sharing::SIZE;

pub(super) fn of(
    reading: &Reading,
    as_pair: bool,
    shown: Option<&Position>,
) -> Option<(&'static str, Vec<Action>)> {
    if reading.may_be_pair {
        let answer = |(label, it)| Action::new(label, Event::OpenAsPair(it)).chosen(it == as_pair);
        return Some((
            READ_AS,
            [(TWO_BOARDS, false), (START_AND_GOAL, true)]
                .map(answer)
                .into(),
        ));
    }
    let (sizes, shown) = (&reading.moves.as_ref()?.sizes, shown?);
    let answer = |&size: &TileKind| {
        let is_shown = (size.width(), size.height()) == (shown.width(), shown.height());
        Action::new(frame(size), Event::OpenSize(size)).chosen(is_shown)
    };
    (sizes.len() > 1).then(|| (SIZE, sizes.iter().map(answer).collect()))
}
