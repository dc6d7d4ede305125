//! Owners of a `cl_program` and a `cl_kernel`. The OpenCL calls of a build are all here.

use std::ffi::CString;
use std::ptr;
use std::sync::Arc;

use opencl_sys::*;

use crate::{
    Context, Device, Error, ErrorKind, Result, check, create, query, query_string, query_vec,
};

/// A program object that is built for one device.
pub(super) struct ProgramHandle {
    raw: cl_program,
    device: Device,
}

// SAFETY: every OpenCL call on a program is thread-safe.
unsafe impl Send for ProgramHandle {}
// SAFETY: as for `Send`.
unsafe impl Sync for ProgramHandle {}

impl ProgramHandle {
    pub fn with_source(context: &Context, device: &Device, source: &[u8]) -> Result<Self> {
        context.position(device)?;
        // A length of 0 would make the driver look for a closing NUL.
        let source = if source.is_empty() { b"\n" } else { source };
        let (text, length) = (source.as_ptr().cast(), source.len());
        // SAFETY: the context is live, and the one string has this length.
        let raw = create("clCreateProgramWithSource", |code| unsafe {
            (context.api().clCreateProgramWithSource)(context.as_raw(), 1, &text, &length, code)
        })?;
        let device = device.clone();
        Ok(Self { raw, device })
    }

    /// # Safety
    ///
    /// `binary` must be, unaltered, one that a driver handed out.
    pub unsafe fn with_binary(context: &Context, device: &Device, binary: &[u8]) -> Result<Self> {
        context.position(device)?;
        let (id, bytes, length) = (device.as_raw(), binary.as_ptr(), binary.len());
        // SAFETY: the handles are live, and the caller vouches for the bytes.
        let raw = create("clCreateProgramWithBinary", |code| unsafe {
            let function = context.api().clCreateProgramWithBinary;
            let status = ptr::null_mut();
            function(context.as_raw(), 1, &id, &length, &bytes, status, code)
        })?;
        let device = device.clone();
        Ok(Self { raw, device })
    }

    pub fn as_raw(&self) -> cl_program {
        self.raw
    }

    #[inline]
    pub fn device(&self) -> &Device {
        &self.device
    }

    pub fn build(&self, options: &str) -> Result<()> {
        let options = c_string("the build options", options)?;
        let (api, id) = (self.device.api(), self.device.as_raw());
        // SAFETY: the handles are live; without a callback the build is over on return.
        check("clBuildProgram", unsafe {
            (api.clBuildProgram)(self.raw, 1, &id, options.as_ptr(), None, ptr::null_mut())
        })
    }

    /// The driver's own text; empty if it gives none.
    pub fn log(&self) -> String {
        let (api, id) = (self.device.api(), self.device.as_raw());
        // SAFETY: the handles are live.
        let log = query_string("clGetProgramBuildInfo", |size, value, written| unsafe {
            (api.clGetProgramBuildInfo)(self.raw, id, CL_PROGRAM_BUILD_LOG, size, value, written)
        });
        log.unwrap_or_default()
    }

    pub fn binary(&self) -> Result<Vec<u8>> {
        let api = self.device.api();
        // SAFETY: the program is live, and sizes are integers.
        let sizes: Vec<usize> = unsafe {
            query_vec("clGetProgramInfo", |size, value, written| {
                (api.clGetProgramInfo)(self.raw, CL_PROGRAM_BINARY_SIZES, size, value, written)
            })
        }?;
        let mut binaries: Vec<Vec<u8>> = sizes.into_iter().map(|size| vec![0; size]).collect();
        let mut targets: Vec<*mut u8> = binaries.iter_mut().map(Vec::as_mut_ptr).collect();
        // SAFETY: each target has the room that the driver asked for.
        check("clGetProgramInfo", unsafe {
            let (size, value) = (size_of_val(&*targets), targets.as_mut_ptr().cast());
            (api.clGetProgramInfo)(self.raw, CL_PROGRAM_BINARIES, size, value, ptr::null_mut())
        })?;
        // The context's other devices were not built for, so theirs are empty or left out.
        let binary = binaries.into_iter().find(|binary| !binary.is_empty());
        binary.ok_or_else(|| {
            let message = format!("{} gives no program binary", self.device);
            Error::new(ErrorKind::Unsupported, message)
        })
    }

    /// Whether the driver lists a kernel of this name, which it may still refuse to create.
    pub fn lists(&self, kernel: &str) -> bool {
        let api = self.device.api();
        // SAFETY: the program is live.
        let names = query_string("clGetProgramInfo", |size, value, written| unsafe {
            (api.clGetProgramInfo)(self.raw, CL_PROGRAM_KERNEL_NAMES, size, value, written)
        });
        names.is_ok_and(|names| names.split(';').any(|name| name == kernel))
    }

    /// A new kernel object, or `None` if the program has no such kernel.
    pub fn kernel(self: &Arc<Self>, name: &str) -> Result<Option<KernelHandle>> {
        let name = c_string("a kernel's name", name)?;
        // SAFETY: the program is live.
        let created = create("clCreateKernel", |code| unsafe {
            (self.device.api().clCreateKernel)(self.raw, name.as_ptr(), code)
        });
        match created {
            Ok(raw) => Ok(Some(KernelHandle {
                raw,
                program: Arc::clone(self),
            })),
            Err(error) if error.code() == Some(CL_INVALID_KERNEL_NAME) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl Drop for ProgramHandle {
    fn drop(&mut self) {
        // SAFETY: this gives up the one reference that the handle holds.
        unsafe { (self.device.api().clReleaseProgram)(self.raw) };
    }
}

fn c_string(what: &str, text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| {
        let message = format!("there is a NUL character in {what}: {text:?}");
        Error::new(ErrorKind::InvalidArgument, message)
    })
}

/// A kernel object. It is not `Sync`: setting its arguments is not thread-safe.
pub(super) struct KernelHandle {
    raw: cl_kernel,
    program: Arc<ProgramHandle>,
}

// SAFETY: any thread may use a kernel object, one at a time.
unsafe impl Send for KernelHandle {}

/// The types that `clGetKernelWorkGroupInfo` answers with, for which any bytes are valid.
pub(super) trait WorkGroupValue: Copy {}
impl WorkGroupValue for u64 {}
impl WorkGroupValue for usize {}
impl WorkGroupValue for [usize; 3] {}

impl KernelHandle {
    #[inline]
    pub fn as_raw(&self) -> cl_kernel {
        self.raw
    }

    pub fn argument_count(&self) -> Result<u32> {
        let api = self.program.device.api();
        // SAFETY: the kernel is live, and the count is an integer.
        unsafe {
            query("clGetKernelInfo", |size, value, written| {
                (api.clGetKernelInfo)(self.raw, CL_KERNEL_NUM_ARGS, size, value, written)
            })
        }
    }

    /// `None` where the driver has no argument info.
    pub fn argument_text(&self, index: u32, name: cl_kernel_arg_info) -> Option<String> {
        let api = self.program.device.api();
        // SAFETY: the kernel is live.
        let text = query_string("clGetKernelArgInfo", |size, value, written| unsafe {
            (api.clGetKernelArgInfo)(self.raw, index, name, size, value, written)
        });
        text.ok().filter(|text| !text.is_empty())
    }

    /// `None` where the driver has no argument info.
    pub fn argument_number<T: Copy + Into<u64>>(
        &self,
        index: u32,
        name: cl_kernel_arg_info,
    ) -> Option<T> {
        let api = self.program.device.api();
        // SAFETY: the kernel is live, and only integers are asked for.
        let number = unsafe {
            query("clGetKernelArgInfo", |size, value, written| {
                (api.clGetKernelArgInfo)(self.raw, index, name, size, value, written)
            })
        };
        number.ok()
    }

    pub fn work_group_info<T: WorkGroupValue>(&self, name: cl_kernel_work_group_info) -> Result<T> {
        let (api, id) = (self.program.device.api(), self.program.device.as_raw());
        // SAFETY: the handles are live, and any bytes are a `T`.
        unsafe {
            query("clGetKernelWorkGroupInfo", |size, value, written| {
                (api.clGetKernelWorkGroupInfo)(self.raw, id, name, size, value, written)
            })
        }
    }
}

impl Drop for KernelHandle {
    fn drop(&mut self) {
        // SAFETY: this gives up the one reference that the handle holds.
        unsafe { (self.program.device.api().clReleaseKernel)(self.raw) };
    }
}
