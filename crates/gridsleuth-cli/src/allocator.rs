//! Asks Linux to back large allocations with huge pages, and ends the run in good order if it
//! refuses one.
//!
//! Without huge pages, taking a page fault for every 4 KiB of a large file and its grid is over a third
//! of the time that the `word-file` benchmark measures.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

const PAGE: usize = 4096;
const HUGE_PAGE: usize = 2 << 20;

/// The system's allocator, with those two additions.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() { gridsleuth_cli::out_of_memory() } else { block }
}

// SAFETY: every call goes to `System` with the caller's own arguments, and its result is returned
// unchanged unless the process ends. Nothing here unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = unsafe { System.alloc(layout) };
        // The library asks for whole pages only to learn whether it can have them.
        if layout.align() == PAGE {
            return block;
        }
        let block = granted(block);
        if layout.size() >= 2 * HUGE_PAGE {
            let skipped = block.addr().wrapping_neg() % HUGE_PAGE;
            let length = (layout.size() - skipped) / HUGE_PAGE * HUGE_PAGE;
            // SAFETY: the range lies inside the block, and this advice changes neither its
            // contents nor its protection. If it is refused, the pages stay small.
            unsafe { libc::madvise(block.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
        }
        block
    }

    // Zeroed memory is often touched only here and there, so it keeps small pages.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
