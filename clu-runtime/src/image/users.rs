//! The queues whose kernels have been given an image that views a buffer.
//!
//! PoCL keeps the buffer for a queued kernel but frees the image, and then crashes on it.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::raw::CommandQueue;
use crate::{Queue, Result};

/// Dropping it finishes those queues.
#[derive(Debug, Default)]
pub(crate) struct Users(Mutex<Vec<User>>);

#[derive(Debug)]
struct User {
    queue: Weak<CommandQueue>,
    /// A reference of its own, since another thread may be dropping `queue` just then.
    _finisher: CommandQueue,
}

impl Users {
    pub fn add(&self, queue: &Queue) -> Result<()> {
        let mut users = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let identity = Arc::downgrade(&queue.commands);
        if !users.iter().any(|user| user.queue.ptr_eq(&identity)) {
            users.retain(|user| user.queue.strong_count() > 0);
            users.push(User {
                queue: identity,
                _finisher: queue.commands.retain()?,
            });
        }
        Ok(())
    }
}
