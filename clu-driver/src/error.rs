//! The one error type.

use std::fmt;
use std::sync::Arc;

use crate::build::Place;
use crate::{BuildInfo, Mismatch, code_name};

/// A value, or an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The OpenCL library is not installed.
    NoLibrary,
    /// No OpenCL driver is installed.
    NoPlatform,
    /// There is no device, or none like the one asked for.
    NoDevice,
    /// An OpenCL call failed: see [`Error::call`] and [`Error::code`].
    Driver,
    /// The device's compiler refused the source: see [`Error::build_info`].
    Build,
    /// The device compiled a kernel or type differently from how its wrapper was generated.
    InterfaceMismatch,
    /// The program has no such kernel on this device.
    MissingKernel,
    /// A value was refused before the driver saw it.
    InvalidArgument,
    /// The device lacks a feature or language version.
    Unsupported,
    /// A file could not be read or written.
    Io,
    /// A `.clubin` file is damaged, of an unknown version, or no such file at all.
    InvalidClubin,
    /// Under `CLU_DEBUG=guard`, a kernel wrote outside a buffer, or to one that it may only read.
    StrayWrite,
}

/// A failure, with as much as is known of the call, the code, the kernel and the parameter.
///
/// `Debug` prints the same text as `Display`, so that it reads well when `main` returns it.
#[derive(Clone)]
pub struct Error(Arc<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    message: String,
    call: Option<&'static str>,
    code: Option<i32>,
    kernel: Option<String>,
    parameter: Option<String>,
    build: Option<BuildInfo>,
    mismatches: Vec<Mismatch>,
}

impl Error {
    /// An error that says `message`.
    #[doc(hidden)]
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Arc::new(Details {
            kind,
            message: message.into(),
            call: None,
            code: None,
            kernel: None,
            parameter: None,
            build: None,
            mismatches: Vec::new(),
        }))
    }

    /// The error of an OpenCL function that returned `code`.
    #[doc(hidden)]
    #[cold]
    pub fn driver(call: &'static str, code: i32) -> Self {
        let message = match code {
            opencl_sys::CL_DEVICE_NOT_AVAILABLE => {
                "the device is lost, or a remote host is out of reach"
            }
            _ => "",
        };
        Self::new(ErrorKind::Driver, message).edit(|details| {
            details.call = Some(call);
            details.code = Some(code);
        })
    }

    /// The error of `kernel`, or of a whole program, with a line for each mismatch.
    pub(crate) fn mismatch(kernel: Option<&str>, mismatches: Vec<Mismatch>) -> Self {
        let mut place = (kernel.map(str::to_owned), None);
        let mut lines = mismatches.clone();
        // The error itself names the kernel and parameter of its first line.
        if let Some(first) = lines.first_mut()
            && let Place::Kernel(kernel, parameter) = first.place.clone()
        {
            (place, first.place) = ((Some(kernel), parameter), Place::Program);
        }
        let lines: Vec<String> = lines.iter().map(Mismatch::to_string).collect();
        Self::new(ErrorKind::InterfaceMismatch, lines.join("\n")).edit(|details| {
            (details.kernel, details.parameter) = place;
            details.mismatches = mismatches;
        })
    }

    /// Replaces the explanation.
    #[doc(hidden)]
    #[must_use]
    pub fn with_message(self, message: impl Into<String>) -> Self {
        self.edit(|details| details.message = message.into())
    }

    /// Sets the OpenCL status code that stands for the fault.
    #[doc(hidden)]
    #[must_use]
    pub fn with_code(self, code: i32) -> Self {
        self.edit(|details| details.code = Some(code))
    }

    /// Names the kernel at fault.
    #[doc(hidden)]
    #[must_use]
    pub fn with_kernel(self, kernel: impl Into<String>) -> Self {
        self.edit(|details| details.kernel = Some(kernel.into()))
    }

    /// Names the parameter at fault.
    #[doc(hidden)]
    #[must_use]
    pub fn with_parameter(self, parameter: impl Into<String>) -> Self {
        self.edit(|details| details.parameter = Some(parameter.into()))
    }

    pub(crate) fn with_kind(self, kind: ErrorKind) -> Self {
        self.edit(|details| details.kind = kind)
    }

    pub(crate) fn with_build(self, build: BuildInfo) -> Self {
        self.edit(|details| details.build = Some(build))
    }

    fn edit(mut self, change: impl FnOnce(&mut Details)) -> Self {
        change(Arc::make_mut(&mut self.0));
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The OpenCL function that failed.
    pub fn call(&self) -> Option<&'static str> {
        self.0.call
    }

    /// The OpenCL status code.
    pub fn code(&self) -> Option<i32> {
        self.0.code
    }

    /// The name of the status code, such as `CL_INVALID_VALUE`.
    pub fn code_name(&self) -> Option<&'static str> {
        code_name(self.0.code?)
    }

    /// The kernel at fault.
    pub fn kernel(&self) -> Option<&str> {
        self.0.kernel.as_deref()
    }

    /// The parameter at fault.
    pub fn parameter(&self) -> Option<&str> {
        self.0.parameter.as_deref()
    }

    /// The device, options and log of the build that the error comes from.
    pub fn build_info(&self) -> Option<&BuildInfo> {
        self.0.build.as_ref()
    }

    /// What makes it an [`ErrorKind::InterfaceMismatch`].
    #[doc(hidden)]
    pub fn mismatches(&self) -> &[Mismatch] {
        &self.0.mismatches
    }

    /// The error's text without the device, options and log of [`build_info`](Self::build_info).
    pub fn summary(&self) -> String {
        let parameter = self.parameter().map(|name| format!("parameter `{name}`"));
        let place = match (self.kernel(), parameter) {
            (Some(kernel), Some(parameter)) => format!("kernel `{kernel}`, {parameter}: "),
            (Some(kernel), None) => format!("kernel `{kernel}`: "),
            (None, Some(parameter)) => format!("{parameter}: "),
            (None, None) => String::new(),
        };
        let message = &self.0.message;
        let Some(code) = self.code() else {
            return place + message;
        };
        let mut status = code_name(code).map_or_else(|| format!("code {code}"), str::to_owned);
        if let Some(call) = self.call() {
            status = format!("{call} returned {status}");
        }
        if message.is_empty() {
            place + &status
        } else {
            format!("{place}{message} ({status})")
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        let Some(build) = self.build_info() else {
            return Ok(());
        };
        write!(f, "\n  device: {}", build.device())?;
        if !build.choices().is_empty() {
            write!(f, "\n  choices: {}", build.choices())?;
        }
        write!(f, "\n  options: {}", build.options())?;
        match (self.kind(), build.log()) {
            (ErrorKind::InterfaceMismatch | ErrorKind::MissingKernel, _) => Ok(()),
            (_, "") => f.write_str("\n  the driver's build log is empty"),
            (_, log) => write!(f, "\n{log}"),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_call_the_code_the_kernel_and_the_parameter() {
        let error = Error::driver("clSetKernelArg", -51).with_kernel("advance");
        assert_eq!(
            format!("{:?}", error.with_parameter("x")),
            "kernel `advance`, parameter `x`: clSetKernelArg returned CL_INVALID_ARG_SIZE"
        );
        let vendor = Error::driver("clFinish", -9999).with_message("cannot wait");
        assert_eq!(
            vendor.to_string(),
            "cannot wait (clFinish returned code -9999)"
        );
    }

    #[test]
    fn a_result_fits_in_a_register() {
        assert_eq!(size_of::<Result<()>>(), size_of::<usize>());
    }
}
