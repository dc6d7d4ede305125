//! Which of the drawn cases are run, and in what order.

use clu::{Error, Result};

use super::draw::{Case, Draw, extent};
use super::trial::Trial;

/// How many cases are drawn after the sweep, and how often that is tried.
const DRAWN_CASES: usize = 100;
const MOST_DRAWS: usize = 4000;
/// A case of more work-items than the usual limit runs only while there are fewer than this.
const FEWEST_CASES: usize = 4;

impl Trial<'_> {
    /// The cases that the contract accepts and that have work-items, the smallest first, and the
    /// last refusal.
    pub fn accepted(&self, draw: &mut Draw<'_>) -> (Vec<Case>, Option<Error>) {
        let (most_items, wanted) = match self.is_on_oclgrind() {
            true => (1 << 10, DRAWN_CASES / 2),
            false => (1 << 14, DRAWN_CASES),
        };
        let (mut cases, mut large, mut refusal) = (Vec::<Case>::new(), Vec::new(), None);
        let mut drawn = 0;
        for count in 0..MOST_DRAWS {
            let mut case = draw.case();
            let items = self.settle(&mut case);
            if cases
                .iter()
                .any(|it| (&it.words, it.shape) == (&case.words, case.shape))
            {
                continue;
            }
            match items {
                Ok(0) => {}
                Ok(items) if items > most_items => large.push(case),
                Ok(_) => {
                    cases.push(case);
                    drawn += usize::from(count >= draw.sweep());
                }
                // A drawn group is often refused, which hides the cause that matters.
                Err(_) if refusal.is_some() && case.shape.local.is_some() => {}
                Err(error) => refusal = Some(error),
            }
            if drawn == wanted || large.len() == MOST_DRAWS / 20 {
                break;
            }
        }
        large.sort_by_key(|it| it.weight);
        large.truncate(FEWEST_CASES.saturating_sub(cases.len()));
        cases.append(&mut large);
        cases.sort_by_key(|it| (it.comes_last, it.weight));
        (cases, refusal)
    }

    /// Gives the case its offset or its one group, which need the range, and counts its work-items.
    fn settle(&self, case: &mut Case) -> Result<usize> {
        // Sizes do not depend on contents, and zeros cost least.
        let plain = |word: &String| {
            ["=random", "=wide", "=ramp"]
                .iter()
                .fold(word.clone(), |word, it| word.replacen(it, "=zeros", 1))
        };
        let mut probe = Case {
            words: case.words.iter().map(plain).collect(),
            ..*case
        };
        let arguments = self.arguments(&probe)?;
        let mut range = arguments.check()?;
        // An empty buffer is a null pointer, with no zones. A crash says less than the guard does.
        case.comes_last = arguments.has_empty_buffer();
        if case.offset != [0; 3] {
            let dimensions = range.global_size().as_slice().len();
            case.shape.range = Some(range.global_size());
            case.shape.offset = Some(extent(&case.offset[..dimensions]));
        }
        let global = range.global_size();
        if case.is_one_group && !global.as_slice().contains(&0) {
            case.shape.local = Some(global);
            case.weight += global.as_slice().iter().sum::<usize>() as i128;
        }
        if probe.shape != case.shape {
            probe.shape = case.shape;
            range = self.arguments(&probe)?.check()?;
        }
        Ok(range.global_size().as_slice().iter().product())
    }
}
