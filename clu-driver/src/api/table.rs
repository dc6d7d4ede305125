//! The entry points, with the signatures of the OpenCL specification.

use std::ffi::{c_char, c_void};

use libloading::Library;
use opencl_sys::*;

use super::turns::in_turn;

type ContextCallback =
    Option<unsafe extern "system" fn(*const c_char, *const c_void, usize, *mut c_void)>;
type EventCallback = Option<unsafe extern "system" fn(cl_event, cl_int, *mut c_void)>;
pub(super) type BuildCallback = Option<unsafe extern "system" fn(*mut c_void, *mut c_void)>;

macro_rules! table {
    ($(#[$doc:meta])* $table:ident, $in_turns:ident { $($name:ident($($argument:ty),*) -> $result:ty;)* }) => {
        table! { $(#[$doc])* $table { $($name($($argument),*) -> $result;)* } }

        /// The same functions, of which only one runs at a time.
        pub(super) static $in_turns: $table = $table {
            $($name: in_turn!($name -> $result; [] $($argument,)*),)*
        };
    };
    ($(#[$doc:meta])* $table:ident { $($name:ident($($argument:ty),*) -> $result:ty;)* }) => {
        $(#[$doc])*
        #[allow(non_snake_case, reason = "the names are the specification's")]
        #[derive(Debug)]
        #[non_exhaustive]
        pub struct $table {
            $(
                #[doc = concat!("`", stringify!($name), "`.")]
                pub $name: unsafe extern "system" fn($($argument),*) -> $result,
            )*
        }

        impl $table {
            /// Gives every function, or the name of one that is missing. The library must stay loaded.
            pub(super) fn find(library: &Library) -> Result<Self, &'static str> {
                Ok(Self {
                    // SAFETY: the field has the type that the specification gives this symbol.
                    $($name: unsafe { symbol(library, stringify!($name)) }?,)*
                })
            }
        }
    };
}

/// # Safety
///
/// `F` must be the symbol's type.
unsafe fn symbol<F: Copy>(library: &Library, name: &'static str) -> Result<F, &'static str> {
    const { assert!(size_of::<F>() == size_of::<*mut c_void>()) };
    // One type for all symbols keeps the lookup from being compiled once for each.
    // SAFETY: any symbol is an address.
    match unsafe { library.get::<*mut c_void>(name) } {
        // SAFETY: the caller vouches for the type.
        Ok(address) => Ok(unsafe { std::mem::transmute_copy(&*address) }),
        Err(_) => Err(name),
    }
}

table! {
    /// The functions of OpenCL 1.2 that are used here. Every supported driver has them.
    Api, IN_TURNS {
        clGetPlatformIDs(cl_uint, *mut cl_platform_id, *mut cl_uint) -> cl_int;
        clGetPlatformInfo(cl_platform_id, cl_platform_info, usize, *mut c_void, *mut usize) -> cl_int;
        clGetDeviceIDs(cl_platform_id, cl_device_type, cl_uint, *mut cl_device_id, *mut cl_uint) -> cl_int;
        clGetDeviceInfo(cl_device_id, cl_device_info, usize, *mut c_void, *mut usize) -> cl_int;
        clRetainDevice(cl_device_id) -> cl_int;
        clReleaseDevice(cl_device_id) -> cl_int;

        clCreateContext(*const cl_context_properties, cl_uint, *const cl_device_id, ContextCallback, *mut c_void, *mut cl_int) -> cl_context;
        clRetainContext(cl_context) -> cl_int;
        clReleaseContext(cl_context) -> cl_int;
        clGetContextInfo(cl_context, cl_context_info, usize, *mut c_void, *mut usize) -> cl_int;

        clCreateCommandQueue(cl_context, cl_device_id, cl_command_queue_properties, *mut cl_int) -> cl_command_queue;
        clRetainCommandQueue(cl_command_queue) -> cl_int;
        clReleaseCommandQueue(cl_command_queue) -> cl_int;
        clGetCommandQueueInfo(cl_command_queue, cl_command_queue_info, usize, *mut c_void, *mut usize) -> cl_int;
        clFlush(cl_command_queue) -> cl_int;
        clFinish(cl_command_queue) -> cl_int;

        clCreateBuffer(cl_context, cl_mem_flags, usize, *mut c_void, *mut cl_int) -> cl_mem;
        clCreateSubBuffer(cl_mem, cl_mem_flags, cl_buffer_create_type, *const c_void, *mut cl_int) -> cl_mem;
        clCreateImage(cl_context, cl_mem_flags, *const cl_image_format, *const _cl_image_desc, *mut c_void, *mut cl_int) -> cl_mem;
        clRetainMemObject(cl_mem) -> cl_int;
        clReleaseMemObject(cl_mem) -> cl_int;
        clGetMemObjectInfo(cl_mem, cl_mem_info, usize, *mut c_void, *mut usize) -> cl_int;
        clGetImageInfo(cl_mem, cl_image_info, usize, *mut c_void, *mut usize) -> cl_int;
        clGetSupportedImageFormats(cl_context, cl_mem_flags, cl_mem_object_type, cl_uint, *mut cl_image_format, *mut cl_uint) -> cl_int;

        clCreateSampler(cl_context, cl_bool, cl_addressing_mode, cl_filter_mode, *mut cl_int) -> cl_sampler;
        clRetainSampler(cl_sampler) -> cl_int;
        clReleaseSampler(cl_sampler) -> cl_int;
        clGetSamplerInfo(cl_sampler, cl_sampler_info, usize, *mut c_void, *mut usize) -> cl_int;

        clCreateProgramWithSource(cl_context, cl_uint, *const *const c_char, *const usize, *mut cl_int) -> cl_program;
        clCreateProgramWithBinary(cl_context, cl_uint, *const cl_device_id, *const usize, *const *const u8, *mut cl_int, *mut cl_int) -> cl_program;
        clBuildProgram(cl_program, cl_uint, *const cl_device_id, *const c_char, BuildCallback, *mut c_void) -> cl_int;
        clReleaseProgram(cl_program) -> cl_int;
        clGetProgramInfo(cl_program, cl_program_info, usize, *mut c_void, *mut usize) -> cl_int;
        clGetProgramBuildInfo(cl_program, cl_device_id, cl_program_build_info, usize, *mut c_void, *mut usize) -> cl_int;

        clCreateKernel(cl_program, *const c_char, *mut cl_int) -> cl_kernel;
        clReleaseKernel(cl_kernel) -> cl_int;
        clSetKernelArg(cl_kernel, cl_uint, usize, *const c_void) -> cl_int;
        clGetKernelInfo(cl_kernel, cl_kernel_info, usize, *mut c_void, *mut usize) -> cl_int;
        clGetKernelArgInfo(cl_kernel, cl_uint, cl_kernel_arg_info, usize, *mut c_void, *mut usize) -> cl_int;
        clGetKernelWorkGroupInfo(cl_kernel, cl_device_id, cl_kernel_work_group_info, usize, *mut c_void, *mut usize) -> cl_int;

        clWaitForEvents(cl_uint, *const cl_event) -> cl_int;
        clSetEventCallback(cl_event, cl_int, EventCallback, *mut c_void) -> cl_int;
        clRetainEvent(cl_event) -> cl_int;
        clReleaseEvent(cl_event) -> cl_int;
        clGetEventInfo(cl_event, cl_event_info, usize, *mut c_void, *mut usize) -> cl_int;
        clGetEventProfilingInfo(cl_event, cl_profiling_info, usize, *mut c_void, *mut usize) -> cl_int;

        clEnqueueReadBuffer(cl_command_queue, cl_mem, cl_bool, usize, usize, *mut c_void, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueWriteBuffer(cl_command_queue, cl_mem, cl_bool, usize, usize, *const c_void, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueFillBuffer(cl_command_queue, cl_mem, *const c_void, usize, usize, usize, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueCopyBuffer(cl_command_queue, cl_mem, cl_mem, usize, usize, usize, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueReadBufferRect(cl_command_queue, cl_mem, cl_bool, *const usize, *const usize, *const usize, usize, usize, usize, usize, *mut c_void, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueWriteBufferRect(cl_command_queue, cl_mem, cl_bool, *const usize, *const usize, *const usize, usize, usize, usize, usize, *const c_void, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueCopyBufferRect(cl_command_queue, cl_mem, cl_mem, *const usize, *const usize, *const usize, usize, usize, usize, usize, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueMapBuffer(cl_command_queue, cl_mem, cl_bool, cl_map_flags, usize, usize, cl_uint, *const cl_event, *mut cl_event, *mut cl_int) -> *mut c_void;
        clEnqueueUnmapMemObject(cl_command_queue, cl_mem, *mut c_void, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueReadImage(cl_command_queue, cl_mem, cl_bool, *const usize, *const usize, usize, usize, *mut c_void, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueWriteImage(cl_command_queue, cl_mem, cl_bool, *const usize, *const usize, usize, usize, *const c_void, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueCopyImage(cl_command_queue, cl_mem, cl_mem, *const usize, *const usize, *const usize, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueFillImage(cl_command_queue, cl_mem, *const c_void, *const usize, *const usize, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueMapImage(cl_command_queue, cl_mem, cl_bool, cl_map_flags, *const usize, *const usize, *mut usize, *mut usize, cl_uint, *const cl_event, *mut cl_event, *mut cl_int) -> *mut c_void;
        clEnqueueNDRangeKernel(cl_command_queue, cl_kernel, cl_uint, *const usize, *const usize, *const usize, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
        clEnqueueMarkerWithWaitList(cl_command_queue, cl_uint, *const cl_event, *mut cl_event) -> cl_int;
    }
}

table! {
    /// The functions that OpenCL 2.0 added. Only a device or context that has them hands them out.
    Api2_0 {
        clCreateCommandQueueWithProperties(cl_context, cl_device_id, *const cl_queue_properties, *mut cl_int) -> cl_command_queue;
        clCreatePipe(cl_context, cl_mem_flags, cl_uint, cl_uint, *const cl_pipe_properties, *mut cl_int) -> cl_mem;
        clGetPipeInfo(cl_mem, cl_pipe_info, usize, *mut c_void, *mut usize) -> cl_int;
    }
}
