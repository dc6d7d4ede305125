//! What `CLU_DEBUG` asks for, and the table of `profile`. The C runtime prints the same text.

use std::collections::BTreeMap;
use std::ffi::c_int;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use std::{env, process};

/// The words of `CLU_DEBUG`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    /// Launches run on copies of their buffers, between guard zones.
    pub guard: bool,
    /// Launches are printed.
    pub trace: bool,
    /// Builds, launches and transfers are timed.
    pub profile: bool,
}

/// The modes of this process. The variable is read once.
pub fn modes() -> Modes {
    static MODES: OnceLock<Modes> = OnceLock::new();
    *MODES.get_or_init(|| {
        let list = env::var_os("CLU_DEBUG").unwrap_or_default();
        let mut modes = Modes::default();
        for word in list.to_string_lossy().split([',', ' ', '\t', '\r', '\n']) {
            match word.to_ascii_lowercase().as_str() {
                "" => {}
                "guard" => modes.guard = true,
                "trace" => modes.trace = true,
                "profile" => modes.profile = true,
                _ => say(&format!(
                    "CLU_DEBUG has no `{word}`: it is a list of guard, trace and profile"
                )),
            }
        }
        modes
    })
}

/// Writes a line to the standard error in one piece. A closed one is no reason to panic.
pub fn say(text: &str) {
    let _ = io::stderr().write_all(format!("clu: {text}\n").as_bytes());
}

#[derive(Default)]
struct Total {
    count: u64,
    time: Duration,
    bytes: u64,
}

type Totals = BTreeMap<(&'static str, String), Total>;

static PROCESS_WITH_TOTALS: OnceLock<u32> = OnceLock::new();

fn totals() -> MutexGuard<'static, Totals> {
    static TOTALS: Mutex<Totals> = Mutex::new(BTreeMap::new());
    TOTALS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds to a row of the profile, if there is one. `bytes` is 0 where they are not known.
pub fn count(kind: &'static str, name: &str, time: Duration, bytes: usize) {
    unsafe extern "C" {
        fn atexit(handler: extern "C" fn()) -> c_int;
    }
    if !modes().profile {
        return;
    }
    PROCESS_WITH_TOTALS.get_or_init(|| {
        // SAFETY: the handler can run on any thread.
        unsafe { atexit(print_profile) };
        process::id()
    });
    let mut totals = totals();
    let total = totals.entry((kind, name.to_owned())).or_default();
    total.count += 1;
    total.time += time;
    total.bytes += bytes as u64;
}

extern "C" fn print_profile() {
    // A forked child has its parent's totals.
    if PROCESS_WITH_TOTALS.get() == Some(&process::id()) {
        say(&table(&totals()));
    }
}

fn table(totals: &Totals) -> String {
    let all: Duration = totals.values().map(|total| total.time).sum();
    let mut rows: Vec<_> = totals.iter().collect();
    rows.sort_by_key(|(_, total)| std::cmp::Reverse(total.time));
    let mut text = "profile\n   count          ms   share     GB/s  what".to_owned();
    for ((kind, name), &Total { count, time, bytes }) in rows {
        let seconds = time.as_secs_f64();
        let share = 100.0 * seconds / all.as_secs_f64().max(1e-9);
        let speed = match bytes > 0 && seconds > 0.0 {
            true => format!("{:.2}", bytes as f64 / seconds / 1e9),
            false => "-".to_owned(),
        };
        let milliseconds = seconds * 1e3;
        text += &format!("\n{count:8} {milliseconds:11.3} {share:6.1}% {speed:>8}  {kind} {name}");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_the_longest_first_with_shares_and_speeds() {
        let total = |count, milliseconds, bytes| Total {
            count,
            time: Duration::from_millis(milliseconds),
            bytes,
        };
        let totals = Totals::from([
            (("kernel", "add".into()), total(12, 10, 0)),
            (("transfer", "read".into()), total(2, 30, 60_000_000)),
        ]);
        let rows = [
            "       2      30.000   75.0%     2.00  transfer read",
            "      12      10.000   25.0%        -  kernel add",
        ];
        assert_eq!(table(&totals).lines().skip(2).collect::<Vec<_>>(), rows);
    }
}
