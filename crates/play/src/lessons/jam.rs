//! The lessons on jams. Their texts name vehicles by the colours that their letters give them.

use super::script::{Goal, Script, Step};
use crate::event::Piece::Vehicle;

pub(super) const LESSONS: &[Script] = &[BACKWARDS, DEAD_CORNERS, COUNTING, TRUCKS, MISTAKES];

const BACKWARDS: Script = Script {
    name: "backwards",
    title: "Start from the exit",
    summary: "Ask what blocks your lane, then what blocks that.",
    steps: &[
        Step {
            board: "oooooo/oBBBoo/oooooo/oooooo/ooAooo/ooAooo:top",
            task: "Look from the exit back to your starred car. Only the green truck is in the lane. Move it clear, then drive out.",
            goal: Goal::Win,
            model: "B+2 A-4",
            tip: "The green truck is too long to fit left of your lane. Slide it all the way right, then drive up.",
            moral: "Always start with one question: what stands between my car and the exit?",
            spotlight: &[Vehicle('B')],
            ..Step::PLAIN
        },
        Step {
            board: "oooooC/oBBBoC/oooooo/ooooDD/ooAooo/ooAooo:top",
            task: "The green truck must go right, but the yellow car is there. Yellow must go down, but purple is there. Move purple out of yellow's way.",
            goal: Goal::Park(&[('D', 3)]),
            model: "D-1",
            tip: "The purple car should go just one square left. Any farther and it meets your own lane.",
            moral: "Keep asking what blocks the blocker until you reach one that can move. That one goes first.",
            spotlight: &[Vehicle('B'), Vehicle('C'), Vehicle('D')],
            ..Step::PLAIN
        },
        Step {
            board: "oooooC/oBBBoC/oooooo/oooDDo/ooAooo/ooAooo:top",
            task: "Now play the chain forwards, and drive out in 3 moves.",
            goal: Goal::WinInFewest,
            model: "C+2 B+2 A-4",
            tip: "The yellow car must leave the truck's row altogether. Then the green truck goes right, and you go up.",
            moral: "Think backwards from the exit, then play forwards.",
            ..Step::PLAIN
        },
    ],
};

const DEAD_CORNERS: Script = Script {
    name: "dead-corners",
    title: "Parking in dead corners",
    summary: "Put a vehicle where nothing else will ever need to go.",
    steps: &[
        Step {
            board: "ooBBoo/ooooDo/oCCCDo/ooooEo/ooAoEo/ooAoEo:top",
            task: "The green car can leave your lane either way. But the purple car will need to go up. Park green where nobody needs to go.",
            goal: Goal::Park(&[('B', 0)]),
            model: "B-2",
            tip: "On the right, the green car takes the square that purple needs. Slide it into the top left corner.",
            moral: "No other vehicle can ever reach that corner. It is dead space, so it is free parking.",
            spotlight: &[Vehicle('B'), Vehicle('D')],
            ..Step::PLAIN
        },
        Step {
            board: "BBoooo/ooooDo/oCCCDo/ooooEo/ooAoEo/ooAoEo:top",
            task: "The green car never has to move again. Finish in 3 moves.",
            goal: Goal::WinInFewest,
            model: "D-1 C+2 A-4",
            tip: "The purple car goes up, which lets the yellow truck go right. Leave green in its corner.",
            moral: "A vehicle parked well is one less to think about.",
            ..Step::PLAIN
        },
        Step {
            board: "oooBBo/FDoooo/FDCCCo/oEoooo/oEoAoo/oEoAoo:top",
            task: "The yellow truck needs the left of its row. Park the green and white cars in corners, and get out in 5 moves.",
            goal: Goal::WinInFewest,
            model: "B+1 F-1 D-1 C-2 A-4",
            tip: "Green fits the top right corner and white the top left. Purple goes up too, and then the yellow truck can pass.",
            moral: "Before you move a vehicle, ask who will need the squares where it stops.",
            spotlight: &[Vehicle('B'), Vehicle('F')],
            ..Step::PLAIN
        },
    ],
};

const COUNTING: Script = Script {
    name: "counting",
    title: "Counting the chain",
    summary: "Compare your plan with Fewest possible before you move.",
    steps: &[
        Step {
            board: "ooBBoo/oooooo/oCCCoo/oooooo/ooAooo/ooAooo:top",
            task: "Each blocker needs a move, and so do you. Two blockers and your car make 3, and Fewest possible here is 3. Do it in 3.",
            goal: Goal::WinInFewest,
            model: "B-2 C+2 A-4",
            tip: "Move the green car and the yellow truck once each, right out of your lane. Then drive out in one go.",
            moral: "When your count matches Fewest possible, each of those vehicles moves once and nothing else moves at all.",
            spotlight: &[Vehicle('B'), Vehicle('C')],
            ..Step::PLAIN
        },
        Step {
            board: "ooBBoo/oooooo/oCCCoD/oooooD/ooAoEE/ooAooo:top",
            task: "Fewest possible is 4. Count green, yellow, purple and you: that is 4 already, so the orange car must stay put. Find the way.",
            goal: Goal::WinInFewest,
            model: "D-2 C+2 B-2 A-4",
            tip: "The purple car could go down if orange moved, but that is a fifth move. Send purple up instead.",
            moral: "The count told you which way purple goes before you touched it.",
            spotlight: &[Vehicle('B'), Vehicle('C'), Vehicle('D')],
            ..Step::PLAIN
        },
        Step {
            board: "oBBBCo/ooooCo/ooooCo/ooADDo/ooAooo/oooooo:top",
            task: "Green, yellow, purple and you make 4, but Fewest possible is 5. So someone moves twice. Who is in purple's way? Win in 5.",
            goal: Goal::WinInFewest,
            model: "A+1 D-3 C+1 B+2 A-4",
            tip: "Your own car blocks the purple one. Move out of its row, let it cross to the far left, then play the chain.",
            moral: "When Fewest possible is more than your count, look for a hidden blocker or a vehicle that moves twice.",
            spotlight: &[Vehicle('A')],
            ..Step::PLAIN
        },
    ],
};

const TRUCKS: Script = Script {
    name: "trucks",
    title: "Trucks, and two jobs at once",
    summary: "Long vehicles have few choices, and one good move can free two.",
    steps: &[
        Step {
            board: "oooooo/BBBooo/oooooo/oooooo/ooAooo/ooAooo:top",
            task: "A truck is three squares long, and there are only two left of your lane. Put the green truck in the one place where it is clear.",
            goal: Goal::Park(&[('B', 3)]),
            model: "B+3",
            tip: "The truck only fits on the right of your lane, hard against the edge.",
            moral: "A truck often has just one place to go. Find it first, and the rest of the plan follows.",
            spotlight: &[Vehicle('B')],
            ..Step::PLAIN
        },
        Step {
            board: "oBBBoD/CCCooD/oooooD/oooooo/ooAooo/ooAooo:top",
            task: "The green and yellow trucks both need the right edge. Free both with one slide of the purple truck, and win in 4.",
            goal: Goal::WinInFewest,
            model: "D+2 B+2 C+3 A-4",
            tip: "One square down frees only the green truck. Take purple at least two squares down in one slide.",
            moral: "A long slide costs no more than a short one, so go far enough to do both jobs.",
            spotlight: &[Vehicle('D')],
            ..Step::PLAIN
        },
        Step {
            board: "oooCoo/DDDCoo/oooCoo/ooBBoo/ooAooo/ooAooo:top",
            task: "The green car blocks your lane, and it also stops the yellow truck coming down. Cure both with one slide, and win in 4.",
            goal: Goal::WinInFewest,
            model: "B+2 C+2 D+3 A-4",
            tip: "Green must go two squares, to clear yellow's column as well as yours. Then yellow goes down and purple right.",
            moral: "Before you let go of a vehicle, ask whether one more square would help someone else.",
            spotlight: &[Vehicle('B')],
            ..Step::PLAIN
        },
    ],
};

const MISTAKES: Script = Script {
    name: "mistakes",
    title: "The usual mistakes",
    summary: "Moving whatever can move, rushing ahead, and never backing up.",
    steps: &[
        Step {
            board: "DDoooE/ooBBCE/ooooCo/oooooo/FoAoGG/FoAooo:top",
            task: "The first mistake is moving things just because they can move. Almost everything here can, but you need only 2 moves.",
            goal: Goal::WinInFewest,
            model: "B-2 A-4",
            tip: "Only the green car is in your lane, and it has room on the left. Leave the others alone.",
            moral: "If you can't say whom a move frees, don't make it.",
            ..Step::PLAIN
        },
        Step {
            board: "oBBBCo/ooooCo/ooooCo/oooDDo/ooAooo/ooAooo:top",
            task: "The second is rushing at the exit. The road ahead looks open, but the purple car has to cross it. Wait, and win in 4.",
            goal: Goal::WinInFewest,
            model: "D-3 C+1 B+2 A-4",
            tip: "Keep your car still until the end. Purple crosses to the far left, yellow goes down, and green goes right.",
            moral: "Creeping forward gains nothing: the last slide covers any distance.",
            spotlight: &[Vehicle('D')],
            ..Step::PLAIN
        },
        Step {
            board: "oBBBCo/ooAoCo/ooADDo/oooooo/oooooo/oooooo:top",
            task: "The third is refusing to back up. You are one square from the exit, and standing in the purple car's way. Win in 5.",
            goal: Goal::WinInFewest,
            model: "A+2 D-3 C+1 B+2 A-3",
            tip: "Reverse two squares so that purple can cross to the far left. Then yellow goes down, and green goes right.",
            moral: "Your own car is a blocker like any other. Sometimes the way out starts backwards.",
            spotlight: &[Vehicle('A')],
            ..Step::PLAIN
        },
    ],
};
