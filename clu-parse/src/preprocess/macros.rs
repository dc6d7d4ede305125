//! The table of macros.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::builtins::Builtin;
use crate::source::trace::Test;
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::{Token, flag};

pub(crate) struct Macro {
    pub name: Token,
    /// How many parameters it has; `None` if it is not function-like.
    pub parameters: Option<usize>,
    pub is_variadic: bool,
    pub body: Vec<Token>,
    /// Whether the body has no parameter and no `##`, so that it is its own expansion.
    pub is_plain: bool,
    /// How many function bodies were read before it.
    pub bodies_before: u32,
    pub(super) builtin: Option<Builtin>,
}

impl Macro {
    fn is_like(&self, other: &Self) -> bool {
        let essence = |token: &Token| (token.kind, token.symbol, token.flags & !flag::SPACE);
        self.parameters == other.parameters
            && (self.body.iter().map(essence)).eq(other.body.iter().map(essence))
    }
}

#[derive(Clone, Default)]
pub(super) struct Slot {
    pub definition: Option<Rc<Macro>>,
    pub is_expanding: bool,
    /// Whether code has expanded the present definition.
    is_used: bool,
    /// Whether it has an entry in [`Macros::causes`].
    has_cause: bool,
    /// Whether it was last defined or removed in a way that every device sees.
    is_settled: bool,
}

#[derive(Clone)]
pub(crate) struct Macros {
    /// By symbol.
    slots: Vec<Slot>,
    /// A bit for the first byte, last byte and length of each name that was ever a macro.
    sieve: [u64; 512],
    pushed: FxHashMap<Symbol, Vec<Option<Rc<Macro>>>>,
    /// Macros that a branch of the device's choosing defines or undefines.
    causes: FxHashMap<Symbol, Test>,
    /// The definition that code used before it was replaced; `None` if there were several.
    replaced: FxHashMap<Symbol, Option<Rc<Macro>>>,
    /// How many are defined now, without the language's own.
    pub count: usize,
    /// The device's macro behind one that code has expanded since this was last taken.
    pub device_use: Option<Symbol>,
}

impl Macros {
    pub fn new(names: &mut Interner) -> Self {
        let mut macros = Self {
            slots: Vec::new(),
            sieve: [0; 512],
            pushed: FxHashMap::default(),
            causes: FxHashMap::default(),
            replaced: FxHashMap::default(),
            count: 0,
            device_use: None,
        };
        for (name, builtin) in Builtin::ALL {
            let definition = Macro {
                name: Token::end(0),
                parameters: None,
                is_variadic: false,
                body: Vec::new(),
                is_plain: false,
                bodies_before: 0,
                builtin: Some(*builtin),
            };
            let symbol = names.intern(name.as_bytes());
            macros.set(symbol, Some(Rc::new(definition)));
            if matches!(builtin, Builtin::HasFeature) {
                let test = Test {
                    name: symbol,
                    was_defined: true,
                    at: 0,
                };
                macros.set_cause(symbol, Some(test));
            }
            macros.watch(name.as_bytes());
        }
        macros.watch(names.bytes(sym::PRAGMA_OPERATOR));
        macros
    }

    #[inline(always)]
    pub(super) fn slot(&self, name: Symbol) -> Option<&Slot> {
        let (slots, index) = (self.slots.as_slice(), name.0 as usize);
        if index < slots.len() {
            Some(&slots[index])
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn get(&self, name: Symbol) -> Option<&Rc<Macro>> {
        match self.slot(name) {
            Some(Slot {
                definition: Some(definition),
                ..
            }) => Some(definition),
            _ => None,
        }
    }

    /// Makes [`Self::may_have`] true for this name.
    pub(super) fn watch(&mut self, name: &[u8]) {
        if let (Some(first), Some(last)) = (name.first(), name.last()) {
            let (word, bit) = sieve_place(*first, *last, name.len());
            self.sieve[word] |= bit;
        }
    }

    /// `false` only if no name of this form needs the preprocessor's attention.
    #[inline(always)]
    pub(super) fn may_have(&self, first: u8, last: u8, length: usize) -> bool {
        let (word, bit) = sieve_place(first, last, length);
        self.sieve[word] & bit != 0
    }

    /// Whether it has another value at each use, as `__LINE__` and `__COUNTER__` do.
    pub fn is_volatile(&self, name: Symbol) -> bool {
        let builtin = self.get(name).and_then(|definition| definition.builtin);
        builtin.is_some_and(|builtin| !matches!(builtin, Builtin::HasFeature))
    }

    fn slot_mut(&mut self, name: Symbol) -> &mut Slot {
        let index = name.0 as usize;
        if index >= self.slots.len() {
            self.slots.resize(index + 64, Slot::default());
        }
        &mut self.slots[index]
    }

    pub(super) fn set(&mut self, name: Symbol, definition: Option<Rc<Macro>>) {
        self.count += usize::from(definition.is_some());
        let slot = self.slot_mut(name);
        let was_used = std::mem::take(&mut slot.is_used);
        let Some(old) = std::mem::replace(&mut slot.definition, definition) else {
            return;
        };
        self.count = self.count.saturating_sub(1);
        if was_used {
            let earlier = self.replaced.entry(name).or_insert(Some(old.clone()));
            earlier.take_if(|earlier| !earlier.is_like(&old));
        }
    }

    /// Notes that code, as opposed to a condition, expands the macro.
    #[inline(always)]
    pub(super) fn note_use(&mut self, name: Symbol) {
        let slot = &mut self.slots[name.0 as usize];
        slot.is_used = true;
        if slot.has_cause {
            self.device_use = self.cause(name).map(|test| test.name);
        }
    }

    /// Whether code has used a definition of this name other than the present one.
    pub fn was_different(&self, name: Symbol) -> bool {
        self.replaced.get(&name).is_some_and(|earlier| {
            let both = earlier.as_ref().zip(self.get(name));
            both.is_none_or(|(earlier, present)| !earlier.is_like(present))
        })
    }

    pub(super) fn cause(&self, name: Symbol) -> Option<Test> {
        self.slot(name).filter(|slot| slot.has_cause)?;
        self.causes.get(&name).copied()
    }

    pub(super) fn set_cause(&mut self, name: Symbol, cause: Option<Test>) {
        let slot = self.slot_mut(name);
        (slot.has_cause, slot.is_settled) = (cause.is_some(), cause.is_none());
        if let Some(test) = cause {
            self.causes.insert(name, test);
        }
    }

    pub(super) fn is_settled(&self, name: Symbol) -> bool {
        self.slot(name).is_some_and(|slot| slot.is_settled)
    }

    #[inline(always)]
    pub(super) fn set_expanding(&mut self, name: Symbol, is_expanding: bool) {
        self.slots[name.0 as usize].is_expanding = is_expanding;
    }

    pub(super) fn push(&mut self, name: Symbol) {
        let definition = self.get(name).cloned();
        self.pushed.entry(name).or_default().push(definition);
    }

    pub(super) fn pop(&mut self, name: Symbol) {
        if let Some(definition) = self.pushed.get_mut(&name).and_then(Vec::pop) {
            self.set(name, definition);
        }
    }

    /// Whether a `#pragma push_macro` has ever named it.
    pub fn was_pushed(&self, name: Symbol) -> bool {
        self.pushed.contains_key(&name)
    }

    /// The macros that `tokens` name, and those that they name in turn.
    pub fn reached_from(&self, tokens: &[Token]) -> Vec<Rc<Macro>> {
        let (mut reached, mut seen) = (Vec::new(), FxHashSet::default());
        let mut waiting = vec![tokens];
        while let Some(tokens) = waiting.pop() {
            for token in tokens
                .iter()
                .filter(|it| it.is_name() && seen.insert(it.symbol))
            {
                if let Some(definition) = self.get(token.symbol) {
                    reached.push(definition.clone());
                    waiting.push(&definition.body);
                }
            }
        }
        reached
    }

    /// Every macro that is defined now.
    pub fn all(&self) -> impl Iterator<Item = &Rc<Macro>> {
        self.slots
            .iter()
            .filter_map(|slot| slot.definition.as_ref())
    }
}

#[inline(always)]
fn sieve_place(first: u8, last: u8, length: usize) -> (usize, u64) {
    ((first as usize & 63) << 3 | length & 7, 1 << (last & 63))
}
