//! Kernels and their parameters.

use clu_interface::Clause;

use super::{Access, Location, Presence, Type};

/// A kernel's interface.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kernel {
    /// Its name. Like every name in the model, it may hold `$` or letters outside ASCII.
    pub name: String,
    /// Its parameters, in order.
    pub parameters: Vec<Parameter>,
    /// The `reqd_work_group_size` attribute, unless a setting or flag changes it.
    pub required_work_group_size: Option<[u32; 3]>,
    /// Every attribute with macros expanded, such as `vec_type_hint(float4)`.
    pub attributes: Vec<String>,
    /// The comment above it, without comment markers. It is the user's text and may hold anything.
    pub doc: String,
    /// Where it is defined.
    pub location: Location,
    /// Which builds have it, for people to read, if a choice decides that.
    pub condition: Option<String>,
    /// Whether this variant lacks it under all settings.
    pub is_absent: bool,
    /// The clauses of its contract, without views. It has no contract if there are none.
    pub contract: Vec<Clause>,
    /// Why its contract cannot make a launch safe, as sentences. It is the same in every variant,
    /// and empty if there is no contract.
    pub hazards: Vec<String>,
}

impl Kernel {
    /// Its head in OpenCL C, with macros expanded.
    pub fn signature(&self) -> String {
        let parameters: Vec<&str> = self
            .parameters
            .iter()
            .map(|p| p.declaration.as_str())
            .collect();
        format!("kernel void {}({})", self.name, parameters.join(", "))
    }
}

/// A parameter of a kernel.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name, empty if the definition gives none.
    pub name: String,
    /// What the host passes.
    pub kind: ParameterKind,
    /// The qualifiers of a pointer parameter; none for the other kinds.
    pub qualifiers: Qualifiers,
    /// The declaration with macros expanded: `global const real *x`.
    pub declaration: String,
    /// The type's name as written, without qualifiers or `*`: `real`, `uint`, `struct node`. For a
    /// parameter declared through a typedef of a pointer, it is the name of that typedef.
    pub spelled_type: String,
    /// The comment above or beside it.
    pub doc: String,
    /// Which builds have it, if some lack it. It is the same in every variant.
    pub presence: Option<Presence>,
    /// Whether a `const x` view says that the kernel only reads it, whatever `qualifiers` say.
    pub is_viewed_const: bool,
    /// Whether the type in `kind` is that of a `TYPE x` view, and not the device's.
    pub is_retyped: bool,
    /// Whether it is local memory that the contract sizes, so that the host passes nothing.
    pub is_sized_by_contract: bool,
}

/// What the host passes for a parameter.
#[derive(Clone, Debug, PartialEq)]
pub enum ParameterKind {
    /// A scalar, vector, enum, struct or union, by value.
    Value(Type),
    /// A pointer to `global` or `constant` elements of this type.
    Buffer(Type, AddressSpace),
    /// A pointer to `local` elements of this type.
    Local(Type),
    /// An image.
    Image(ImageType, Access),
    /// A pipe with packets of this type.
    Pipe(Type, Access),
    /// A `sampler_t`.
    Sampler,
    /// A `queue_t`.
    Queue,
}

impl ParameterKind {
    /// The kind without its types, as runtimes know it.
    pub fn bare(&self) -> clu_interface::ParameterKind {
        use clu_interface::ParameterKind as Bare;
        match self {
            Self::Value(_) => Bare::Value,
            Self::Buffer(..) => Bare::Buffer,
            Self::Local(_) => Bare::Local,
            Self::Image(..) => Bare::Image,
            Self::Pipe(..) => Bare::Pipe,
            Self::Sampler => Bare::Sampler,
            Self::Queue => Bare::Queue,
        }
    }
}

impl Parameter {
    /// The type of the value, element or packet.
    pub fn data_type(&self) -> Option<&Type> {
        match &self.kind {
            ParameterKind::Value(ty)
            | ParameterKind::Buffer(ty, _)
            | ParameterKind::Local(ty)
            | ParameterKind::Pipe(ty, _) => Some(ty),
            ParameterKind::Image(..) | ParameterKind::Sampler | ParameterKind::Queue => None,
        }
    }

    /// What the kernel may do with a buffer, image or pipe.
    pub fn access(&self) -> Option<Access> {
        match self.kind {
            ParameterKind::Buffer(_, AddressSpace::Global)
                if !self.qualifiers.is_const && !self.is_viewed_const =>
            {
                Some(Access::ReadWrite)
            }
            ParameterKind::Buffer(..) => Some(Access::ReadOnly),
            ParameterKind::Image(_, access) | ParameterKind::Pipe(_, access) => Some(access),
            _ => None,
        }
    }
}

/// The qualifiers of a pointer parameter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Qualifiers {
    /// The elements are `const`.
    pub is_const: bool,
    /// The elements are `volatile`.
    pub is_volatile: bool,
    /// The pointer is `restrict`.
    pub is_restrict: bool,
}

/// Where a buffer's elements lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressSpace {
    /// `global`.
    Global,
    /// `constant`.
    Constant,
}

impl AddressSpace {
    /// The keyword in OpenCL C.
    pub fn name(self) -> &'static str {
        match self {
            Self::Global => "global",
            Self::Constant => "constant",
        }
    }
}

macro_rules! image_types {
    ($($variant:ident $name:literal,)*) => {
        /// An image type of OpenCL C.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ImageType {
            $(#[doc = concat!("`", $name, "`.")] $variant,)*
        }

        impl ImageType {
            /// Every image type.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in OpenCL C.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

image_types! {
    Image1d "image1d_t",
    Image1dBuffer "image1d_buffer_t",
    Image1dArray "image1d_array_t",
    Image2d "image2d_t",
    Image2dArray "image2d_array_t",
    Image2dDepth "image2d_depth_t",
    Image2dArrayDepth "image2d_array_depth_t",
    Image2dMsaa "image2d_msaa_t",
    Image2dArrayMsaa "image2d_array_msaa_t",
    Image2dMsaaDepth "image2d_msaa_depth_t",
    Image2dArrayMsaaDepth "image2d_array_msaa_depth_t",
    Image3d "image3d_t",
}
