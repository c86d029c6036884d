//! The positions that a search has met, numbered in the order it met them.

use super::spots::Packed;
use crate::Failure;
use crate::meter::Meter;

const FIRST_SLOTS: usize = 1 << 12;

/// Past this the table doubles when two thirds full; below it, sparseness is worth the memory.
const SPARSE_SLOTS: usize = 1 << 20;

const VACANT: u32 = 0;

/// An open-addressing table whose slots hold one more than a position's number.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    positions: Vec<Packed>,
    slots: Vec<u32>,
}

impl Seen {
    pub(super) fn new() -> Self {
        Self {
            positions: Vec::new(),
            slots: vec![VACANT; FIRST_SLOTS],
        }
    }

    pub(super) fn clear(&mut self) {
        self.positions.clear();
        self.slots.truncate(FIRST_SLOTS);
        self.slots.fill(VACANT);
    }

    pub(super) fn positions(&self) -> &[Packed] {
        &self.positions
    }

    #[inline]
    pub(super) fn number(&self, position: Packed) -> Option<usize> {
        self.probe(position).ok()
    }

    /// Whether the position is new. Call `make_room` before each position's batch of neighbours.
    #[inline]
    pub(super) fn insert(&mut self, position: Packed) -> bool {
        let Err(slot) = self.probe(position) else {
            return false;
        };
        self.positions.push(position);
        self.slots[slot] = self.positions.len() as u32;
        true
    }

    #[inline]
    pub(super) fn make_room(&mut self, meter: &mut Meter) -> Result<(), Failure> {
        let (count, slots) = (self.positions.len(), self.slots.len());
        if count * 4 <= slots {
            Ok(())
        } else if slots < SPARSE_SLOTS {
            self.rebuild(slots * 4, meter)
        } else if count * 3 > slots * 2 {
            self.rebuild(slots * 2, meter)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn rebuild(&mut self, slots: usize, meter: &mut Meter) -> Result<(), Failure> {
        self.slots = vec![VACANT; slots];
        for (number, &position) in self.positions.iter().enumerate() {
            meter.skim(number)?;
            let mut slot = self.home(position);
            while self.slots[slot] != VACANT {
                slot = (slot + 1) & (slots - 1);
            }
            self.slots[slot] = number as u32 + 1;
        }
        Ok(())
    }

    /// The position's number, or else the slot where it belongs.
    #[inline]
    fn probe(&self, position: Packed) -> Result<usize, usize> {
        let mut slot = self.home(position);
        loop {
            let Some(number) = (self.slots[slot] as usize).checked_sub(1) else {
                return Err(slot);
            };
            if self.positions[number] == position {
                return Ok(number);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    #[inline]
    fn home(&self, position: Packed) -> usize {
        let (low, high) = (position as u64, (position >> 64) as u64);
        let folded = low.wrapping_add(high.wrapping_mul(0xD6E8_FEB8_6659_FD93));
        let mixed = (folded ^ folded >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed >> 36) as usize & (self.slots.len() - 1)
    }
}
