//! What a driver says about a device, asked once.

use std::fmt;

use opencl_sys::*;

use crate::{Api, Result, Version, query, query_string, query_vec};

/// What a device is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeviceKind {
    /// A graphics processor.
    Gpu,
    /// The host's processor.
    Cpu,
    /// A dedicated accelerator, such as an FPGA.
    Accelerator,
    /// Anything else, such as a simulator that claims to be all of these.
    Other,
}

impl DeviceKind {
    pub(super) fn from_bits(bits: cl_device_type) -> Self {
        match bits & !CL_DEVICE_TYPE_DEFAULT {
            CL_DEVICE_TYPE_GPU => Self::Gpu,
            CL_DEVICE_TYPE_CPU => Self::Cpu,
            CL_DEVICE_TYPE_ACCELERATOR => Self::Accelerator,
            _ => Self::Other,
        }
    }
}

/// The word that `CLU_DEVICE` takes for it, or `other`.
impl fmt::Display for DeviceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Gpu => "gpu",
            Self::Cpu => "cpu",
            Self::Accelerator => "accelerator",
            Self::Other => "other",
        })
    }
}

pub(super) struct Description {
    pub name: String,
    pub vendor: String,
    pub type_bits: cl_device_type,
    pub platform: cl_platform_id,
    pub platform_name: String,
    pub platform_version: String,
    pub driver_version: String,
    pub version: Version,
    pub language_versions: Vec<Version>,
    pub extensions: String,
    pub is_usable: bool,
    pub is_remote: bool,
    pub shares_host_memory: bool,
    pub images: bool,
    pub pipes: bool,
    pub device_queues: bool,
    pub compute_units: u32,
    pub max_work_group_size: usize,
    pub max_work_item_sizes: [usize; 3],
    pub global_memory: u64,
    pub local_memory: u64,
    pub max_allocation: u64,
    pub base_address_alignment: usize,
}

impl Description {
    /// # Safety
    ///
    /// `raw` must be a live device.
    pub unsafe fn read(api: &Api, raw: cl_device_id) -> Result<Self> {
        let device = Questions { api, raw };
        let platform: cl_platform_id = device.value(CL_DEVICE_PLATFORM)?;
        let platform_text = |name| {
            // SAFETY: the platform is a live device's.
            query_string("clGetPlatformInfo", |size, value, written| unsafe {
                (api.clGetPlatformInfo)(platform, name, size, value, written)
            })
        };
        let platform_version = platform_text(CL_PLATFORM_VERSION)?;
        let device_version = device.text(CL_DEVICE_VERSION)?;
        let version = Version::find(&device_version)
            .min(Version::find(&platform_version))
            .unwrap_or(Version::new(1, 2));
        let has_2_0 = |limit| version >= Version::new(2, 0) && device.is_set(limit);
        let item_sizes: Vec<usize> = device.list(CL_DEVICE_MAX_WORK_ITEM_SIZES)?;
        let alignment_bits: cl_uint = device.value(CL_DEVICE_MEM_BASE_ADDR_ALIGN)?;
        Ok(Self {
            name: device.text(CL_DEVICE_NAME)?,
            vendor: device.text(CL_DEVICE_VENDOR)?,
            type_bits: device.value(CL_DEVICE_TYPE)?,
            platform,
            platform_name: platform_text(CL_PLATFORM_NAME)?,
            platform_version,
            driver_version: device.text(CL_DRIVER_VERSION)?,
            version,
            language_versions: device.language_versions(version),
            extensions: device.text(CL_DEVICE_EXTENSIONS)?,
            is_usable: version >= Version::new(1, 2)
                && device.is_set(CL_DEVICE_AVAILABLE)
                && device.is_set(CL_DEVICE_COMPILER_AVAILABLE),
            is_remote: device_version.contains("pocl-remote"),
            shares_host_memory: device.is_set(CL_DEVICE_HOST_UNIFIED_MEMORY),
            images: device.is_set(CL_DEVICE_IMAGE_SUPPORT),
            pipes: has_2_0(CL_DEVICE_MAX_PIPE_ARGS)
                && (version < Version::new(3, 0) || device.is_set(CL_DEVICE_PIPE_SUPPORT)),
            device_queues: has_2_0(CL_DEVICE_MAX_ON_DEVICE_QUEUES)
                && (version < Version::new(3, 0)
                    || device
                        .value::<cl_bitfield>(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES)
                        .is_ok_and(|bits| bits != 0)),
            compute_units: device.value(CL_DEVICE_MAX_COMPUTE_UNITS)?,
            max_work_group_size: device.value(CL_DEVICE_MAX_WORK_GROUP_SIZE)?,
            max_work_item_sizes: [0, 1, 2].map(|axis| item_sizes.get(axis).copied().unwrap_or(1)),
            global_memory: device.value(CL_DEVICE_GLOBAL_MEM_SIZE)?,
            local_memory: device.value(CL_DEVICE_LOCAL_MEM_SIZE)?,
            max_allocation: device.value(CL_DEVICE_MAX_MEM_ALLOC_SIZE)?,
            base_address_alignment: (alignment_bits as usize / 8).max(1),
        })
    }
}

/// Asks about a live device. Only integers, pointers and arrays of them are asked for.
struct Questions<'a> {
    api: &'a Api,
    raw: cl_device_id,
}

impl Questions<'_> {
    fn value<T: Copy>(&self, name: cl_device_info) -> Result<T> {
        // SAFETY: the device is live and `T` is plain data.
        unsafe {
            query("clGetDeviceInfo", |size, value, written| {
                (self.api.clGetDeviceInfo)(self.raw, name, size, value, written)
            })
        }
    }

    fn list<T: Copy>(&self, name: cl_device_info) -> Result<Vec<T>> {
        // SAFETY: the device is live and `T` is plain data.
        unsafe {
            query_vec("clGetDeviceInfo", |size, value, written| {
                (self.api.clGetDeviceInfo)(self.raw, name, size, value, written)
            })
        }
    }

    fn text(&self, name: cl_device_info) -> Result<String> {
        // SAFETY: the device is live.
        query_string("clGetDeviceInfo", |size, value, written| unsafe {
            (self.api.clGetDeviceInfo)(self.raw, name, size, value, written)
        })
    }

    fn is_set(&self, name: cl_device_info) -> bool {
        self.value::<cl_uint>(name).is_ok_and(|value| value != 0)
    }

    fn language_versions(&self, version: Version) -> Vec<Version> {
        let newest = self.text(CL_DEVICE_OPENCL_C_VERSION).ok();
        let newest = newest.and_then(|text| Version::find(&text));
        let mut versions: Vec<Version> = [(1, 0), (1, 1), (1, 2), (2, 0)]
            .map(|(major, minor)| Version::new(major, minor))
            .into_iter()
            .filter(|&older| Some(older) < newest)
            .chain(newest)
            .collect();
        if version >= Version::new(3, 0) {
            let listed = self.list::<cl_name_version>(CL_DEVICE_OPENCL_C_ALL_VERSIONS);
            let listed = listed.into_iter().flatten();
            versions.extend(listed.map(|entry| Version::from_packed(entry.version)));
        }
        versions.sort_unstable();
        versions.dedup();
        versions
    }
}
