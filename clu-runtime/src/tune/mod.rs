//! Searches for a kernel's quickest settings and work-group size. It needs the feature `tune`.
//!
//! ```text
//! let report = Multiply { n, a: &a, b: &b, c: &mut c }.tune(&queue, &Tuner::new())?;
//! report.save("matmul.tuning")?;
//! let queue = report.apply(&queue);
//! ```
//!
//! [`Kernel::tune`](crate::Kernel::tune) and [`Launch::tune`](crate::Launch::tune) start a search.
//! A later program applies the file with [`Queue::with_tuning`](crate::Queue::with_tuning), which
//! needs no feature.

#[allow(unsafe_code)]
mod bench;
mod compare;
mod groups;
mod guide;
mod lock;
#[allow(unsafe_code)]
mod outputs;
mod report;
mod save;
mod search;
mod space;
mod tuner;

#[doc(hidden)]
pub use lock::Lock;
pub use report::{Candidate, Outcome, Progress, Report, Trial};
pub use save::check_file;
pub use tuner::Tuner;
