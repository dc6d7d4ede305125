//! Interned spellings. Those that the front end knows by name are constants.

/// The spelling of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symbol(pub u32);

macro_rules! symbols {
    ($($name:ident $text:literal)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name),* }

        pub(crate) mod sym {
            $(pub const $name: super::Symbol = super::Symbol(super::Index::$name as u32);)*
        }

        const KNOWN: &[&str] = &[$($text),*];
    };
}

symbols! {
    NONE "" ZERO "0" ONE "1"
    LPAREN "(" RPAREN ")" LBRACKET "[" RBRACKET "]" LBRACE "{" RBRACE "}"
    COMMA "," SEMICOLON ";" COLON ":" QUESTION "?" DOT "." ARROW "->" ELLIPSIS "..."
    PLUS "+" MINUS "-" STAR "*" SLASH "/" PERCENT "%" SHL "<<" SHR ">>"
    LT "<" GT ">" LE "<=" GE ">=" EQ "==" NE "!=" ASSIGN "="
    AMP "&" CARET "^" BAR "|" AND "&&" OR "||" NOT "!" TILDE "~" HASH "#" PASTE "##"

    DEFINED "defined" VA_ARGS "__VA_ARGS__" VA_OPT "__VA_OPT__" PRAGMA_OPERATOR "_Pragma"
    ONCE "once" PACK "pack" PUSH "push" POP "pop" PUSH_MACRO "push_macro" POP_MACRO "pop_macro"
    HAS_INCLUDE "__has_include" OPENCL_VERSION "__OPENCL_VERSION__" TRUE "true" FALSE "false"

    VOID "void" BOOL "bool" C_BOOL "_Bool" CHAR "char" SHORT "short" INT "int" LONG "long"
    HALF "half" FLOAT "float" DOUBLE "double" UNSIGNED "unsigned"
    SIGNED "signed" GNU_SIGNED "__signed" GNU_SIGNED_ "__signed__"
    STRUCT "struct" UNION "union" ENUM "enum" PIPE "pipe"
    TYPEDEF "typedef" STATIC "static" EXTERN "extern" REGISTER "register" AUTO "auto"
    INLINE "inline" GNU_INLINE "__inline" GNU_INLINE_ "__inline__" NORETURN "_Noreturn"
    EXTENSION "__extension__" KERNEL "kernel" KERNEL_ "__kernel"
    CONST "const" GNU_CONST "__const" GNU_CONST_ "__const__"
    VOLATILE "volatile" GNU_VOLATILE "__volatile" GNU_VOLATILE_ "__volatile__"
    RESTRICT "restrict" GNU_RESTRICT "__restrict" GNU_RESTRICT_ "__restrict__"
    NONNULL "_Nonnull" NULLABLE "_Nullable"
    GLOBAL "global" GLOBAL_ "__global" LOCAL "local" LOCAL_ "__local"
    CONSTANT "constant" CONSTANT_ "__constant" PRIVATE "private" PRIVATE_ "__private"
    GENERIC "generic" GENERIC_ "__generic"
    READ_ONLY "read_only" READ_ONLY_ "__read_only" WRITE_ONLY "write_only"
    WRITE_ONLY_ "__write_only" READ_WRITE "read_write" READ_WRITE_ "__read_write"
    ATTRIBUTE "__attribute__" SHORT_ATTRIBUTE "__attribute" ALIGNAS "_Alignas"
    GNU_ASM "__asm" GNU_ASM_ "__asm__" GNU_TYPEOF "__typeof" GNU_TYPEOF_ "__typeof__"
    SIZEOF "sizeof" ALIGNOF "_Alignof" GNU_ALIGNOF "__alignof" GNU_ALIGNOF_ "__alignof__"
    VEC_STEP "vec_step" OFFSETOF "__builtin_offsetof"
}

impl Symbol {
    /// Whether OpenCL C reserves this word in every version.
    pub fn is_keyword(self) -> bool {
        (sym::TRUE.0..=sym::OFFSETOF.0).contains(&self.0) && self != sym::PIPE
    }

    pub fn is_kernel(self) -> bool {
        matches!(self, sym::KERNEL | sym::KERNEL_)
    }

    pub fn is_attribute(self) -> bool {
        matches!(self, sym::ATTRIBUTE | sym::SHORT_ATTRIBUTE)
    }

    pub fn is_tag_keyword(self) -> bool {
        matches!(self, sym::STRUCT | sym::UNION | sym::ENUM)
    }
}

/// Gives each spelling one [`Symbol`].
///
/// A table of its own, since the generic `HashMap` is several times slower without optimisation.
pub(crate) struct Interner {
    bytes: Vec<u8>,
    /// Symbol `n` is `bytes[ends[n]..ends[n + 1]]`.
    ends: Vec<u32>,
    /// Open addressing: the hash in the high half, the symbol plus one in the low half.
    slots: Vec<u64>,
}

impl Interner {
    pub fn new() -> Self {
        let mut interner = Self {
            bytes: Vec::new(),
            ends: vec![0],
            slots: vec![0; 2048],
        };
        for text in KNOWN {
            interner.intern(text.as_bytes());
        }
        interner
    }

    /// The spelling's symbol, or else the free slot for it.
    #[inline(always)]
    fn probe(&self, text: &[u8], hash: u32) -> Result<Symbol, usize> {
        let slots = self.slots.as_slice();
        let mask = slots.len() - 1;
        let mut index = hash as usize & mask;
        while slots[index] != 0 {
            let symbol = Symbol(slots[index] as u32 - 1);
            if (slots[index] >> 32) as u32 == hash && self.bytes(symbol) == text {
                return Ok(symbol);
            }
            index = (index + 1) & mask;
        }
        Err(index)
    }

    pub fn find(&self, text: &[u8]) -> Option<Symbol> {
        self.probe(text, hash(text)).ok()
    }

    pub fn intern(&mut self, text: &[u8]) -> Symbol {
        let hash = hash(text);
        let index = match self.probe(text, hash) {
            Ok(symbol) => return symbol,
            Err(free) => free,
        };
        self.bytes.extend_from_slice(text);
        self.ends.push(self.bytes.len() as u32);
        let count = self.ends.len() - 1;
        self.slots[index] = u64::from(hash) << 32 | count as u64;
        if count * 2 >= self.slots.len() {
            self.grow();
        }
        Symbol(count as u32 - 1)
    }

    fn grow(&mut self) {
        let mut slots = vec![0; self.slots.len() * 2];
        let mask = slots.len() - 1;
        for &slot in self.slots.iter().filter(|slot| **slot != 0) {
            let mut index = (slot >> 32) as usize & mask;
            while slots[index] != 0 {
                index = (index + 1) & mask;
            }
            slots[index] = slot;
        }
        self.slots = slots;
    }

    #[inline(always)]
    pub fn bytes(&self, symbol: Symbol) -> &[u8] {
        let (ends, index) = (self.ends.as_slice(), symbol.0 as usize);
        &self.bytes[ends[index] as usize..ends[index + 1] as usize]
    }

    /// How many symbols there are. They are numbered from 0.
    pub fn count(&self) -> usize {
        self.ends.len() - 1
    }

    /// The spelling of a name or number, which is always UTF-8; empty for a literal that is not.
    pub fn text(&self, symbol: Symbol) -> &str {
        std::str::from_utf8(self.bytes(symbol)).unwrap_or_default()
    }
}

/// Takes four bytes a step, without iterators or calls, which are slow without optimisation.
#[inline(always)]
fn hash(mut text: &[u8]) -> u32 {
    let mut hash = 0x811c_9dc5_u32;
    loop {
        let (word, rest): (u32, &[u8]) = match *text {
            [a, b, c, d, ref rest @ ..] => (
                a as u32 | (b as u32) << 8 | (c as u32) << 16 | (d as u32) << 24,
                rest,
            ),
            [a, b, c] => (a as u32 | (b as u32) << 8 | (c as u32) << 16, &[]),
            [a, b] => (a as u32 | (b as u32) << 8, &[]),
            [a] => (a as u32, &[]),
            [] => return hash,
        };
        let product = (hash ^ word) as u64 * 0x9e37_79b1;
        hash = (product ^ product >> 32) as u32;
        text = rest;
    }
}
