//! Zeroed memory for a big table that is read all over.
//!
//! In pages of the usual size, most reads would also miss the processor's cache of addresses.

use memmap2::MmapMut;

pub(super) enum TableMemory {
    Mapped(MmapMut),
    /// A browser maps nothing.
    Plain(Vec<u128>),
}

impl TableMemory {
    pub(super) fn new(words: usize) -> Self {
        let Ok(map) = MmapMut::map_anon(words * size_of::<u128>()) else {
            return Self::Plain(vec![0; words]);
        };
        // It is only advice, and only Linux takes it.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Self::Mapped(map)
    }

    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Plain(words) => bytemuck::cast_slice(words),
        }
    }

    pub(super) fn words(&mut self) -> &mut [u128] {
        match self {
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
            Self::Plain(words) => words,
        }
    }
}
