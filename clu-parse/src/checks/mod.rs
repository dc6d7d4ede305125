//! Code at the end of the bundle by which the device's compiler confirms the interface.
//!
//! Each check is one line that fails to compile if the device disagrees, and ends in the message
//! that the runtime shows in place of the compiler's. With `clu_explain` defined, which the runtime
//! does after a check has failed, checks that only add detail are on and those that may fail for
//! other reasons are off.

mod kernels;
mod spelling;
mod types;

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bundle::census::Census;
use crate::bundle::markers::Markers;
use crate::limits;
use crate::preprocess::Preprocessor;
use crate::source::files::CHECKS_NAME;
use crate::source::trace::{BranchId, Test};
use crate::syntax::scope::Scope;
use crate::syntax::types::Shape;
use crate::text::symbol::Symbol;
use crate::text::token::Token;

/// What goes before and after the user's code.
#[derive(Default)]
pub(crate) struct Checks {
    pub prologue: String,
    pub epilogue: String,
}

/// The structs, unions and enums to check, as the parser has them.
pub(crate) struct CheckedTypes<'a> {
    /// Each after those it contains.
    pub reached: &'a [Shape],
    /// Those that are mirrored although no kernel names them.
    pub requested: &'a [Shape],
}

pub(crate) fn write(
    input: &mut Preprocessor,
    scope: &Scope,
    types: &CheckedTypes,
    census: &Census,
    markers: &mut Markers,
) -> Checks {
    let rivals = match scope
        .kernels
        .iter()
        .any(|kernel| input.trace.is_conditional(kernel.name.site))
    {
        true => crate::inactive::possible_kernels(input),
        false => FxHashSet::default(),
    };
    let mut writer = Writer {
        input,
        scope,
        markers,
        text: String::new(),
        count: 0,
        words: FxHashSet::default(),
        type_words: BTreeSet::new(),
        presence: FxHashMap::default(),
    };
    for shape in types.reached {
        writer.type_presence(shape);
    }
    for kernel in &scope.kernels {
        writer.kernel(kernel, rivals.contains(&kernel.name.symbol));
    }
    for shape in types.requested {
        writer.request(shape);
    }
    // Outer types first: they ask for the checks of those inside them.
    for shape in types.reached.iter().rev() {
        writer.type_checks(shape);
    }
    writer.finish(census)
}

/// Tells records from enums in one table.
type TypeKey = (bool, usize);

/// When the device has a type or kernel just as generation read it.
#[derive(Clone, Default)]
struct Presence {
    /// Macros that are all defined then. None if it always does.
    macros: Vec<String>,
    /// Some of the tests that decide it.
    tests: Vec<Test>,
}

impl Presence {
    fn add(&mut self, other: &Self) {
        const MOST_TESTS: usize = 3;
        self.macros.extend_from_slice(&other.macros);
        for test in &other.tests {
            if self.tests.len() < MOST_TESTS
                && !self.tests.iter().any(|known| known.name == test.name)
            {
                self.tests.push(*test);
            }
        }
    }

    fn condition(&self) -> Option<String> {
        let macros: BTreeSet<&String> = self.macros.iter().collect();
        let tests: Vec<String> = macros
            .iter()
            .map(|name| format!("defined({name})"))
            .collect();
        (!tests.is_empty()).then(|| tests.join(" && "))
    }
}

struct Writer<'a, 'b> {
    input: &'a Preprocessor<'b>,
    scope: &'a Scope,
    markers: &'a mut Markers,
    text: String,
    count: usize,
    /// The user's names that the checks mention.
    words: FxHashSet<Symbol>,
    /// The built-in type names that they mention.
    type_words: BTreeSet<String>,
    presence: FxHashMap<TypeKey, Presence>,
}

impl<'a> Writer<'a, '_> {
    fn line(&mut self, text: &str) {
        self.text += text;
        self.text.push('\n');
    }

    fn line_with_message(&mut self, code: &str, message: &str) {
        // The checks are refused by now, so more would only cost memory.
        if self.text.len() > limits::CHECK_BYTES {
            return;
        }
        self.text += code;
        self.text += " // clu: ";
        // Neither a line end nor a trigraph may come out of a name or a condition in the message.
        let harmless = |c: char| if c.is_control() { ' ' } else { c };
        self.text
            .extend(message.replace("??", "? ?").chars().map(harmless));
        self.text.push('\n');
    }

    fn check(&mut self, condition: &str, message: &str) {
        self.count += 1;
        self.line_with_message(
            &format!(
                "typedef char clu_check_{}[{condition} ? 1 : -1];",
                self.count
            ),
            message,
        );
    }

    fn word(&mut self, name: Token) -> &'a str {
        self.words.insert(name.symbol);
        self.input.names.text(name.symbol)
    }

    /// When the device reads these tokens, in the same macros too.
    fn presence_of(&mut self, tokens: &[Token]) -> Presence {
        let trace = &self.input.trace;
        let positions = tokens.iter().flat_map(|token| [token.site, token.spelled]);
        let branches: BTreeSet<BranchId> = positions
            .map(|position| trace.branch_at(position))
            .collect();
        let mut presence = Presence::default();
        for id in branches {
            let branch = &trace.branches[id];
            let is_top_level = branch.inclusion == self.input.root && branch.directive.is_none();
            if !is_top_level && branch.inclusion >= self.input.root {
                let tests = branch.device_test.into_iter().chain(branch.test).collect();
                presence.add(&Presence {
                    macros: vec![self.markers.name(trace, id)],
                    tests,
                });
            }
        }
        presence
    }

    fn likely_cause(&self, cause: Option<Test>) -> String {
        match cause {
            Some(test) => format!(
                "; likely cause: the device answers {} otherwise",
                self.input.trace.describe(test)
            ),
            None => {
                "; likely cause: a -D among the build options, or a device with 32-bit addresses"
                    .to_owned()
            }
        }
    }

    /// Macros that the file leaves defined must not change what the checks say. But a driver may
    /// rename things by macro itself, so each name gets back the meaning that it had at the start.
    fn finish(self, census: &Census) -> Checks {
        const KEYWORDS: &str = "typedef sizeof struct union enum const volatile void __kernel __global __constant \
            __local __read_only __write_only __read_write pipe __typeof__ __builtin_offsetof __builtin_types_compatible_p";
        let mut checks = Checks::default();
        if self.text.is_empty() {
            return checks;
        }
        let names = &self.input.names;
        let words = self.words.iter().copied().chain(
            KEYWORDS
                .split(' ')
                .filter_map(|word| names.find(word.as_bytes())),
        );
        let redefined: BTreeSet<&str> = words
            .filter(|w| census.times_set(*w) > 0)
            .map(|w| names.text(w))
            .collect();
        checks.epilogue = format!("#line 1 \"{CHECKS_NAME}\"\n");
        for name in redefined {
            checks.prologue += &format!("#pragma push_macro(\"{name}\")\n");
            checks.epilogue += &format!("#pragma pop_macro(\"{name}\")\n");
        }
        // Not even `-Ddouble=float` at run time may reach them.
        for name in self
            .type_words
            .iter()
            .map(String::as_str)
            .chain(["char"])
            .collect::<BTreeSet<_>>()
        {
            checks.epilogue += &format!("#undef {name}\n");
        }
        // The file may have switched an extension off again after its last use.
        for (type_name, extension) in [("half", "cl_khr_fp16"), ("double", "cl_khr_fp64")] {
            if self
                .type_words
                .iter()
                .any(|word| word.starts_with(type_name))
            {
                checks.epilogue += &format!(
                    "#ifdef {extension}\n#pragma OPENCL EXTENSION {extension} : enable\n#endif\n"
                );
            }
        }
        checks.epilogue += &self.text;
        checks
    }
}

fn type_key(shape: &Shape) -> Option<TypeKey> {
    match *shape {
        Shape::Record(index) => Some((true, index)),
        Shape::Enum(index) => Some((false, index)),
        _ => None,
    }
}

/// The macro that says that a kernel on this device needs the type.
fn need_macro((is_record, index): TypeKey) -> String {
    format!(
        "clu_needs_{}_{index}",
        if is_record { "record" } else { "enum" }
    )
}
