//! Listing the devices, and choosing one.

use std::ffi::c_void;
use std::fmt::Write;
use std::sync::OnceLock;
use std::{env, ptr};

use opencl_sys::*;

use crate::api::INSTALL_ADVICE;
use crate::{Device, DeviceKind, Error, ErrorKind, Result, api, check};

impl Device {
    /// Every device of every platform, in the order of `clu devices`. The list is never empty.
    ///
    /// # Errors
    ///
    /// If there is no OpenCL library, platform or device; the error says what to install.
    pub fn all() -> Result<Vec<Self>> {
        // Asked once: some drivers cannot start up from several threads at a time.
        static DEVICES: OnceLock<Result<Vec<Device>>> = OnceLock::new();
        DEVICES.get_or_init(discover).clone()
    }

    /// The device that `CLU_DEVICE` names, as for [`select`](Self::select); without it, the best:
    /// a GPU with memory of its own, then another GPU, an accelerator, a CPU.
    pub fn preferred() -> Result<Self> {
        let selector = env::var_os("CLU_DEVICE").unwrap_or_default();
        choose(&selector.to_string_lossy(), "CLU_DEVICE=")
    }

    /// The best device that matches `gpu`, `cpu`, `accelerator`, an index into [`all`](Self::all),
    /// or part of a device's or platform's name, in any letter case.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::NoDevice`], with the list of devices, if none matches.
    pub fn select(selector: &str) -> Result<Self> {
        choose(selector, "")
    }
}

fn discover() -> Result<Vec<Device>> {
    let api = api()?;
    // SAFETY: `handles` passes room for `room` handles.
    let platforms = handles("clGetPlatformIDs", |room, list, count| unsafe {
        (api.clGetPlatformIDs)(room, list, count)
    })?;
    if platforms.is_empty() {
        let message = format!("no OpenCL platform is installed; {INSTALL_ADVICE}");
        return Err(Error::new(ErrorKind::NoPlatform, message));
    }
    // One broken driver must not hide the devices of the others.
    let mut devices = Vec::new();
    let mut cause = String::new();
    for platform in platforms {
        // SAFETY: as above, and the platform is one that the library listed.
        let listed = handles("clGetDeviceIDs", |room, list, count| unsafe {
            (api.clGetDeviceIDs)(platform, CL_DEVICE_TYPE_ALL, room, list, count)
        });
        // SAFETY: each device is one that the platform listed.
        let adopt = |raw| unsafe { Device::from_raw(raw) };
        match listed.and_then(|raw| raw.into_iter().map(adopt).collect::<Result<Vec<_>>>()) {
            Ok(found) => devices.extend(found),
            Err(error) => cause = format!(" ({error})"),
        }
    }
    if devices.is_empty() {
        let message = format!("no OpenCL platform has a device{cause}; {INSTALL_ADVICE}");
        return Err(Error::new(ErrorKind::NoDevice, message));
    }
    Ok(devices)
}

fn handles(
    call: &'static str,
    function: impl Fn(cl_uint, *mut *mut c_void, *mut cl_uint) -> cl_int,
) -> Result<Vec<*mut c_void>> {
    let mut count = 0;
    match function(0, ptr::null_mut(), &raw mut count) {
        CL_PLATFORM_NOT_FOUND_KHR | CL_DEVICE_NOT_FOUND => return Ok(Vec::new()),
        code => check(call, code)?,
    }
    let mut list = vec![ptr::null_mut(); count as usize];
    if count > 0 {
        check(call, function(count, list.as_mut_ptr(), ptr::null_mut()))?;
    }
    Ok(list)
}

fn choose(selector: &str, origin: &str) -> Result<Device> {
    let devices = Device::all()?;
    if let Some(device) = find(&devices, &selector.trim().to_lowercase()) {
        return Ok(device.clone());
    }
    let mut message = format!(
        "no OpenCL device matches `{origin}{selector}`; \
         use gpu, cpu, accelerator, an index or part of a name:"
    );
    for (index, device) in devices.iter().enumerate() {
        let _ = write!(message, "\n  {index}: {device}, {}", device.kind());
    }
    Err(Error::new(ErrorKind::NoDevice, message))
}

fn find<'a>(devices: &'a [Device], selector: &str) -> Option<&'a Device> {
    let best = |matches: &dyn Fn(&Device) -> bool| {
        let matching = devices.iter().filter(|device| matches(device));
        matching.min_by_key(|device| rank(device))
    };
    let of_type = |bit| best(&|device| device.0.about.type_bits & bit != 0);
    let named =
        |name: fn(&Device) -> &str| best(&|device| name(device).to_lowercase().contains(selector));
    match (selector, selector.parse::<usize>()) {
        ("gpu", _) => of_type(CL_DEVICE_TYPE_GPU),
        ("cpu", _) => of_type(CL_DEVICE_TYPE_CPU),
        ("accelerator", _) => of_type(CL_DEVICE_TYPE_ACCELERATOR),
        // `4090` is a model, but a wrong `2` must not match whichever name has that digit.
        (_, Ok(index)) if index < 100 => devices.get(index),
        _ => named(Device::name).or_else(|| named(Device::platform_name)),
    }
}

/// Lower is better.
fn rank(device: &Device) -> (bool, u8) {
    let about = &device.0.about;
    let speed = match device.kind() {
        DeviceKind::Gpu if !about.shares_host_memory => 0,
        DeviceKind::Gpu => 1,
        DeviceKind::Accelerator => 2,
        DeviceKind::Cpu => 3,
        DeviceKind::Other => 4,
    };
    (!about.is_usable, speed)
}
