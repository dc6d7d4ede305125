//! The kernels of each variant, with their contracts and with what they lack filled in.

use clu_interface::{Clause, Expr};
use rustc_hash::{FxHashMap, FxHashSet};

use super::condition::holds;
use super::merge::{Family, Found, Outline, unexplained};
use crate::contract::Resolver;
use crate::contract::coherence::{Builds, Guarded};
use crate::contract::evidence::Evidence;
use crate::contract::operands::Parameters;
use crate::fault::{Fault, Result};
use crate::model::{Kernel, Parameter, Program};
use crate::pragma::Body;
use crate::preprocess::Preprocessor;
use crate::suggest::did_you_mean;
use crate::text::symbol::Symbol;
use crate::text::token::Token;

/// For each variant, what it has of each kernel.
pub(super) type Findings = [Vec<Option<Found>>];

/// Kernel number `index` in the variant `own`, without its contract.
pub(super) fn kernel(
    families: &[Family],
    found: &Findings,
    own: usize,
    index: usize,
) -> Option<Kernel> {
    let order = || [own].into_iter().chain(0..families.len());
    let having = || order().filter_map(|it| Some((&families[it], found[it][index].as_ref()?)));
    let (family, first) = having().next()?;
    let (head, kernel) = family.kernel(&first.at);
    let mut kernel = kernel.clone();
    for (reading, position) in family.forms(head.name.symbol) {
        let other = &family.readings[reading].kernels[position];
        (kernel.required_work_group_size)
            .take_if(|size| other.required_work_group_size != Some(*size));
        kernel.attributes.retain(|it| other.attributes.contains(it));
    }
    let parameter = |position: usize| {
        having().find_map(|(family, it)| {
            Some(
                family
                    .parameter(it.parameters[position].as_ref()?)
                    .1
                    .clone(),
            )
        })
    };
    kernel.parameters = (0..first.parameters.len()).filter_map(parameter).collect();
    kernel.is_absent = found[own][index].is_none();
    Some(kernel)
}

/// A variant may change a parameter's type, but not what sort of argument it takes.
pub(super) fn check_kinds(name: Token, forms: &[&Kernel]) -> Result<()> {
    let sort = |it: &Parameter| {
        let image = it.data_type().is_none().then(|| it.kind.clone());
        (
            std::mem::discriminant(&it.kind),
            image,
            it.access(),
            it.is_sized_by_contract,
        )
    };
    for pair in forms.windows(2) {
        let mut parameters = pair[0].parameters.iter().zip(&pair[1].parameters);
        if let Some((one, other)) = parameters.find(|(one, other)| sort(one) != sort(other)) {
            let message = format!(
                "`{}` in one variant and `{}` in another cannot share a wrapper",
                one.declaration, other.declaration
            );
            let help = "a variant may change the type of a value or element, but not a parameter's \
                        kind, access or sizing; give the two forms of the kernel two names";
            return Err(Fault::new(name, message).help(help));
        }
    }
    Ok(())
}

/// Every pragma must name a kernel that some build has.
pub(super) fn check_names(input: &mut Preprocessor, families: &[Family], outlines: &[Outline]) {
    let known: FxHashSet<Symbol> = outlines.iter().map(|it| it.name).collect();
    let readings = families.iter().flat_map(|family| &family.readings);
    let mut reported = FxHashSet::default();
    for pragma in readings.flat_map(|it| &it.pragmas).map(|seen| &seen.pragma) {
        let name = pragma.name.symbol;
        if matches!(pragma.body, Body::Kernel(_)) && !known.contains(&name) && reported.insert(name)
        {
            let text = input.names.text(name);
            let help = did_you_mean(text, known.iter().map(|it| input.names.text(*it)))
                .unwrap_or("if it is under an `#if`, put this pragma there too".to_owned());
            let fault = Fault::new(pragma.name, format!("the file defines no kernel `{text}`"));
            input.faults.error(fault.help(help));
        }
    }
}

impl Family<'_> {
    /// Gives this variant's kernels their contracts, and says what the device must confirm of each
    /// that has a pragma. `input` has the survey's macros.
    pub(super) fn contracts(
        &mut self,
        input: &mut Preprocessor,
        program: &Program,
        outlines: &[Outline],
        found: &[Option<Found>],
        kernels: &mut [Kernel],
    ) -> Vec<Evidence> {
        let mut pragmas: FxHashMap<Symbol, Vec<(usize, usize)>> = FxHashMap::default();
        for (index, reading) in self.readings.iter().enumerate() {
            for (position, seen) in reading.pragmas.iter().enumerate() {
                let name = seen.pragma.name.symbol;
                if reading.kernel_indices.contains_key(&name) {
                    pragmas.entry(name).or_default().push((index, position));
                }
            }
        }
        let mut all = Vec::new();
        for ((outline, found), kernel) in outlines.iter().zip(found).zip(kernels) {
            let mut evidence = Evidence::default();
            if let (Some(found), Some(pragmas)) = (found, pragmas.get(&outline.name)) {
                let named = outline
                    .parameters
                    .iter()
                    .zip(kernel.parameters.iter().enumerate());
                let parameters = named
                    .filter_map(|(key, it)| Some((key.ok()?, it)))
                    .collect();
                let clauses = self.clauses(
                    input,
                    program,
                    outline.name,
                    &parameters,
                    pragmas,
                    &mut evidence,
                );
                let concluded = clauses.and_then(|it| self.builds(found).conclude(kernel, it));
                if let Err(fault) = concluded {
                    input.faults.error(fault);
                }
            }
            all.push(evidence);
        }
        all
    }

    /// `pragmas` are by reading and position. Each reading repeats those that it meets.
    fn clauses(
        &mut self,
        input: &mut Preprocessor,
        program: &Program,
        name: Symbol,
        parameters: &Parameters,
        pragmas: &[(usize, usize)],
        evidence: &mut Evidence,
    ) -> Result<Vec<(Token, Clause)>> {
        let mut stated: Vec<(Token, Clause)> = Vec::new();
        let mut indices = FxHashMap::default();
        let mut met = FxHashSet::default();
        for &(number, position) in pragmas {
            let reading = &mut self.readings[number];
            let seen = &reading.pragmas[position];
            let Body::Kernel(clauses) = &seen.pragma.body else {
                continue;
            };
            let mut resolver = Resolver {
                input,
                survey: &self.survey,
                scope: &mut reading.scope,
                program,
                parameters,
            };
            for (at, clause) in resolver.pragma(seen, clauses, &reading.pass.macros, evidence)? {
                let (inclusion, offset) = input.trace.locate(at.site);
                let key = (
                    inclusion.file.id,
                    offset,
                    clause.text.clone(),
                    clause.when.clone(),
                );
                let index = *indices.entry(key).or_insert(stated.len());
                met.insert((number, clause.text.clone()));
                match stated.get(index) {
                    None => stated.push((at, clause)),
                    Some((_, earlier)) if *earlier == clause => {}
                    Some(_) => {
                        let message = "a setting or flag changes this clause in a way that cannot be followed";
                        let help =
                            "in place of a `sizeof` or an enumerator, write the setting itself";
                        return Err(Fault::new(at, message).help(help));
                    }
                }
            }
            if input.faults.has_errors() {
                return Ok(Vec::new());
            }
        }
        for (number, _) in self.forms(name) {
            let assignment = &self.readings[number].assignment;
            let is_missing = |clause: &Clause| {
                clause
                    .when
                    .as_ref()
                    .is_none_or(|when| holds(when, assignment))
                    && !met.contains(&(number, clause.text.clone()))
            };
            if let Some((at, _)) = stated.iter().find(|(_, clause)| is_missing(clause)) {
                return Err(unexplained(*at));
            }
        }
        Ok(stated)
    }

    fn builds(&self, found: &Found) -> Builds<'_> {
        let guarded = found.parameters.iter().map(|at| Guarded {
            when: at.as_ref().map_or(Expr::FALSE, |at| at.when.clone()),
            holds_pointer: at.as_ref().is_some_and(|at| {
                let holders = &self.readings[at.reading].pointer_holders;
                holders.contains(&(at.kernel, at.position))
            }),
        });
        Builds {
            space: self.survey.space,
            exists: found.at.when.clone(),
            parameters: guarded.collect(),
        }
    }
}
