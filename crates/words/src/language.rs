//! Turns a text into words.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::{Text, text};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static BUNDLE: Bundle = english();
}

fn english() -> Bundle {
    let mut bundle = Bundle::new(Vec::from_iter("en".parse().ok()));
    // The marks that isolate an argument would end up in copied text.
    bundle.set_use_isolating(false);
    let _ = bundle.add_function("CAPITAL", |values, _| match values {
        [FluentValue::String(text)] => capitalised(text).into(),
        _ => values.first().cloned().unwrap_or(FluentValue::Error),
    });
    // The build has parsed it already.
    let resource = FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|it| it.0);
    bundle.add_resource_overriding(resource);
    bundle
}

fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    String::from_iter(rest.next().into_iter().flat_map(char::to_uppercase)) + rest.as_str()
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&BUNDLE.with(|bundle| word(self, None, bundle)))
    }
}

/// `form` is an attribute of the message, such as a noun's case.
fn word(text: &Text, form: Option<&str>, bundle: &Bundle) -> String {
    let join = |parts: &[Text], between: Text| {
        let parts = Vec::from_iter(parts.iter().map(|part| word(part, form, bundle)));
        parts.join(&word(&between, None, bundle))
    };
    match text {
        Text::Number(number) => number.to_string(),
        Text::Plain(plain) => plain.clone(),
        Text::Sentences(parts) => join(parts, text!("between-sentences")),
        Text::Series(parts) => join(parts, text!("between-items")),
        Text::Message(id, values) => {
            let pattern = bundle.get_message(id).and_then(|message| {
                let form = form.and_then(|form| message.get_attribute(form));
                form.map(|it| it.value()).or(message.value())
            });
            let mut arguments = FluentArgs::new();
            for (name, value) in values {
                set(&mut arguments, name, value, bundle);
            }
            let Some(pattern) = pattern else {
                return id.to_string();
            };
            (bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new())).into_owned()
        }
    }
}

/// An argument that is a message brings each of its forms along, as `$name-form`.
fn set<'a>(arguments: &mut FluentArgs<'a>, name: &'a str, value: &Text, bundle: &Bundle) {
    match value {
        Text::Number(number) => return arguments.set(name, number),
        Text::Message(id, _) => {
            for form in bundle.get_message(id).iter().flat_map(|it| it.attributes()) {
                let words = word(value, Some(form.id()), bundle);
                arguments.set(format!("{name}-{}", form.id()), words);
            }
        }
        Text::Plain(_) | Text::Sentences(_) | Text::Series(_) => {}
    }
    arguments.set(name, word(value, None, bundle));
}
