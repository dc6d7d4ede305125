//! The checks by which the device confirms one variant.

use std::collections::BTreeSet;

use clu_interface::{Check, CheckKind, Expr, Subject};

use super::condition::{both, holds, not};
use super::merge::{Family, Found, Outline, Source};
use super::source::PREFIX;
use crate::bundle::census::Census;
use crate::bundle::markers::Markers;
use crate::checks::{CheckedTypes, Checks, Role, Slot};
use crate::contract::evidence::Evidence;
use crate::contract::sites::Sites;
use crate::preprocess::Preprocessor;
use crate::syntax::scope::{KernelHead, ParameterHead};
use crate::syntax::types::{CType, Shape};
use crate::text::lexer::Lexer;
use crate::text::readable;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::spell;

pub(super) struct Confirmer<'a, 'i> {
    pub input: &'a mut Preprocessor<'i>,
    pub census: &'a Census,
    pub sites: &'a Sites,
    pub markers: &'a mut Markers,
    pub checks: &'a mut Checks,
    pub family: &'a Family<'a>,
}

/// What one reading has to check.
#[derive(Default)]
struct Share {
    heads: Vec<KernelHead>,
    roles: Vec<Role>,
}

impl Confirmer<'_, '_> {
    pub fn interface(&mut self, outlines: &[Outline], found: &[Option<Found>]) {
        let family = self.family;
        self.markers.chosen = family.survey.open_places();
        let shares = || Vec::from_iter(family.readings.iter().map(|_| Share::default()));
        let is_apart = |at: &Source| at.when != Expr::TRUE || family.parameter(at).1.is_retyped;

        let (mut parts, mut resumed) = (shares(), None);
        for (outline, found) in outlines.iter().zip(found) {
            let Some(Found {
                at: kernel,
                parameters,
            }) = found
            else {
                self.checks
                    .unconfirmed(self.input.names.text(outline.name), "");
                continue;
            };
            for at in parameters.iter().flatten().filter(|at| is_apart(at)) {
                let (head, role) = self.part(at, &kernel.when, &mut resumed);
                parts[at.reading].heads.push(head);
                parts[at.reading].roles.push(role);
            }
        }
        self.append(&mut parts, false);

        let mut spelled = Vec::from_iter(parts.into_iter().map(|share| share.roles.into_iter()));
        let mut wholes = shares();
        for Found {
            at: kernel,
            parameters,
        } in found.iter().flatten()
        {
            let (mut own, mut slots) = (Vec::new(), Vec::new());
            for at in parameters.iter().flatten() {
                slots.push(
                    match is_apart(at).then(|| spelled[at.reading].next()).flatten() {
                        Some(Role::Part { spelled, .. }) => {
                            Slot::Apart(self.condition(&at.when), spelled)
                        }
                        _ => {
                            own.push(family.parameter(at).0.clone());
                            Slot::Own
                        }
                    },
                );
            }
            if own.len() == slots.len() {
                slots.clear();
            }
            let condition = self.condition(&kernel.when);
            let share = &mut wholes[kernel.reading];
            share
                .heads
                .push(with_parameters(family.kernel(kernel).0, own));
            share.roles.push(Role::Whole { condition, slots });
        }
        self.append(&mut wholes, true);
    }

    fn append(&mut self, shares: &mut [Share], has_requests: bool) {
        for (index, (share, reading)) in shares.iter_mut().zip(&self.family.readings).enumerate() {
            let has_requests = has_requests && index == 0;
            if share.heads.is_empty() && !has_requests {
                continue;
            }
            self.input.resume(&reading.pass);
            let types = CheckedTypes {
                reached: &reading.reached,
                requested: if has_requests {
                    &reading.requested
                } else {
                    &[]
                },
                heads: &share.heads,
            };
            let (scope, roles) = (&reading.scope, &mut share.roles);
            (self.checks).append(self.input, scope, &types, roles, self.census, self.markers);
        }
    }

    fn condition(&self, when: &Expr) -> Option<String> {
        (*when != Expr::TRUE).then(|| self.family.survey.space.spell(when, PREFIX))
    }

    fn part(
        &mut self,
        at: &Source,
        exists: &Expr,
        resumed: &mut Option<usize>,
    ) -> (KernelHead, Role) {
        let family = self.family;
        let device = family.parameter(at).0;
        let view = family.readings[at.reading]
            .views
            .get(&(at.kernel, at.position));
        let viewed = view.and_then(|view| {
            let element =
                CType::from(view.ty.clone()?.shape).qualified(device.ty.element()?.qualifiers);
            element.derive(device.name?, Shape::Pointer).ok()
        });
        let role = Role::Part {
            condition: family.survey.space.spell(&both(exists, &at.when), PREFIX),
            device: (viewed.as_ref())
                .map(|_| (Box::new(device.clone()), self.written_name(at, resumed))),
            spelled: None,
        };
        let parameter = ParameterHead {
            ty: viewed.unwrap_or(device.ty.clone()),
            ..device.clone()
        };
        (with_parameters(family.kernel(at).0, vec![parameter]), role)
    }

    /// The typedef or macro call that a parameter's element is written as, which a setting may change.
    /// `resumed` is the reading that the input is at, if that is known: going to one is costly.
    fn written_name(&mut self, at: &Source, resumed: &mut Option<usize>) -> Option<String> {
        let reading = &self.family.readings[at.reading];
        let (token, _) = self.family.parameter(at).0.base.as_ref()?;
        let is_typedef = reading.scope.names.contains_key(&token.symbol);
        if !token.is_expanded() {
            return is_typedef.then(|| self.input.names.text(token.symbol).to_owned());
        }
        let (inclusion, offset) = self.input.trace.locate(token.site);
        let file = inclusion.file.clone();
        let mut lexer = Lexer::new(offset..file.text().len(), inclusion.base);
        let mut call = vec![lexer.next(file.text(), &mut self.input.names)];
        let takes_arguments =
            (reading.pass.macros.get(call[0].symbol)).is_some_and(|it| it.parameters.is_some());
        let mut depth = 0;
        while takes_arguments && (call.len() == 1 || depth > 0) {
            let next =
                Some(lexer.next(file.text(), &mut self.input.names)).filter(|it| !it.is_end())?;
            depth += i32::from(next.is(sym::LPAREN)) - i32::from(next.is(sym::RPAREN));
            call.push(next);
        }
        if resumed.replace(at.reading) != Some(at.reading) {
            self.input.resume(&reading.pass);
        }
        let expansion = self.input.expansion_of(&call).map(|it| it.tokens);
        let is_call = matches!(expansion.as_deref(), Some([only]) if only.is(token.symbol));
        let written = if is_call {
            &call[..]
        } else {
            std::slice::from_ref(token)
        };
        (is_call || is_typedef).then(|| readable(&spell(written, &self.input.names)))
    }

    /// The constants, macros and pragmas of a kernel's contract and views.
    pub fn contract(&mut self, kernel: Symbol, exists: &Expr, evidence: &Evidence) {
        let (survey, names) = (&self.family.survey, &self.input.names);
        let subject = Subject::Kernel(names.text(kernel));
        let spell = |expression: &Expr| survey.space.spell(expression, PREFIX);
        let mut fail_if = |condition: &str, code: &str, row: Check| {
            self.checks.line(&format!("#if {condition}"));
            self.checks.assert(code, row);
            self.checks.line("#endif");
        };
        for (code, value, when) in &evidence.values {
            // A row's fields hold no `|`.
            let [part, expected] =
                [code, &survey.space.spell(value, "")].map(|it| it.replace('|', "or"));
            let row = Check {
                part: &part,
                expected: &expected,
                ..Check::new(subject, CheckKind::Value)
            };
            let wide = survey.space.spell(value, &format!("(long){PREFIX}"));
            fail_if(
                &spell(&both(exists, when)),
                &format!("(long)({code}) == ({wide})"),
                row,
            );
        }
        let mut expect = |name: &str, when: &Expr| {
            let (exists, expected) = (spell(exists), spell(&not(when)));
            let condition = format!("({exists}) && defined({name}) == ({expected} ? 1 : 0)");
            fail_if(&condition, "0", Check::new(subject, CheckKind::Branch));
        };
        for (name, when) in &evidence.defined {
            expect(names.text(*name), when);
        }
        let pragmas = [Some(kernel), None].map(|key| self.sites.pragmas.get(&key));
        let routes = || pragmas.into_iter().flatten().flatten();
        let macros = (evidence.followed.iter()).filter_map(|name| self.sites.macros.get(name));
        let mut places = BTreeSet::from_iter(routes().chain(macros).flatten().copied());
        places.remove(&(self.input.files.main, None));
        for place in places {
            expect(&self.markers.name_of(place), &survey.condition_of(place));
        }

        // A reading may have failed, or no values were found that take these branches.
        let readings = &self.family.readings;
        let routes = routes().map(|route| {
            let branches = route.iter().map(|place| survey.condition_of(*place));
            branches.fold(Expr::TRUE, |all, it| both(&all, &it))
        });
        let unread = routes.filter(|when| !readings.iter().any(|it| holds(when, &it.assignment)));
        let strays = self.family.strays.iter().filter(|(own, _)| *own == kernel);
        for when in unread.chain(strays.map(|(_, when)| when.clone())) {
            let when = both(exists, &when);
            if !survey.space.is_impossible(&when) {
                fail_if(&spell(&when), "0", Check::new(subject, CheckKind::Branch));
            }
        }
    }
}

fn with_parameters(kernel: &KernelHead, parameters: Vec<ParameterHead>) -> KernelHead {
    KernelHead {
        name: kernel.name,
        parameters,
        traits: kernel.traits.clone(),
    }
}
