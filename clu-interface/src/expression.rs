//! Integer expressions over what is known at a launch. Arithmetic is signed and never wraps.

/// Something that an expression reads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// The value of the setting, or 0 or 1 for the flag, at this position among a file's choices.
    Choice(usize),
    /// An integer in the argument of a parameter that is passed by value.
    Value {
        /// The parameter's position.
        parameter: usize,
        /// Bytes from the start of the argument.
        offset: u64,
        /// 1, 2, 4 or 8 bytes. An unsigned value past `i64::MAX` is an overflow.
        size: u8,
        /// Whether the integer is signed.
        is_signed: bool,
        /// How the contract writes it: `n`, `info.dims[1]`.
        name: String,
    },
    /// The elements, as the host sees them, in the buffer for the parameter at this position.
    Length(usize),
    /// A size of the image for the parameter at this position: 0 is its width, 1 its height and 2
    /// its depth.
    ImageSize(usize, u8),
    /// The work-items in this dimension, after rounding up; 1 if the range lacks it.
    GlobalSize(u8),
    /// The work-items of a group in this dimension; 1 if the range lacks it.
    LocalSize(u8),
    /// The groups in this dimension; 1 if the range lacks it.
    Groups(u8),
    /// The first global id in this dimension; 0 if the range lacks it.
    GlobalOffset(u8),
}

impl Input {
    /// How a contract writes it, given the names of choices and parameters by their positions.
    pub fn name(
        &self,
        choice: impl FnOnce(usize) -> String,
        parameter: impl FnOnce(usize) -> String,
    ) -> String {
        match self {
            Self::Choice(index) => choice(*index),
            Self::Value { name, .. } => name.clone(),
            Self::Length(index) => format!("length({})", parameter(*index)),
            Self::ImageSize(index, side) => {
                let side = ["width", "height", "depth"][usize::from(*side).min(2)];
                format!("get_image_{side}({})", parameter(*index))
            }
            Self::GlobalSize(dimension) => format!("get_global_size({dimension})"),
            Self::LocalSize(dimension) => format!("get_local_size({dimension})"),
            Self::Groups(dimension) => format!("get_num_groups({dimension})"),
            Self::GlobalOffset(dimension) => format!("get_global_offset({dimension})"),
        }
    }
}

macro_rules! operators {
    ($($variant:ident $text:literal)*) => {
        /// An operator of C with two operands, or `min` or `max`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Operator {
            $(#[doc = concat!("`", $text, "`.")] $variant,)*
        }

        impl Operator {
            /// Every operator.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// How OpenCL C writes it.
            pub const fn symbol(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }
    };
}

operators! {
    Add "+" Subtract "-" Multiply "*" Divide "/" Remainder "%" ShiftLeft "<<" ShiftRight ">>"
    Less "<" Greater ">" AtMost "<=" AtLeast ">=" Equal "==" Unequal "!="
    BitAnd "&" BitXor "^" BitOr "|" And "&&" Or "||" Min "min" Max "max"
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    /// A step leaves `i64`, or shifts by less than 0 or more than 63.
    Overflow,
    /// It divides by zero.
    DivisionByZero,
    /// It reads past an array.
    Index,
}

impl Operator {
    /// The exact result. `&&` and `||` get both operands here; [`Expr`] skips a needless one.
    ///
    /// # Errors
    ///
    /// If there is none in `i64`.
    #[inline]
    pub fn apply(self, left: i64, right: i64) -> Result<i64, Undefined> {
        let exact = match self {
            Self::Divide | Self::Remainder if right == 0 => return Err(Undefined::DivisionByZero),
            Self::ShiftLeft | Self::ShiftRight if !(0..64).contains(&right) => None,
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
            Self::Remainder => Some(left.wrapping_rem(right)),
            Self::ShiftLeft => i64::try_from(i128::from(left) << right).ok(),
            Self::ShiftRight => Some(left >> right),
            Self::Less => Some((left < right).into()),
            Self::Greater => Some((left > right).into()),
            Self::AtMost => Some((left <= right).into()),
            Self::AtLeast => Some((left >= right).into()),
            Self::Equal => Some((left == right).into()),
            Self::Unequal => Some((left != right).into()),
            Self::BitAnd => Some(left & right),
            Self::BitXor => Some(left ^ right),
            Self::BitOr => Some(left | right),
            Self::And => Some((left != 0 && right != 0).into()),
            Self::Or => Some((left != 0 || right != 0).into()),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        };
        exact.ok_or(Undefined::Overflow)
    }
}

/// An expression, with macros expanded and constants folded. `-x`, `~x` and `!x` are `0 - x`,
/// `x ^ -1` and `x == 0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    /// A constant.
    Number(i64),
    /// A value of the launch.
    Input(Input),
    /// An operator and its operands. `&&` and `||` evaluate the right one only if it matters.
    Binary(Operator, Box<[Expr; 2]>),
    /// `?:`, which evaluates only the side that it takes.
    Select(Box<[Expr; 3]>),
    /// An element past the end of an array, which is [`Undefined::Index`].
    OutOfBounds,
}

impl Expr {
    /// The condition that always holds.
    pub const TRUE: Self = Self::Number(1);
    /// The condition that never holds.
    pub const FALSE: Self = Self::Number(0);

    /// `left operator right`, folded if that is constant.
    #[must_use]
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        let folded = match (operator, &left, &right) {
            (_, Self::Number(left), Self::Number(right)) => operator.apply(*left, *right).ok(),
            (Operator::And, Self::Number(0), _) => Some(0),
            (Operator::Or, Self::Number(left), _) if *left != 0 => Some(1),
            _ => None,
        };
        folded.map_or_else(
            || Self::Binary(operator, Box::new([left, right])),
            Self::Number,
        )
    }

    /// `condition ? yes : no`, folded if the condition is constant.
    #[must_use]
    pub fn select(condition: Self, yes: Self, no: Self) -> Self {
        match condition {
            Self::Number(0) => no,
            Self::Number(_) => yes,
            _ => Self::Select(Box::new([condition, yes, no])),
        }
    }

    /// Its value, with `read` giving that of each input that it needs.
    ///
    /// # Errors
    ///
    /// The first of `read`, or why there is no value.
    pub fn evaluate<E: From<Undefined>>(
        &self,
        read: &mut impl FnMut(&Input) -> Result<i64, E>,
    ) -> Result<i64, E> {
        match self {
            Self::Number(value) => Ok(*value),
            Self::Input(input) => read(input),
            Self::Binary(operator, operands) => match (operator, operands[0].evaluate(read)?) {
                (Operator::And, 0) => Ok(0),
                (Operator::Or, left) if left != 0 => Ok(1),
                (_, left) => Ok(operator.apply(left, operands[1].evaluate(read)?)?),
            },
            Self::Select(parts) => match parts[0].evaluate(read)? {
                0 => parts[2].evaluate(read),
                _ => parts[1].evaluate(read),
            },
            Self::OutOfBounds => Err(Undefined::Index.into()),
        }
    }

    /// Itself and all expressions in it, from left to right.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            match next {
                Self::Binary(_, operands) => waiting.extend(operands.iter().rev()),
                Self::Select(operands) => waiting.extend(operands.iter().rev()),
                _ => {}
            }
            Some(next)
        })
    }

    /// The inputs that it may read, from left to right, with repeats.
    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.parts().filter_map(|part| match part {
            Self::Input(input) => Some(input),
            _ => None,
        })
    }
}
