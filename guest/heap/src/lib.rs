//! Keeps a few freed blocks of each small size for the next request, where dlmalloc would merge and split them under its
//! one lock.
//!
//! No library's allocator serves instead. In the component, WASI's libc itself frees the lists that the host has allocated
//! through it. In a static build, mimalloc touches a new page for each size and thread, which slows a short command.

use std::{
    alloc::{GlobalAlloc, Layout},
    cell::Cell,
    ptr,
};

const WORD: usize = size_of::<usize>();
const ALIGN: usize = 2 * WORD;
/// A class keeps at most this many blocks, and takes no more once they come to this many bytes.
const MAX_KEPT: u8 = 64;
const KEPT_BYTES: usize = 16 << 10;

/// A class's last freed block, which begins with the address of the one before, and how many there are.
type Kept = Cell<(*mut u8, u8)>;

/// What one thread keeps of an allocator's blocks. They go back to it when this is dropped.
///
/// The first 32 classes reach 512 bytes, and each 4 more double that. Those 32 have the sizes to which dlmalloc rounds up,
/// so a block that came straight from it also fits its class.
pub struct Heap<A: GlobalAlloc, const CLASSES: usize> {
    beneath: A,
    kept: [Kept; CLASSES],
}

// SAFETY: an instance has one thread.
#[cfg(target_arch = "wasm32")]
unsafe impl<A: GlobalAlloc, const CLASSES: usize> Sync for Heap<A, CLASSES> {}

impl<A: GlobalAlloc, const CLASSES: usize> Heap<A, CLASSES> {
    pub const fn new(beneath: A) -> Self {
        Self { beneath, kept: [const { Cell::new((ptr::null_mut(), 0)) }; CLASSES] }
    }

    /// What is kept of a small layout's class, and the layout of those blocks.
    fn class(&self, layout: Layout) -> Option<(&Kept, Layout)> {
        let units = (layout.size() + WORD - 1) / 16;
        let shift = if units < 32 { 0 } else { units.ilog2() as usize - 2 };
        let class = if units < 32 { units } else { 16 + 4 * shift + (units >> shift) };
        let kept = self.kept.get(class).filter(|_| layout.align() <= ALIGN)?;
        Some((kept, Layout::from_size_align((((units >> shift) + 1) << shift) * 16 - WORD, ALIGN).ok()?))
    }
}

impl<A: GlobalAlloc, const CLASSES: usize> Drop for Heap<A, CLASSES> {
    fn drop(&mut self) {
        let mut size = 1;
        while let Some((kept, whole)) = Layout::from_size_align(size, 1).ok().and_then(|it| self.class(it)) {
            // SAFETY: while one is kept, that is the block which is given out.
            (0..kept.get().1).for_each(|_| unsafe { self.beneath.dealloc(self.alloc(whole), whole) });
            size = whole.size() + 1;
        }
    }
}

// SAFETY: each block is the allocator's, has the layout of its class if it has one, and is either in use or kept.
unsafe impl<A: GlobalAlloc, const CLASSES: usize> GlobalAlloc for Heap<A, CLASSES> {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: no layout here is empty, and a kept block holds an address.
        unsafe {
            let Some((kept, whole)) = self.class(layout) else { return self.beneath.alloc(layout) };
            let (block, count @ 1..) = kept.get() else { return self.beneath.alloc(whole) };
            kept.set((*block.cast(), count - 1));
            block
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block is no longer in use, and the smallest has room for an address.
        unsafe {
            let Some((kept, whole)) = self.class(layout) else { return self.beneath.dealloc(block, layout) };
            let (before, count) = kept.get();
            if count == MAX_KEPT || usize::from(count) * whole.size() >= KEPT_BYTES {
                return self.beneath.dealloc(block, whole);
            }
            *block.cast() = before;
            kept.set((block, count + 1));
        }
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises that the new layout is valid, and both blocks hold what is copied.
        unsafe {
            let new = Layout::from_size_align_unchecked(size, old.align());
            match [old, new].map(|layout| self.class(layout).map(|(_, whole)| whole)) {
                [None, None] => self.beneath.realloc(block, old, size),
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
    use std::{alloc::System, slice};

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..Default::default() })]

        #[test]
        fn every_block_is_aligned_and_keeps_its_own_bytes(
            steps in prop::collection::vec((0..200u8, prop_oneof![1..30usize, 1..3000usize], 0..6u32, any::<bool>()), 0..2000),
        ) {
            let (heap, mut blocks) = (Heap::<_, 40>::new(System), [None::<(*mut u8, Layout)>; 200]);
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

    /// Counts the bytes that it has given out.
    struct Counting<'a>(&'a Cell<usize>);

    // SAFETY: the system does the work.
    unsafe impl GlobalAlloc for Counting<'_> {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            self.0.update(|bytes| bytes + layout.size());
            // SAFETY: the caller's promises are passed on.
            unsafe { System.alloc(layout) }
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            self.0.update(|bytes| bytes - layout.size());
            // SAFETY: the same.
            unsafe { System.dealloc(block, layout) }
        }
    }

    #[test]
    fn what_one_heap_keeps_of_anothers_blocks_goes_back_when_it_is_dropped() {
        let bytes = Cell::new(0);
        let [giver, taker] = [(); 2].map(|()| Heap::<_, 40>::new(Counting(&bytes)));
        for layout in (1..3000).flat_map(|size| [Layout::from_size_align(size, 1).unwrap(); 5]) {
            // SAFETY: the block is freed once, with its own layout.
            unsafe { taker.dealloc(giver.alloc(layout), layout) };
        }
        assert!(bytes.get() > 0);
        drop(taker);
        assert_eq!(bytes.get(), 0);
    }
}
