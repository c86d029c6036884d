//! The lessons on tiles.

use super::script::{Goal, Script, Step};
use crate::event::Piece::Tile;

pub(super) const LESSONS: &[Script] = &[
    ONE_TILE,
    LAST_TWO,
    LEFT_COLUMN,
    SHRINKING,
    STRIPS,
    LOOP,
    PARITY,
];

const ONE_TILE: Script = Script {
    name: "one-tile",
    title: "Placing one tile",
    summary: "Walk a tile home by bringing the gap round in front of it.",
    steps: &[
        Step {
            board: "6 7 1/8 0 5/2 4 3",
            task: "A tile can only step into the gap. Bring the gap to the left of 1, then push 1 into it.",
            goal: Goal::Place(&[(1, 1)]),
            model: "D L",
            tip: "1 needs the middle of the top row. Move the gap onto that square first, then push 1 left.",
            moral: "The gap goes first and the tile follows. Think of yourself as steering the gap.",
            spotlight: &[Tile(1)],
            ..Step::PLAIN
        },
        Step {
            board: "6 1 0/8 7 5/2 4 3",
            task: "Now the gap is behind 1. Steer it round underneath, without touching 1, and push 1 into the top left corner.",
            goal: Goal::Place(&[(1, 0)]),
            model: "U R2 D L",
            tip: "Going straight through would push 1 back. Take the gap down, two squares left and up, then push 1.",
            moral: "Round, push, round, push: that takes any tile anywhere.",
            spotlight: &[Tile(1)],
            ..Step::PLAIN
        },
        Step {
            board: "4 15 13 12/3 2 0 5/10 14 1 9/8 7 6 11",
            task: "Take 1 to the top left corner like a staircase: up, left, up, left. The gap only has to slip round one corner each time.",
            goal: Goal::Place(&[(1, 0)]),
            model: "U R D L D R U R D L",
            tip: "After each push, bring the gap to the square above 1 or to its left, whichever it has not just used.",
            moral: "A zigzag costs three moves a square, and a straight line five. Zigzag when you can.",
            spotlight: &[Tile(1)],
            ..Step::PLAIN
        },
        Step {
            board: "1 7 10 12/2 0 15 11/6 13 3 14/8 9 5 4",
            task: "1 is home, so treat it as a wall. Bring 2 in beside it, and steer the gap the long way round.",
            goal: Goal::Place(&[(2, 1)]),
            model: "R U L2 D2 R U",
            tip: "Push 2 right. Then take the gap under 2, up its right side and over the top, and push 2 up.",
            moral: "A tile at home never moves again. Every tile of a row goes in like this, except the last two.",
            spotlight: &[Tile(2)],
            locked: &[1],
            ..Step::PLAIN
        },
    ],
};

const LAST_TWO: Script = Script {
    name: "last-two",
    title: "The last two of a row",
    summary: "Line the pair up at the end of the row, then rotate them in.",
    steps: &[
        Step {
            board: "1 2 13 6/12 7 3 0/5 9 4 15/11 8 14 10",
            task: "If 3 went home now, 4 could not get in without pushing it out. So put 3 in the top right corner, where 4 belongs.",
            goal: Goal::Place(&[(3, 3)]),
            model: "R D L U",
            tip: "3 goes to the top right corner. Push it right, bring the gap round above it, and push it up.",
            moral: "It looks wrong, but 3 is only waiting there for 4.",
            spotlight: &[Tile(3)],
            locked: &[1, 2],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 6 3/12 7 13 0/5 9 4 15/11 8 14 10",
            task: "Leave 3 in the corner, and bring 4 to the square just below it.",
            goal: Goal::Place(&[(3, 3), (4, 7)]),
            model: "U R D L U",
            tip: "Keep 3 in the corner. Push 4 into the last column, bring the gap round above it, and push it up.",
            moral: "3 and 4 now stand nose to tail, like a little train.",
            spotlight: &[Tile(3), Tile(4)],
            locked: &[1, 2],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 6 3/12 7 15 4/5 9 13 0/11 8 14 10",
            task: "Steer the gap round to the square left of 3, touching neither tile. Then push 3 left and 4 up.",
            goal: Goal::Place(&[(3, 2), (4, 3)]),
            model: "R D2 L U",
            tip: "The gap goes one square left and two up, to 3's home. Then 3 steps in, and 4 follows it.",
            moral: "The train turns the corner and the row is done. Every row ends this way.",
            spotlight: &[Tile(3), Tile(4)],
            locked: &[1, 2],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 4 3/8 13 0 15/6 11 10 5/12 7 14 9",
            task: "Sometimes 4 is trapped beside 3. Take 4 two squares down, out of the way, and finish with 3 in the corner again.",
            goal: Goal::Place(&[(3, 3), (4, 10)]),
            model: "D L U2 R D L D R",
            tip: "Push 4 down, and let 3 step left to free the gap. Push 4 down once more, then return 3 to the corner.",
            moral: "4 is free. From here you know the way: bring it under 3, and rotate them in.",
            spotlight: &[Tile(3), Tile(4)],
            locked: &[1, 2],
            ..Step::PLAIN
        },
    ],
};

const LEFT_COLUMN: Script = Script {
    name: "left-column",
    title: "The left column",
    summary: "A column is a row on its side, and ends with the same trick.",
    steps: &[
        Step {
            board: "1 2 3 4/14 11 8 10/15 5 0 13/6 9 7 12",
            task: "The top row is finished. The left column reads 1, 5, 9, 13, so walk 5 home, just under 1.",
            goal: Goal::Place(&[(5, 4)]),
            model: "D R U R D L",
            tip: "Bring the gap above 5 and push it up. Then bring the gap round to its left, from below, and push again.",
            moral: "That leaves 9 and 13: the last two of the column, which go in together.",
            spotlight: &[Tile(5)],
            locked: &[1, 2, 3, 4],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/5 0 11 10/14 15 8 13/6 9 7 12",
            task: "As in a row, the second-last tile waits at the very end. Put 9 in the bottom left corner.",
            goal: Goal::Place(&[(9, 12)]),
            model: "U R U L",
            tip: "Steer the gap to the bottom left corner without touching 9, then push 9 left.",
            moral: "9 waits in 13's home, just as 3 waited in 4's.",
            spotlight: &[Tile(9)],
            locked: &[1, 2, 3, 4, 5],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/5 15 11 10/6 14 8 13/9 0 7 12",
            task: "Leave 9 in the corner, and bring 13 to the square just right of it.",
            goal: Goal::Place(&[(9, 12), (13, 13)]),
            model: "D L2 U R D R U L",
            tip: "Keep 9 in the corner. Zigzag 13 to its side: left, down, left.",
            moral: "The train is ready, this time along the bottom row.",
            spotlight: &[Tile(9), Tile(13)],
            locked: &[1, 2, 3, 4, 5],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/5 15 11 10/6 14 8 12/9 13 0 7",
            task: "Steer the gap round to the square above 9, touching neither tile. Then push 9 up and 13 left.",
            goal: Goal::Place(&[(9, 8), (13, 12)]),
            model: "D R2 U L",
            tip: "The gap goes one square up and two left, to 9's home. Then 9 steps up, and 13 follows it.",
            moral: "One row and one column are done, and you never need to touch them again.",
            spotlight: &[Tile(9), Tile(13)],
            locked: &[1, 2, 3, 4, 5],
            ..Step::PLAIN
        },
    ],
};

const SHRINKING: Script = Script {
    name: "shrinking",
    title: "Shrinking to the corner",
    summary: "Each row and column that you finish leaves a smaller puzzle.",
    steps: &[
        Step {
            board: "1 2 3 4 5/6 9 17 19 22/11 14 24 7 13/10 8 0 23 15/16 21 12 20 18",
            task: "Big boards need nothing new. Here 16 and 21 are lined up, so rotate them in to finish the left column.",
            goal: Goal::Place(&[(16, 15), (21, 20)]),
            model: "R2 U L",
            tip: "Bring the gap to the square above 16. Then push 16 up and 21 left.",
            moral: "What is left of this 5×5 is a 4×4. One more row and column would leave a 3×3.",
            spotlight: &[Tile(16), Tile(21)],
            locked: &[1, 2, 3, 4, 5, 6, 11],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/5 6 11 12/9 14 0 7/13 10 8 15",
            task: "Only a 3×3 corner is left, and its top row is 6, 7, 8. Put 7 at the row's end with 8 below it, then rotate them in.",
            goal: Goal::Place(&[(7, 6), (8, 7)]),
            model: "D L U2 R D L U R D2 L U",
            tip: "First 7 goes to the end of the second row, and 8 just below it. Then bring the gap to the left of 7.",
            moral: "The same trick in a smaller frame. Now only two rows of three are left.",
            spotlight: &[Tile(7), Tile(8)],
            locked: &[1, 2, 3, 4, 5, 6, 9, 13],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/5 6 7 8/9 11 0 15/13 10 12 14",
            task: "10 and 14 are the next column, and 10 is already waiting. Bring 14 to its right, rotate them in, and finish the board.",
            goal: Goal::Win,
            model: "U L D R2 U L2",
            tip: "Put 14 just right of 10, and bring the gap above 10. Push 10 up and 14 left; the last three go round in their square.",
            moral: "Row, column, row, column: the frame shrinks until nothing is left. That solves any size.",
            spotlight: &[Tile(10), Tile(14)],
            locked: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 13],
            ..Step::PLAIN
        },
    ],
};

const STRIPS: Script = Script {
    name: "strips",
    title: "Two-row strips",
    summary: "Another way: work down the board, two rows at a time.",
    steps: &[
        Step {
            board: "1 13 11 3/9 0 2 4/10 6 7 14/15 5 12 8",
            task: "1 to 4 are all in the top two rows, so look only at that strip. Bring 2 home, then rotate in 3 and 4, which are lined up.",
            goal: Goal::Place(&[(2, 1), (3, 2), (4, 3)]),
            model: "L D R U L D L U",
            tip: "Stay in the top two rows, and leave 3 and 4 until 2 is home. Then bring the gap to the left of 3.",
            moral: "The strip's upper row is locked. Its lower row was only room to work in.",
            spotlight: &[Tile(2), Tile(3), Tile(4)],
            locked: &[1],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/10 5 11 7/0 14 6 8/9 15 12 13",
            task: "The strip moves down one, to rows 2 and 3. Place 5, then 6, then rotate in 7 and 8.",
            goal: Goal::Place(&[(5, 4), (6, 5), (7, 6), (8, 7)]),
            model: "D L U L D R U L D L U",
            tip: "Stay in rows 2 and 3, and work from the left. 7 and 8 are lined up, so leave them until last.",
            moral: "Each strip locks its upper row, and its lower row starts the next strip.",
            spotlight: &[Tile(5), Tile(6), Tile(7), Tile(8)],
            locked: &[1, 2, 3, 4],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/5 6 7 8/10 11 13 14/15 9 0 12",
            task: "The last strip has no spare row, so it goes in by columns. Put 9 in the bottom left corner and 13 on its right, then rotate.",
            goal: Goal::Place(&[(9, 8), (13, 12)]),
            model: "D R2 U L2 D R2 U L",
            tip: "9 waits in the bottom left corner, with 13 just right of it. Then bring the gap above 9.",
            moral: "In the last strip every column is a pair, and goes in like the end of a row.",
            spotlight: &[Tile(9), Tile(13)],
            locked: &[1, 2, 3, 4, 5, 6, 7, 8],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/5 6 7 8/9 15 10 14/13 0 11 12",
            task: "Do the same with 10 and 14: 10 beside 13, 14 on its right, and rotate. Then turn the last three tiles until they are home.",
            goal: Goal::Win,
            model: "D L U R D L2 U R D R U L2",
            tip: "10 waits just right of 13, with 14 on its own right. Bring the gap above 10, and rotate them in.",
            moral: "Strips keep your eyes on two rows at a time, however big the board is.",
            spotlight: &[Tile(10), Tile(14)],
            locked: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 13],
            ..Step::PLAIN
        },
    ],
};

const LOOP: Script = Script {
    name: "loop",
    title: "The 2×2 loop",
    summary: "One lap of the gap moves three tiles round, and nothing else.",
    steps: &[
        Step {
            board: "3 1/2 0",
            task: "In a 2×2 the gap can only go round. Take it one lap clockwise, starting with 2, and watch the tiles.",
            goal: Goal::Win,
            model: "R D L U",
            tip: "Keep going the same way round: turning back only undoes the last move.",
            moral: "One lap moves each tile one place the other way. Three laps bring them all back.",
            spotlight: &[Tile(2)],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3/4 6 8/7 5 0",
            task: "The same loop works in any 2×2 block. Cycle 5, 6 and 8 home. One way round takes one lap, and the other takes two.",
            goal: Goal::Win,
            model: "D R U L",
            tip: "Stay in the bottom right block. The short way starts with 8, which needs to come down.",
            moral: "Before you loop, look for the way round that takes a tile towards its home.",
            spotlight: &[Tile(5), Tile(6), Tile(8)],
            locked: &[1, 2, 3, 4, 7],
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3/7 4 5/8 6 0",
            task: "Loops can be wider too. Round the bottom two rows, these five tiles are already in the right order. Take the gap one lap.",
            goal: Goal::Win,
            model: "R2 D L2 U",
            tip: "Keep the gap to the rim of the bottom two rows. Cutting across the middle changes the order.",
            moral: "A loop keeps its tiles in order and only turns them. To change the order, cut across it.",
            locked: &[1, 2, 3],
            ..Step::PLAIN
        },
    ],
};

const PARITY: Script = Script {
    name: "parity",
    title: "Why half are impossible",
    summary: "Count the pairs out of order, and meet the famous 14–15 swap.",
    steps: &[
        Step {
            board: "1 2 3/5 6 0/4 7 8",
            task: "Read the tiles like a book. An inversion is a pair out of order: here 5 before 4, and 6 before 4. Push 5 and 6 right, and watch the count.",
            goal: Goal::Place(&[(5, 4), (6, 5)]),
            model: "R2",
            tip: "Put 5 and 6 in their homes, at the end of the middle row. Watch the count as they slide.",
            moral: "A sideways move never changes the reading order, so it never changes the count.",
            spotlight: &[Tile(5), Tile(6)],
            counts_inversions: true,
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3/0 5 6/4 7 8",
            task: "Now push 4 up. In reading order it jumps over two tiles, 5 and 6.",
            goal: Goal::Place(&[(4, 3)]),
            model: "U",
            tip: "Push 4 up into its home, under 1. However you move, the count stays even.",
            moral: "Jumping two tiles changes the count by 2 or 0. Solved is 0, so a 3×3 with an odd count can never be solved.",
            spotlight: &[Tile(4)],
            counts_inversions: true,
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12",
            task: "On a 4×4 a tile jumps three others, so the count flips between odd and even. But the gap changes row too. Push 7 down.",
            goal: Goal::Place(&[(7, 10)]),
            model: "D",
            tip: "Move 7 one square below its home. Each move up or down flips the count and moves the gap one row.",
            moral: "Add the gap's row, counted from the bottom, to the count. On a solved 4×4 that sum is odd, and no move can make it even.",
            spotlight: &[Tile(7)],
            counts_inversions: true,
            ..Step::PLAIN
        },
        Step {
            board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0",
            task: "Only 14 and 15 are swapped: 1 inversion plus row 1 is even. Put them right anyway, with the gap last, and see what it costs.",
            goal: Goal::Place(&[(14, 13), (15, 14), (0, 15)]),
            model: "D R U R D L2 U R2 D L U L",
            tip: "Use the six squares at the bottom right. Get 14 and 15 home with the gap last, and let 10, 11 and 12 fall where they may.",
            moral: "Now another pair is swapped. Any swap flips the sum and no move does, so half of all boards are impossible. Sidle never deals one.",
            spotlight: &[Tile(14), Tile(15)],
            locked: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 13],
            counts_inversions: true,
        },
    ],
};
