//! What the runtime takes from the heap.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use clu::{Kernel, Local, Range, Result};

use crate::kernels::{ReverseGroups, Saxpy};
use crate::support::alone;

thread_local! {
    static ALLOCATED_BYTES: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: it passes every request on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED_BYTES.set(ALLOCATED_BYTES.get() + layout.size());
        // SAFETY: the contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the contract is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn bytes_allocated_by(work: impl FnOnce() -> Result<()>) -> Result<usize> {
    let before = ALLOCATED_BYTES.get();
    work()?;
    Ok(ALLOCATED_BYTES.get() - before)
}

/// Alone, because a kernel that another thread is launching needs a second kernel object.
#[test]
fn a_launch_allocates_nothing() {
    alone(|| {
        let queue = clu::Queue::new()?;
        let (x, mut y, mut values) = (queue.zeros(4)?, queue.zeros(4)?, queue.zeros(4)?);
        let (scratch, spare) = (Local::new(2), Local::new(0));
        // SAFETY: the buffers have 4 elements, and the scratch one for each work-item of a group.
        let mut launch = || unsafe {
            ReverseGroups {
                values: &mut values,
                scratch,
                spare,
            }
            .launch(&queue, Range::new(3).local(2).round_up())?;
            let event = Saxpy {
                a: 1.0,
                x: &x,
                y: &mut y,
            }
            .enqueue(&queue, 4, &[])?;
            Saxpy {
                a: 1.0,
                x: &x,
                y: &mut y,
            }
            .enqueue(&queue, 4, &[&event])
            .map(drop)
        };
        assert!(bytes_allocated_by(&mut launch)? > 0, "the first one builds");
        assert_eq!(
            bytes_allocated_by(|| (0..20).try_for_each(|_| launch()))?,
            0
        );
        let (x, mut y) = (queue.upload(&[1.0; 4])?, queue.zeros(4)?);
        queue.fill(&mut y, ..2, 1.0)?;
        // SAFETY: both buffers have 4 elements.
        let on_new_buffers = || unsafe {
            Saxpy {
                a: 1.0,
                x: &x,
                y: &mut y,
            }
            .launch(&queue, 4)
        };
        assert_eq!(bytes_allocated_by(on_new_buffers)?, 0);
        Ok(())
    });
}

#[test]
fn transfers_make_no_copy_on_the_host() -> Result<()> {
    const BOOKKEEPING: usize = 1024;
    let (queue, data) = (crate::support::queue(), vec![1u8; 1 << 20]);
    let mut buffer = clu::Buffer::null();
    assert!(bytes_allocated_by(|| queue.upload(&data).map(|new| buffer = new))? < BOOKKEEPING);
    let downloading = bytes_allocated_by(|| queue.download(&buffer).map(drop))?;
    assert!((data.len()..data.len() + BOOKKEEPING).contains(&downloading));
    Ok(())
}
