use clu::{Buffer, Extent, Kernel, Queue, Range};

mod k {
    include!("k.rs");
}

type Try = fn(&Queue, &[u64], Option<Range>, &Buffer<i32>, &mut Buffer<i16>) -> clu::Result<()>;

macro_rules! kernel {
    ($name:ident $(, $run:ident)?) => {
        |queue, numbers, range, x, y| {
            let dims = [7, 8, 9].map(|at| numbers[at] as i64);
            let kernel = k::$name {
                a: numbers[1] as i8,
                b: numbers[2] as u16,
                c: numbers[3] as i32,
                d: numbers[4] as u32,
                e: numbers[5] as i64,
                f: numbers[6],
                info: k::Info { dims, ..Default::default() },
                x,
                y,
            };
            $(if range.is_none() {
                return unsafe { kernel.$run(queue) };
            })?
            unsafe { kernel.launch(queue, range.unwrap()) }
        }
    };
}

const KERNELS: &[Try] = &include!("kernels.rs");
const LENGTHS: [usize; 4] = [0, 5, 64, 4096];

fn extent(sizes: &[u64]) -> Extent {
    match *sizes {
        [x] => (x as usize).into(),
        [x, y] => [x as usize, y as usize].into(),
        _ => [0, 1, 2].map(|axis| sizes[axis] as usize).into(),
    }
}

fn range(numbers: &[u64]) -> Option<Range> {
    let dimensions = Some(numbers[0] as usize).filter(|count| *count > 0)?;
    let [global, local, offset] = [1, 4, 7].map(|at| extent(&numbers[at..at + dimensions]));
    let range = Range::new(global).offset(offset);
    Some(if numbers[4] == 0 { range } else { range.local(local) })
}

fn main() -> clu::Result<()> {
    let queue = Queue::new()?;
    let x = LENGTHS.map(|length| queue.zeros(length).unwrap());
    let mut y = LENGTHS.map(|length| queue.zeros(length).unwrap());
    for line in std::io::stdin().lines() {
        let numbers: Vec<u64> = line.unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
        let (x, y) = (&x[numbers[10] as usize], &mut y[numbers[11] as usize]);
        match KERNELS[numbers[0] as usize](&queue, &numbers, range(&numbers[12..]), x, y) {
            Ok(()) => println!(),
            Err(error) => {
                let (code, text) = (error.code_name().unwrap(), error.to_string());
                println!("{code}: {}", text.trim_end_matches(&format!(" ({code})")));
            }
        }
    }
    Ok(())
}
