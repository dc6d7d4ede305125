//! The table of macros.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::builtins::Builtin;
use crate::source::trace::Test;
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::Token;

pub(crate) struct Macro {
    pub name: Token,
    /// How many parameters it has; `None` if it is not function-like.
    pub parameters: Option<usize>,
    pub is_variadic: bool,
    pub body: Vec<Token>,
    /// Whether the body has no parameter and no `##`, so that it is its own expansion.
    pub is_plain: bool,
    pub(super) builtin: Option<Builtin>,
}

#[derive(Clone, Default)]
pub(super) struct Slot {
    pub definition: Option<Rc<Macro>>,
    pub is_expanding: bool,
}

pub(crate) struct Macros {
    /// By symbol.
    slots: Vec<Slot>,
    /// A bit for the first byte, last byte and length of each name that was ever a macro.
    sieve: [u64; 512],
    pushed: FxHashMap<Symbol, Vec<Option<Rc<Macro>>>>,
    /// Macros that a branch of the device's choosing defines or undefines.
    pub(super) set_by_device: FxHashMap<Symbol, Test>,
}

impl Macros {
    pub fn new(names: &mut Interner) -> Self {
        let mut macros = Self {
            slots: Vec::new(),
            sieve: [0; 512],
            pushed: FxHashMap::default(),
            set_by_device: FxHashMap::default(),
        };
        for (name, builtin) in Builtin::ALL {
            let definition = Macro {
                name: Token::end(0),
                parameters: None,
                is_variadic: false,
                body: Vec::new(),
                is_plain: false,
                builtin: Some(*builtin),
            };
            macros.set(names.intern(name.as_bytes()), Some(Rc::new(definition)));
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

    pub fn is_builtin(&self, name: Symbol) -> bool {
        self.get(name)
            .is_some_and(|definition| definition.builtin.is_some())
    }

    pub(super) fn set(&mut self, name: Symbol, definition: Option<Rc<Macro>>) {
        let index = name.0 as usize;
        if index >= self.slots.len() {
            self.slots.resize(index + 1, Slot::default());
        }
        self.slots[index].definition = definition;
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
