//! Keeps a few freed blocks of each small size for the next request, where WASI's `malloc` would merge and split them.
//!
//! No other allocator can take its place: WASI's libc itself frees the lists that the host has allocated through it.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    ptr,
};

const ALIGN: usize = 8;
const CLASSES: usize = 32;
const MAX_KEPT: u8 = 64;

/// For each class, its last freed block, which begins with the address of the one before, and how many there are.
pub struct Heap([Cell<(*mut u8, u8)>; CLASSES]);

// SAFETY: an instance has one thread.
#[cfg(target_arch = "wasm32")]
unsafe impl Sync for Heap {}

impl Heap {
    pub const fn new() -> Self {
        Self([const { Cell::new((ptr::null_mut(), 0)) }; CLASSES])
    }

    /// The class of a small layout, and the layout of its blocks. Their sizes are those to which `malloc` rounds up.
    fn class(&self, layout: Layout) -> Option<(&Cell<(*mut u8, u8)>, Layout)> {
        let class = (layout.size() + 3) / 16;
        let kept = self.0.get(class).filter(|_| layout.align() <= ALIGN)?;
        Some((kept, Layout::from_size_align(class * 16 + 12, ALIGN).ok()?))
    }
}

// SAFETY: each block is the system's, has the layout of its class if it has one, and is either in use or kept.
unsafe impl GlobalAlloc for Heap {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: no layout here is empty, and a kept block holds an address.
        unsafe {
            let Some((kept, whole)) = self.class(layout) else { return System.alloc(layout) };
            let (block, count @ 1..) = kept.get() else { return System.alloc(whole) };
            kept.set((*block.cast(), count - 1));
            block
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block is no longer in use, and the smallest has room for an address.
        unsafe {
            let Some((kept, whole)) = self.class(layout) else { return System.dealloc(block, layout) };
            let (before, count @ ..MAX_KEPT) = kept.get() else { return System.dealloc(block, whole) };
            *block.cast() = before;
            kept.set((block, count + 1));
        }
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises that the new layout is valid, and both blocks hold what is copied.
        unsafe {
            let new = Layout::from_size_align_unchecked(size, old.align());
            match [old, new].map(|layout| self.class(layout).map(|(_, whole)| whole)) {
                [None, None] => System.realloc(block, old, size),
                [before, after] if before == after => block,
                _ => {
                    let moved = self.alloc(new);
                    if !moved.is_null() {
                        moved.copy_from_nonoverlapping(block, size.min(old.size()));
                        self.dealloc(block, old);
                    }
                    moved
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::slice;

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..Default::default() })]

        #[test]
        fn every_block_is_aligned_and_keeps_its_own_bytes(
            steps in prop::collection::vec((0..200u8, prop_oneof![1..30usize, 1..700usize], 0..6u32, any::<bool>()), 0..2000),
        ) {
            let (heap, mut blocks) = (Heap::new(), [None::<(*mut u8, Layout)>; 200]);
            for (slot, size, shift, frees) in steps {
                let held = blocks[usize::from(slot)].take();
                let layout = Layout::from_size_align(size, held.map_or(1 << shift, |(_, old)| old.align())).unwrap();
                // SAFETY: each block is used with its own layout, and only while it is held.
                unsafe {
                    let is_own = |block: *mut u8, size| slice::from_raw_parts(block, size).iter().all(|&it| it == slot);
                    prop_assert!(held.is_none_or(|(block, old)| is_own(block, old.size())));
                    let block = match held {
                        Some((block, old)) if frees => {
                            heap.dealloc(block, old);
                            continue;
                        }
                        Some((block, old)) => heap.realloc(block, old, size),
                        None => heap.alloc(layout),
                    };
                    prop_assert!(held.is_none_or(|(_, old)| is_own(block, size.min(old.size()))));
                    prop_assert!(block.addr().is_multiple_of(layout.align()));
                    block.write_bytes(slot, size);
                    blocks[usize::from(slot)] = Some((block, layout));
                }
            }
        }
    }
}
