//! What a binary was compiled for.

use std::env;

use super::Fallback;
use super::wire::{Reader, Writer, hash_after};
use crate::{Device, Result, query, query_string, sys};

/// Variables by which drivers change what they compile. The C runtime has the same list.
const DRIVER_VARIABLES: [&str; 15] = [
    "AMD_OCL_BUILD_OPTIONS",
    "AMD_OCL_BUILD_OPTIONS_APPEND",
    "CLOVER_EXTRA_BUILD_OPTIONS",
    "CL_CONFIG_CPU_TARGET_ARCH",
    "CL_CONFIG_CPU_VECTORIZER_MODE",
    "CL_CONFIG_USE_NATIVE_DEBUGGER",
    "CL_CONFIG_USE_VECTORIZER",
    "IGC_EnableDPEmulation",
    "OCLGRIND_BUILD_OPTIONS",
    "OverrideDefaultFP64Settings",
    "POCL_EXTRA_BUILD_FLAGS",
    "POCL_KERNELLIB_NAME",
    "POCL_LLVM_CPU_NAME",
    "POCL_WORK_GROUP_METHOD",
    "RUSTICL_FEATURES",
];

/// Rises when a runtime would reach another verdict on the same build, so that releases do not take
/// each other's verdicts from the cache. The C runtime has the same number.
const VERIFICATION_RULES: u64 = 1;

/// A binary is given only to a device for which all of this is the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub platform: String,
    pub platform_version: String,
    pub device: String,
    pub device_version: String,
    pub driver_version: String,
    /// `NAME=value` lines: the width of a pointer, and the driver's variables that are set.
    pub settings: String,
}

impl Target {
    pub fn of(device: &Device) -> Result<Self> {
        let (api, raw) = (device.api(), device.as_raw());
        let info = |name| {
            move |size, value, size_ret| {
                // SAFETY: the device is valid, and the query passes a buffer of `size` bytes.
                unsafe { (api.clGetDeviceInfo)(raw, name, size, value, size_ret) }
            }
        };
        // SAFETY: the address bits are a `cl_uint`, and the version is a string.
        let (address_bits, device_version) = unsafe {
            (
                query::<u32>("clGetDeviceInfo", info(sys::CL_DEVICE_ADDRESS_BITS))?,
                query_string("clGetDeviceInfo", info(sys::CL_DEVICE_VERSION))?,
            )
        };
        let mut settings = format!("address_bits={address_bits}\n");
        for name in DRIVER_VARIABLES {
            if let Some(value) = env::var_os(name) {
                settings += &format!("{name}={}\n", value.display());
            }
        }
        Ok(Self {
            platform: device.platform_name().trim_ascii().into(),
            platform_version: device.platform_version().trim_ascii().into(),
            device: device.name().trim_ascii().into(),
            device_version: device_version.trim_ascii().into(),
            driver_version: device.driver_version().trim_ascii().into(),
            settings,
        })
    }

    fn fields(&self) -> [&str; 6] {
        [
            &self.platform,
            &self.platform_version,
            &self.device,
            &self.device_version,
            &self.driver_version,
            &self.settings,
        ]
    }

    pub fn hash(&self) -> u64 {
        let fields = self.fields().into_iter();
        fields.fold(VERIFICATION_RULES, |hash, field| {
            hash_after(hash, field.as_bytes())
        })
    }

    pub(super) fn read(fields: &mut Reader<'_>) -> Result<Self, Fallback> {
        Ok(Self {
            platform: fields.string()?,
            platform_version: fields.string()?,
            device: fields.string()?,
            device_version: fields.string()?,
            driver_version: fields.string()?,
            settings: fields.string()?,
        })
    }

    pub(super) fn write(&self, out: &mut Writer) {
        for field in self.fields() {
            out.string(field);
        }
    }
}
