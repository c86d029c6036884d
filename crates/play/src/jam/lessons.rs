//! How jams are taught: the rules, the keys and the lessons.

use std::sync::LazyLock;

use sidle_protocol::saved::{KeyCommand, Keys};
use sidle_words::{Text, text};

use crate::board::Piece::Vehicle;
use crate::lessons::{Script, Step, StepGoal};
use crate::seam::Course;
use crate::words::key_names;

pub(crate) static COURSE: LazyLock<Course> = LazyLock::new(|| Course {
    sample: "BBoCo/oooCo/AAoDo/EooDo/EoFFo",
    rules: vec![
        text!("jam-rules"),
        text!("jam-rules-slide"),
        text!("jam-rules-budget"),
    ],
    notation: text!("jam-notation"),
    keys,
    lessons: lessons(),
});

fn keys(keys: &Keys) -> Vec<(Text, Text)> {
    let name = |command| key_names::name(keys, command);
    vec![
        (key_names::movers(keys), text!("does-slide")),
        (text!("key-enter"), text!("does-hold")),
        (name(KeyCommand::Blockers), text!("does-blockers")),
        (name(KeyCommand::Pause), text!("does-pause")),
        (text!("key-space"), text!("does-deal-jam")),
    ]
}

/// The texts name vehicles by the colours that their letters give them.
fn lessons() -> Vec<Script> {
    vec![
        Script {
            name: "backwards",
            title: text!("backwards-title"),
            summary: text!("backwards-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "oooooo/oBBBoo/oooooo/oooooo/ooAooo/ooAooo:top",
                    task: text!("backwards-1-task"),
                    goal: StepGoal::Win,
                    model: "B+2 A-4",
                    tip: text!("backwards-1-tip"),
                    moral: text!("backwards-1-moral"),
                    spotlight: &[Vehicle('B')],
                    ..Step::PLAIN
                },
                Step {
                    board: "oooooC/oBBBoC/oooooo/ooooDD/ooAooo/ooAooo:top",
                    task: text!("backwards-2-task"),
                    goal: StepGoal::Park(&[('D', 3)]),
                    model: "D-1",
                    tip: text!("backwards-2-tip"),
                    moral: text!("backwards-2-moral"),
                    spotlight: &[Vehicle('B'), Vehicle('C'), Vehicle('D')],
                    ..Step::PLAIN
                },
                Step {
                    board: "oooooC/oBBBoC/oooooo/oooDDo/ooAooo/ooAooo:top",
                    task: text!("backwards-3-task"),
                    goal: StepGoal::WinInFewest,
                    model: "C+2 B+2 A-4",
                    tip: text!("backwards-3-tip"),
                    moral: text!("backwards-3-moral"),
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "dead-corners",
            title: text!("dead-corners-title"),
            summary: text!("dead-corners-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "ooBBoo/ooooDo/oCCCDo/ooooEo/ooAoEo/ooAoEo:top",
                    task: text!("dead-corners-1-task"),
                    goal: StepGoal::Park(&[('B', 0)]),
                    model: "B-2",
                    tip: text!("dead-corners-1-tip"),
                    moral: text!("dead-corners-1-moral"),
                    spotlight: &[Vehicle('B'), Vehicle('D')],
                    ..Step::PLAIN
                },
                Step {
                    board: "BBoooo/ooooDo/oCCCDo/ooooEo/ooAoEo/ooAoEo:top",
                    task: text!("dead-corners-2-task"),
                    goal: StepGoal::WinInFewest,
                    model: "D-1 C+2 A-4",
                    tip: text!("dead-corners-2-tip"),
                    moral: text!("dead-corners-2-moral"),
                    ..Step::PLAIN
                },
                Step {
                    board: "oooBBo/FDoooo/FDCCCo/oEoooo/oEoAoo/oEoAoo:top",
                    task: text!("dead-corners-3-task"),
                    goal: StepGoal::WinInFewest,
                    model: "B+1 F-1 D-1 C-2 A-4",
                    tip: text!("dead-corners-3-tip"),
                    moral: text!("dead-corners-3-moral"),
                    spotlight: &[Vehicle('B'), Vehicle('F')],
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "counting",
            title: text!("counting-title"),
            summary: text!("counting-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "ooBBoo/oooooo/oCCCoo/oooooo/ooAooo/ooAooo:top",
                    task: text!("counting-1-task"),
                    goal: StepGoal::WinInFewest,
                    model: "B-2 C+2 A-4",
                    tip: text!("counting-1-tip"),
                    moral: text!("counting-1-moral"),
                    spotlight: &[Vehicle('B'), Vehicle('C')],
                    ..Step::PLAIN
                },
                Step {
                    board: "ooBBoo/oooooo/oCCCoD/oooooD/ooAoEE/ooAooo:top",
                    task: text!("counting-2-task"),
                    goal: StepGoal::WinInFewest,
                    model: "D-2 C+2 B-2 A-4",
                    tip: text!("counting-2-tip"),
                    moral: text!("counting-2-moral"),
                    spotlight: &[Vehicle('B'), Vehicle('C'), Vehicle('D')],
                    ..Step::PLAIN
                },
                Step {
                    board: "oBBBCo/ooooCo/ooooCo/ooADDo/ooAooo/oooooo:top",
                    task: text!("counting-3-task"),
                    goal: StepGoal::WinInFewest,
                    model: "A+1 D-3 C+1 B+2 A-4",
                    tip: text!("counting-3-tip"),
                    moral: text!("counting-3-moral"),
                    spotlight: &[Vehicle('A')],
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "trucks",
            title: text!("trucks-title"),
            summary: text!("trucks-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "oooooo/BBBooo/oooooo/oooooo/ooAooo/ooAooo:top",
                    task: text!("trucks-1-task"),
                    goal: StepGoal::Park(&[('B', 3)]),
                    model: "B+3",
                    tip: text!("trucks-1-tip"),
                    moral: text!("trucks-1-moral"),
                    spotlight: &[Vehicle('B')],
                    ..Step::PLAIN
                },
                Step {
                    board: "oBBBoD/CCCooD/oooooD/oooooo/ooAooo/ooAooo:top",
                    task: text!("trucks-2-task"),
                    goal: StepGoal::WinInFewest,
                    model: "D+2 B+2 C+3 A-4",
                    tip: text!("trucks-2-tip"),
                    moral: text!("trucks-2-moral"),
                    spotlight: &[Vehicle('D')],
                    ..Step::PLAIN
                },
                Step {
                    board: "oooCoo/DDDCoo/oooCoo/ooBBoo/ooAooo/ooAooo:top",
                    task: text!("trucks-3-task"),
                    goal: StepGoal::WinInFewest,
                    model: "B+2 C+2 D+3 A-4",
                    tip: text!("trucks-3-tip"),
                    moral: text!("trucks-3-moral"),
                    spotlight: &[Vehicle('B')],
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "mistakes",
            title: text!("mistakes-title"),
            summary: text!("mistakes-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "DDoooE/ooBBCE/ooooCo/oooooo/FoAoGG/FoAooo:top",
                    task: text!("mistakes-1-task"),
                    goal: StepGoal::WinInFewest,
                    model: "B-2 A-4",
                    tip: text!("mistakes-1-tip"),
                    moral: text!("mistakes-1-moral"),
                    ..Step::PLAIN
                },
                Step {
                    board: "oBBBCo/ooooCo/ooooCo/oooDDo/ooAooo/ooAooo:top",
                    task: text!("mistakes-2-task"),
                    goal: StepGoal::WinInFewest,
                    model: "D-3 C+1 B+2 A-4",
                    tip: text!("mistakes-2-tip"),
                    moral: text!("mistakes-2-moral"),
                    spotlight: &[Vehicle('D')],
                    ..Step::PLAIN
                },
                Step {
                    board: "oBBBCo/ooAoCo/ooADDo/oooooo/oooooo/oooooo:top",
                    task: text!("mistakes-3-task"),
                    goal: StepGoal::WinInFewest,
                    model: "A+2 D-3 C+1 B+2 A-3",
                    tip: text!("mistakes-3-tip"),
                    moral: text!("mistakes-3-moral"),
                    spotlight: &[Vehicle('A')],
                    ..Step::PLAIN
                },
            ],
        },
    ]
}
