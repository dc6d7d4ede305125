//! Which items each kernel reaches, and which kernels must be built together.

use rustc_hash::{FxHashMap, FxHashSet};

use super::state::Item;
use super::{Result, TOO_LARGE};
use crate::limits;
use crate::model::Part;
use crate::text::symbol::{Interner, Symbol};

/// For each item, the numbers of the parts that have it; `None` if all do.
pub(super) type Users = Vec<Option<Vec<usize>>>;

type Index = FxHashMap<Symbol, Vec<usize>>;

const ONE_TEXT: &str = "one macro call or `#if` defines them together";
const CALLED: &str = "it is called";
const BESIDE: &str = "it is defined together with a function that is called";
const FIXED: &str = "it stands in, or is called from, a declaration that every part needs";

struct Graph<'a> {
    items: &'a [Item],
    functions: Index,
    variables: Index,
    budget: usize,
}

fn index(items: &[Item], names: impl Fn(&Item) -> &[Symbol]) -> Index {
    let mut index = Index::default();
    for (at, item) in items.iter().enumerate() {
        for name in FxHashSet::from_iter(names(item)) {
            index.entry(*name).or_default().push(at);
        }
    }
    index
}

impl Graph<'_> {
    fn spend(&mut self, steps: usize) -> Result<()> {
        self.budget = self.budget.checked_sub(steps).ok_or(TOO_LARGE)?;
        Ok(())
    }

    /// These items and all that they use, in order. A name stands for all its definitions, so
    /// overloads and the branches of an `#if` stay together.
    fn reach(&mut self, start: impl IntoIterator<Item = usize>) -> Result<Vec<usize>> {
        let mut waiting = Vec::from_iter(start);
        let mut seen = FxHashSet::default();
        while let Some(at) = waiting.pop() {
            if seen.insert(at) {
                let (Item { calls, reads, .. }, before) = (&self.items[at], waiting.len());
                waiting.extend(calls.iter().flat_map(|it| self.functions.get(it)).flatten());
                waiting.extend(reads.iter().flat_map(|it| self.variables.get(it)).flatten());
                self.spend(calls.len() + reads.len() + waiting.len() - before + 1)?;
            }
        }
        let mut reached = Vec::from_iter(seen);
        reached.sort_unstable();
        Ok(reached)
    }
}

/// Sets of kernels, each led by its first.
struct Sets {
    leaders: Vec<usize>,
    reasons: Vec<Option<String>>,
}

impl Sets {
    fn leader(&mut self, mut kernel: usize) -> usize {
        while self.leaders[kernel] != kernel {
            self.leaders[kernel] = self.leaders[self.leaders[kernel]];
            kernel = self.leaders[kernel];
        }
        kernel
    }

    fn join(&mut self, one: usize, other: usize, reason: impl FnOnce() -> String) {
        let (one, other) = (self.leader(one), self.leader(other));
        if one != other {
            self.leaders[one.max(other)] = one.min(other);
            self.reasons[one.min(other)].get_or_insert_with(reason);
        }
    }
}

pub(super) fn find(
    items: &[Item],
    kernels: &[Symbol],
    names: &Interner,
) -> Result<(Vec<Part>, Users)> {
    let mut graph = Graph {
        items,
        functions: index(items, |it| if it.has_body { &it.functions } else { &[] }),
        variables: index(items, |it| &it.variables),
        budget: limits::SPLIT_STEPS,
    };
    let mut sets = Sets {
        leaders: (0..kernels.len()).collect(),
        reasons: vec![None; kernels.len()],
    };
    // For each item, the kernels that it defines, and the first that reaches its variables.
    let (mut defined, mut owners) = (vec![Vec::new(); items.len()], vec![None; items.len()]);
    let mut reached = Vec::new();
    for (kernel, name) in kernels.iter().enumerate() {
        let lost = || {
            format!(
                "the text that defines `{}` is not certain",
                names.text(*name)
            )
        };
        let homes = graph.functions.get(name).ok_or_else(lost)?.clone();
        for &home in &homes {
            defined[home].push(kernel);
            sets.join(kernel, defined[home][0], || ONE_TEXT.to_owned());
        }
        let own = graph.reach(homes)?;
        for &at in own.iter().filter(|at| items[**at].has_state) {
            let owner = *owners[at].get_or_insert(kernel);
            sets.join(kernel, owner, || sharing(&items[at], names));
        }
        reached.push(own);
    }

    let (mut parts, mut places) = (Vec::<Part>::new(), vec![0; kernels.len()]);
    for kernel in 0..kernels.len() {
        let leader = sets.leader(kernel);
        if leader == kernel {
            places[kernel] = parts.len();
            parts.push(Part {
                number: parts.len() + 1,
                kernels: Vec::new(),
                reason: sets.reasons[kernel].take(),
                others: Vec::new(),
            });
        }
        places[kernel] = places[leader];
        parts[places[kernel]].kernels.push(kernel);
    }

    let mut users: Users = vec![Some(Vec::new()); items.len()];
    let fixed = graph.reach((0..items.len()).filter(|&at| !items[at].can_go()))?;
    fixed.iter().for_each(|&at| users[at] = None);
    let everywhere = Vec::from_iter(fixed.iter().flat_map(|&at| &defined[at]));
    for (place, part) in parts.iter_mut().enumerate() {
        let needed = FxHashSet::from_iter(part.kernels.iter().flat_map(|&it| &reached[it]));
        let mut others = FxHashMap::from_iter(everywhere.iter().map(|it| (**it, FIXED)));
        let calls = FxHashSet::from_iter(needed.iter().flat_map(|&&at| &items[at].calls));
        for &at in needed {
            users[at].iter_mut().for_each(|it| it.push(part.number));
            for &kernel in &defined[at] {
                let is_called = calls.contains(&kernels[kernel]);
                others.insert(kernel, if is_called { CALLED } else { BESIDE });
            }
        }
        graph.spend(others.len())?;
        part.others = Vec::from_iter(others.into_iter().filter(|it| places[it.0] != place));
        part.others.sort_unstable();
    }
    for own in &mut users {
        own.take_if(|it| it.len() == parts.len());
    }
    Ok((parts, users))
}

fn sharing(item: &Item, names: &Interner) -> String {
    let first = |list: &[Symbol]| list.first().map(|it| names.text(*it));
    match (first(&item.variables), first(&item.functions)) {
        (Some(variable), _) => format!("they share the variable `{variable}`"),
        (None, Some(function)) => format!("they share a static variable of `{function}`"),
        (None, None) => "they share a variable".to_owned(),
    }
}
