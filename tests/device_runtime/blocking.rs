//! On NVIDIA a transfer is one blocking call. That call holds the queue's lock, so it is made only
//! when no command can be ahead of it.

use std::cell::Cell;

use clu::{Buffer, Queue, Result};
use clu_testing::fake::Fake;

use crate::kernels::Scale;

const LARGE: usize = 1 << 16;

type Action = Box<dyn FnOnce() -> Result<()>>;

thread_local! {
    static ACTION: Cell<Option<Action>> = const { Cell::new(None) };
}

fn after_next_finish(action: impl FnOnce() -> Result<()> + 'static) {
    extern "C" fn act() {
        ACTION.take().unwrap()().unwrap();
    }
    ACTION.set(Some(Box::new(action)));
    // SAFETY: blocking.c defines a function pointer of this name, and no other thread uses it.
    unsafe {
        let hook = libc::dlsym(libc::RTLD_DEFAULT, c"after_finish".as_ptr());
        *hook.cast::<extern "C" fn()>() = act;
    }
}

/// Gives `body` the count of blocking calls so far.
#[track_caller]
fn as_on_nvidia(body: impl FnOnce(&dyn Fn() -> usize) -> Result<()>) {
    let fake = Fake::of_source(include_str!("blocking.c"), &[]);
    fake.run(|| body(&|| fake.calls("blocking transfer")).unwrap());
}

fn double(queue: &Queue, input: &Buffer<i32>, output: &mut Buffer<i32>) -> Result<()> {
    // SAFETY: the buffers are not empty.
    unsafe { Scale { input, output }.launch(queue, 1) }
}

#[test]
fn reads_and_large_writes_block_once_the_queue_is_idle_on_any_driver() {
    as_on_nvidia(|blocked| {
        let queue = Queue::new()?;
        let other = queue.sibling()?;
        let (mut input, mut output) = (queue.zeros(LARGE)?, queue.zeros(1)?);
        queue.write(&mut input, 0, &[1])?;
        assert_eq!(blocked(), 0);
        queue.write(&mut input, 0, &vec![2; LARGE])?;
        assert_eq!(blocked(), 1);
        double(&queue, &input, &mut output)?;
        assert_eq!((queue.download(&output)?, blocked()), (vec![4], 2));
        double(&other, &output, &mut input)?;
        assert_eq!((queue.read_one(&input, 0)?, blocked()), (8, 3));
        assert_eq!(queue.start_download(&output)?.wait()?, [4]);
        assert_eq!(blocked(), 3);
        Ok(())
    });
}

#[test]
fn no_call_blocks_behind_a_command_that_came_meanwhile_on_any_driver() {
    type Command = fn(&Queue, &Buffer<i32>, &mut Buffer<i32>) -> Result<()>;
    let commands: [(&str, Command); 4] = [
        ("a launch", double),
        ("a fill", |queue, _, to| queue.fill(to, .., 3).map(drop)),
        ("a wait", |queue, _, _| {
            queue.wait_for(&[&queue.sibling()?.marker()?]).map(drop)
        }),
        ("a marker", |queue, _, _| queue.marker().map(drop)),
    ];
    as_on_nvidia(|blocked| {
        for (name, command) in commands {
            let queue = Queue::new()?;
            let (input, mut output) = (queue.upload(&[5])?, queue.zeros(1)?);
            let (same_queue, same_input) = (queue.clone(), input.alias());
            after_next_finish(move || command(&same_queue, &same_input, &mut output));
            assert_eq!((queue.download(&input)?, blocked()), (vec![5], 0), "{name}");
        }
        Ok(())
    });
}
