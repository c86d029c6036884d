//! JSON with objects in it: each is a board, or a vehicle, which becomes a line of a table.

use serde_json::{Map, Value};
use sidle_protocol::rules::LONGEST_TEXT;

use crate::Refusal;
use crate::draft::Draft;
use crate::records::named_board;
use crate::table::{Column, is_header};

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
        let may_begin = || {
            pattern!(r#"^\W?\s*(?:\[\s*)?(?:$|\{\s*(?:"|$))"#).is_match(line)
                && line.contains(['[', '{'])
        };
        if self.text.is_empty() && !(line.len() <= LONGEST_TEXT && may_begin()) {
            return vec![(number, Item::Text(line.to_owned()))];
        } else if self.text.is_empty() {
            self.first = number;
        }
        self.text
            .extend([line.trim_start_matches('\u{feff}'), "\n"]);
        // Parsing after every line would take time by the square of their count.
        let is_due = (number - self.first + 1).is_power_of_two() || !line.starts_with([' ', '\t']);
        match is_due.then(|| serde_json::from_str::<Value>(&self.text).map_err(|it| it.is_eof())) {
            None | Some(Err(true)) if self.text.len() <= LONGEST_TEXT => Vec::new(),
            _ => self.finish(),
        }
    }

    pub(crate) fn finish(&mut self) -> Vec<(u64, Item)> {
        let (text, mut items) = (std::mem::take(&mut self.text), Vec::new());
        let Some(Ok(value)) = text.contains('{').then(|| serde_json::from_str(&text)) else {
            let lines = text.lines().map(|it| Item::Text(it.into()));
            return (self.first..).zip(lines).collect();
        };
        gather("", &value, &mut items);
        let is_size = |item: &Item| matches!(item, Item::Text(size) if size.len() <= "6 6".len());
        if items.iter().all(is_size) {
            items = vec![Item::Board(Box::new(Err(Refusal::JsonWithoutBoard)))];
        }
        // A size belongs above its vehicles, wherever the object has it.
        items.sort_by_key(|it| !is_size(it));
        items.into_iter().map(|item| (self.first, item)).collect()
    }
}

/// One object of a list that was too long to be read whole.
pub(crate) fn line(text: &str) -> Option<Result<Draft, Refusal>> {
    let text = Some(text.trim().trim_end_matches(',')).filter(|it| it.starts_with("{\""))?;
    board(&serde_json::from_str(text).ok()?)
}

fn board(object: &Map<String, Value>) -> Option<Result<Draft, Refusal>> {
    let written = |(name, value): (&String, &Value)| match value {
        Value::String(text) => (name.clone(), text.replace('\n', "/")),
        _ if value.to_string().contains('{') => (name.clone(), String::new()),
        _ => (name.clone(), value.to_string()),
    };
    let (names, fields): (Vec<_>, Vec<_>) = object.iter().map(written).unzip();
    named_board(&names, &fields)
}

fn gather(key: &str, value: &Value, items: &mut Vec<Item>) {
    match value {
        Value::Object(object) => match (vehicle(key, object), board(object)) {
            (Some(lines), _) => items.extend(lines.map(Item::Text)),
            (None, Some(draft)) => items.push(Item::Board(Box::new(draft))),
            (None, None) => object.iter().for_each(|(key, it)| gather(key, it, items)),
        },
        Value::Array(list) => list.iter().for_each(|it| gather("", it, items)),
        Value::Number(side) if key.to_lowercase().ends_with("size") || key == "width" => {
            let side = side.as_u64().filter(|&it| it < 10);
            items.extend(side.map(|it| Item::Text(format!("{it} {it}"))));
        }
        _ => {}
    }
}

/// A header and a record. A vehicle that is a field of another object has that field's name.
fn vehicle(key: &str, object: &Map<String, Value>) -> Option<[String; 2]> {
    let mut fields = Vec::from_iter((!key.is_empty()).then(|| ("car".to_owned(), key.into())));
    for (name, value) in object {
        let own = |(name, value): (&String, &Value)| (name.clone(), value.clone());
        match value {
            Value::Object(inner) => fields.extend(inner.iter().map(own)),
            Value::Array(pair) => fields.extend(pair.iter().map(|it| ("at".into(), it.clone()))),
            _ => fields.extend(Column::headed(name).map(|_| own((name, value)))),
        }
    }
    let bare = |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "");
    let names = Vec::from_iter(fields.iter().map(|it| bare(&it.0))).join(",");
    let values = Vec::from_iter(fields.iter().map(|it| bare(&it.1.to_string()))).join(",");
    is_header(&names).then_some([names, values])
}
