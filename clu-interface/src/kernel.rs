//! A kernel's interface.

use std::borrow::Cow;

use crate::{ParameterInfo, assign};

/// A kernel's name, attributes and parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KernelInfo {
    name: Cow<'static, str>,
    parameters: Cow<'static, [ParameterInfo]>,
    attributes: Attributes,
    required_work_group_size: Option<[u32; 3]>,
    condition: Cow<'static, str>,
}

#[derive(Clone, Debug, Eq)]
enum Attributes {
    Static(&'static [&'static str]),
    Owned(Vec<String>),
}

impl Attributes {
    fn iter(&self) -> impl Iterator<Item = &str> {
        let (fixed, owned): (&[&str], &[String]) = match self {
            Self::Static(list) => (list, &[]),
            Self::Owned(list) => (&[], list),
        };
        let owned = owned.iter().map(String::as_str);
        fixed.iter().copied().chain(owned)
    }
}

impl PartialEq for Attributes {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl KernelInfo {
    /// Describes a kernel at compile time.
    pub const fn new(name: &'static str, parameters: &'static [ParameterInfo]) -> Self {
        Self {
            name: Cow::Borrowed(name),
            parameters: Cow::Borrowed(parameters),
            attributes: Attributes::Static(&[]),
            required_work_group_size: None,
            condition: Cow::Borrowed(""),
        }
    }

    /// Describes a kernel at run time.
    pub fn owned(
        name: impl Into<String>,
        parameters: Vec<ParameterInfo>,
        attributes: Vec<String>,
    ) -> Self {
        Self {
            name: Cow::Owned(name.into()),
            parameters: Cow::Owned(parameters),
            attributes: Attributes::Owned(attributes),
            required_work_group_size: None,
            condition: Cow::Borrowed(""),
        }
    }

    /// Sets the attributes.
    #[must_use]
    pub const fn with_attributes(mut self, attributes: &'static [&'static str]) -> Self {
        assign(&mut self.attributes, Attributes::Static(attributes));
        self
    }

    /// Sets the value of `reqd_work_group_size`.
    #[must_use]
    pub const fn with_required_work_group_size(mut self, size: [u32; 3]) -> Self {
        self.required_work_group_size = Some(size);
        self
    }

    /// Says which builds have it, for people to read.
    #[must_use]
    pub const fn with_condition(mut self, condition: Cow<'static, str>) -> Self {
        assign(&mut self.condition, condition);
        self
    }

    /// Which builds have it, if a choice decides that: `BIASED`, `STEP > 1`.
    pub fn condition(&self) -> Option<&str> {
        Some(&*self.condition).filter(|text| !text.is_empty())
    }

    /// Its name in OpenCL C.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its parameters, in order.
    #[inline]
    pub fn parameters(&self) -> &[ParameterInfo] {
        &self.parameters
    }

    /// Its attributes with macros expanded, such as `vec_type_hint(float4)`.
    pub fn attributes(&self) -> impl Iterator<Item = &str> {
        self.attributes.iter()
    }

    /// The value that `reqd_work_group_size` had at generation. A run-time `-D` can change it.
    pub fn required_work_group_size(&self) -> Option<[u32; 3]> {
        self.required_work_group_size
    }
}
