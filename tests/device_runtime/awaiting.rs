//! Events and transfers as futures.

use std::pin::Pin;
use std::sync::{Arc, mpsc};
use std::task::{Context, Poll, Wake, Waker};
use std::time::Duration;

use clu::{Buffer, Result};
use clu_testing::{Driver, device, skip};
use pollster::block_on;

use crate::support::{Gate, queue};

struct Bell(mpsc::Sender<()>);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.0.send(()).unwrap();
    }
}

/// Polls with a new waker, which the receiver hears.
fn poll<F: Future + Unpin>(future: &mut F) -> (Poll<F::Output>, mpsc::Receiver<()>) {
    let (sender, receiver) = mpsc::channel();
    let waker = Waker::from(Arc::new(Bell(sender)));
    (
        Pin::new(future).poll(&mut Context::from_waker(&waker)),
        receiver,
    )
}

fn can_be_pending() -> bool {
    let can = device().driver != Driver::Oclgrind;
    if !can {
        skip("Oclgrind has run a command by the time that it is polled");
    }
    can
}

#[test]
fn events_and_transfers_are_futures_that_any_thread_can_run() -> Result<()> {
    fn sendable<F: Future + Send + 'static>(future: F) -> F {
        future
    }
    let (queue, other) = (queue(), queue());
    block_on(sendable(async move {
        let mut buffer = queue.start_upload(vec![1, 2, 3, 4])?;
        let filled = other.fill(&mut buffer, ..1, 5)?;
        (&filled).await?;
        filled.await?;
        assert_eq!(queue.start_write(&mut buffer, 1, vec![6])?.await?, [6]);
        assert_eq!(other.start_download(&buffer)?.await?, [5, 6, 3, 4]);
        let empty: Buffer<u8> = queue.start_upload(Vec::new())?;
        assert_eq!(queue.start_download(&empty)?.await?, [0u8; 0]);
        Ok(())
    }))
}

#[test]
fn only_the_end_of_the_command_wakes_and_only_the_latest_waker() -> Result<()> {
    if !can_be_pending() {
        return Ok(());
    }
    let (queue, other) = (queue(), queue());
    let gate = Gate::before(&queue)?;
    let mut download = other.start_download(&queue.start_upload(vec![7])?)?;
    let mut event = download.event().clone();
    let polls = [poll(&mut download), poll(&mut download)];
    let (polled, event_bell) = poll(&mut event);
    assert!(polled.is_pending() && polls.iter().all(|(polled, _)| polled.is_pending()));
    let [(_, stale), (_, latest)] = polls;
    assert_eq!(stale.try_recv(), Err(mpsc::TryRecvError::Disconnected));
    assert!(latest.recv_timeout(Duration::from_millis(50)).is_err());
    drop(gate);
    latest.recv().unwrap();
    event_bell.recv().unwrap();
    assert!(matches!(poll(&mut download).0, Poll::Ready(Ok(data)) if data == [7]));
    Ok(())
}

/// A drop that waited for the gate would hang this test.
#[test]
fn a_dropped_future_does_not_block_and_its_transfer_goes_on() -> Result<()> {
    if !can_be_pending() {
        return Ok(());
    }
    let queue = queue();
    // So large that the allocator gives its pages back to the system when it is freed.
    let len = 40 << 20;
    let mut buffer = queue.zeros::<u8>(len)?;
    let gate = Gate::before(&queue)?;
    for mut transfer in [
        queue.start_write(&mut buffer, 0, vec![7; len])?,
        queue.start_download(&buffer)?,
    ] {
        let (polled, bell) = poll(&mut transfer);
        assert!(polled.is_pending());
        drop(transfer);
        assert_eq!(bell.try_recv(), Err(mpsc::TryRecvError::Disconnected));
    }
    drop(gate);
    assert_eq!(queue.read_one(&buffer, len - 1)?, 7);
    Ok(())
}
