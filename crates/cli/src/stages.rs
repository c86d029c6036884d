//! The stages of a review by method, for a program and for a reader.

use std::fmt;

use sidle_protocol::coaching::{Cause, Part, PlayedStage};
use sidle_protocol::rules::{Counts, Move};

use crate::json;

pub(crate) fn stage_json(stage: &PlayedStage) -> json::Stage {
    json::Stage {
        name: name(stage.exercise.part),
        from: stage.from,
        until: stage.until,
        cells: stage.cells,
        par: stage.exercise.par,
        cause: stage.cause.map(|cause| match cause {
            Cause::Circle { .. } => "circle",
            Cause::BrokeLine { .. } => "broke-line",
            Cause::HomeTooEarly { .. } => "home-too-early",
        }),
    }
}

pub(crate) fn write_stages(
    out: &mut fmt::Formatter,
    stages: &[PlayedStage],
    write_moves: impl Fn(&[Move]) -> String,
) -> fmt::Result {
    writeln!(out, "Stage        Moves       Cells  Par")?;
    for stage in stages {
        let (name, par) = (name(stage.exercise.part), stage.exercise.par);
        let moves = format!("{} to {}", stage.from + 1, stage.until);
        write!(out, "{name:13}{moves:12}{:5}{par:5}", stage.cells)?;
        if stage.is_wasteful() {
            write!(
                out,
                "  {}",
                stage.cause.map_or("took too long".into(), reason)
            )?;
            if (1..stage.cells).contains(&Counts::of(&stage.model).cells) {
                write!(out, "\n  better: {}", write_moves(&stage.model))?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

fn name(part: Part) -> String {
    match part {
        Part::Row(0) => "top row".into(),
        Part::Row(row) => format!("row {}", row + 1),
        Part::Column(0) => "left column".into(),
        Part::Column(column) => format!("column {}", column + 1),
        Part::Corner => "corner".into(),
        Part::LastStrip => "last strip".into(),
    }
}

fn reason(cause: Cause) -> String {
    match cause {
        Cause::Circle { at, until } => {
            format!("moves {} to {until} went round in a circle", at + 1)
        }
        Cause::BrokeLine { at, .. } => format!("move {} broke the finished line", at + 1),
        Cause::HomeTooEarly { at, tile, last } => {
            format!(
                "from move {}, {tile} was home too early, without {last}",
                at + 1
            )
        }
    }
}
