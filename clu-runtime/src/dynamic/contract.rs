//! Hands a contract's clauses to the checker, in the order that generated wrappers do.

use std::cell::Cell;

use clu_interface::{Clause, Expr, Input, Rule, Undefined};

use super::Call;
use super::argument::Argument;
use crate::{Arguments, Checker, Exact, Extent, Memory, Range, Result, Site, launch};

impl<'a> Call<'a> {
    /// The clauses of its contract that apply in this build.
    pub fn clauses(&self) -> impl Iterator<Item = &'a Clause> {
        (self.kernel.contract.iter()).filter(|clause| self.applies(clause, None))
    }

    fn applies(&self, clause: &Clause, checker: Option<&Checker<'_>>) -> bool {
        (clause.when.as_ref()).is_none_or(|when| self.evaluate(when, checker).holds())
    }

    /// The elements that its contract needs in the buffer `name`, for a launch over `range` (or the
    /// contract's) in groups of `local`. Ask before you have made that buffer.
    ///
    /// It is `None` if the contract does not say, or if that depends on a missing argument.
    ///
    /// # Errors
    ///
    /// If an argument so far is wrong, or if it depends on a range that the contract refuses.
    pub fn extent(
        &self,
        name: &str,
        range: Option<Range>,
        local: Option<Extent>,
    ) -> Result<Option<usize>> {
        let measure = Measure {
            call: self,
            position: self.position(name)?,
            elements: Cell::new(0),
        };
        let mut launch = self.launch_as(&measure, range)?;
        if measure.extents().next().is_none() || !measure.extents().all(|it| self.can_read(it)) {
            return Ok(None);
        }
        let mut inputs = measure.extents().flat_map(Clause::inputs);
        if !inputs.any(|it| self.read(it, None).is_none()) {
            return Ok(Some(measure.greatest(None)));
        }
        let shapes =
            |it: &&Clause| matches!(it.rule, Rule::Range(_) | Rule::Cover(_) | Rule::Local(_));
        if range.is_none() && !self.clauses().filter(shapes).all(|it| self.can_read(it)) {
            return Ok(None);
        }
        if let Some(local) = local {
            launch = launch.local(local);
        }
        launch.check().map(|_| Some(measure.elements.get()))
    }

    pub(super) fn pass_clauses(&self, checker: &mut Checker<'_>) -> Result<()> {
        // Under tuning, the checker's build is not the one that the call was made for.
        let all = self.kernel.contract.iter();
        let all = Vec::from_iter(all.filter(|it| self.applies(it, Some(checker))));
        // Only while an extent is measured can an argument be missing.
        let clauses = Vec::from_iter(all.iter().filter(|it| self.can_read(it)));
        let stage = |checker: &mut Checker<'_>, is_in: fn(&Rule) -> bool| {
            let mut own = clauses.iter().filter(|it| is_in(&it.rule));
            own.try_for_each(|clause| self.pass(clause, checker))
        };
        stage(checker, |it| matches!(it, Rule::Range(_) | Rule::Cover(_)))?;
        if checker.is_empty() {
            return Ok(());
        }
        stage(checker, |it| matches!(it, Rule::Local(_) | Rule::Large))?;
        for input in all.iter().flat_map(|it| it.inputs()) {
            if let Input::GlobalOffset(dimension) = input {
                checker.allow_offset((*dimension).into());
            }
        }
        checker.settle(self.kernel.contract.iter().any(Clause::reads_groups))?;
        stage(checker, |it| matches!(it, Rule::Require(_)))?;
        stage(checker, |it| matches!(it, Rule::Extent(..)))?;

        let objects = (0..self.arguments.len()).filter_map(|at| self.memory(at, checker));
        let overlaps = clauses.iter().filter_map(|clause| match clause.rule {
            Rule::Overlap(one, other) => Some((one, other, true)),
            _ => None,
        });
        checker.finish(&Vec::from_iter(objects), &Vec::from_iter(overlaps))
    }

    fn pass(&self, clause: &Clause, checker: &mut Checker<'_>) -> Result<()> {
        let choice = |at: usize| self.combination.program().choices()[at].name().to_owned();
        let inputs = clause.inputs();
        let names = Vec::from_iter(inputs.iter().map(|it| it.name(choice, |at| self.name(at))));
        let read = inputs.iter().filter_map(|it| self.read(it, Some(checker)));
        let shown = Vec::from_iter(names.iter().map(String::as_str).zip(read));
        let site = Site(&clause.text, &shown);
        let expressions = clause.rule.expressions().iter();
        let values = Vec::from_iter(expressions.map(|it| self.evaluate(it, Some(checker))));
        match clause.rule {
            Rule::Range(_) => checker.range(&values, site)?,
            Rule::Cover(_) => checker.cover(&values, site)?,
            Rule::Local(_) => checker.local(&values, site)?,
            Rule::Require(_) => checker.require(values[0], site)?,
            Rule::Extent(at, _) => match self.arguments[at] {
                Some(Argument::Buffer(buffer)) => {
                    checker.extent(checker.buffer(at, Some(buffer)), values[0], site)?
                }
                _ if self.kernel.parameters[at].is_sized_by_contract => {
                    checker.local_extent(at, values[0], site)?
                }
                _ => {}
            },
            Rule::Large => checker.allow_large(),
            Rule::Overlap(..) => {}
        }
        Ok(())
    }

    fn memory<'c: 'm, 'm>(&'m self, at: usize, checker: &Checker<'c>) -> Option<Memory<'m>> {
        match self.arguments[at].as_ref()? {
            Argument::Buffer(buffer) => Some(checker.buffer(at, Some(*buffer))),
            Argument::Image(image) => Some(image.memory(checker, at)),
            _ => None,
        }
    }

    /// Whether every argument that it reads is there, or is one that this build lacks.
    fn can_read(&self, clause: &Clause) -> bool {
        clause.inputs().into_iter().all(|input| match *input {
            Input::Value { parameter: at, .. } | Input::Length(at) | Input::ImageSize(at, _) => {
                self.arguments[at].is_some() || self.built.lacks(at)
            }
            _ => true,
        })
    }

    fn evaluate(&self, expression: &Expr, checker: Option<&Checker<'_>>) -> Exact {
        let mut read = |input: &Input| {
            let value = self.read(input, checker).and_then(Exact::get);
            value.ok_or(Undefined::Overflow)
        };
        expression.evaluate(&mut read).into()
    }

    /// `None` for a size of the launch, unless there is a checker to ask.
    fn read(&self, input: &Input, checker: Option<&Checker<'_>>) -> Option<Exact> {
        Some(match *input {
            Input::Choice(at) => match checker {
                Some(checker) => checker.choice(at),
                None => self.combination.values()[at].into(),
            },
            Input::Value {
                parameter,
                offset,
                size,
                is_signed,
                ..
            } => {
                let bytes = match &self.arguments[parameter] {
                    Some(Argument::Value(bytes)) => &bytes[..],
                    _ => &[],
                };
                let offset = offset as usize;
                match (size, is_signed) {
                    (1, true) => Exact::read::<i8>(bytes, offset),
                    (1, false) => Exact::read::<u8>(bytes, offset),
                    (2, true) => Exact::read::<i16>(bytes, offset),
                    (2, false) => Exact::read::<u16>(bytes, offset),
                    (4, true) => Exact::read::<i32>(bytes, offset),
                    (4, false) => Exact::read::<u32>(bytes, offset),
                    (_, true) => Exact::read::<i64>(bytes, offset),
                    (_, false) => Exact::read::<u64>(bytes, offset),
                }
            }
            Input::Length(at) => match self.arguments[at] {
                Some(Argument::Buffer(buffer)) => {
                    let size = self.built.info().parameters()[at].size().max(1);
                    (buffer.byte_len() as u64 / size).into()
                }
                _ => 0.into(),
            },
            Input::ImageSize(at, side) => match self.arguments[at] {
                Some(Argument::Image(image)) => image.sides()[usize::from(side)].into(),
                _ => 0.into(),
            },
            Input::GlobalSize(dimension) => checker?.global_size(dimension.into()),
            Input::LocalSize(dimension) => checker?.local_size(dimension.into()),
            Input::Groups(dimension) => checker?.groups(dimension.into()),
            Input::GlobalOffset(dimension) => checker?.global_offset(dimension.into()),
        })
    }
}

/// A call that is only checked, to learn the extent of one buffer under the range that it settles on.
struct Measure<'m, 'a> {
    call: &'m Call<'a>,
    position: usize,
    elements: Cell<usize>,
}

impl Measure<'_, '_> {
    fn extents(&self) -> impl Iterator<Item = &Clause> {
        let is_own = |it: &&Clause| matches!(it.rule, Rule::Extent(at, _) if at == self.position);
        self.call.clauses().filter(is_own)
    }

    /// An extent that is no size counts as 0: the launch then says what is wrong with it.
    fn greatest(&self, checker: Option<&Checker<'_>>) -> usize {
        let expressions = self.extents().flat_map(|it| it.rule.expressions());
        let values = expressions.filter_map(|it| self.call.evaluate(it, checker).get());
        values.max().and_then(|it| it.try_into().ok()).unwrap_or(0)
    }
}

impl launch::Call for Measure<'_, '_> {
    fn set(&self, _: &mut Arguments<'_>) {}

    fn check(&self, checker: &mut Checker<'_>) -> Result<()> {
        self.call.pass_clauses(checker)?;
        if !checker.is_empty() {
            self.elements.set(self.greatest(Some(checker)));
        }
        Ok(())
    }
}
