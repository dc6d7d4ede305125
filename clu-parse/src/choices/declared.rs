//! Finds the choices that a file declares, with their values and defaults.

use rustc_hash::{FxHashMap, FxHashSet};

use super::condition::Axis;
use crate::fault::{Fault, Result};
use crate::limits;
use crate::pragma::{Body, Pragma, items};
use crate::preprocess::{Definition, Preprocessor, plain_macro};
use crate::syntax::fragments;
use crate::syntax::scope::Scope;
use crate::text::readable;
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::{Kind as TokenKind, Position, Token, spell};

pub(crate) struct Declared {
    pub name: Token,
    /// The last token of its pragma.
    pub last: Position,
    pub kind: Kind,
    pub default: Option<i64>,
    pub is_set_by_option: bool,
}

pub(crate) enum Kind {
    /// With the name after `as`, and the tokens of each value.
    Variant(Option<Token>, Vec<Vec<Token>>),
    Setting(Vec<i64>),
    Flag,
}

impl Kind {
    /// What a pragma declares with the macros that `input` has now; nothing if it is a kernel's.
    pub fn of(input: &mut Preprocessor, pragma: &Pragma) -> Result<Option<Self>> {
        Ok(Some(match &pragma.body {
            Body::Kernel(_) => return Ok(None),
            Body::Flag => Self::Flag,
            Body::Variant(type_name, list) => {
                Self::Variant(*type_name, values(input, pragma.name, list)?)
            }
            Body::Setting(list) => {
                let values = values(input, pragma.name, list)?;
                let help = "the values of a setting are integers; for types, write `variant`";
                let integer = |value: &Vec<Token>| {
                    fragments::integer(value, &input.names, Some(&mut Scope::default()))
                        .map_err(|fault| fault.help(help))
                };
                Self::Setting(values.iter().map(integer).collect::<Result<_>>()?)
            }
        }))
    }

    pub(super) fn is_like(&self, other: &Self, names: &Interner) -> bool {
        let words = |type_name: &Option<Token>, values: &[Vec<Token>]| {
            let values = Vec::from_iter(values.iter().map(|it| text_of(it, names)));
            (type_name.map(|it| it.symbol), values)
        };
        match (self, other) {
            (Self::Variant(a, these), Self::Variant(b, those)) => {
                words(a, these) == words(b, those)
            }
            (Self::Setting(these), Self::Setting(those)) => these == those,
            (Self::Flag, Self::Flag) => true,
            _ => false,
        }
    }
}

/// What the preprocessor notes while it looks for choices.
#[derive(Default)]
pub(crate) struct Discovery {
    choices: Vec<Declared>,
    faults: Vec<Fault>,
    /// Where each name was first met in code or in a condition.
    pub mentions: FxHashMap<Symbol, Position>,
    /// Where each token of a macro's body first came into the code.
    expansions: FxHashMap<Position, Position>,
}

/// Reads all of `input` without parsing it. A variant has its first value meanwhile, and a setting
/// has none, so that the file's own default shows.
pub(super) fn discover(input: &mut Preprocessor) -> Vec<Declared> {
    input.discovery = Some(Discovery::default());
    let faults = std::mem::take(&mut input.faults);
    loop {
        let token = input.next();
        let Some(discovery) = input.discovery.as_mut().filter(|_| !token.is_end()) else {
            break;
        };
        if token.is_name() {
            discovery.mentions.entry(token.symbol).or_insert(token.site);
        }
        if token.is_expanded() {
            let first = discovery.expansions.entry(token.spelled);
            first.or_insert(token.site);
        }
        // What is wrong without the settings may be right with them.
        if !input.faults.halted {
            input.faults = Default::default();
        }
    }
    let stopped = std::mem::replace(&mut input.faults, faults);
    if stopped.halted {
        input.faults = stopped;
    }
    let mut discovery = input.discovery.take().unwrap_or_default();
    for choice in &mut discovery.choices {
        let settled = choice.settle_default(input);
        discovery.faults.extend(settled.err());
    }
    for fault in discovery.faults {
        input.faults.error(fault);
    }
    discovery.choices
}

impl Discovery {
    /// Takes in a pragma that the preprocessor has just read.
    pub fn declare(&mut self, input: &mut Preprocessor, pragma: Result<Pragma>) {
        match pragma.and_then(|pragma| self.read(input, &pragma)) {
            Ok(choice) => self.choices.extend(choice),
            Err(fault) => self.faults.push(fault),
        }
    }

    fn read(&self, input: &mut Preprocessor, pragma: &Pragma) -> Result<Option<Declared>> {
        let name = pragma.name;
        let Some(kind) = Kind::of(input, pragma)? else {
            return Ok(None);
        };
        let text = input.names.text(name.symbol);
        let choice = Declared {
            name,
            last: pragma.last,
            kind,
            default: None,
            is_set_by_option: false,
        };
        if let Some(earlier) = self.choices.iter().find(|it| it.name.is(name.symbol)) {
            // A header without a guard may be read twice.
            let place = |token: Token| {
                let (inclusion, offset) = input.trace.locate(token.site);
                (inclusion.file.id, offset)
            };
            if place(earlier.name) == place(name) {
                return Ok(None);
            }
            let fault = Fault::new(name, format!("`{text}` is declared twice"));
            return Err(fault.note(earlier.name.site, "this is the first time"));
        } else if self.choices.len() == limits::CHOICES {
            return Err(Fault::new(
                name,
                format!("a file has at most {} choices", limits::CHOICES),
            ));
        } else if name.symbol.is_keyword() || name.is(sym::DEFINED) || text.starts_with("clu_") {
            return Err(Fault::new(name, format!("`{text}` is a reserved name")));
        } else if let Some(at) = self.first_use(input, name.symbol) {
            let fault = Fault::new(name, format!("`{text}` is used before this pragma"));
            let fault = fault.note(at, "it is used here");
            return Err(fault.help("move the pragma above the macro's first use"));
        }
        if let (Kind::Variant(..), None) = (&choice.kind, input.macros.get(name.symbol)) {
            let first = choice.definition(0, &mut input.names);
            input.set_macro(name.symbol, first);
        }
        Ok(Some(choice))
    }

    /// Giving the macro a default with `#ifndef` is no use of it.
    fn first_use(&self, input: &Preprocessor, name: Symbol) -> Option<Position> {
        let Some(definition) = input.macros.get(name) else {
            return self.mentions.get(&name).copied();
        };
        let mut body = definition.body.iter();
        body.find_map(|token| self.expansions.get(&token.spelled).copied())
    }
}

fn values(input: &mut Preprocessor, name: Token, list: &[Token]) -> Result<Vec<Vec<Token>>> {
    if list.is_empty() {
        return Ok(Vec::new());
    }
    let (expanded, _) = input.expand_open(list, &|_| false);
    let mut seen = FxHashSet::default();
    let mut values = Vec::new();
    for value in items(&expanded) {
        let Some(&first) = value.first() else {
            let message = "this list has an empty value";
            return Err(Fault::new(name, message).help("remove the extra comma"));
        };
        if !seen.insert(text_of(value, &input.names)) {
            return Err(Fault::new(first, "this value is listed twice"));
        } else if values.len() == limits::LISTED_VALUES {
            let message = format!("a list holds at most {} values", limits::LISTED_VALUES);
            return Err(
                Fault::new(first, message).help("a setting without a list takes any integer")
            );
        }
        values.push(value.to_vec());
    }
    Ok(values)
}

pub(super) fn text_of(tokens: &[Token], names: &Interner) -> String {
    readable(&spell(tokens, names))
}

impl Declared {
    pub fn is_variant(&self) -> bool {
        matches!(self.kind, Kind::Variant(..))
    }

    /// Takes the default from what a `-D` or the file itself has made of the macro.
    fn settle_default(&mut self, input: &mut Preprocessor) -> Result<()> {
        let own = input.macros.get(self.name.symbol).map(|it| it.name);
        let Some(own) = own else {
            self.default = match &self.kind {
                Kind::Setting(values) => values.first().copied(),
                _ => Some(0),
            };
            return Ok(());
        };
        self.is_set_by_option = input.trace.locate(own.site).0.file.id < input.files.main;
        let (tokens, _) = input.expand_open(&[self.name], &|_| false);
        let (names, text) = (&input.names, text_of(&tokens, &input.names));
        let name = names.text(self.name.symbol);
        let integer = || {
            let tokens = Some(&tokens).filter(|tokens| !tokens.is_empty())?;
            fragments::integer(tokens, names, Some(&mut Scope::default())).ok()
        };
        let (default, allowed) = match &self.kind {
            Kind::Flag => (Some(1), ""),
            Kind::Setting(values) if values.is_empty() => (integer(), "an integer"),
            Kind::Setting(values) => (integer().filter(|it| values.contains(it)), "listed"),
            Kind::Variant(_, values) => {
                let position = values.iter().position(|it| text_of(it, names) == text);
                (position.map(|index| index as i64), "listed")
            }
        };
        self.default = Some(default.ok_or_else(|| {
            let message = format!("the default of `{name}` is `{text}`, which is not {allowed}");
            Fault::new(self.name, message)
                .note(own.site, "it is defined here")
                .help(format!(
                    "list it, or choose another default with `-D {name}=...`"
                ))
        })?);
        Ok(())
    }

    /// The values to read the file with. Their order owes nothing to a `-D`, so the bundle does not.
    pub(super) fn axis(&self, names: &Interner) -> Axis {
        const TYPICAL: i64 = 8;
        let typical = self.default.unwrap_or(TYPICAL);
        let (values, is_unbounded) = match &self.kind {
            Kind::Variant(_, values) => ((0..values.len() as i64).collect(), false),
            Kind::Setting(values) if values.is_empty() => {
                (vec![typical, typical.saturating_mul(2), 1], true)
            }
            Kind::Setting(values) => (values.clone(), false),
            Kind::Flag => (vec![0, 1], false),
        };
        Axis {
            name: names.text(self.name.symbol).to_owned(),
            values,
            is_unbounded,
        }
    }

    /// What the macro is when the host passes this integer.
    pub(super) fn definition(&self, value: i64, names: &mut Interner) -> Definition {
        let body = match &self.kind {
            Kind::Variant(_, values) => values[value as usize].clone(),
            Kind::Flag if value == 0 => return None,
            _ => {
                let digits = names.intern(value.unsigned_abs().to_string().as_bytes());
                let sign = (value < 0).then(|| self.name.punctuator(sym::MINUS));
                let number = self.name.replaced(TokenKind::Number, digits);
                sign.into_iter().chain([number]).collect()
            }
        };
        plain_macro(self.name, body)
    }

    /// `REAL=double`, `TILE=8` or `BIASED`; nothing for a flag that is off.
    pub(super) fn describe(&self, value: i64, names: &Interner) -> Option<String> {
        let name = names.text(self.name.symbol);
        match &self.kind {
            Kind::Variant(_, values) => Some(format!(
                "{name}={}",
                text_of(&values[value as usize], names)
            )),
            Kind::Setting(_) => Some(format!("{name}={value}")),
            Kind::Flag => (value != 0).then(|| name.to_owned()),
        }
    }

    pub(super) fn redefined(&self, at: Token, names: &Interner) -> Fault {
        let name = names.text(self.name.symbol);
        let help = match self.kind {
            Kind::Flag => format!(
                "remove this line; a macro that always has a value is a setting, such as `setting {name}: 0, 1`"
            ),
            _ => format!("remove this line, or put it under `#ifndef {name}` to give a default"),
        };
        Fault::new(
            at,
            format!("the file sets `{name}`, which the host chooses"),
        )
        .note(self.name.site, "it is declared here")
        .help(format!(
            "{help}; to leave the file as it is, declare another name and define `{name}` from that"
        ))
    }
}
