//! JSON with objects in it. Each is a board, holds the vehicles of a lot, or holds more objects.

use serde_json::{Deserializer, Map, Value};
use sidle_protocol::rules::{LONGEST_TEXT, excerpt};

use crate::draft::{Draft, Shape};
use crate::exit::Exit;
use crate::records::{bare, named_board};
use crate::words::{edge_named, is_digits, tokens};
use crate::{Refusal, column, meanings};

type Object = Map<String, Value>;
type Fields = Vec<(String, String)>;

/// More than fit in a lot.
const MOST_VEHICLES: usize = 25;

pub(crate) enum Item {
    Text(String),
    Board(Box<Result<Draft, Refusal>>),
}

/// The lines since the start of what may be JSON.
#[derive(Default)]
pub(crate) struct Json {
    first: u64,
    text: String,
}

impl Json {
    /// Gives what need wait no longer.
    pub(crate) fn push(&mut self, number: u64, line: &str) -> Vec<(u64, Item)> {
        let opening = pattern!(r#"^\W?\s*(?:\[\s*$|(?:\[\s*)?\{\s*(?:"|$))"#);
        if self.text.is_empty() {
            if !line.contains(['[', '{']) || line.len() > LONGEST_TEXT || !opening.is_match(line) {
                return vec![(number, Item::Text(line.to_owned()))];
            }
            self.first = number;
        }
        self.text += line.trim_start_matches('\u{feff}');
        self.text += "\n";
        // Parsing after every line would take time by the square of their count.
        let is_due = (number - self.first + 1).is_power_of_two() || !line.starts_with([' ', '\t']);
        let are_loose = |all: &[Value]| all.iter().all(|it| vehicle("", it).is_some());
        let is_open = match is_due.then(|| values(&self.text)) {
            Some(Ok(all)) => all.len() < MOST_VEHICLES && are_loose(&all),
            unread => unread.is_none_or(|it| it.is_err_and(|cause| cause.is_eof())),
        };
        if is_open && self.text.len() <= LONGEST_TEXT {
            return Vec::new();
        }
        self.finish()
    }

    pub(crate) fn finish(&mut self) -> Vec<(u64, Item)> {
        let text = std::mem::take(&mut self.text);
        let Some(Ok(values)) = text.contains('{').then(|| values(&text)) else {
            let lines = text.lines().map(|it| Item::Text(it.into()));
            return (self.first..).zip(lines).collect();
        };
        let mut drafts = puzzles(&values.into(), &Object::new());
        drafts.extend(drafts.is_empty().then_some(Err(refusal!("reading-json"))));
        let item = |draft| (self.first, Item::Board(Box::new(draft)));
        drafts.into_iter().map(item).collect()
    }
}

fn values(text: &str) -> serde_json::Result<Vec<Value>> {
    Deserializer::from_str(text).into_iter().collect()
}

/// One object of a list that was too long to be read whole.
pub(crate) fn line(text: &str) -> Option<Result<Draft, Refusal>> {
    let text = Some(text.trim().trim_end_matches(',')).filter(|it| it.starts_with("{\""))?;
    puzzles(&serde_json::from_str(text).ok()?, &Object::new()).pop()
}

/// What the objects `around` say of a goal, a size or an exit holds for the puzzles in them.
fn puzzles(value: &Value, around: &Object) -> Vec<Result<Draft, Refusal>> {
    let mut known = around.clone();
    known.extend(value.as_object().cloned().unwrap_or_default());
    let written = |(name, value): (&String, &Value)| match value {
        Value::String(text) => (name.clone(), text.replace('\n', "/")),
        _ if has_objects(value) => (name.clone(), String::new()),
        _ => (name.clone(), value.to_string()),
    };
    let (names, fields): (Vec<_>, Vec<_>) = known.iter().map(written).unzip();
    let is_size = pattern!("size$|^(?:width|height|rows|cols|columns)$");
    let sizes = known.iter().filter(|it| is_size.is_match(&bare(it.0)));
    let sizes = Vec::from_iter(sizes.filter_map(|it| u8::try_from(it.1.as_u64()?).ok()));
    if let Some(draft) = named_board(&names, &fields).or_else(|| lot(value, &sizes)) {
        return vec![draft.and_then(|draft| checked(draft, &known, &sizes))];
    }
    known.retain(|_, it| !has_objects(it));
    let inner = children(value).into_iter().filter(|it| has_objects(it.1));
    inner.flat_map(|it| puzzles(it.1, &known)).collect()
}

fn has_objects(value: &Value) -> bool {
    value.is_object() || children(value).iter().any(|it| has_objects(it.1))
}

fn children(value: &Value) -> Vec<(&str, &Value)> {
    let named = value.as_object().into_iter().flatten();
    let listed = value.as_array().into_iter().flatten().map(|it| ("", it));
    named.map(|(key, it)| (&**key, it)).chain(listed).collect()
}

/// No field that could change the puzzle is left unread.
fn checked(mut draft: Draft, known: &Object, sizes: &[u8]) -> Result<Draft, Refusal> {
    let is_lopsided = draft.is_square() && sizes.iter().any(|&it| it != sizes[0]);
    for (key, value) in known {
        let (name, text) = (bare(key), value.to_string());
        let is_unread = match (&mut draft.shape, edge_named(&text)) {
            (Shape::Lot(lot), Some(edge)) if name.starts_with("exit") => {
                lot.exit = Some(Exit { edge, lane: None });
                false
            }
            // A square for an exit changes nothing, unless it is at the top or on the left.
            (Shape::Lot(_), _) if name.starts_with("exit") => text.contains(['0', '-']),
            _ if pattern!("wall|obstacle|blocked|fuel").is_match(&name) => {
                text.contains(char::is_numeric)
            }
            _ => is_lopsided && ["height", "rows"].contains(&&*name),
        };
        if is_unread {
            return Err(refusal!("reading-beside", text = excerpt(key)));
        }
    }
    Ok(draft)
}

/// The vehicles that a value holds, itself or in one of its fields, by the fields that all have.
fn lot(value: &Value, sizes: &[u8]) -> Option<Result<Draft, Refusal>> {
    let mut all = children(value);
    if value.is_object() {
        all.extend(children(value).into_iter().flat_map(|it| children(it.1)));
    }
    let mut all = Vec::from_iter(all.into_iter().filter_map(|it| vehicle(it.0, it.1)));
    let star = pattern!(r"(?i)(?:target|red|main|primary|goal|star|player)\W+true|\bred\b");
    all.sort_by_key(|fields| !star.is_match(&format!("{fields:?}")));
    let field = |fields: &Fields, key: &str| Some(fields.iter().find(|it| it.0 == key)?.1.clone());
    let mut keys = Vec::from_iter(all.first()?.iter().map(|it| it.0.as_str()));
    keys.retain(|key| all.iter().all(|it| field(it, key).is_some()));
    let record = |it| (1, keys.iter().filter_map(|key| field(it, key)).collect());
    let records = Vec::from_iter(all.iter().map(record));
    let side = sizes.first().map_or(Vec::new(), |&it| vec![it; 2]);
    Some(meanings::read(
        Some(&column::columns(&keys)),
        &records,
        &side,
    ))
}

/// Its fields, with the numbers of each square apart. It is named by its `key`, if it has one.
fn vehicle(key: &str, value: &Value) -> Option<Fields> {
    let mut fields = Vec::from_iter((!key.is_empty()).then(|| ("name".to_owned(), key.into())));
    for (name, value) in value.as_object()? {
        let text = |value: &Value| value.to_string().trim_matches('"').to_owned();
        let own = |(inner, it): (&String, &Value)| (format!("{name}{inner}"), text(it));
        let written = value.to_string();
        let figures = Vec::from_iter(tokens(&written));
        match (value, &figures[..]) {
            (Value::Object(inner), _) => fields.extend(inner.iter().map(own)),
            (Value::Array(_), [a, b, rest @ ..]) if rest.len() < 5 && is_digits(a) => {
                let ends = [a, b].into_iter().chain(rest.rchunks(2).take(1).flatten());
                let named = |(at, it): (u8, &&str)| (format!("{name} at {at}"), it.to_string());
                fields.extend((0..).zip(ends).map(named));
            }
            _ => fields.push((name.clone(), text(value))),
        }
    }
    // A colour or a key is a name only for want of an ID, and a start comes before an end.
    fields.sort_by_key(|it| pattern!("^(?:colo|end|name)").is_match(&it.0));
    let keys = Vec::from_iter(fields.iter().map(|it| it.0.as_str()));
    let is_end = pattern!("^(?:(?:end|to|tail) at 1|(?:cells|squares|coords) at 3)$");
    let has_ends = keys.iter().any(|it| is_end.is_match(it));
    (has_ends || column::places_vehicles(&column::columns(&keys))).then_some(fields)
}
