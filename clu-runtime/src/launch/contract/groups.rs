//! Choosing the size of a work-group where neither the caller nor the kernel has.
//!
//! Drivers choose a divisor of the global size, which for a prime is 1 or all of it.

use clu_driver::BuiltKernel;

use super::Checker;
use crate::DeviceKind;

const MOST_ITEMS: usize = 256;
/// Neighbours in dimension 0 share cache lines, so it is served first, up to this side.
const ROW: usize = 32;
/// A CPU's driver knows best how to split work among its cores, given divisors to choose from. In
/// more dimensions it has those already, and PoCL takes twice as long over rows that are rounded.
const CPU_MULTIPLE: usize = 128;
const CPU_SHORT_ROW: usize = 1024;

#[inline]
pub(super) fn first_budget(kernel: &BuiltKernel<'_>) -> usize {
    1 << kernel.max_work_group_size().clamp(1, MOST_ITEMS).ilog2()
}

impl Checker<'_> {
    /// `is_read` says that the contract depends on the choice, so that it cannot be the driver's.
    #[inline]
    pub(super) fn choose_group(&mut self, is_read: bool) {
        let Some(range) = self.range.as_mut().filter(|_| is_read || self.rounds_up) else {
            return;
        };
        let global = range.global.sides;
        if !is_read && self.device.kind() == DeviceKind::Cpu {
            if range.global.dimensions == 1 && global[0] > CPU_SHORT_ROW {
                range.global.sides[0] = global[0]
                    .checked_next_multiple_of(CPU_MULTIPLE)
                    .unwrap_or(global[0]);
            }
            return;
        }
        let limits = self.device.max_work_item_sizes();
        // Every side is a power of two, so these are exponents.
        let (mut sides, mut room) = ([0; 3], self.budget.ilog2());
        for (axis, most) in [(0, ROW), (1, MOST_ITEMS), (2, MOST_ITEMS), (0, MOST_ITEMS)] {
            let useful = match self.rounds_up {
                true => global[axis].min(MOST_ITEMS).next_power_of_two().ilog2(),
                false => global[axis].trailing_zeros(),
            };
            let growth = (useful.min(limits[axis].clamp(1, most).ilog2()) - sides[axis]).min(room);
            sides[axis] += growth;
            room -= growth;
        }
        let mut local = range.global;
        local.sides = sides.map(|exponent| 1 << exponent);
        range.local = Some(local);
        self.may_retry = is_read;
    }
}
