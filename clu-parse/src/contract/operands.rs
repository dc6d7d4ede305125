//! What the names and functions in a contract's expressions mean.

use clu_interface::{Expr, Input, Operator};
use rustc_hash::FxHashMap;

use super::members::Part;
use crate::choices::survey::Survey;
use crate::fault::{Fault, Result};
use crate::model::{ImageType, Parameter, ParameterKind, Program};
use crate::pragma::expression::{Argument, Operands, Selection};
use crate::suggest::did_you_mean;
use crate::syntax::fragments;
use crate::syntax::scope::Scope;
use crate::text::readable;
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::{Token, spell};

const FUNCTIONS: [&str; 10] = [
    "min",
    "max",
    "length",
    "get_global_size",
    "get_local_size",
    "get_num_groups",
    "get_global_offset",
    "get_image_width",
    "get_image_height",
    "get_image_depth",
];

/// A kernel's parameters by name, with their positions.
pub(crate) type Parameters<'a> = FxHashMap<Symbol, (usize, &'a Parameter)>;

pub(crate) struct Meanings<'a> {
    pub survey: &'a Survey<'a>,
    pub names: &'a Interner,
    pub scope: &'a mut Scope,
    /// For its types.
    pub program: &'a Program,
    pub parameters: &'a Parameters<'a>,
    /// A token of the pragma, to tell its own text from that of macros.
    pub pragma: Token,
    /// The constants that were folded and that name something of the file, with their values.
    pub folded: &'a mut Vec<(String, i64)>,
}

impl Operands for Meanings<'_> {
    fn starts_type(&mut self, token: Token) -> bool {
        !self.parameters.contains_key(&token.symbol)
            && fragments::starts_type(token, self.names, self.scope)
    }

    fn constant(&mut self, tokens: &[Token]) -> Result<i64> {
        if let Some(size) = self.size_of_parameter(tokens) {
            return Ok(size);
        }
        let value = fragments::integer(tokens, self.names, Some(self.scope))?;
        if tokens.iter().any(|token| token.is_name()) {
            self.folded
                .push((readable(&spell(tokens, self.names)), value));
        }
        Ok(value)
    }

    fn is_files_own(&self, tokens: &[Token]) -> bool {
        let is_from_macro = |it: &Token| it.is_expanded() && it.spelled != self.pragma.spelled;
        let is_variable = |it: &Token| {
            self.survey.is_open(*it) || it.is_name() && self.parameters.contains_key(&it.symbol)
        };
        let starts_with_cast = tokens.len() > 2 && tokens[1].symbol.is_keyword();
        (starts_with_cast || is_from_macro(&tokens[0])) && !tokens.iter().any(is_variable)
    }

    fn name(&mut self, name: Token, selections: &[Selection]) -> Result<Expr> {
        let text = self.names.text(name.symbol);
        if let Some((position, parameter)) = self.parameters.get(&name.symbol) {
            let ParameterKind::Value(ty) = &parameter.kind else {
                let help = match parameter.kind {
                    ParameterKind::Buffer(..) => format!(
                        "its number of elements is `length({text})`; a contract cannot read what is in it"
                    ),
                    ParameterKind::Image(..) => format!("its width is `get_image_width({text})`"),
                    _ => "a contract reads only parameters that are passed by value".to_owned(),
                };
                return Err(Fault::new(name, format!("`{text}` is not an integer")).help(help));
            };
            return Part::whole(self.program, self.names, name, *position, ty).read(selections);
        }
        let is_known = name.symbol.is_keyword() || self.scope.names.contains_key(&name.symbol);
        match self.survey.choice(name) {
            None if !is_known => Err(self.unknown(name)),
            _ if !selections.is_empty() => Err(Fault::new(
                name,
                "only a parameter has members and elements here",
            )),
            Some(choice) => Ok(choice),
            None => self.constant(&[name]).map(Expr::Number),
        }
    }

    fn call(&mut self, name: Token, mut arguments: Vec<Argument>) -> Result<Expr> {
        let text = self.names.text(name.symbol);
        if name.is(sym::DEFINED) {
            return Ok(self.survey.definedness(arguments[0].tokens[0]));
        } else if !FUNCTIONS.contains(&text) {
            let help = did_you_mean(text, FUNCTIONS.into_iter()).unwrap_or(format!(
                "a contract can call macros and these: {}",
                FUNCTIONS.join(", ")
            ));
            return Err(Fault::new(name, format!("unknown function `{text}`")).help(help));
        }
        let wanted = if matches!(text, "min" | "max") { 2 } else { 1 };
        if arguments.len() != wanted {
            let words = ["one argument", "two arguments"][wanted - 1];
            return Err(Fault::new(name, format!("`{text}` takes {words}")));
        }
        let first = arguments.remove(0);
        let input = match text {
            "min" | "max" => {
                let operator = if text == "min" {
                    Operator::Min
                } else {
                    Operator::Max
                };
                return Ok(Expr::binary(
                    operator,
                    first.value?,
                    arguments.remove(0).value?,
                ));
            }
            "length" => match self.parameter(&first)? {
                (position, ParameterKind::Buffer(..)) => Input::Length(position),
                _ => return Err(Fault::new(first.tokens[0], "`length` takes a buffer")),
            },
            "get_global_size" => Input::GlobalSize(dimension(first)?),
            "get_local_size" => Input::LocalSize(dimension(first)?),
            "get_num_groups" => Input::Groups(dimension(first)?),
            "get_global_offset" => Input::GlobalOffset(dimension(first)?),
            _ => {
                let side = ["width", "height"].iter().position(|it| text.ends_with(it));
                let side = side.map_or(2, |side| side as u8);
                match self.parameter(&first)? {
                    (position, ParameterKind::Image(image, _)) if side < sides(*image) => {
                        Input::ImageSize(position, side)
                    }
                    _ => {
                        let message = format!("`{text}` takes an image that has this dimension");
                        return Err(Fault::new(first.tokens[0], message));
                    }
                }
            }
        };
        Ok(Expr::Input(input))
    }

    fn check_cast(&mut self, type_name: &[Token]) -> Result<()> {
        let ty = fragments::type_name(type_name[0], type_name, self.names, self.scope)?;
        match self.scope.scalar_of(&ty) {
            Some(scalar) if !scalar.is_float() && scalar.size() >= 4 => Ok(()),
            _ => Err(
                Fault::new(type_name[0], "a contract cannot cast to this type")
                    .help("its arithmetic is in exact integers; take low bits with `&`"),
            ),
        }
    }
}

impl<'a> Meanings<'a> {
    fn parameter(&self, argument: &Argument) -> Result<(usize, &'a ParameterKind)> {
        let is_bracket = |token: &&Token| token.is(sym::LPAREN) || token.is(sym::RPAREN);
        match *Vec::from_iter(argument.tokens.iter().filter(|it| !is_bracket(it))) {
            [&name] if name.is_name() => {
                let found = self.parameters.get(&name.symbol);
                let found = found.map(|(position, parameter)| (*position, &parameter.kind));
                found.ok_or_else(|| unknown_parameter(name, self.parameters, self.names))
            }
            _ => Err(Fault::new(
                argument.tokens[0],
                "expected the name of a parameter",
            )),
        }
    }

    /// `sizeof(n)`, `sizeof(*x)` or `sizeof(x[0])`, in the types that the host sees.
    fn size_of_parameter(&self, tokens: &[Token]) -> Option<i64> {
        let (_, operand) = tokens.split_first().filter(|(it, _)| it.is(sym::SIZEOF))?;
        let operand = match operand {
            [open, inner @ .., _] if open.is(sym::LPAREN) => inner,
            bare => bare,
        };
        let (name, is_element) = match operand {
            [name] => (name, false),
            [star, name] if star.is(sym::STAR) => (name, true),
            [name, open, _, _] if open.is(sym::LBRACKET) => (name, true),
            _ => return None,
        };
        let ty = match &self.parameters.get(&name.symbol)?.1.kind {
            ParameterKind::Value(ty) if !is_element => ty,
            ParameterKind::Buffer(ty, _) | ParameterKind::Local(ty) if is_element => ty,
            _ => return None,
        };
        self.program.layout(ty)?.size.try_into().ok()
    }

    fn unknown(&self, name: Token) -> Fault {
        let declared = self.scope.constants.iter().map(|it| it.name.symbol);
        let macros = self.survey.macros.all().map(|it| it.name.symbol);
        let symbols = self
            .parameters
            .keys()
            .copied()
            .chain(declared)
            .chain(macros);
        let choices = self.survey.space.0.iter().map(|axis| axis.name.as_str());
        let known = symbols.map(|it| self.names.text(it)).chain(choices);
        let text = self.names.text(name.symbol);
        let help = match self.survey.is_open(name) {
            true => Some(
                "some settings leave it undefined: put this pragma under the same `#if`".into(),
            ),
            false => did_you_mean(text, known),
        };
        Fault::new(
            name,
            format!("`{text}` is not a parameter, a setting or a constant"),
        )
        .help_if(help)
    }
}

pub(super) fn unknown_parameter(name: Token, parameters: &Parameters, names: &Interner) -> Fault {
    let text = names.text(name.symbol);
    let known = parameters.keys().map(|it| names.text(*it));
    Fault::new(name, format!("the kernel has no parameter `{text}`"))
        .help_if(did_you_mean(text, known.chain(["large"])))
}

fn dimension(argument: Argument) -> Result<u8> {
    match argument.value? {
        Expr::Number(dimension @ 0..=2) => Ok(dimension as u8),
        _ => Err(Fault::new(
            argument.tokens[0],
            "the dimension must be 0, 1 or 2",
        )),
    }
}

fn sides(image: ImageType) -> u8 {
    image.name().as_bytes()["image".len()] - b'0'
}
