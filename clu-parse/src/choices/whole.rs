//! Puts the model and the bundle together from all variants.

use clu_interface::{Expr, Input, Operator, PRESENCE_KERNEL_PREFIX};

use super::condition::{both, either};
use super::confirm::Confirmer;
use super::declared::{Declared, Kind, text_of};
use super::explore::describe;
use super::merge::{self, Family, Found, Outline};
use super::source::{self, PREFIX};
use super::survey::chosen_include;
use super::tables::Tables;
use super::{constants, variant};
use crate::bundle::census::Census;
use crate::bundle::markers::Markers;
use crate::checks::{Checks, marker_kernel};
use crate::contract::evidence::Evidence;
use crate::contract::sites::Sites;
use crate::fault::{Fault, Result};
use crate::model::{Choice, Domain, Presence, Program, Type, Variant};
use crate::preprocess::Preprocessor;
use crate::preprocess::predefined::macro_name;
use crate::{Options, inactive, program};

pub(super) struct Whole<'a> {
    choices: &'a [Declared],
    families: Vec<Family<'a>>,
    outlines: Vec<Outline>,
    /// By variant and kernel, as is the next.
    found: Vec<Vec<Option<Found>>>,
    evidence: Vec<Vec<Evidence>>,
    /// The condition of each marker kernel.
    markers: Vec<Expr>,
}

impl<'a> Whole<'a> {
    pub fn new(
        input: &Preprocessor,
        choices: &'a [Declared],
        families: Vec<Family<'a>>,
    ) -> Result<Self> {
        for reading in families.iter().flat_map(|it| &it.readings) {
            reading.check_choices(input, choices)?;
        }
        let outlines = merge::outlines(input, &families)?;
        let describe = |assignment: &_| describe(choices, assignment, &input.names);
        let find = |family: &Family| {
            outlines
                .iter()
                .map(|it| family.find(input, it, &describe))
                .collect()
        };
        let found = families.iter().map(find).collect::<Result<_>>()?;
        let mut passes = families
            .iter()
            .flat_map(|it| &it.readings)
            .map(|it| &it.pass);
        let first = &families[0].readings[0].pass;
        if let Some(at) = passes.find_map(|pass| pass.other_include(first, &input.trace)) {
            return Err(chosen_include(at));
        }
        Ok(Self {
            choices,
            families,
            outlines,
            found,
            evidence: Vec::new(),
            markers: Vec::new(),
        })
    }

    /// The model without its bundle. Further errors are among the input's faults.
    pub fn program(
        &mut self,
        input: &mut Preprocessor,
        tables: Tables,
        options: &Options,
    ) -> Result<Program> {
        let mut program = Program::empty(options.standard);
        (program.records, program.enums) = (tables.records, tables.enums);
        let choices = (0..self.choices.len()).map(|index| self.choice(input, &program, index));
        program.choices = choices.collect::<Result<_>>()?;
        variant::check_names(input, &self.families, &self.outlines);
        if self.outlines.is_empty() {
            input.resume(&self.families[0].readings[0].pass);
            let warning = inactive::no_kernel_warning(input);
            input.faults.warn(warning);
        }

        let mut sorted = Vec::new();
        for own in 0..self.families.len() {
            let kernel = |index| variant::kernel(&self.families, &self.found, own, index);
            let mut kernels: Vec<_> = (0..self.outlines.len()).filter_map(kernel).collect();
            let family = &mut self.families[own];
            input.macros = family.survey.macros.clone();
            family.open_declared_constants(input);
            let (outlines, found) = (&self.outlines, &self.found[own]);
            self.evidence
                .push(family.contracts(input, &program, outlines, found, &mut kernels));
            if input.faults.has_errors() {
                return Ok(program);
            }
            sorted.push(family.constants(input, &program));
            program.variants.push(Variant {
                values: family
                    .given
                    .iter()
                    .flatten()
                    .map(|it| *it as usize)
                    .collect(),
                kernels,
                extra_types: family.extra_types(input)?,
                constants: Vec::new(),
                formulas: Vec::new(),
            });
        }
        constants::distribute(&mut program, sorted);
        for index in 0..self.outlines.len() {
            self.harmonize(input, &mut program.variants, index)?;
        }
        program.kernels = program.variants[0].kernels.clone();
        program.extra_types = program.variants[0].extra_types.clone();
        if self.choices.is_empty() {
            program.variants.clear();
        }
        Ok(program)
    }

    fn choice(&self, input: &Preprocessor, program: &Program, index: usize) -> Result<Choice> {
        let Declared {
            name,
            last,
            kind,
            default,
            is_set_by_option,
        } = &self.choices[index];
        let names = &input.names;
        let domain = match kind {
            Kind::Flag => Domain::Flag,
            Kind::Setting(values) => Domain::Setting(values.clone()),
            Kind::Variant(type_name, values) => {
                let type_name = names.text(type_name.unwrap_or(*name).symbol).to_owned();
                let mut typed: Vec<(String, Type)> = Vec::new();
                for (position, value) in values.iter().enumerate() {
                    let (text, ty) = (
                        text_of(value, names),
                        self.selector(index, position, &type_name)?,
                    );
                    if let Some((other, _)) = typed.iter().find(|(_, it)| *it == ty) {
                        let ty = program.type_name(&ty);
                        let message =
                            format!("`{other}` and `{text}` are both chosen by the type {ty}");
                        let help = "the host chooses a variant by type: name a typedef that differs with \
                                    `as TYPE`, or tell these two apart with a `flag`";
                        return Err(Fault::new(value[0], message).help(help));
                    }
                    typed.push((text, ty));
                }
                Domain::Variant {
                    type_name,
                    values: typed,
                }
            }
        };
        let start = input.trace.directive_start(name.site);
        Ok(Choice {
            name: names.text(name.symbol).to_owned(),
            domain,
            default: *default,
            is_set_by_option: *is_set_by_option,
            doc: input.trace.doc(start, *last),
            location: input.location(name.site),
        })
    }

    /// The type that selects one value of a variant, which no other choice may change.
    fn selector(&self, choice: usize, value: usize, type_name: &str) -> Result<Type> {
        let position = self.choices[..choice]
            .iter()
            .filter(|it| it.is_variant())
            .count();
        let families = self
            .families
            .iter()
            .filter(|it| it.given[choice] == Some(value as i64));
        let mut types = families
            .flat_map(|it| &it.readings)
            .map(|it| &it.selectors[position]);
        match types.next() {
            Some(first) if types.all(|other| other == first) => Ok(first.clone()),
            _ => {
                let message = format!(
                    "another choice changes `{type_name}` too, so it cannot choose this variant"
                );
                let help = "name a type that follows from this macro alone";
                Err(Fault::new(self.choices[choice].name, message).help(help))
            }
        }
    }

    /// Gives kernel number `index` what must be the same in all variants.
    fn harmonize(
        &mut self,
        input: &Preprocessor,
        variants: &mut [Variant],
        index: usize,
    ) -> Result<()> {
        let found = || self.found.iter().map(|it| it[index].as_ref());
        let mut hazards: Vec<String> = Vec::new();
        let own = || {
            variants
                .iter()
                .map(|it| &it.kernels[index])
                .filter(|it| !it.is_absent)
        };
        let has_contract = own().any(|it| !it.contract.is_empty());
        for kernel in own() {
            let lacking = (has_contract && kernel.contract.is_empty())
                .then(|| "a variant has no contract".to_owned());
            for hazard in kernel.hazards.iter().cloned().chain(lacking) {
                hazards.extend((!hazards.contains(&hazard)).then_some(hazard));
            }
        }
        let exists = found().map(|it| Some(it.map_or(Expr::FALSE, |it| it.at.when.clone())));
        let condition = self.across(input, exists.collect()).map(|(_, text)| text);

        let mut parameters = Vec::new();
        for position in 0..self.outlines[index].parameters.len() {
            let when = |it: &Found| {
                it.parameters[position]
                    .as_ref()
                    .map_or(Expr::FALSE, |at| at.when.clone())
            };
            let conditions: Vec<_> = found().map(|it| it.map(when)).collect();
            let presence = self
                .across(input, conditions.clone())
                .map(|(when, condition)| {
                    let known = self.markers.iter().position(|it| *it == when);
                    self.markers.extend(known.is_none().then_some(when));
                    let marker = known.unwrap_or(self.markers.len() - 1);
                    Presence { marker, condition }
                });
            let is_own: Vec<bool> = (conditions
                .iter()
                .map(|it| it.as_ref().is_some_and(|it| *it != Expr::FALSE)))
            .collect();
            let first = is_own.iter().position(|it| *it).unwrap_or(0);
            let is_sized = variants[first].kernels[index].parameters[position].is_sized_by_contract;
            parameters.push((presence, is_own, is_sized));
        }
        for (own, variant) in variants.iter_mut().enumerate() {
            let kernel = &mut variant.kernels[index];
            (kernel.condition, kernel.hazards) = (condition.clone(), hazards.clone());
            for (parameter, (presence, is_own, is_sized)) in
                kernel.parameters.iter_mut().zip(&parameters)
            {
                parameter.presence = presence.clone();
                parameter.is_sized_by_contract = if is_own[own] {
                    parameter.is_sized_by_contract
                } else {
                    *is_sized
                };
            }
        }
        let mut names = (self.families.iter().zip(found()))
            .filter_map(|(family, it)| Some(family.kernel(&it?.at).0.name));
        let forms = Vec::from_iter(variants.iter().map(|it| &it.kernels[index]));
        names
            .next()
            .map_or(Ok(()), |name| variant::check_kinds(name, &forms))
    }

    /// One condition, and its words, from that of each variant to which it matters. `None` if it
    /// always holds.
    fn across(
        &self,
        input: &Preprocessor,
        conditions: Vec<Option<Expr>>,
    ) -> Option<(Expr, String)> {
        let space = self.families[0].survey.space;
        let cases = Vec::from_iter(
            self.families
                .iter()
                .zip(&conditions)
                .filter_map(|(family, it)| Some((family, it.as_ref()?))),
        );
        let (_, first) = cases.first()?;
        if cases.iter().all(|(_, it)| it == first) {
            return (**first != Expr::TRUE).then(|| ((*first).clone(), space.spell(first, "")));
        }
        let (mut whole, mut words) = (Expr::FALSE, Vec::new());
        for (family, when) in cases.into_iter().filter(|(_, it)| **it != Expr::FALSE) {
            whole = either(&whole, &both(&family.condition(), when));
            let variant = describe(self.choices, &family.given, &input.names);
            words.push(match when {
                &Expr::TRUE => variant,
                _ => format!("{variant} and {}", space.spell(when, "")),
            });
        }
        Some((whole, words.join(", or ")))
    }

    pub fn bundle(
        &self,
        input: &mut Preprocessor,
        program: &Program,
        options: &Options,
    ) -> Result<Vec<u8>> {
        let first = &self.families[0].readings[0].pass;
        input.resume(first);
        let census = Census::take(input);
        let (mut markers, mut checks) = (Markers::shared(), Checks::default());
        let space = self.families[0].survey.space;
        for (number, when) in self.markers.iter().enumerate() {
            let (condition, kernel) = (
                space.spell(when, PREFIX),
                marker_kernel(&format!("{PRESENCE_KERNEL_PREFIX}{number}")),
            );
            checks.line(&format!("#if {condition}\n{kernel}\n#endif"));
        }
        if options.device_checks {
            source::confirm_values(&program.choices, &mut checks);
            let sites = Sites::find(input);
            for ((family, found), evidence) in
                self.families.iter().zip(&self.found).zip(&self.evidence)
            {
                checks.line(&format!("#if {}", space.spell(&family.condition(), PREFIX)));
                let mut confirmer = Confirmer {
                    input,
                    census: &census,
                    sites: &sites,
                    markers: &mut markers,
                    checks: &mut checks,
                    family,
                };
                confirmer.interface(&self.outlines, found);
                for ((outline, found), evidence) in self.outlines.iter().zip(found).zip(evidence) {
                    if let Some(found) = found {
                        confirmer.contract(outline.name, &found.at.when, evidence);
                    }
                }
                checks.line("#endif");
            }
        }
        // A `-D` of a choice has become its default.
        let mut options = options.clone();
        options.macros.retain(|it| {
            program
                .choices
                .iter()
                .all(|choice| choice.name != macro_name(it))
        });
        input.resume(first);
        let prologue = source::prologue(&program.choices);
        program::bundle(input, &options, &census, &markers, &prologue, checks)
    }
}

impl Family<'_> {
    /// When a build is of this variant.
    fn condition(&self) -> Expr {
        let values = self
            .given
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, (*it)?)));
        values.fold(Expr::TRUE, |all, (index, value)| {
            let choice = Expr::Input(Input::Choice(index));
            both(
                &all,
                &Expr::binary(Operator::Equal, choice, Expr::Number(value)),
            )
        })
    }

    fn extra_types(&self, input: &Preprocessor) -> Result<Vec<(String, Type)>> {
        let mut all: Vec<(String, Type)> = Vec::new();
        for (name, ty) in self.readings.iter().flat_map(|it| &it.extra_types) {
            match all.iter().find(|(known, _)| known == name) {
                None => all.push((name.clone(), ty.clone())),
                Some((_, known)) if known == ty => {}
                Some(_) => {
                    let fault = Fault::at(
                        input.main_start(),
                        format!("a setting or flag changes the type `{name}`"),
                    );
                    return Err(fault.help("only a `variant` may change a type that the host sees"));
                }
            }
        }
        Ok(all)
    }
}
