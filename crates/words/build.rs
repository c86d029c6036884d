//! Gathers the English files into one, and lists each message's arguments for `text!` to check.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ENGLISH: &str = "languages/en";

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let paths = fs::read_dir(ENGLISH)?.map(|entry| Ok(entry?.path()));
    let mut english = String::new();
    for path in paths.collect::<Result<BTreeSet<_>, std::io::Error>>()? {
        // Comments and indentation would only lengthen the download.
        for line in fs::read_to_string(path)?.lines() {
            if !line.is_empty() && !line.starts_with('#') {
                let indent = if line.starts_with(' ') { " " } else { "" };
                english.extend([indent, line.trim(), "\n"]);
            }
        }
    }
    let resource = fluent_syntax::parser::parse(&*english).map_err(|(_, errors)| {
        let entry = errors[0].slice.clone().map(|range| &english[range]);
        format!("{} in {}", errors[0], entry.unwrap_or_default())
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let (id, value) = (message.id.name, message.value);
            if value.is_none_or(|value| messages.insert(id, value).is_some()) {
                return Err(format!("{id} is empty, or there twice").into());
            }
        }
    }
    let signature = |(id, pattern)| format!("({id:?}, &{:?}),", arguments(pattern, &messages));
    let signatures = String::from_iter(messages.iter().map(signature));
    let out = env::var("OUT_DIR")?;
    let out = Path::new(&out);
    fs::write(out.join("signatures.rs"), format!("&[{signatures}]"))?;
    Ok(fs::write(out.join("en.ftl"), &english)?)
}

fn arguments<'a>(pattern: &Pattern<&'a str>, all: &Messages<'a>) -> Vec<&'a str> {
    let names = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::Placeable { expression } => in_expression(expression, all),
        PatternElement::TextElement { .. } => Vec::new(),
    });
    Vec::from_iter(BTreeSet::from_iter(names))
}

fn in_expression<'a>(expression: &Expression<&'a str>, all: &Messages<'a>) -> Vec<&'a str> {
    match expression {
        Expression::Inline(inline) => in_inline(inline, all),
        Expression::Select { selector, variants } => {
            let below = variants.iter().flat_map(|it| arguments(&it.value, all));
            below.chain(in_inline(selector, all)).collect()
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>, all: &Messages<'a>) -> Vec<&'a str> {
    match inline {
        // What follows a hyphen is a form of the argument.
        InlineExpression::VariableReference { id } => id.name.split('-').take(1).collect(),
        InlineExpression::MessageReference { id, .. } => match all.get(id.name) {
            Some(pattern) => arguments(pattern, all),
            None => panic!("there is no message {}", id.name),
        },
        InlineExpression::FunctionReference { arguments, .. } => {
            let given = arguments.positional.iter();
            given.flat_map(|it| in_inline(it, all)).collect()
        }
        InlineExpression::Placeable { expression } => in_expression(expression, all),
        _ => Vec::new(),
    }
}
