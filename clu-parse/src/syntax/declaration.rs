//! One declaration at program scope, and what becomes of one that cannot be read.

use super::builtin_types::{builtin_type, common_names};
use super::declarator::Declarator;
use super::expression::Operand;
use super::parser::Parser;
use super::scope::{KernelHead, KernelTraits, Meaning, NamedNumber};
use super::specifiers::Specifiers;
use super::types::{Shape, Space};
use crate::fault::{Fault, Faults, Result};
use crate::suggest::closest;
use crate::text::readable;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Token, spell};
use crate::{Standard, limits};

impl Parser<'_> {
    /// Only faults in kernels are reported now. The others wait until a kernel needs them.
    pub fn read_declaration(&mut self, has_body: bool, faults: &mut Faults) {
        let Err(fault) = self.declaration(has_body, faults) else {
            return;
        };
        if self
            .tokens
            .iter()
            .any(|token| token.is_name() && token.symbol.is_kernel())
        {
            self.report(fault, faults);
        } else if has_body {
            self.suspect_kernel(fault, faults);
        } else {
            self.mark_broken(&fault);
        }
    }

    fn declaration(&mut self, has_body: bool, faults: &mut Faults) -> Result<()> {
        if self.eat(sym::SEMICOLON) || self.skip_assertion() && self.eat(sym::SEMICOLON) {
            return Ok(());
        } else if !has_body {
            self.doubt_text(0..self.tokens.len());
            self.depend_on_text(self.tokens);
        }
        let specifiers = self.specifiers()?;
        if !specifiers.is_kernel && self.eat(sym::SEMICOLON) {
            return Ok(());
        }
        let shared_doubt = self.doubt;
        loop {
            self.doubt = shared_doubt;
            let declarator = self.declarator(&specifiers)?;
            let name = declarator
                .name
                .ok_or_else(|| self.expected_name(&specifiers))?;
            if specifiers.is_typedef && !specifiers.is_kernel {
                self.typedef(name, declarator);
            } else if matches!(declarator.ty.shape, Shape::Function(..)) {
                let is_definition = has_body && self.peek().is(sym::LBRACE);
                self.function(name, &specifiers, declarator, is_definition, faults)?;
                if is_definition {
                    return Ok(());
                }
            } else if specifiers.is_kernel {
                return Err(self.expected_after_name(name));
            } else {
                self.variable(name, declarator);
            }
            if !self.eat(sym::COMMA) {
                return if self.eat(sym::SEMICOLON) {
                    Ok(())
                } else {
                    Err(self.expected_after_name(name))
                };
            }
        }
    }

    fn expected_name(&self, specifiers: &Specifiers) -> Fault {
        if specifiers.type_token.symbol.is_tag_keyword() && self.peek().is_name() {
            let fault = Fault::new(
                specifiers.type_token,
                "expected `;` after this type's definition",
            );
            return fault.note(self.peek().site, "the next declaration starts here");
        }
        self.expected("a name")
    }

    fn expected_after_name(&self, name: Token) -> Fault {
        let is_word_before_name =
            self.tokens[self.at - 1].spelled == name.spelled && self.peek().is_name();
        let help = format!(
            "if `{}` is a macro, generate with its definition: `-D`",
            self.text(name)
        );
        let what = if self.tokens[self.at - 1].is(sym::RPAREN) {
            "`{` or `;`"
        } else {
            "`;`"
        };
        self.expected(what)
            .help_if(Some(help).filter(|_| is_word_before_name && !self.peek().symbol.is_keyword()))
    }

    fn typedef(
        &mut self,
        name: Token,
        Declarator {
            mut ty, attributes, ..
        }: Declarator,
    ) {
        ty.align = attributes.align.or(ty.align);
        if let Some(head) = self.scope.head_mut(&ty.shape) {
            head.alias.get_or_insert(name);
        }
        self.define(name, Meaning::Type(ty));
    }

    fn variable(
        &mut self,
        name: Token,
        Declarator {
            mut ty, attributes, ..
        }: Declarator,
    ) {
        ty.align = attributes.align.or(ty.align);
        let initializer = self
            .eat(sym::ASSIGN)
            .then(|| self.initializer(&mut ty))
            .flatten();
        let is_constant = ty.qualifiers.is_const || ty.qualifiers.space == Some(Space::Constant);
        let operand = match initializer.filter(|_| is_constant) {
            Some(initializer) => self.converted(initializer, ty, name),
            None => Operand::unknown(ty, name),
        };
        if let (Some(scalar), &Ok(value)) = (self.scope.scalar_of(&operand.ty), &operand.value) {
            let extent = self.extent_from(0);
            self.scope.constants.push(NamedNumber {
                name,
                scalar,
                value,
                doubt: self.doubt,
                member_of: None,
                extent,
            });
        }
        self.define(name, Meaning::Value(operand));
    }

    fn function(
        &mut self,
        name: Token,
        specifiers: &Specifiers,
        Declarator { ty, attributes, .. }: Declarator,
        is_definition: bool,
        faults: &mut Faults,
    ) -> Result<()> {
        let Shape::Function(result, list) = ty.shape else {
            return Ok(());
        };
        let Some(mut traits) = self
            .scope
            .prototypes
            .remove(&name.symbol)
            .or(specifiers.is_kernel.then(KernelTraits::default))
        else {
            return Ok(());
        };
        traits.work_group = traits.work_group.or(attributes.work_group);
        traits.starts.push(self.tokens[0].site);
        let written = attributes
            .written
            .into_iter()
            .map(|range| readable(&spell(&self.tokens[range], self.names)));
        traits.attributes.extend(written);
        if !is_definition {
            self.scope.prototypes.insert(name.symbol, traits);
            return Ok(());
        }
        if !matches!(result.shape, Shape::Void) {
            let fault = Fault::new(specifiers.type_token, "a kernel must return `void`");
            faults.error(fault.help("write results through a `global` pointer"));
        }
        if let Some(earlier) = self.scope.kernel_sites.insert(name.symbol, name.site) {
            let fault = Fault::new(
                name,
                format!("kernel `{}` is defined twice", self.text(name)),
            );
            faults.error(fault.note(earlier, "the first definition is here"));
        }
        // Past the end of its own declaration, a typedef of a function knows no parameters.
        if list.end >= self.tokens.len()
            || list.start == 0
            || !self.tokens[list.start - 1].is(sym::LPAREN)
        {
            return Err(self.expected("a parameter list"));
        }
        let parameters = self.parameters(name, list, faults);
        self.scope.kernels.push(KernelHead {
            name,
            parameters,
            traits,
        });
        Ok(())
    }

    /// Keeps the fault under each name that the declaration may have meant to introduce.
    fn mark_broken(&mut self, fault: &Fault) {
        let mut depth = 0;
        for &token in self.tokens {
            depth += i32::from(token.is(sym::LBRACE)) - i32::from(token.is(sym::RBRACE));
            let is_new =
                |this: &mut Self| !token.symbol.is_keyword() && this.look_up(token).is_none();
            if depth == 0
                && self.scope.names.len() <= limits::DECLARED_NAMES
                && token.is_name()
                && fault.unknown_type() != Some(token.symbol)
                && is_new(self)
            {
                self.define(token, Meaning::Broken(fault.clone()));
            }
        }
    }

    /// A function that starts with an unknown word and `void` may be a kernel that would go missing.
    fn suspect_kernel(&self, fault: Fault, faults: &mut Faults) {
        let Some(word) = fault.unknown_type().map(|word| self.names.text(word)) else {
            return;
        };
        if closest(word.trim_matches('_'), ["kernel"].into_iter()).is_some()
            && self.peek_at(1).is(sym::VOID)
        {
            faults.error(fault.help(format!(
                "write `kernel`; or, if `{word}` is a macro, generate with `-D {word}=kernel`"
            )));
        } else if self.peek_at(1).is(sym::VOID) {
            let fault = Fault::new(
                self.peek(),
                format!("`{word}` is not defined, so this function is not taken for a kernel"),
            );
            faults.warn(fault.help(format!(
                "if the build defines it, generate with `-D {word}=...` too"
            )));
        }
    }

    pub fn report(&self, fault: Fault, faults: &mut Faults) {
        if faults.wants(&fault) {
            let help = fault.unknown_type().map(|name| self.advise(name));
            faults.error(fault.help_if(help));
        }
    }

    fn advise(&self, unknown: Symbol) -> String {
        let name = self.names.text(unknown);
        if let Some(head) = self
            .scope
            .tags
            .get(&unknown)
            .and_then(|shape| self.scope.head(shape))
        {
            return format!(
                "write `{} {name}`, or add a typedef",
                self.names.text(head.keyword.symbol)
            );
        } else if unknown == sym::PIPE || builtin_type(name, Standard::Cl2_0).is_some() {
            return format!("`{name}` needs OpenCL C 2.0: generate with `--std CL2.0`");
        }
        let built_in = common_names();
        let typedefs = self
            .scope
            .names
            .iter()
            .filter(|(_, entry)| matches!(entry.meaning, Meaning::Type(_)));
        let known = typedefs
            .map(|(name, _)| self.names.text(*name))
            .chain(built_in.iter().map(String::as_str));
        match closest(name.strip_prefix("cl_").unwrap_or(name), known) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!(
                "declare it before this use; or, if the build defines it, generate with `-D {name}=...` too"
            ),
        }
    }
}
