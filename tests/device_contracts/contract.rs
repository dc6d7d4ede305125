//! Contracts for kernels of one signature, and launches of them.

use std::fmt;

/// The value that the programs give the setting.
pub const SETTING: i64 = 2_147_483_647;

/// The integers among the arguments, with their least and greatest values.
pub const INTEGERS: [(&str, i128, i128); 9] = [
    ("a", i8::MIN as i128, i8::MAX as i128),
    ("b", 0, u16::MAX as i128),
    ("c", i32::MIN as i128, i32::MAX as i128),
    ("d", 0, u32::MAX as i128),
    ("e", i64::MIN as i128, i64::MAX as i128),
    ("f", 0, u64::MAX as i128),
    ("info.dims[0]", i64::MIN as i128, i64::MAX as i128),
    ("info.dims[1]", i64::MIN as i128, i64::MAX as i128),
    ("info.dims[2]", i64::MIN as i128, i64::MAX as i128),
];

pub const POINTERS: [&str; 3] = ["x", "y", "t"];

/// The programs have a buffer of each of these lengths for `x`, and another for `y`.
pub const LENGTHS: [usize; 4] = [0, 5, 64, 4096];

pub enum Expr {
    Number(i64),
    Setting,
    Integer(usize),
    /// An element of `info.dims`.
    Element(Box<Expr>),
    Length(usize),
    /// One of OpenCL's functions of a dimension.
    WorkItems(&'static str, usize),
    Unary(char, Box<Expr>),
    /// An operator, or a function or macro of two arguments.
    Binary(&'static str, Box<[Expr; 2]>),
    Select(Box<[Expr; 3]>),
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => write!(f, "{value}"),
            Self::Setting => write!(f, "S"),
            Self::Integer(index) => write!(f, "{}", INTEGERS[*index].0),
            Self::Element(index) => write!(f, "info.dims[{index}]"),
            Self::Length(index) => write!(f, "length({})", POINTERS[*index]),
            Self::WorkItems(name, dimension) => write!(f, "{name}({dimension})"),
            Self::Unary(operator, operand) => write!(f, "({operator} {operand})"),
            Self::Binary(name, parts) if name.starts_with(char::is_alphabetic) => {
                write!(f, "{name}({}, {})", parts[0], parts[1])
            }
            Self::Binary(operator, parts) => write!(f, "({} {operator} {})", parts[0], parts[1]),
            Self::Select(parts) => write!(f, "({} ? {} : {})", parts[0], parts[1], parts[2]),
        }
    }
}

#[derive(Default)]
pub struct Contract {
    /// Empty if it states no range.
    pub range: Vec<Expr>,
    pub is_cover: bool,
    pub local: Vec<Expr>,
    pub requirements: Vec<Expr>,
    /// By the pointer's place in [`POINTERS`]. The last pointer has at least one.
    pub extents: Vec<(usize, Expr)>,
    pub is_large: bool,
}

impl fmt::Display for Contract {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |name: &str, sizes: &[Expr]| {
            let sizes: Vec<String> = sizes.iter().map(Expr::to_string).collect();
            (!sizes.is_empty()).then(|| format!("{name}({})", sizes.join(", ")))
        };
        let extents = self.extents.iter();
        let clauses = extents
            .map(|(pointer, extent)| format!("{}[{extent}]", POINTERS[*pointer]))
            .chain(self.requirements.iter().map(|it| format!("require({it})")))
            .chain(list(
                if self.is_cover { "cover" } else { "range" },
                &self.range,
            ))
            .chain(list("local", &self.local))
            .chain(self.is_large.then(|| "large".to_owned()));
        f.write_str(&clauses.collect::<Vec<_>>().join(", "))
    }
}

#[derive(Debug)]
pub struct Launch {
    pub kernel: usize,
    pub integers: [i128; 9],
    /// For `x` and `y`, a place in [`LENGTHS`].
    pub buffers: [usize; 2],
    /// Empty for the contract's own range.
    pub global: Vec<u64>,
    /// Each is empty, or as long as `global`.
    pub local: Vec<u64>,
    pub offset: Vec<u64>,
}

impl Launch {
    /// As the programs read it: 22 numbers, with negative ones in two's complement.
    pub fn line(&self) -> String {
        let mut numbers = vec![self.kernel as u64];
        numbers.extend(self.integers.map(|value| value as u64));
        numbers.extend(self.buffers.map(|place| place as u64));
        numbers.push(self.global.len() as u64);
        for sizes in [&self.global, &self.local, &self.offset] {
            numbers.extend((0..3).map(|axis| sizes.get(axis).unwrap_or(&0)));
        }
        let numbers: Vec<String> = numbers.iter().map(u64::to_string).collect();
        numbers.join(" ") + "\n"
    }
}
