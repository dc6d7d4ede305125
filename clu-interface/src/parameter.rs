//! A kernel's parameter.

use std::borrow::Cow;

use crate::{assign, keywords};

keywords! {
    /// What the host passes for a parameter.
    #[non_exhaustive]
    ParameterKind {
        /// A scalar, vector, enum, struct or union.
        Value "value",
        /// A buffer in `global` or `constant` memory.
        Buffer "buffer",
        /// An amount of `local` memory.
        Local "local",
        /// An image.
        Image "image",
        /// A sampler.
        Sampler "sampler",
        /// A pipe.
        Pipe "pipe",
        /// A device queue.
        Queue "queue",
    }
}

keywords! {
    /// Where a parameter's data lies.
    #[non_exhaustive]
    AddressSpace {
        /// In each work-item.
        Private "private",
        /// In the device's memory.
        Global "global",
        /// In the device's read-only memory.
        Constant "constant",
        /// In each work-group.
        Local "local",
    }
}

keywords! {
    /// What a kernel may do with a buffer, image or pipe.
    Access {
        /// Only read it.
        ReadOnly "read_only",
        /// Only write it.
        WriteOnly "write_only",
        /// Both.
        ReadWrite "read_write",
    }
}

/// A parameter's name, type and qualifiers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParameterInfo {
    name: Cow<'static, str>,
    kind: ParameterKind,
    type_name: Cow<'static, str>,
    spelled_type: Cow<'static, str>,
    size: u64,
    address_space: AddressSpace,
    access: Option<Access>,
    is_const: bool,
    is_volatile: bool,
    is_restrict: bool,
    is_retyped: bool,
    is_sized_by_contract: bool,
    presence: Option<(usize, Cow<'static, str>)>,
    numbers: Cow<'static, str>,
}

impl ParameterInfo {
    /// Describes a parameter at compile time, without qualifiers or access.
    pub const fn new(
        name: &'static str,
        kind: ParameterKind,
        type_name: &'static str,
        spelled_type: &'static str,
        size: u64,
    ) -> Self {
        Self {
            name: Cow::Borrowed(name),
            kind,
            type_name: Cow::Borrowed(type_name),
            spelled_type: Cow::Borrowed(spelled_type),
            size,
            address_space: match kind {
                ParameterKind::Buffer | ParameterKind::Image | ParameterKind::Pipe => {
                    AddressSpace::Global
                }
                ParameterKind::Local => AddressSpace::Local,
                ParameterKind::Value | ParameterKind::Sampler | ParameterKind::Queue => {
                    AddressSpace::Private
                }
            },
            access: None,
            is_const: false,
            is_volatile: false,
            is_restrict: false,
            is_retyped: false,
            is_sized_by_contract: false,
            presence: None,
            numbers: Cow::Borrowed(""),
        }
    }

    /// Describes a parameter at run time, without qualifiers or access.
    pub fn owned(
        name: impl Into<String>,
        kind: ParameterKind,
        type_name: impl Into<String>,
        spelled_type: impl Into<String>,
        size: u64,
    ) -> Self {
        Self {
            name: Cow::Owned(name.into()),
            type_name: Cow::Owned(type_name.into()),
            spelled_type: Cow::Owned(spelled_type.into()),
            ..Self::new("", kind, "", "", size)
        }
    }

    /// Sets an address space other than the usual one for its kind.
    #[must_use]
    pub const fn with_address_space(mut self, address_space: AddressSpace) -> Self {
        self.address_space = address_space;
        self
    }

    /// Sets the access.
    #[must_use]
    pub const fn with_access(mut self, access: Access) -> Self {
        self.access = Some(access);
        self
    }

    /// Marks the elements as `const`.
    #[must_use]
    pub const fn with_const(mut self) -> Self {
        self.is_const = true;
        self
    }

    /// Marks the elements as `volatile`.
    #[must_use]
    pub const fn with_volatile(mut self) -> Self {
        self.is_volatile = true;
        self
    }

    /// Marks the pointer as `restrict`.
    #[must_use]
    pub const fn with_restrict(mut self) -> Self {
        self.is_restrict = true;
        self
    }

    /// Says that its type is the host's view of the elements, and not the device's.
    #[must_use]
    pub const fn with_view(mut self) -> Self {
        self.is_retyped = true;
        self
    }

    /// Says that it is local memory that the contract sizes.
    #[must_use]
    pub const fn with_size_by_contract(mut self) -> Self {
        self.is_sized_by_contract = true;
        self
    }

    /// Says that only the builds with the [marker](crate::PRESENCE_KERNEL_PREFIX) of this number
    /// have it. `condition` is for people to read.
    #[must_use]
    pub const fn with_presence(mut self, marker: usize, condition: Cow<'static, str>) -> Self {
        assign(&mut self.presence, Some((marker, condition)));
        self
    }

    /// Says where the [numbers](Self::numbers) of an element lie.
    #[must_use]
    pub const fn with_numbers(mut self, numbers: Cow<'static, str>) -> Self {
        assign(&mut self.numbers, numbers);
        self
    }

    /// For a written buffer whose type name does not tell, what an element holds from its first
    /// byte on; else nothing. `h`, `f` and `d` are a `half`, `float` and `double`, `b` is a byte of
    /// anything else, and `x` one of padding. A count repeats a letter or a group: `3f4x2(4bf)`.
    pub fn numbers(&self) -> &str {
        &self.numbers
    }

    /// Whether its type is the host's view of the elements, and not the device's.
    pub fn is_retyped(&self) -> bool {
        self.is_retyped
    }

    /// Whether it is local memory that the contract sizes, so that the host passes nothing.
    pub fn is_sized_by_contract(&self) -> bool {
        self.is_sized_by_contract
    }

    /// The number of its marker and the condition for it, if some builds lack it.
    pub fn presence(&self) -> Option<(usize, &str)> {
        let (marker, condition) = self.presence.as_ref()?;
        Some((*marker, condition))
    }

    /// Its name, empty if the kernel gives it none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the host passes.
    #[inline]
    pub fn kind(&self) -> ParameterKind {
        self.kind
    }

    /// The type of the value, element or packet, typedefs resolved: `float4`, `Particle`. For the
    /// other kinds, the type itself: `image2d_t`.
    pub fn type_name(&self) -> &str {
        &self.type_name
    }

    /// The type as the source writes it, without qualifiers or `*`: `real`.
    pub fn spelled_type(&self) -> &str {
        &self.spelled_type
    }

    /// Bytes in the value, element or packet; 0 if there is none.
    #[inline]
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Where its data lies.
    pub fn address_space(&self) -> AddressSpace {
        self.address_space
    }

    /// What the kernel may do with a buffer, image or pipe.
    #[inline]
    pub fn access(&self) -> Option<Access> {
        self.access
    }

    /// Whether the elements are `const`.
    pub fn is_const(&self) -> bool {
        self.is_const
    }

    /// Whether the elements are `volatile`.
    pub fn is_volatile(&self) -> bool {
        self.is_volatile
    }

    /// Whether the pointer is `restrict`.
    pub fn is_restrict(&self) -> bool {
        self.is_restrict
    }
}
