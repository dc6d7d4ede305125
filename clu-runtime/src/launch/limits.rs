//! The limits of a device that stop a launch, and what to tell the user about them.
//!
//! Drivers grant more than they advertise, so most limits are looked at only after a refusal.

use clu_driver::{BuiltKernel, Quirk};

use super::{Extent, Range};
use crate::raw::device_limit;
use crate::{
    Access, AddressSpace, Device, Error, ParameterInfo, ParameterKind, Result, invalid, sys,
};

/// PoCL numbers work-groups in 32 bits, and never runs the rest.
const MOST_GROUPS: u64 = 1 << 32;

/// The argument that takes the most of some kind of memory.
#[derive(Clone, Copy, Default)]
pub(super) struct Largest {
    pub bytes: usize,
    pub index: usize,
}

impl Largest {
    #[inline]
    pub fn note(&mut self, bytes: usize, index: usize) {
        if bytes > self.bytes {
            *self = Self { bytes, index };
        }
    }

    /// Names its parameter in `error`, if there is such an argument.
    #[cold]
    pub fn blame(self, error: Error, parameters: &[ParameterInfo]) -> Error {
        match parameters.get(self.index).filter(|_| self.bytes > 0) {
            Some(parameter) => error.with_parameter(parameter.name()),
            None => error,
        }
    }
}

/// Refuses a settled range of so many `items` if the driver would drop some of its groups.
#[inline]
pub(super) fn check_group_count(
    range: &mut Range,
    items: usize,
    kernel: &BuiltKernel,
    device: &Device,
) -> Result<()> {
    if items as u64 <= MOST_GROUPS {
        return Ok(());
    }
    check_huge_range(range, items, kernel, device)
}

#[cold]
fn check_huge_range(
    range: &mut Range,
    items: usize,
    kernel: &BuiltKernel,
    device: &Device,
) -> Result<()> {
    if !device.has_quirk(Quirk::DropsGroups) {
        return Ok(());
    }
    // The driver's own choice could be any size, so the count would be unknown.
    let global = range.global;
    let local = (range.local).get_or_insert_with(|| largest_even_group(global, kernel, device));
    let groups = items.div_ceil(local.items());
    if groups as u64 <= MOST_GROUPS {
        return Ok(());
    }
    let message = format!(
        "the global size {global:?} makes {groups} work-groups, over this driver's limit of {MOST_GROUPS}"
    );
    Err(invalid(sys::CL_INVALID_GLOBAL_WORK_SIZE, message))
}

fn largest_even_group(global: Extent, kernel: &BuiltKernel, device: &Device) -> Extent {
    let (mut local, mut room) = (global, kernel.max_work_group_size());
    for (side, limit) in local.sides.iter_mut().zip(device.max_work_item_sizes()) {
        let mut sizes = 1..=room.min(limit);
        *side = (sizes.rfind(|size| side.is_multiple_of(*size))).unwrap_or(1);
        room /= *side;
    }
    local
}

/// A launch that the driver has refused.
pub(super) struct Refusal<'a> {
    pub kernel: &'a BuiltKernel<'a>,
    pub device: &'a Device,
    pub parameters: &'a [ParameterInfo],
    pub range: &'a Range,
    pub constant: Largest,
}

impl Refusal<'_> {
    /// Adds the limit that it is over to the driver's `error`.
    #[cold]
    pub fn explain(&self, error: Error) -> Error {
        let (global, code) = (self.range.global, error.code());
        if code == Some(sys::CL_DEVICE_NOT_AVAILABLE) {
            return error;
        }
        if let Some(message) = self.group_fault(code) {
            return error.with_message(message);
        }
        if let Some(message) = self.constant_fault() {
            return (self.constant).blame(error.with_message(message), self.parameters);
        }
        if let Some((parameter, message)) = self.count_fault() {
            return error.with_message(message).with_parameter(parameter.name());
        }
        let bits = self.limit(sys::CL_DEVICE_ADDRESS_BITS);
        error.with_message(match (code, self.range.local) {
            (Some(sys::CL_MEM_OBJECT_ALLOCATION_FAILURE), _) => format!(
                "its buffers and images do not fit in what is free of this device's {} bytes",
                self.device.global_memory()
            ),
            _ if bits == 32 && global.sides.iter().any(|side| *side as u64 >> bits > 0) => format!(
                "the global size {global:?} is over this device's limit of {} in one dimension",
                u32::MAX
            ),
            (_, None) => format!("cannot launch with the global size {global:?}"),
            (_, Some(local)) => {
                format!(
                    "cannot launch with the global size {global:?} and the local size {local:?}"
                )
            }
        })
    }

    fn limit(&self, name: sys::cl_device_info) -> u64 {
        device_limit(self.device, name).unwrap_or(u64::MAX)
    }

    fn group_fault(&self, code: Option<i32>) -> Option<String> {
        let (global, local) = (self.range.global, self.range.local?);
        let (largest, sides) = (
            self.kernel.max_work_group_size(),
            self.device.max_work_item_sizes(),
        );
        let is_uneven = |axis: usize| !global.sides[axis].is_multiple_of(local.sides[axis]);
        if local.items() > largest {
            Some(format!(
                "the local size {local:?} for the global size {global:?} is over this kernel's limit of {largest} work-items on this device"
            ))
        } else if let Some(axis) = (0..3).find(|axis| local.sides[*axis] > sides[*axis]) {
            Some(format!(
                "the local size {local:?} is over this device's limit of {} work-items in dimension {axis}",
                sides[axis]
            ))
        } else if code == Some(sys::CL_INVALID_WORK_GROUP_SIZE) && (0..3).any(is_uneven) {
            Some(format!(
                "the global size {global:?} is not a multiple of the local size {local:?}; `Range::round_up` makes it one"
            ))
        } else {
            None
        }
    }

    fn constant_fault(&self) -> Option<String> {
        let limit = self.limit(sys::CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE);
        let bytes = self.constant.bytes as u64;
        (bytes > limit).then(|| {
            format!(
                "its {bytes} bytes are over this device's limit of {limit} bytes for a constant buffer"
            )
        })
    }

    /// The first parameter that takes a total over its limit.
    fn count_fault(&self) -> Option<(&ParameterInfo, String)> {
        TOTALS.iter().find_map(|(name, noun, share)| {
            let (limit, mut total) = (self.limit(*name), 0);
            let parameter = self.parameters.iter().find(|parameter| {
                total += share(parameter);
                total > limit
            })?;
            let message =
                format!("it is over this device's limit of {limit} {noun} for one kernel");
            Some((parameter, message))
        })
    }
}

/// What one parameter adds to a total.
type Share = fn(&ParameterInfo) -> u64;

const TOTALS: [(sys::cl_device_info, &str, Share); 5] = [
    (sys::CL_DEVICE_MAX_CONSTANT_ARGS, "constant buffers", |it| {
        (it.kind() == ParameterKind::Buffer && it.address_space() == AddressSpace::Constant).into()
    }),
    (sys::CL_DEVICE_MAX_READ_IMAGE_ARGS, "images to read", |it| {
        (it.kind() == ParameterKind::Image && it.access() == Some(Access::ReadOnly)).into()
    }),
    (
        sys::CL_DEVICE_MAX_WRITE_IMAGE_ARGS,
        "images to write",
        |it| (it.kind() == ParameterKind::Image && it.access() != Some(Access::ReadOnly)).into(),
    ),
    (sys::CL_DEVICE_MAX_SAMPLERS, "samplers", |it| {
        (it.kind() == ParameterKind::Sampler).into()
    }),
    (
        sys::CL_DEVICE_MAX_PARAMETER_SIZE,
        "bytes of arguments",
        |it| match it.kind() {
            ParameterKind::Value => it.size(),
            _ => size_of::<usize>() as u64,
        },
    ),
];
