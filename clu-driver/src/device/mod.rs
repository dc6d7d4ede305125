//! Devices and what they can do.

mod description;
mod discovery;
mod version;

use std::fmt;
use std::sync::Arc;

use opencl_sys::{cl_device_id, cl_platform_id};

use description::Description;
pub use description::DeviceKind;
pub use version::Version;

use crate::api::exported_2_0;
use crate::{Api, Api2_0, Error, ErrorKind, Result, api, check};

/// A GPU, CPU or accelerator. Cloning is cheap, and describing it asks the driver nothing.
#[derive(Clone)]
pub struct Device(Arc<Handle>);

struct Handle {
    api: &'static Api,
    raw: cl_device_id,
    about: Description,
}

// SAFETY: every OpenCL call on a device or platform is thread-safe.
unsafe impl Send for Handle {}
// SAFETY: as for `Send`.
unsafe impl Sync for Handle {}

impl Handle {
    /// Sub-devices are counted, and came with OpenCL 1.2, as did the calls that count them.
    fn is_counted(&self) -> bool {
        self.about.version >= Version::new(1, 2)
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        if self.is_counted() {
            // SAFETY: this gives up the reference that `from_raw` took.
            unsafe { (self.api.clReleaseDevice)(self.raw) };
        }
    }
}

impl Device {
    /// Adopts a device or sub-device from another library. The caller keeps its own reference.
    ///
    /// # Safety
    ///
    /// `raw` must be a live `cl_device_id`.
    pub unsafe fn from_raw(raw: cl_device_id) -> Result<Self> {
        let api = api()?;
        // SAFETY: the caller vouches for the handle.
        let about = unsafe { Description::read(api, raw) }?;
        let api = match about.is_remote {
            true => crate::api::for_remote_devices(),
            false => crate::api::for_platform(api, &about.platform_name),
        };
        if about.version >= Version::new(1, 2) {
            // SAFETY: as above.
            check("clRetainDevice", unsafe { (api.clRetainDevice)(raw) })?;
        }
        Ok(Self(Arc::new(Handle { api, raw, about })))
    }

    /// The `cl_device_id`, valid while this device lives.
    #[inline]
    pub fn as_raw(&self) -> cl_device_id {
        self.0.raw
    }

    /// The `cl_platform_id` of its driver.
    pub fn raw_platform(&self) -> cl_platform_id {
        self.0.about.platform
    }

    /// The functions of OpenCL 1.2.
    #[doc(hidden)]
    #[inline]
    pub fn api(&self) -> &'static Api {
        self.0.api
    }

    /// The functions of OpenCL 2.0, or an error that says `feature` needs them.
    #[doc(hidden)]
    pub fn api_2_0(&self, feature: &str) -> Result<&'static Api2_0> {
        let version = self.version();
        let lack = match exported_2_0() {
            _ if version < Version::new(2, 0) => format!("{self} has OpenCL {version}"),
            None => "the installed OpenCL library is older".to_owned(),
            Some(api) => return Ok(api),
        };
        let message = format!("OpenCL 2.0 is needed for {feature}, but {lack}");
        Err(Error::new(ErrorKind::Unsupported, message))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0.about.name
    }

    /// Who makes it.
    pub fn vendor(&self) -> &str {
        &self.0.about.vendor
    }

    /// Whether it is a GPU, a CPU or something else.
    pub fn kind(&self) -> DeviceKind {
        DeviceKind::from_bits(self.0.about.type_bits)
    }

    /// Whether it is on another machine, and reached through PoCL-Remote.
    #[inline]
    pub fn is_remote(&self) -> bool {
        self.0.about.is_remote
    }

    /// The name of its platform, such as `Portable Computing Language`.
    pub fn platform_name(&self) -> &str {
        &self.0.about.platform_name
    }

    /// The version of its platform, in the vendor's words.
    pub fn platform_version(&self) -> &str {
        &self.0.about.platform_version
    }

    /// The version of its driver, in the vendor's words.
    pub fn driver_version(&self) -> &str {
        &self.0.about.driver_version
    }

    /// The version of OpenCL that both the device and its platform have.
    pub fn version(&self) -> Version {
        self.0.about.version
    }

    /// The versions of OpenCL C that it claims to compile, oldest first.
    pub fn language_versions(&self) -> &[Version] {
        &self.0.about.language_versions
    }

    /// The names of its extensions.
    pub fn extensions(&self) -> impl Iterator<Item = &str> {
        self.0.about.extensions.split_ascii_whitespace()
    }

    /// Whether it has an extension, such as `cl_khr_subgroups`.
    pub fn has_extension(&self, name: &str) -> bool {
        self.extensions().any(|extension| extension == name)
    }

    /// Whether kernels can use `double`.
    pub fn supports_fp64(&self) -> bool {
        self.has_extension("cl_khr_fp64")
    }

    /// Whether kernels can compute with `half`.
    pub fn supports_fp16(&self) -> bool {
        self.has_extension("cl_khr_fp16")
    }

    /// Whether it has images and samplers.
    pub fn supports_images(&self) -> bool {
        self.0.about.images
    }

    /// Whether it has pipes.
    pub fn supports_pipes(&self) -> bool {
        self.0.about.pipes
    }

    /// Whether kernels can enqueue kernels.
    pub fn supports_device_queues(&self) -> bool {
        self.0.about.device_queues
    }

    /// How many work-groups it can run side by side.
    pub fn compute_units(&self) -> u32 {
        self.0.about.compute_units
    }

    /// The most work-items in a work-group. A kernel may allow fewer.
    pub fn max_work_group_size(&self) -> usize {
        self.0.about.max_work_group_size
    }

    /// The largest local size in each dimension.
    pub fn max_work_item_sizes(&self) -> [usize; 3] {
        self.0.about.max_work_item_sizes
    }

    /// Bytes of global memory.
    pub fn global_memory(&self) -> u64 {
        self.0.about.global_memory
    }

    /// Bytes of local memory for one work-group.
    #[inline]
    pub fn local_memory(&self) -> u64 {
        self.0.about.local_memory
    }

    /// Bytes in the largest buffer or image.
    pub fn max_allocation(&self) -> u64 {
        self.0.about.max_allocation
    }

    /// The number of bytes that a sub-buffer's start must be a multiple of.
    pub fn base_address_alignment(&self) -> usize {
        self.0.about.base_address_alignment
    }
}

impl PartialEq for Device {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.as_raw() == other.as_raw()
    }
}

impl Eq for Device {}

/// Its name, with its platform's in brackets.
impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} ({})", self.name(), self.platform_name()))
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device")
            .field("name", &self.name())
            .field("platform", &self.platform_name())
            .field("kind", &self.kind())
            .finish_non_exhaustive()
    }
}
