//! The types that have one name in the source, and a form for each variant.

use std::collections::{BTreeMap, BTreeSet};

use clu_parse::model::{Program, Variant};

use super::{Body, Mirrors};
use crate::common::variants::followed;

/// A struct, union or enum that differs between the variants of one program.
pub(crate) struct Family {
    /// The axes that decide its form.
    pub axes: Vec<usize>,
    /// Its index in [`Mirrors::types`] for each variant that reaches it.
    pub forms: Vec<Option<usize>>,
}

impl Mirrors<'_> {
    /// Those of `program`, which has this index.
    pub fn families(&self, index: usize, program: &Program) -> Vec<Family> {
        let mut by_name: BTreeMap<&str, Vec<Option<usize>>> = BTreeMap::new();
        // A tag and a typedef may give two types of one variant the same name.
        let mut ambiguous = BTreeSet::new();
        for (at, variant) in program.variants.iter().enumerate() {
            for mirror in self.reached(index, variant) {
                let name = self.types[mirror].name.as_str();
                let forms = by_name.entry(name);
                let forms = forms.or_insert_with(|| vec![None; program.variants.len()]);
                if forms[at].replace(mirror).is_some() {
                    ambiguous.insert(name);
                }
            }
        }
        let named = by_name.into_iter();
        let families = named.filter_map(|(name, forms)| {
            let axes = followed(program, &forms);
            (!axes.is_empty() && !ambiguous.contains(name)).then_some(Family { axes, forms })
        });
        families.collect()
    }

    fn reached(&self, program: usize, variant: &Variant) -> BTreeSet<usize> {
        let kernels = variant.kernels.iter().filter(|it| !it.is_absent);
        let parameters = kernels.flat_map(|kernel| &kernel.parameters);
        let types = parameters.filter_map(|parameter| parameter.data_type());
        let types = types.chain(variant.extra_types.iter().map(|(_, ty)| ty));
        let mirrors = types.filter_map(|ty| self.resolve(program, ty).innermost().mirror());
        let (mut waiting, mut reached) = (Vec::from_iter(mirrors), BTreeSet::new());
        while let Some(mirror) = waiting.pop() {
            if reached.insert(mirror)
                && let Body::Record(body) = &self.types[mirror].body
            {
                waiting.extend(body.fields().filter_map(|it| it.ty.innermost().mirror()));
            }
        }
        reached
    }
}
