//! Something that depends on the types that the host chooses.

use std::collections::BTreeMap;

use crate::common::variants::deciding;

/// A value for combinations of the values of some traits. A combination may lack one.
#[derive(Clone, PartialEq)]
pub(in crate::rust) struct Table<V> {
    /// In rising order, and no more than decide the value.
    pub traits: Vec<usize>,
    /// By the position of each trait's value.
    pub cells: BTreeMap<Vec<usize>, V>,
}

impl<V: PartialEq> Table<V> {
    /// Keeps those of `traits` that decide the value.
    pub fn new(traits: &[usize], cells: impl IntoIterator<Item = (Vec<usize>, V)>) -> Self {
        let cells: Vec<_> = cells.into_iter().collect();
        let facts: Vec<_> = cells.iter().map(|(key, it)| (&key[..], it)).collect();
        let mut kept = deciding(traits.len(), &facts);
        kept.sort_by_key(|at| traits[*at]);
        let pick = |all: &[usize]| kept.iter().map(|at| all[*at]).collect::<Vec<_>>();
        Self {
            traits: pick(traits),
            cells: (cells.into_iter().map(|(key, it)| (pick(&key), it))).collect(),
        }
    }

    pub fn fixed(value: V) -> Self {
        Self::new(&[], [(Vec::new(), value)])
    }

    /// The table of what `part` gives for each value, unless it gives nothing for one.
    pub fn parts<P: PartialEq>(&self, part: impl Fn(&V) -> Option<P>) -> Option<Table<P>> {
        let cells = self.cells.iter();
        let cells = cells.map(|(key, it)| Some((key.clone(), part(it)?)));
        Some(Table::new(&self.traits, cells.collect::<Option<Vec<_>>>()?))
    }

    pub fn first(&self) -> Option<&V> {
        self.cells.values().next()
    }
}

impl<V: Clone + PartialEq> Table<V> {
    /// What is left when the first trait has the value at this position.
    pub fn row(&self, position: usize) -> Self {
        let cells = self.cells.iter().filter(|(key, _)| key[0] == position);
        let cells = cells.map(|(key, it)| (key[1..].to_vec(), it.clone()));
        Self::new(&self.traits[1..], cells)
    }
}
