//! The latest ticket for each byte, in time that grows with the logarithm of their number.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Ticket;

/// So many runs are cheap to keep and to search.
const FEW_RUNS: usize = 32;

#[derive(Debug)]
pub(super) struct History {
    /// Apart from the others, so that using the same bytes again allocates nothing.
    newest: (Range<usize>, Ticket),
    /// Runs that do not overlap, by their start, with their end.
    older: BTreeMap<usize, (usize, Ticket)>,
    prune_at: usize,
}

impl History {
    pub fn new(bytes: Range<usize>, ticket: Ticket) -> Self {
        Self {
            newest: (bytes, ticket),
            older: BTreeMap::new(),
            prune_at: FEW_RUNS,
        }
    }

    pub fn latest(&self) -> Ticket {
        self.newest.1
    }

    /// Notes a use that is no earlier than the others. Those up to `ended` may be forgotten.
    pub fn note(&mut self, bytes: Range<usize>, ticket: Ticket, ended: Ticket) {
        let (before, its_ticket) = std::mem::replace(&mut self.newest, (bytes.clone(), ticket));
        if its_ticket > ended && (before.start < bytes.start || bytes.end < before.end) {
            self.overwrite(before, its_ticket);
        }
        if self.older.len() >= self.prune_at {
            self.older.retain(|_, (_, ticket)| *ticket > ended);
            self.prune_at = FEW_RUNS.max(2 * self.older.len());
        }
    }

    /// The latest use of any of these bytes.
    pub fn latest_of(&mut self, bytes: &Range<usize>) -> Ticket {
        if overlap(&self.newest.0, bytes) {
            return self.latest();
        }
        let (mut latest, mut count) = (Ticket::NONE, 0);
        let runs = self.older.range(..bytes.end).rev();
        for (_, (_, ticket)) in runs.take_while(|(_, (end, _))| *end > bytes.start) {
            (latest, count) = (latest.max(*ticket), count + 1);
        }
        if count > FEW_RUNS {
            // A later ticket is never wrong, and no long search is made twice.
            self.overwrite(bytes.clone(), latest);
        }
        latest
    }

    fn overwrite(&mut self, bytes: Range<usize>, ticket: Ticket) {
        while let Some((&start, &(end, earlier))) = self.older.range(..bytes.end).next_back()
            && end > bytes.start
        {
            self.older.remove(&start);
            if end > bytes.end {
                self.older.insert(bytes.end, (end, earlier));
            }
            if start < bytes.start {
                self.older.insert(start, (bytes.start, earlier));
            }
        }
        self.older.insert(bytes.start, (bytes.end, ticket));
    }
}

pub(super) fn overlap(first: &Range<usize>, second: &Range<usize>) -> bool {
    first.start < second.end && second.start < first.end
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_ticket_for_each_byte() {
        // So few bytes never make a search long enough to merge runs.
        let ranges = || (0..12).flat_map(|start| (start + 1..=12).map(move |end| start..end));
        let all: Vec<_> = ranges().collect();
        let (mut history, mut model) = (History::new(0..12, Ticket(4)), [Ticket(4); 12]);
        for step in 0..500 {
            let (bytes, ticket) = (&all[step * step / 3 % all.len()], Ticket(6 + step as u64));
            history.note(bytes.clone(), ticket, Ticket::NONE);
            model[bytes.clone()].fill(ticket);
            for bytes in ranges() {
                let latest = history.latest_of(&bytes);
                assert_eq!(Some(&latest), model[bytes].iter().max());
            }
        }
    }

    #[test]
    fn forgets_what_has_ended_and_merges_what_was_searched() {
        let ticket = |byte: usize| Ticket(4 + byte as u64);
        let mut history = History::new(0..1, ticket(0));
        for byte in 1..10_000 {
            history.note(
                byte..byte + 1,
                ticket(byte),
                ticket(byte.saturating_sub(100)),
            );
        }
        assert!(history.older.len() <= 200);
        assert_eq!(history.latest_of(&(0..9_990)), ticket(9_989));
        assert_eq!(history.older.len(), 10);
        assert_eq!(history.latest_of(&(9_990..9_991)), ticket(9_990));
    }
}
