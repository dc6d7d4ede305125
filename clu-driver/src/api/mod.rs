//! The OpenCL library, loaded when it is first needed, and the conventions of calling it.

mod call;
mod codes;
mod remote;
mod table;
mod turns;

use std::env;
use std::error::Error as _;
use std::ffi::OsStr;
use std::sync::OnceLock;

use libloading::Library;

pub use call::{check, create, query, query_string, query_vec};
pub use codes::code_name;
pub(crate) use remote::for_remote_devices;
pub use table::{Api, Api2_0};
pub(crate) use turns::for_platform;

use crate::{Error, ErrorKind, Result};

const LIBRARY_VARIABLE: &str = "CLU_OPENCL_LIBRARY";

const LIBRARY_NAMES: &[&str] = if cfg!(windows) {
    &["OpenCL.dll"]
} else if cfg!(target_os = "macos") {
    &["/System/Library/Frameworks/OpenCL.framework/OpenCL"]
} else if cfg!(target_os = "android") {
    &["libOpenCL.so"]
} else {
    &["libOpenCL.so.1", "libOpenCL.so"]
};

/// What to do where there is no driver. The C runtime says the same.
pub(crate) const INSTALL_ADVICE: &str = if cfg!(windows) {
    "install your graphics card's driver, or Intel's CPU Runtime for OpenCL"
} else if cfg!(target_os = "macos") {
    "install PoCL (`brew install pocl`) and name its loader in CLU_OPENCL_LIBRARY"
} else if cfg!(target_os = "android") {
    "only the device's maker can supply a driver, and an app sees it only if its \
     manifest names libOpenCL.so in a <uses-native-library> element"
} else {
    "install your GPU vendor's OpenCL driver, or PoCL to run on the CPU \
     (on Debian and Ubuntu: `sudo apt install pocl-opencl-icd`)"
};

struct Loaded {
    api: Api,
    api_2_0: Option<Api2_0>,
    // Never unloaded: a driver's threads may run until the process ends.
    _library: Library,
}

/// The functions of OpenCL 1.2, from the library in `CLU_OPENCL_LIBRARY`, or else those that the
/// process has already, or else from the system's library.
///
/// # Errors
///
/// [`ErrorKind::NoLibrary`] if there is no such library, or it is older than OpenCL 1.2.
pub fn api() -> Result<&'static Api> {
    Ok(&loaded()?.api)
}

/// What the library exports, which a device's driver may still lack.
pub(crate) fn exported_2_0() -> Option<&'static Api2_0> {
    loaded().ok()?.api_2_0.as_ref()
}

fn loaded() -> Result<&'static Loaded> {
    static LOADED: OnceLock<Result<Loaded>> = OnceLock::new();
    LOADED.get_or_init(load).as_ref().map_err(Error::clone)
}

fn load() -> Result<Loaded> {
    let fault = |cause: String| {
        let message = format!("cannot load the OpenCL library{cause}; {INSTALL_ADVICE}");
        Error::new(ErrorKind::NoLibrary, message)
    };
    // A driver would bring a second C library into the process.
    if cfg!(all(target_os = "linux", target_feature = "crt-static")) {
        let message = "cannot load the OpenCL library: this program is linked statically";
        return Err(Error::new(ErrorKind::NoLibrary, message));
    }
    let library = match env::var_os(LIBRARY_VARIABLE).filter(|path| !path.is_empty()) {
        Some(path) => {
            open(&path).map_err(|cause| fault(format!(" in {LIBRARY_VARIABLE} ({cause})")))?
        }
        None => open_system_library().map_err(|cause| fault(format!(" ({cause})")))?,
    };
    Ok(Loaded {
        api: Api::find(&library)
            .map_err(|name| fault(format!(" (it lacks {name}, a part of OpenCL 1.2)")))?,
        api_2_0: Api2_0::find(&library).ok(),
        _library: library,
    })
}

fn open_system_library() -> Result<Library, String> {
    // A tool such as `oclgrind` preloads its own functions, and expects all calls to reach them.
    #[cfg(unix)]
    {
        let process = libloading::os::unix::Library::this().into();
        if Api::find(&process).is_ok() {
            return Ok(process);
        }
    }
    let mut causes = Vec::new();
    for name in LIBRARY_NAMES {
        match open(name.as_ref()) {
            Ok(library) => return Ok(library),
            Err(cause) => causes.push(cause),
        }
    }
    Err(causes.swap_remove(0))
}

fn open(name: &OsStr) -> Result<Library, String> {
    // SAFETY: this runs the initialisers that linking to the library would.
    unsafe { Library::new(name) }.map_err(|error| match error.source() {
        Some(cause) => cause.to_string(),
        None => format!("{}: {error}", name.display()),
    })
}
