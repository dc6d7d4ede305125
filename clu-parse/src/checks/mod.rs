//! Code at the end of the bundle by which the device's compiler confirms the interface.
//!
//! Each check is one line that fails to compile if the device disagrees, and ends in its row of the
//! table that `clu_interface` defines. No row depends on its line's number, so the checks of several
//! readings of a file can follow each other.

mod data;
mod kernels;
mod presence;
mod spelling;
mod types;
mod varying;

use std::collections::BTreeSet;
use std::fmt::Write;

use clu_interface::{BIG_ENDIAN_HOST_MACRO, CHECKS_FILE, Check, CheckKind, Subject};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::varying::{Role, Slot, marker_kernel};

use self::presence::Presence;
use crate::bundle::census::Census;
use crate::bundle::markers::Markers;
use crate::limits;
use crate::preprocess::Preprocessor;
use crate::source::trace::Test;
use crate::syntax::scope::{KernelHead, Scope};
use crate::syntax::types::Shape;
use crate::text::symbol::Symbol;
use crate::text::token::Token;

/// The checks that are written so far.
#[derive(Default)]
pub(crate) struct Checks {
    text: String,
    count: usize,
    /// The names that they mention and that the file has macros of.
    redefined: BTreeSet<String>,
    /// The built-in type names that they mention.
    type_words: BTreeSet<String>,
    asks_byte_order: bool,
}

/// What goes before and after the user's code.
#[derive(Default)]
pub(crate) struct Frame {
    pub prologue: String,
    pub epilogue: String,
}

/// The kernels, structs, unions and enums to check, as the parser has them.
pub(crate) struct CheckedTypes<'a> {
    /// Each after those it contains.
    pub reached: &'a [Shape],
    /// Those that are mirrored although no kernel names them.
    pub requested: &'a [Shape],
    pub heads: &'a [KernelHead],
}

/// Defined if the device's byte order is not the host's.
const OTHER_BYTE_ORDER: &str = "clu_other_byte_order";

impl Checks {
    /// Adds the checks of one reading of the file. If that has choices, each head has its role.
    pub fn append(
        &mut self,
        input: &mut Preprocessor,
        scope: &Scope,
        types: &CheckedTypes,
        roles: &mut [Role],
        census: &Census,
        markers: &mut Markers,
    ) {
        const KEYWORDS: &str = "typedef sizeof struct union enum const volatile void __kernel __global __constant \
            __local __read_only __write_only __read_write pipe __typeof__ __builtin_offsetof __builtin_types_compatible_p";
        let mut kernels = types.heads.iter();
        let rivals = match kernels.any(|kernel| input.trace.is_conditional(kernel.name.site)) {
            true => crate::inactive::possible_kernels(input),
            false => FxHashSet::default(),
        };
        let heads = types.reached.iter().filter_map(|shape| scope.head(shape));
        let keywords = KEYWORDS.split(' ');
        let mut writer = Writer {
            input,
            scope,
            markers,
            out: self,
            words: keywords
                .filter_map(|word| input.names.find(word.as_bytes()))
                .collect(),
            aliases: heads.filter_map(|head| Some(head.alias?.symbol)).collect(),
            presence: FxHashMap::default(),
        };
        for shape in types.reached {
            writer.type_presence(shape);
        }
        for (index, kernel) in types.heads.iter().enumerate() {
            let has_rival = rivals.contains(&kernel.name.symbol);
            match roles.get_mut(index) {
                Some(role) => writer.play(kernel, role, has_rival),
                None => writer.kernel(kernel, &[], has_rival),
            }
        }
        writer.byte_order(types);
        writer.requests(types);
        // Outer types first: they ask for the checks of those inside them.
        for shape in types.reached.iter().rev() {
            writer.type_checks(shape);
        }
        // Another reading numbers its types anew.
        for key in types
            .reached
            .iter()
            .filter_map(type_key)
            .filter(|_| !roles.is_empty())
        {
            let name = need_macro(key);
            writer.line(&format!(
                "#undef {name}\n#undef {}",
                name.replace("needs", "has")
            ));
        }
        let redefined = writer
            .words
            .into_iter()
            .filter(|word| census.times_set(*word) > 0);
        self.redefined
            .extend(redefined.map(|word| input.names.text(word).to_owned()));
    }

    /// Adds a line that checks nothing, such as a directive.
    pub fn line(&mut self, text: &str) {
        self.text += text;
        self.text.push('\n');
    }

    /// Adds a line of code with its row.
    pub fn row(&mut self, code: &str, row: Check) {
        // The checks are refused by now, so more would only cost memory.
        if self.text.len() <= limits::CHECK_BYTES {
            self.text += code;
            _ = writeln!(self.text, "{row}");
        }
    }

    /// Adds a check that a constant expression is true.
    pub fn assert(&mut self, condition: &str, row: Check) {
        self.count += 1;
        let code = format!(
            "typedef char clu_check_{}[{condition} ? 1 : -1];",
            self.count
        );
        self.row(&code, row);
    }

    /// Macros that the file leaves defined must not change what the checks say. But a driver may
    /// rename things by macro itself, so each name gets back the meaning that it had at the start.
    pub fn finish(mut self) -> Frame {
        let (mut prologue, mut epilogue) = (String::new(), String::new());
        if self.text.is_empty() {
            return Frame::default();
        }
        if self.asks_byte_order {
            prologue += &format!(
                "#if defined(__ENDIAN_LITTLE__) == defined({BIG_ENDIAN_HOST_MACRO})\n\
                 #define {OTHER_BYTE_ORDER}\n#endif\n"
            );
        }
        epilogue += &format!("#line 1 \"{CHECKS_FILE}\"\n");
        for name in &self.redefined {
            prologue += &format!("#pragma push_macro(\"{name}\")\n");
            epilogue += &format!("#pragma pop_macro(\"{name}\")\n");
        }
        // Not even `-Ddouble=float` at run time may reach them.
        self.type_words.insert("char".to_owned());
        for name in &self.type_words {
            epilogue += &format!("#undef {name}\n");
        }
        // A declaration that the file leaves open fails here, and not in a check.
        epilogue += "typedef char clu_checks_begin;\n";
        // The file may have switched an extension off again after its last use.
        for (type_name, extension) in [("half", "cl_khr_fp16"), ("double", "cl_khr_fp64")] {
            if self
                .type_words
                .iter()
                .any(|word| word.starts_with(type_name))
            {
                epilogue += &format!(
                    "#ifdef {extension}\n#pragma OPENCL EXTENSION {extension} : enable\n#endif\n"
                );
            }
        }
        epilogue += &self.text;
        Frame { prologue, epilogue }
    }
}

/// Tells records from enums in one table.
type TypeKey = (bool, usize);

struct Writer<'a, 'b> {
    input: &'a Preprocessor<'b>,
    scope: &'a Scope,
    markers: &'a mut Markers,
    out: &'a mut Checks,
    /// The user's names that the checks mention.
    words: FxHashSet<Symbol>,
    /// The typedef names that the checked types go by.
    aliases: FxHashSet<Symbol>,
    presence: FxHashMap<TypeKey, Presence>,
}

impl<'a> Writer<'a, '_> {
    fn line(&mut self, text: &str) {
        self.out.line(text);
    }

    /// Asks for the checks of a struct, union or enum, whose faults are then those of `user`.
    fn need(&mut self, user: Subject, shape: &Shape) {
        let Some(key) = type_key(shape) else { return };
        let part = &self.subject_name(shape);
        let row = Check {
            part,
            ..Check::new(user, CheckKind::Uses)
        };
        self.out.row(&format!("#define {}", need_macro(key)), row);
    }

    /// What the table calls a struct, union or enum. No two have the same name.
    fn subject_name(&self, shape: &Shape) -> String {
        let text = |name: Token| self.input.names.text(name.symbol);
        let named = self.scope.head(shape).and_then(|head| {
            Some(match (head.alias, head.tag.filter(|_| !head.is_local)) {
                (None, Some(tag)) if self.aliases.contains(&tag.symbol) => {
                    format!("{} {}", text(head.keyword), text(tag))
                }
                (alias, tag) => text(alias.or(tag)?).to_owned(),
            })
        });
        named
            .or_else(|| type_key(shape).map(need_macro))
            .unwrap_or_default()
    }

    fn word(&mut self, name: Token) -> &'a str {
        self.words.insert(name.symbol);
        self.input.names.text(name.symbol)
    }

    fn cause(&self, test: Option<Test>) -> String {
        test.map_or_else(String::new, |test| self.input.trace.describe(test))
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
