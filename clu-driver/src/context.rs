//! Contexts: the devices that share memory objects, and the programs built for them.

use std::ffi::c_void;
use std::sync::Arc;
use std::{env, fmt, mem, ptr, slice};

use opencl_sys::{CL_CONTEXT_DEVICES, CL_CONTEXT_PLATFORM, cl_context, cl_context_properties};

use crate::build::{Offer, Shelf, Store, options};
use crate::kept::{Kept, Recipe, Release};
use crate::tailoring::{Offspring, Tailoring};
use crate::{
    Api, Api2_0, BuildInfo, BuiltProgram, Device, Error, ErrorKind, ProgramInfo, Result, api,
    check, create, query_vec,
};

/// One or more devices that share buffers, with the programs built for them.
///
/// Cloning is cheap. The programs are freed with the last clone. Two contexts are equal if they
/// have the same `cl_context`, and so can use each other's buffers.
#[derive(Clone)]
pub struct Context(Arc<Shared>);

struct Shared {
    // First, so that the programs are released before their context.
    programs: Store,
    offspring: Offspring,
    handle: Arc<Handle>,
    build_options: String,
    environment_options: String,
    tailorings: Vec<Tailoring>,
}

struct Handle {
    api: &'static Api,
    raw: cl_context,
    devices: Vec<Device>,
    kept: Kept,
    shelf: Shelf,
}

// SAFETY: every OpenCL call on a context is thread-safe.
unsafe impl Send for Handle {}
// SAFETY: as for `Send`.
unsafe impl Sync for Handle {}

impl Handle {
    /// Takes over one reference to `raw`.
    fn new(api: &'static Api, raw: cl_context, devices: Vec<Device>) -> Arc<Self> {
        let remote = devices.iter().find(|device| device.is_remote());
        Arc::new(Self {
            api: remote.map_or(api, Device::api),
            raw,
            devices,
            kept: Kept::default(),
            shelf: Shelf::default(),
        })
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        drop(mem::take(&mut self.shelf));
        drop(mem::take(&mut self.kept));
        // SAFETY: this gives up the one reference that the handle holds.
        unsafe { (self.api.clReleaseContext)(self.raw) };
    }
}

impl Context {
    /// A context on [`Device::preferred`].
    pub fn new() -> Result<Self> {
        Self::for_devices(slice::from_ref(&Device::preferred()?))
    }

    /// A context on these devices.
    ///
    /// # Errors
    ///
    /// If there are none, or they are of different platforms.
    pub fn for_devices(devices: &[Device]) -> Result<Self> {
        let invalid = |message: String| Err(Error::new(ErrorKind::InvalidArgument, message));
        let Some(first) = devices.first() else {
            return invalid("a context needs at least one device".to_owned());
        };
        let mut distinct: Vec<Device> = Vec::new();
        for device in devices {
            if device.raw_platform() != first.raw_platform() {
                return invalid(format!(
                    "{first} and {device} are of different platforms, so they cannot share a context"
                ));
            }
            if !distinct.contains(device) {
                distinct.push(device.clone());
            }
        }
        let api = first.api();
        let platform = first.raw_platform() as cl_context_properties;
        let properties = [CL_CONTEXT_PLATFORM as cl_context_properties, platform, 0];
        let ids: Vec<_> = distinct.iter().map(Device::as_raw).collect();
        // SAFETY: the devices are live, and the properties end in 0.
        let raw = create("clCreateContext", |code| unsafe {
            let (count, user_data) = (ids.len() as u32, ptr::null_mut());
            (api.clCreateContext)(
                properties.as_ptr(),
                count,
                ids.as_ptr(),
                None,
                user_data,
                code,
            )
        })?;
        Ok(Self::around(
            Handle::new(api, raw, distinct),
            "",
            Vec::new(),
        ))
    }

    /// Adopts a context from another library. The caller keeps its own reference.
    ///
    /// Each call gives a context with programs of its own, so adopt once and clone.
    ///
    /// # Safety
    ///
    /// `raw` must be a live `cl_context`.
    pub unsafe fn from_raw(raw: cl_context) -> Result<Self> {
        let api = api()?;
        // SAFETY: the caller vouches for the context, whose devices live as long as it does.
        unsafe {
            let ids = query_vec("clGetContextInfo", |size, value, written| {
                (api.clGetContextInfo)(raw, CL_CONTEXT_DEVICES, size, value, written)
            })?;
            let devices = ids.into_iter().map(|id| Device::from_raw(id));
            let devices: Vec<Device> = devices.collect::<Result<_>>()?;
            let api = devices.first().map_or(api, Device::api);
            check("clRetainContext", (api.clRetainContext)(raw))?;
            Ok(Self::around(Handle::new(api, raw, devices), "", Vec::new()))
        }
    }

    /// A context with the same devices and buffers that builds its programs with `options` in
    /// place of this one's. Use one for each setting when tuning by `-D`.
    ///
    /// A program is built once for the same options. Builds that no context uses any more are
    /// kept too, up to the 64 that were asked for last.
    #[must_use]
    pub fn with_build_options(&self, options: &str) -> Self {
        Self::around(
            Arc::clone(&self.0.handle),
            options,
            self.0.tailorings.clone(),
        )
    }

    /// Like [`with_build_options`](Self::with_build_options), but `options` come after this one's.
    #[must_use]
    pub fn with_added_build_options(&self, options: &str) -> Self {
        self.with_build_options(format!("{} {options}", self.build_options()).trim_ascii())
    }

    pub(crate) fn shelf(&self) -> &Shelf {
        &self.0.handle.shelf
    }

    #[inline]
    pub(crate) fn offspring(&self) -> &Offspring {
        &self.0.offspring
    }

    #[inline]
    pub(crate) fn tailorings(&self) -> &[Tailoring] {
        &self.0.tailorings
    }

    pub(crate) fn with_tailorings(&self, tailorings: Vec<Tailoring>) -> Self {
        Self::around(Arc::clone(&self.0.handle), self.build_options(), tailorings)
    }

    fn around(handle: Arc<Handle>, build_options: &str, tailorings: Vec<Tailoring>) -> Self {
        let environment_options = env::var_os("CLU_BUILD_OPTIONS").unwrap_or_default();
        Self(Arc::new(Shared {
            programs: Store::default(),
            offspring: Offspring::default(),
            tailorings,
            handle,
            build_options: build_options.to_owned(),
            environment_options: environment_options.to_string_lossy().into_owned(),
        }))
    }

    /// The `cl_context`, valid while this context lives.
    #[inline]
    pub fn as_raw(&self) -> cl_context {
        self.0.handle.raw
    }

    /// Its devices: at least one.
    #[inline]
    pub fn devices(&self) -> &[Device] {
        &self.0.handle.devices
    }

    /// The options given to [`with_build_options`](Self::with_build_options).
    pub fn build_options(&self) -> &str {
        &self.0.build_options
    }

    /// All the options that the driver gets for `program`: the language version, the flag for
    /// argument info, then those from generation, this context and `CLU_BUILD_OPTIONS`, then the
    /// integers of its choices if [`combination`](Self::combination) accepts them.
    pub fn driver_options(&self, program: &ProgramInfo) -> String {
        match self.combination(program) {
            Ok(combination) => combination.options().to_owned(),
            Err(_) => options::compose(program.standard(), &self.given_options(program)),
        }
    }

    pub(crate) fn given_options<'a>(&'a self, program: &'a ProgramInfo) -> [&'a str; 3] {
        [
            program.options(),
            &self.0.build_options,
            &self.0.environment_options,
        ]
    }

    /// Builds `program` for each device now instead of at its first launch, unless that is done,
    /// and tells how each build went. A split program is built whole, and that serves each kernel
    /// that has not run yet.
    ///
    /// # Errors
    ///
    /// The first device's failure; it is remembered, and given again by every later use.
    pub fn build(&self, program: &'static ProgramInfo) -> Result<Vec<BuildInfo>> {
        let built = self
            .devices()
            .iter()
            .map(|device| self.program(program, device));
        built.map(|built| Ok(built?.info().clone())).collect()
    }

    pub(crate) fn build_from(
        &self,
        program: &'static ProgramInfo,
        offer: &Offer<'_>,
    ) -> Result<Vec<BuildInfo>> {
        self.shelf().keep_offer(program, offer);
        let build = |device| {
            self.0
                .programs
                .get(self, device, program, None, Some(offer))
        };
        let built = (0..self.devices().len()).map(build);
        built.map(|built| Ok(built?.info().clone())).collect()
    }

    /// The status, options and log of `program` on one device, whether it builds or not. It is
    /// built first if need be.
    ///
    /// # Errors
    ///
    /// If the device's compiler could not even be started.
    pub fn build_info(&self, program: &'static ProgramInfo, device: &Device) -> Result<BuildInfo> {
        match self.program(program, device) {
            Ok(built) => Ok(built.info().clone()),
            Err(error) => error.build_info().cloned().ok_or(error),
        }
    }

    /// `program` as built for `device`. The first call builds it, while others wait; later calls
    /// take no lock.
    #[doc(hidden)]
    #[inline]
    pub fn program(
        &self,
        program: &'static ProgramInfo,
        device: &Device,
    ) -> Result<&BuiltProgram<'static>> {
        self.0
            .programs
            .get(self, self.position(device)?, program, None, None)
    }

    /// The build that has the kernel at this position: of a split program, only its part.
    #[doc(hidden)]
    #[inline]
    pub fn program_of_kernel(
        &self,
        program: &'static ProgramInfo,
        kernel: usize,
        device: &Device,
    ) -> Result<&BuiltProgram<'static>> {
        let device = self.position(device)?;
        (self.0.programs).get(self, device, program, Some(kernel), None)
    }

    #[inline]
    pub(crate) fn position(&self, device: &Device) -> Result<usize> {
        let position = self.devices().iter().position(|own| own == device);
        position.ok_or_else(|| {
            let message = format!("{device} is not a device of this context");
            Error::new(ErrorKind::InvalidArgument, message)
        })
    }

    /// The object of this recipe, valid while the context lives. Only the first call obtains it.
    ///
    /// # Safety
    ///
    /// `obtain` gives a reference of its own, which `release` can give up on any thread.
    #[doc(hidden)]
    pub unsafe fn keep(
        &self,
        recipe: Recipe,
        release: Release,
        obtain: impl FnOnce() -> Result<*mut c_void>,
    ) -> Result<*mut c_void> {
        // SAFETY: the contract is the same.
        unsafe { self.0.handle.kept.get(recipe, release, obtain) }
    }

    /// The functions of OpenCL 1.2.
    #[doc(hidden)]
    #[inline]
    pub fn api(&self) -> &'static Api {
        self.0.handle.api
    }

    /// The functions of OpenCL 2.0 if any device has them, or an error that says `feature` needs
    /// them.
    #[doc(hidden)]
    pub fn api_2_0(&self, feature: &str) -> Result<&'static Api2_0> {
        let devices = self.devices();
        let newest = devices.iter().max_by_key(|device| device.version());
        newest.unwrap_or(&devices[0]).api_2_0(feature)
    }
}

impl PartialEq for Context {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.as_raw() == other.as_raw()
    }
}

impl Eq for Context {}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("devices", &self.devices())
            .field("build_options", &self.build_options())
            .finish_non_exhaustive()
    }
}
