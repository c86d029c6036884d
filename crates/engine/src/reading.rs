//! The reader's answers, in the protocol's terms.

use sidle_protocol::reading::{Found, LONGEST_FILE, ReadText, Reading};
use sidle_protocol::rules::{LONGEST_TEXT, tidy};
use sidle_protocol::{Fault, Pasted, invalid};
use sidle_reading::{Choice, Choices, Entry, decode, read, read_goal, start_and_goal};

use crate::moves_alone;

pub(crate) fn read_text(request: &ReadText) -> Result<Reading, Fault> {
    tidy(&request.text)?;
    let goal = request.goal.as_deref().map(read_goal).transpose();
    let unchosen = read(&request.text, &Choices::default());
    if unchosen.iter().all(|entry| entry.found.is_err())
        && let Some(reading) = moves_alone::read(
            &request.text,
            request.size,
            goal.clone()
                .map(Option::unwrap_or_default)
                .map_err(Fault::from),
        )
    {
        return Ok(reading);
    }
    let pair = start_and_goal(&unchosen);
    let entry = |goal, car| {
        if request.as_pair
            && let Some(pair) = &pair
        {
            return Some((1, pair.clone()));
        }
        let mut entries = match (goal, car) {
            (None, None) => unchosen.clone(),
            _ => read(&request.text, &Choices { goal, car }),
        };
        let count = entries.len();
        entries.truncate(request.place.saturating_add(1));
        entries.pop().map(|entry| (count, entry))
    };
    let nothing = || invalid!("reading-nothing");
    let (count, mut asked) =
        entry(goal.clone().unwrap_or_default(), request.car).ok_or_else(nothing)?;
    if let (Err(fault), Some(_)) = (goal, asked.goal()) {
        asked.found = Err(fault);
    }
    // The player needs to see the board in order to make the choice that it lacks.
    let lacks_car = asked
        .notes
        .iter()
        .any(|note| note.choice == Some(Choice::Car));
    let shown = match &asked.found {
        Ok(_) => Some(asked.clone()),
        Err(_) => (([None].into_iter()).chain(('A'..='Z').map(Some).filter(|_| lacks_car)))
            .filter_map(|car| entry(None, car))
            .map(|(_, entry)| entry)
            .find(|entry| entry.position().is_some()),
    };
    Ok(Reading {
        found: match asked.found {
            Ok(Pasted::Link(link)) => Found::Link(link),
            Ok(Pasted::Number(seed)) => Found::Number(seed),
            Err(fault) => Found::Fault(
                fault.into(),
                shown.as_ref().and_then(Entry::position).cloned(),
            ),
        },
        count,
        line: asked.line,
        notes: asked.notes.into_iter().map(Into::into).collect(),
        number: asked.number,
        cars: shown.as_ref().map(Entry::cars).unwrap_or_default(),
        may_be_pair: pair.is_some(),
        moves: None,
    })
}

pub(crate) fn decode_file(bytes: &[u8]) -> Result<String, Fault> {
    let text = decode(bytes);
    if text.contains('\0') {
        Err(invalid!("reading-binary"))
    } else if bytes.len() > LONGEST_FILE || text.len() > LONGEST_TEXT {
        Err(invalid!("reading-long-file"))
    } else if text.trim().is_empty() {
        Err(invalid!("reading-empty-file"))
    } else {
        Ok(text)
    }
}
