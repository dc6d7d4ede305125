//! The calls for devices whose host may die.
//!
//! PoCL-Remote refuses the calls that begin after it has lost a host, but never ends a wait that
//! began before. The other hosts then stop answering too, which it does not notice. So a wait is a
//! series of short calls, and nothing is asked of any host once one is lost.

use std::ffi::{c_char, c_void};
use std::ptr::null_mut;
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use opencl_sys::*;

use super::table::BuildCallback;
use super::{Api, api, query};
use crate::Device;

const FIRST_PAUSE: Duration = Duration::from_micros(8);
const LONGEST_PAUSE: Duration = Duration::from_micros(500);

fn direct() -> &'static Api {
    api().expect("a device was found through the library")
}

fn is_a_host_lost() -> bool {
    let devices = Device::all().unwrap_or_default();
    devices.iter().filter(|it| it.is_remote()).any(|device| {
        // SAFETY: the device is live, and this property is a `cl_bool`.
        let is_available = unsafe {
            query::<cl_bool>("clGetDeviceInfo", |size, value, written| {
                let device = device.as_raw();
                (direct().clGetDeviceInfo)(device, CL_DEVICE_AVAILABLE, size, value, written)
            })
        };
        !matches!(is_available, Ok(CL_TRUE))
    })
}

/// The library's function, which is not called once a host is lost. A function that makes an object
/// names its status after a semicolon.
macro_rules! unless_lost {
    ($name:ident($($argument:ident: $type:ty),* $(; $status:ident)?) -> $result:ty) => {{
        unsafe extern "system" fn call($($argument: $type),* $(, $status: *mut cl_int)?) -> $result {
            if is_a_host_lost() {
                return unless_lost!(refuse $($status)?);
            }
            // SAFETY: the caller keeps the contract of the function that this stands for.
            unsafe { (direct().$name)($($argument),* $(, $status)?) }
        }
        call
    }};
    (refuse) => { CL_DEVICE_NOT_AVAILABLE };
    (refuse $status:ident) => {{
        // SAFETY: the caller passes a place for the status, or null.
        if let Some(status) = unsafe { $status.as_mut() } {
            *status = CL_DEVICE_NOT_AVAILABLE;
        }
        null_mut()
    }};
}

/// The library's functions, with those replaced that wait for a host's answer.
pub(crate) fn for_remote_devices() -> &'static Api {
    static TABLE: OnceLock<Api> = OnceLock::new();
    TABLE.get_or_init(|| Api {
        clWaitForEvents: wait_for_events,
        clFinish: finish,
        clFlush: unless_lost!(clFlush(queue: cl_command_queue) -> cl_int),
        clCreateCommandQueue: unless_lost!(clCreateCommandQueue(
            context: cl_context, device: cl_device_id, properties: cl_bitfield; status
        ) -> cl_command_queue),
        clCreateBuffer: unless_lost!(clCreateBuffer(
            context: cl_context, flags: cl_mem_flags, size: usize, host: *mut c_void; status
        ) -> cl_mem),
        clCreateKernel: unless_lost!(clCreateKernel(
            program: cl_program, name: *const c_char; status
        ) -> cl_kernel),
        clBuildProgram: unless_lost!(clBuildProgram(
            program: cl_program, count: cl_uint, devices: *const cl_device_id,
            options: *const c_char, callback: BuildCallback, data: *mut c_void
        ) -> cl_int),
        clReleaseCommandQueue: unless_lost!(clReleaseCommandQueue(it: cl_command_queue) -> cl_int),
        clReleaseMemObject: unless_lost!(clReleaseMemObject(it: cl_mem) -> cl_int),
        clReleaseSampler: unless_lost!(clReleaseSampler(it: cl_sampler) -> cl_int),
        clReleaseProgram: unless_lost!(clReleaseProgram(it: cl_program) -> cl_int),
        clReleaseKernel: unless_lost!(clReleaseKernel(it: cl_kernel) -> cl_int),
        ..*direct()
    })
}

/// PoCL starts commands without a flush.
unsafe extern "system" fn wait_for_events(count: cl_uint, events: *const cl_event) -> cl_int {
    let mut pause = FIRST_PAUSE;
    for index in 0..count as usize {
        // SAFETY: the caller passes `count` live events, and this property is a `cl_int`.
        let status = || unsafe {
            query::<cl_int>("clGetEventInfo", |size, value, written| {
                let name = CL_EVENT_COMMAND_EXECUTION_STATUS;
                (direct().clGetEventInfo)(*events.add(index), name, size, value, written)
            })
        };
        while status().is_ok_and(|status| status > CL_COMPLETE) {
            if is_a_host_lost() {
                return CL_DEVICE_NOT_AVAILABLE;
            }
            thread::sleep(pause);
            pause = (pause + pause / 8).min(LONGEST_PAUSE);
        }
    }
    // SAFETY: as above. It returns at once.
    unsafe { (direct().clWaitForEvents)(count, events) }
}

unsafe extern "system" fn finish(queue: cl_command_queue) -> cl_int {
    let (api, mut marker) = (direct(), null_mut());
    // SAFETY: the caller passes a live queue, and the marker is ours to release.
    unsafe {
        let status = (api.clEnqueueMarkerWithWaitList)(queue, 0, null_mut(), &raw mut marker);
        if status != CL_SUCCESS {
            return status;
        }
        let status = wait_for_events(1, &raw const marker);
        (api.clReleaseEvent)(marker);
        status
    }
}
