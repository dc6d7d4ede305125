//! Which of a file's variants something follows.

use std::collections::HashMap;

use clu_parse::model::{Choice, Domain, Kernel, Program, Type};

/// A choice that is a variant. Its position among those indexes `Variant::values`.
pub(crate) struct Axis<'a> {
    /// Its position among all choices.
    pub position: usize,
    pub choice: &'a Choice,
    pub type_name: &'a str,
    pub values: &'a [(String, Type)],
}

pub(crate) fn axes(program: &Program) -> Vec<Axis<'_>> {
    let choices = program.choices.iter().enumerate();
    let axes = choices.filter_map(|(position, choice)| match &choice.domain {
        Domain::Variant { type_name, values } => Some(Axis {
            position,
            choice,
            type_name,
            values,
        }),
        _ => None,
    });
    axes.collect()
}

/// The kernels of each variant. A file without choices counts as one variant.
pub(crate) fn kernels_by_variant(program: &Program) -> Vec<&[Kernel]> {
    match program.variants.as_slice() {
        [] => vec![&program.kernels],
        variants => variants.iter().map(|it| &it.kernels[..]).collect(),
    }
}

/// The fewest axes whose values decide a fact. `facts` has one for each variant of `program`, or
/// `None` where any will do.
pub(crate) fn followed<T: PartialEq>(program: &Program, facts: &[Option<T>]) -> Vec<usize> {
    let count = program.variants.first().map_or(0, |it| it.values.len());
    let facts = program.variants.iter().zip(facts);
    let facts = facts.filter_map(|(variant, fact)| Some((&variant.values[..], fact.as_ref()?)));
    deciding(count, &facts.collect::<Vec<_>>())
}

/// The fewest positions in these keys, each `count` long, that decide the facts.
pub(crate) fn deciding<T: PartialEq>(count: usize, facts: &[(&[usize], &T)]) -> Vec<usize> {
    let decide = |axes: &[usize]| {
        let mut seen = HashMap::new();
        facts.iter().all(|(values, fact)| {
            let key: Vec<usize> = axes.iter().map(|axis| values[*axis]).collect();
            *seen.entry(key).or_insert(fact) == fact
        })
    };
    let mut axes: Vec<usize> = (0..count).collect();
    for position in (0..count).rev() {
        let axis = axes.remove(position);
        if !decide(&axes) {
            axes.insert(position, axis);
        }
    }
    axes
}

/// The axes that change the type of an argument of the kernel at this position.
pub(crate) fn followed_by_kernel(program: &Program, index: usize) -> Vec<usize> {
    let kernels = program.variants.iter().map(|it| &it.kernels[index]);
    let signatures = kernels.map(|kernel| {
        let arguments = kernel.parameters.iter();
        let arguments = arguments.filter(|it| !it.is_sized_by_contract);
        (!kernel.is_absent).then(|| arguments.map(|it| &it.kind).collect::<Vec<_>>())
    });
    followed(program, &signatures.collect::<Vec<_>>())
}
