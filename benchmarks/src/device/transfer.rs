//! Moving 256 MiB to and from the device. The C runtime leaves that to OpenCL, so it has no side.

use std::cell::RefCell;

use super::{announced, native};
use crate::Result;
use crate::measure::{Rounds, medians, seconds};
use crate::report::{Row, Target, print_amount};

const BYTES: usize = 256 << 20;
const COUNT: usize = BYTES / size_of::<u32>();
const LAST: u32 = COUNT as u32 - 1;

type Transfer<'a> = &'a dyn Fn() -> Result;

pub fn run() -> Result {
    let queue = clu::Queue::for_device(&announced()?)?;
    let words: Vec<u32> = (0..=LAST).collect();
    let buffer = queue.zeros::<u32>(COUNT)?;
    let (context, raw_queue, memory) = (queue.context().as_raw(), queue.as_raw(), buffer.as_raw());

    let write = |function: unsafe extern "C" fn(_, _, _, _)| {
        // SAFETY: the handles are live, and both ends have `COUNT` words.
        unsafe { function(raw_queue, memory, words.as_ptr(), COUNT) };
        Ok(())
    };
    let sides: [(&str, Transfer); 3] = [
        ("plain C", &|| write(native::plain_write)),
        ("Rust", &|| {
            Ok(queue.write(&mut buffer.alias(), 0, &words)?)
        }),
        ("C++", &|| write(native::cpp_write)),
    ];
    compare("Write to a buffer", &queue, &sides)?;

    let room = RefCell::new(vec![1; COUNT]);
    let read_by = |fill: &dyn Fn(&mut [u32]) -> Result| {
        let room = &mut room.borrow_mut();
        fill(room)?;
        require_last(std::mem::take(&mut room[COUNT - 1]))
    };
    let read = |function: unsafe extern "C" fn(_, _, _, _)| {
        read_by(&|room| {
            // SAFETY: the handles are live, and both ends have `COUNT` words.
            unsafe { function(raw_queue, memory, room.as_mut_ptr(), COUNT) };
            Ok(())
        })
    };
    let sides: [(&str, Transfer); 3] = [
        ("plain C", &|| read(native::plain_read)),
        ("Rust", &|| read_by(&|to| Ok(queue.read(&buffer, 0, to)?))),
        ("C++", &|| read(native::cpp_read)),
    ];
    compare("Read into given memory", &queue, &sides)?;

    let sides: [(&str, Transfer); 2] = [
        ("plain C", &|| {
            // SAFETY: the handles are live, and there are `COUNT` words.
            unsafe { native::plain_upload(context, raw_queue, words.as_ptr(), COUNT) };
            Ok(())
        }),
        ("Rust", &|| Ok(queue.upload(&words).map(drop)?)),
    ];
    compare("Upload to a new buffer", &queue, &sides)?;

    let sides: [(&str, Transfer); 3] = [
        ("plain C", &|| {
            // SAFETY: the handles are live, and the buffer has `COUNT` words.
            require_last(unsafe { native::plain_download(raw_queue, memory, COUNT) })
        }),
        ("Rust", &|| {
            require_last(queue.download(&buffer)?[COUNT - 1])
        }),
        ("C++", &|| {
            // SAFETY: the handles are live.
            require_last(unsafe { native::cpp_download(raw_queue, memory) })
        }),
    ];
    compare("Download into new memory", &queue, &sides)
}

fn require_last(word: u32) -> Result {
    if word != LAST {
        return Err(format!("the last word came back as {word}, not {LAST}").into());
    }
    Ok(())
}

/// Prints each side beside the first.
fn compare<const N: usize>(
    what: &str,
    queue: &clu::Queue,
    sides: &[(&str, Transfer); N],
) -> Result {
    // Page faults make single transfers into new memory vary widely.
    let speeds = medians(Rounds::exactly(51), sides, |(_, transfer)| {
        // A blocking write may return before the device has the data.
        let time = seconds(|| transfer().and_then(|()| Ok(queue.finish()?)))?;
        Ok(BYTES as f64 / time / 1e9)
    })?;
    let copies =
        |transfer: Transfer| -> Result<usize> { Ok(native::allocations(transfer)?.bytes / BYTES) };
    let (beside, baseline) = sides[0];
    let needed = copies(baseline)?;
    let mut extra = 0;
    for (&(name, transfer), speed) in sides.iter().zip(speeds).skip(1) {
        let row = Row {
            what: &format!("{what}, {name}"),
            beside,
            figures: [speed, speeds[0]],
            unit: "GB/s",
            target: Target::AtLeast(0.97),
        };
        row.print();
        extra += copies(transfer)?.saturating_sub(needed);
    }
    let what = format!("{what}, extra copies on the host");
    print_amount(&what, extra as f64, Target::AtMost(0.0));
    Ok(())
}
