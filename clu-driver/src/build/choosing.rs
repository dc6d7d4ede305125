//! The integer of each of a program's choices, from options and from typed values.

use clu_interface::{ChoiceInfo, ChoiceKind};
use opencl_sys::CL_INVALID_BUILD_OPTIONS;

use crate::{Error, ErrorKind, ProgramInfo, Result};

/// The last word of the options on each choice of one program.
pub(super) struct Wishes<'p> {
    program: &'p ProgramInfo,
    /// `None` where there is none, and for `-U`.
    defined: Vec<Option<String>>,
    undefined: Vec<bool>,
}

impl<'p> Wishes<'p> {
    pub fn new(program: &'p ProgramInfo) -> Self {
        let count = program.choices().len();
        Self {
            program,
            defined: vec![None; count],
            undefined: vec![false; count],
        }
    }

    /// Takes each `-D` and `-U` of a choice out of `options`, and gives the rest.
    pub fn take(&mut self, options: &str) -> String {
        if self.program.choices().is_empty() {
            return options.trim_ascii().to_owned();
        }
        let mut is_quoted = false;
        let words = options.split(|c: char| {
            is_quoted ^= c == '"';
            c.is_ascii_whitespace() && !is_quoted
        });
        let (mut words, mut rest) = (words.filter(|word| !word.is_empty()), Vec::new());
        while let Some(word) = words.next() {
            let Some((flag @ ("-D" | "-U"), joined)) = word.split_at_checked(2) else {
                rest.push(word);
                continue;
            };
            let apart = joined.is_empty().then(|| words.next()).flatten();
            let text = apart.unwrap_or(joined).replace('"', "");
            let (name, value) = text.split_once('=').unwrap_or((&text, "1"));
            match self
                .program
                .choices()
                .iter()
                .position(|it| it.name() == name)
            {
                Some(at) => {
                    self.defined[at] = (flag == "-D").then(|| value.to_owned());
                    self.undefined[at] = flag == "-U";
                }
                None => rest.extend([word].into_iter().chain(apart)),
            }
        }
        rest.join(" ")
    }

    /// The integer of the choice at this position, unless it is a setting that has none.
    pub fn value(&self, at: usize, typed: Option<i64>) -> Result<Option<i64>> {
        let choice = &self.program.choices()[at];
        let (integer, text) = match (typed, &self.defined[at], choice.kind()) {
            (Some(integer), ..) => (Some(integer), integer.to_string()),
            (_, None, ChoiceKind::Flag) if self.undefined[at] => return Ok(Some(0)),
            (_, None, _) => return Ok(choice.default()),
            (_, Some(text), ChoiceKind::Variant) => {
                let position = choice.values().position(|value| value == text);
                (position.map(|it| it as i64), text.clone())
            }
            (_, Some(text), ChoiceKind::Flag) => ((text == "1").then_some(1), text.clone()),
            (_, Some(text), _) => (read_integer(text), text.clone()),
        };
        if integer.is_some_and(|it| allows(choice, it)) {
            return Ok(integer);
        }
        let (name, values) = (choice.name(), Vec::from_iter(choice.values()).join(", "));
        let rule = match choice.kind() {
            ChoiceKind::Variant => format!("variant `{name}` is one of {values}"),
            ChoiceKind::Flag => {
                format!("flag `{name}` is set by -D {name} and cleared by -U {name}")
            }
            _ if values.is_empty() => format!("setting `{name}` is an integer"),
            _ => format!("setting `{name}` is one of {values}"),
        };
        let file = self.program.name();
        Err(refusal(format!(
            "`{file}` has no {name}={text}: its {rule}"
        )))
    }
}

pub(super) fn refusal(message: String) -> Error {
    Error::new(ErrorKind::InvalidArgument, message).with_code(CL_INVALID_BUILD_OPTIONS)
}

fn allows(choice: &ChoiceInfo, integer: i64) -> bool {
    let count = choice.values().count();
    match choice.kind() {
        ChoiceKind::Variant => (0..count as i64).contains(&integer),
        ChoiceKind::Flag => matches!(integer, 0 | 1),
        _ => count == 0 || choice.values().any(|it| it.parse() == Ok(integer)),
    }
}

/// An integer of C without a suffix.
fn read_integer(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (radix, digits) = match digits.split_at_checked(2) {
        Some(("0x" | "0X", rest)) => (16, rest),
        _ if digits.starts_with('0') => (8, digits),
        _ => (10, digits),
    };
    let magnitude = u64::from_str_radix(digits, radix)
        .ok()
        .filter(|_| !digits.starts_with('+'))?;
    (sign * i128::from(magnitude)).try_into().ok()
}
