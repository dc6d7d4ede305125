// What the Rust code of steps is written with.

use clu::{Buffer, Context, Device, Kernel, Local, Queue, Range};

const SIZE_MAX: usize = usize::MAX;

type cl_char = i8;
type cl_uchar = u8;
type cl_short = i16;
type cl_ushort = u16;
type cl_int = i32;
type cl_uint = u32;
type cl_long = i64;
type cl_ulong = u64;
type cl_float = f32;
type cl_double = f64;

fn SomeInt(value: i32) -> Option<i32> {
    Some(value)
}

fn next_line() {
    println!("\x1e");
}

fn attempt(steps: impl FnOnce() -> clu::Result<()>) {
    if let Err(error) = steps() {
        let (code, text) = (error.code_name().unwrap_or("without a code"), error.to_string());
        println!("fails {code}: {}", text.trim_end_matches(&format!(" ({code})")));
    }
}

fn run_row(rows: &[(&str, fn() -> clu::Result<()>)]) {
    let name = std::env::args().nth(1).unwrap();
    attempt(rows.iter().find(|row| row.0 == name).unwrap().1);
}
