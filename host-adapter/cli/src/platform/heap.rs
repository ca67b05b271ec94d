//! A static build's allocator: dlmalloc, with a heap for each thread in front. Its own, Zig's, maps each large block anew,
//! and spins when there are more threads than cores.

use std::alloc::{GlobalAlloc, Layout};

use dlmalloc::GlobalDlmalloc;

/// It keeps blocks of up to 32 KiB, such as a request's body or a file that is being searched.
type Heap = teamcell_heap::Heap<GlobalDlmalloc, 56>;

struct ByThread;

#[global_allocator]
static HEAP: ByThread = ByThread;

thread_local! {
    static OWN: Heap = const { Heap::new(GlobalDlmalloc) };
}

/// A thread that is ending has no heap any more, and makes one for each call.
#[inline]
fn with<T>(call: impl Fn(&Heap) -> T) -> T {
    OWN.try_with(&call).unwrap_or_else(|_| call(&Heap::new(GlobalDlmalloc)))
}

// SAFETY: any heap can take another's block, since one allocator is beneath them all.
unsafe impl GlobalAlloc for ByThread {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        with(|heap| unsafe { heap.alloc(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the same.
        with(|heap| unsafe { heap.dealloc(block, layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the same.
        with(|heap| unsafe { heap.realloc(block, old, size) })
    }
}
