//! Comparing the driver's argument info with the generated metadata. What a driver does not report
//! counts as agreeing.

use opencl_sys::*;

use super::handles::KernelHandle;
use super::{Mismatch, Place, type_names};
use crate::{Access, AddressSpace, KernelInfo, ParameterInfo, ParameterKind, Result};

/// What PoCL puts before a name that is also a built-in function's.
pub(super) const RENAMED: &str = "_cl_";

const CAUSE: &str = "a macro of this device or a build option changes the kernel; \
                     generate with the same -D and --extension options";

/// The first difference, over the parameters that the build does not lack.
pub(super) fn compare(
    kernel: &KernelInfo,
    lacks: &[bool],
    object: &KernelHandle,
) -> Result<Option<Mismatch>> {
    let mismatch = |place, (ours, theirs): (String, String)| Mismatch {
        place,
        fault: format!("generated {ours}, but this device compiled {theirs}"),
        cause: Some(CAUSE.to_owned()),
    };
    let parameters = kernel.parameters().iter().zip(0u32..);
    let parameters =
        parameters.filter(|(_, position)| lacks.get(*position as usize) != Some(&true));
    let (name, parameters) = (kernel.name(), Vec::from_iter(parameters));
    let (generated, compiled) = (parameters.len(), object.argument_count()?);
    if generated != compiled as usize {
        let plural = if generated == 1 { "" } else { "s" };
        let counts = (
            format!("with {generated} parameter{plural}"),
            compiled.to_string(),
        );
        return Ok(Some(mismatch(Place::Kernel(name.to_owned(), None), counts)));
    }
    Ok(parameters
        .into_iter()
        .zip(0..)
        .find_map(|((generated, position), index)| {
            let argument = Argument {
                object,
                index,
                generated,
            };
            let difference = argument.difference()?;
            Some(mismatch(
                Place::parameter(name, generated.name(), position),
                difference,
            ))
        }))
}

/// How a parameter was generated, and how it was compiled.
type Difference = Option<(String, String)>;

struct Argument<'a> {
    object: &'a KernelHandle,
    index: u32,
    generated: &'a ParameterInfo,
}

impl Argument<'_> {
    fn difference(&self) -> Difference {
        self.name()
            .or_else(|| self.address_space())
            .or_else(|| self.data_type())
            .or_else(|| self.access())
            .or_else(|| self.qualifiers())
    }

    fn name(&self) -> Difference {
        let reported = self.object.argument_text(self.index, CL_KERNEL_ARG_NAME)?;
        let ours = self.generated.name();
        let theirs = reported.strip_prefix(RENAMED).unwrap_or(&reported);
        (!ours.is_empty() && ours != theirs && ours != reported).then(|| {
            let place = format!("as parameter {}", self.index + 1);
            (place, format!("`{theirs}` there"))
        })
    }

    fn address_space(&self) -> Difference {
        // Drivers disagree on where images, pipes, samplers and queues lie.
        if !self.is_pointer() && self.generated.kind() != ParameterKind::Value {
            return None;
        }
        let theirs = match self.number(CL_KERNEL_ARG_ADDRESS_QUALIFIER)? {
            CL_KERNEL_ARG_ADDRESS_GLOBAL => AddressSpace::Global,
            CL_KERNEL_ARG_ADDRESS_CONSTANT => AddressSpace::Constant,
            CL_KERNEL_ARG_ADDRESS_LOCAL => AddressSpace::Local,
            CL_KERNEL_ARG_ADDRESS_PRIVATE => AddressSpace::Private,
            _ => return None,
        };
        let describe = |space| match space {
            AddressSpace::Private => "a value".to_owned(),
            space => format!("{space} memory"),
        };
        let ours = self.generated.address_space();
        (ours != theirs).then(|| (format!("for {}", describe(ours)), describe(theirs)))
    }

    fn data_type(&self) -> Difference {
        if self.generated.is_retyped() {
            return None;
        }
        let reported = self
            .object
            .argument_text(self.index, CL_KERNEL_ARG_TYPE_NAME)?;
        let ours = self.generated.type_name();
        let theirs = type_names::disagreement(&reported, ours, self.generated.spelled_type())?;
        Some((format!("for {ours}"), theirs))
    }

    fn access(&self) -> Difference {
        let ours = self.generated.access().filter(|_| !self.is_pointer())?;
        let theirs = match self.number(CL_KERNEL_ARG_ACCESS_QUALIFIER)? {
            CL_KERNEL_ARG_ACCESS_READ_ONLY => Access::ReadOnly,
            CL_KERNEL_ARG_ACCESS_WRITE_ONLY => Access::WriteOnly,
            CL_KERNEL_ARG_ACCESS_READ_WRITE => Access::ReadWrite,
            _ => return None,
        };
        (ours != theirs).then(|| (format!("as {ours}"), format!("it as {theirs}")))
    }

    fn qualifiers(&self) -> Difference {
        // Not `cl_kernel_arg_type_qualifier`, which opencl-sys declares with half its size.
        let bits: cl_bitfield = self.number(CL_KERNEL_ARG_TYPE_QUALIFIER)?;
        let generated = self.generated;
        let is_pointer = self.is_pointer();
        // `constant` memory is reported as `const` whether the source says so or not.
        let may_be_written = is_pointer && generated.address_space() != AddressSpace::Constant;
        let is_pipe = generated.kind() == ParameterKind::Pipe;
        // Not `restrict`: it is no part of a signature, and sources define it for some vendors only.
        let qualifiers = [
            (
                "const",
                CL_KERNEL_ARG_TYPE_CONST,
                may_be_written.then(|| generated.is_const()),
            ),
            (
                "volatile",
                CL_KERNEL_ARG_TYPE_VOLATILE,
                is_pointer.then(|| generated.is_volatile()),
            ),
            ("pipe", CL_KERNEL_ARG_TYPE_PIPE, Some(is_pipe)),
        ];
        qualifiers.into_iter().find_map(|(word, bit, ours)| {
            match (ours?, bits & u64::from(bit) != 0) {
                (true, false) => Some((format!("with `{word}`"), "it without".to_owned())),
                (false, true) => Some((format!("without `{word}`"), format!("it with `{word}`"))),
                _ => None,
            }
        })
    }

    fn is_pointer(&self) -> bool {
        matches!(
            self.generated.kind(),
            ParameterKind::Buffer | ParameterKind::Local
        )
    }

    fn number<T: Copy + Into<u64>>(&self, name: cl_kernel_arg_info) -> Option<T> {
        self.object.argument_number(self.index, name)
    }
}
