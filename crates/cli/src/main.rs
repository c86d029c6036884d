//! Deals, solves and reviews Sidle's puzzles, for scripts, teachers and benchmarks.

mod arguments;
mod bench;
mod deal;
mod draw;
mod drawing;
mod files;
mod given;
mod input;
mod item;
mod json;
mod move_list;
mod options;
mod output;
mod parallel;
mod progress;
mod review;
mod scrambles;
mod sheet;
mod solve;
mod solve_link;
mod stages;
mod stream;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use output::Printer;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut printer = Printer::new(arguments.json);
    progress::watch(arguments.command.activity());
    let printed = match arguments.command {
        Command::Deal(request) => deal::run(request, &mut printer),
        Command::Solve(request) => solve::run(request, &mut printer),
        Command::Review(request) => review::run(&request, &mut printer),
        Command::Sheet(request) => sheet::run(&request, &mut printer),
        Command::Draw(request) => draw::run(&request, &mut printer),
        Command::Bench(request) => bench::run(&request, &mut printer),
    };
    progress::finish();
    match printed {
        // A reader such as `head` closes the pipe once it has all that it wants.
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "The answer could not be written: {cause}.");
            ExitCode::FAILURE
        }
        _ => printer.status(),
    }
}
