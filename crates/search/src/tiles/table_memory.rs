//! Zeroed memory for a big table that is read all over.
//!
//! In pages of the usual size, most reads would also miss the processor's cache of addresses.

use bytemuck::{Pod, Zeroable};
use memmap2::MmapMut;
use wide::u16x8;

pub(super) enum TableMemory {
    Mapped(MmapMut),
    /// A browser maps nothing.
    Plain(Vec<u16x8>),
}

impl Default for TableMemory {
    fn default() -> Self {
        Self::Plain(Vec::new())
    }
}

impl TableMemory {
    /// A row is 16 bytes.
    pub(super) fn new(rows: usize) -> Self {
        let Ok(map) = MmapMut::map_anon(rows * size_of::<u16x8>()) else {
            return Self::Plain(vec![u16x8::zeroed(); rows]);
        };
        // It is only advice, and only Linux takes it.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Self::Mapped(map)
    }

    pub(super) fn items<T: Pod>(&self) -> &[T] {
        match self {
            Self::Mapped(map) => bytemuck::cast_slice(map),
            Self::Plain(rows) => bytemuck::cast_slice(rows),
        }
    }

    pub(super) fn items_mut<T: Pod>(&mut self) -> &mut [T] {
        match self {
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
            Self::Plain(rows) => bytemuck::cast_slice_mut(rows),
        }
    }
}
