//! The solver reads its tables at random, and with ordinary pages spends a quarter of its time
//! on their addresses. Many Linux systems give huge pages only to those who ask.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};

/// Only the solver's tables are so large.
const LEAST_BYTES: usize = 64 << 20;
const HUGE_PAGE: usize = 2 << 20;

/// The system's allocator, with advice on large blocks.
struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

fn advise(block: *mut u8, bytes: usize) -> *mut u8 {
    if bytes >= LEAST_BYTES && !block.is_null() {
        let skipped = block.addr().next_multiple_of(HUGE_PAGE) - block.addr();
        let whole = (bytes - skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range lies within the block, and this advice changes none of its contents.
        // If it is refused, the block keeps its ordinary pages.
        unsafe { libc::madvise(block.add(skipped).cast(), whole, libc::MADV_HUGEPAGE) };
    }
    block
}

// SAFETY: each call goes to `System` as it came, and its result comes back unchanged.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        advise(unsafe { System.realloc(block, layout, bytes) }, bytes)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
