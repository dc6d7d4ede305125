//! Keeps the commands of different queues in order, and away from mappings.
//!
//! Borrows cannot do that: sub-buffers, casts and aliases reach the same bytes, other queues may
//! still be at work, and a guard can be forgotten. So each queue numbers its commands on a
//! [`Timeline`], and each allocation has a ledger of the numbers that used its bytes. A command
//! waits, on the device, for the latest conflicting number of each other queue.
//!
//! Locks are taken in this order: ledgers by their address, then one timeline at a time. None is
//! held while the host waits for a command, except under `CLU_DEBUG`.

mod admission;
mod history;
mod ledger;
mod region;
mod timed;
mod timeline;

pub(crate) use admission::{Admission, USUAL_USES};
pub(crate) use region::{Intent, Pass, Region, Use};
pub(crate) use timeline::{Ticket, Timeline};
