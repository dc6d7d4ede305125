//! Cuts the tokens of all branches into items.

use super::Result;
use super::expander::Piece;
use super::state::{Item, State, UNBALANCED};
use crate::text::symbol::Interner;

/// An `#if`, or the expansions of a macro with several definitions.
struct Group {
    entry: State,
    /// Where each finished branch has led.
    ends: Vec<State>,
    /// Some other way through this group, or one around it, is inside a declaration.
    is_tied: bool,
}

#[derive(Default)]
pub(super) struct Cutter {
    pub items: Vec<Item>,
    pub state: State,
    groups: Vec<Group>,
}

impl Cutter {
    /// Whether every way to this place is between two declarations.
    pub fn is_between(&self) -> bool {
        let is_tied = self.groups.last().is_some_and(|it| it.is_tied);
        !is_tied && !self.state.is_open && !self.state.is_in_pragma
    }

    pub fn open_group(&mut self) {
        self.groups.push(Group {
            entry: self.state.clone(),
            ends: Vec::new(),
            is_tied: !self.is_between(),
        });
    }

    pub fn next_branch(&mut self) -> Result<()> {
        let group = self.groups.last_mut().ok_or(UNBALANCED)?;
        group.is_tied |= self.state.is_open;
        (group.ends).push(std::mem::replace(&mut self.state, group.entry.clone()));
        Ok(())
    }

    /// A branch may open a bracket that a later group closes. Then those that open none are taken
    /// to do likewise, and if that is wrong the brackets do not match at the end.
    pub fn close_group(&mut self) -> Result<()> {
        let Group {
            entry, mut ends, ..
        } = self.groups.pop().ok_or(UNBALANCED)?;
        ends.push(std::mem::take(&mut self.state));
        let depth = |it: &State| (it.braces, it.brackets);
        let moves = |it: &State| depth(it) != depth(&entry);
        let leading = ends.iter().max_by_key(|it| (moves(it), it.is_open));
        self.state = leading.cloned().unwrap_or_default();
        for end in &ends {
            if moves(end) && depth(end) != depth(&self.state) {
                return Err(UNBALANCED.into());
            }
            self.state.merge(end);
        }
        Ok(())
    }

    /// Adds to the last item.
    pub fn read(&mut self, pieces: &[Piece], names: &Interner) -> Result<()> {
        for piece in pieces {
            match (piece, self.items.last_mut()) {
                (Piece::Word(word), Some(item)) => self.state.read(*word, item, names)?,
                (Piece::Word(_), None) => {}
                (Piece::Either(alternatives), _) => {
                    self.open_group();
                    for (index, own) in alternatives.iter().enumerate() {
                        if index > 0 {
                            self.next_branch()?;
                        }
                        self.read(own, names)?;
                    }
                    self.close_group()?;
                }
            }
        }
        Ok(())
    }
}
