//! The table of checks that ends a bundle.
//!
//! A check is one line of OpenCL C that fails to compile if the device disagrees with generation.
//! Its row of the table is a comment on that line, so a line number in a build log finds it:
//!
//! ```text
//! typedef char clu_check_1[sizeof(Cell) == 8 ? 1 : -1]; // clu |type|Cell|size||8||
//! ```
//!
//! The table therefore costs a wrapper no code, and whatever hashes or copies the source has it.

use std::fmt;

use crate::keywords;

/// The file name under which checks are appended.
pub const CHECKS_FILE: &str = "clu_checks";

/// The macro that turns on the checks of kind [`CheckKind::Parameter`].
pub const EXPLAIN_MACRO: &str = "clu_explain";

/// The macro by which a big-endian host tells the checks of its byte order.
pub const BIG_ENDIAN_HOST_MACRO: &str = "clu_big_endian_host";

const ROW_START: &str = " // clu |";

keywords! {
    /// What a check confirms.
    CheckKind {
        /// Nothing: it says that a fault of the type `part` is one of the subject too.
        Uses "uses",
        /// The kernel's parameters have the types `expected`.
        Signature "signature",
        /// The parameter `part` has the type `expected`. This only explains a failed `Signature`:
        /// alone it can fail on a sound kernel, whose macro was redefined further down.
        Parameter "parameter",
        /// The built-in type `expected`, of the parameter `part`, has the size that the host gives it.
        Width "width",
        /// The device has the host's byte order, which matters to the parameter `part`.
        ByteOrder "byte_order",
        /// The kernel comes from the branch that generation read, or matches it. If `expected` is
        /// not empty, the line compiles, and has failed if it defines a kernel of that name.
        /// `cause` holds the options to generate with.
        Branch "branch",
        /// The type has `expected` bytes.
        Size "size",
        /// The field `part` lies at the offset `expected`.
        Offset "offset",
        /// The field `part` has the type `expected`.
        Field "field",
        /// The name `part` has the value `expected`.
        Value "value",
    }
}

/// What cannot be used if a check fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject<'a> {
    /// All of the program.
    Program,
    /// The kernel of this name.
    Kernel(&'a str),
    /// Whatever [uses](CheckKind::Uses) the type of this name.
    Type(&'a str),
}

/// A row of the table. It displays as the comment that ends its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check<'a> {
    /// What it is about.
    pub subject: Subject<'a>,
    /// What it confirms.
    pub kind: CheckKind,
    /// A field, enumerator or type by name, or a parameter by name or else by its index.
    pub part: &'a str,
    /// What generation found.
    pub expected: &'a str,
    /// The directive that the device has probably answered otherwise. Only this may hold a `|`.
    pub cause: &'a str,
}

impl<'a> Check<'a> {
    /// A row whose other fields are empty.
    pub const fn new(subject: Subject<'a>, kind: CheckKind) -> Self {
        Self {
            subject,
            kind,
            part: "",
            expected: "",
            cause: "",
        }
    }

    /// The row that ends this line, if one does.
    pub fn read(line: &'a str) -> Option<Self> {
        let (_, row) = line.split_once(ROW_START)?;
        let mut fields = row.strip_suffix('|')?.splitn(6, '|');
        let subject = match (fields.next()?, fields.next()?) {
            ("kernel", name) => Subject::Kernel(name),
            ("type", name) => Subject::Type(name),
            _ => Subject::Program,
        };
        Some(Self {
            subject,
            kind: CheckKind::named(fields.next()?)?,
            part: fields.next()?,
            expected: fields.next()?,
            cause: fields.next()?,
        })
    }
}

impl fmt::Display for Check<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sort, name) = match self.subject {
            Subject::Program => ("program", ""),
            Subject::Kernel(name) => ("kernel", name),
            Subject::Type(name) => ("type", name),
        };
        f.write_str(ROW_START)?;
        for field in [sort, name, self.kind.name(), self.part, self.expected] {
            f.write_str(field)?;
            f.write_str("|")?;
        }
        // Neither a line end nor a trigraph may come out of the user's directive.
        let cause = self.cause.replace(char::is_control, " ");
        write!(f, "{}|", cause.replace("??", "? ? "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_reads_back_and_stays_a_comment() {
        let mut check = Check::new(Subject::Type("struct s"), CheckKind::Offset);
        (check.part, check.expected) = ("in[0].a", "12");
        check.cause = "`#if A || B` (a|b.cl:3)";
        assert_eq!(Check::read(&format!("int x;{check}")), Some(check));

        check.cause = "a\nb???/\\";
        let row = check.to_string();
        assert!(!row.contains('\n') && !row.contains("??"), "{row}");
        assert!(row.ends_with('|'));
    }
}
