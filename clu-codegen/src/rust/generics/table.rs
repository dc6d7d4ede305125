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
        Self::of(traits, cells.into_iter().collect())
    }

    // Users compile this for each `V`, so it inserts: collecting a map would bring a sort each time.
    fn of(traits: &[usize], cells: Vec<(Vec<usize>, V)>) -> Self {
        let facts: Vec<_> = cells.iter().map(|(key, it)| (&key[..], it)).collect();
        let kept = by_trait(deciding(traits.len(), &facts), traits);
        let mut table = Self {
            traits: pick(traits, &kept),
            cells: BTreeMap::new(),
        };
        for (key, value) in cells {
            table.cells.insert(pick(&key, &kept), value);
        }
        table
    }

    pub fn fixed(value: V) -> Self {
        Self::of(&[], vec![(Vec::new(), value)])
    }

    /// The table of what `part` gives for each value, unless it gives nothing for one.
    pub fn parts<P: PartialEq>(&self, part: impl Fn(&V) -> Option<P>) -> Option<Table<P>> {
        let mut cells = Vec::new();
        for (key, value) in &self.cells {
            cells.push((key.clone(), part(value)?));
        }
        Some(Table::of(&self.traits, cells))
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

fn by_trait(mut positions: Vec<usize>, traits: &[usize]) -> Vec<usize> {
    positions.sort_by_key(|at| traits[*at]);
    positions
}

fn pick(all: &[usize], positions: &[usize]) -> Vec<usize> {
    positions.iter().map(|at| all[*at]).collect()
}
