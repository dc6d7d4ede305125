//! A kernel and its arguments by name.

use std::fmt;

use clu_driver::{BuiltKernel, Combination};

use super::argument::{Argument, mismatch};
use super::{Program, model};
use crate::{
    AnyBuffer, Arguments, Buffer, Checker, DeviceQueue, Error, Image, KernelLimits, Launch, Local,
    ParameterKind, Pipe, Pod, Queue, Range, Result, Sampler, invalid, launch, sys,
};

/// A kernel as one queue has built it, with the arguments so far. [`Program::call`] starts one.
///
/// The first wrong argument fails the launch, so the methods that take one return no result. An
/// argument replaces an earlier one of the same name.
#[must_use]
pub struct Call<'a> {
    program: &'a Program,
    queue: &'a Queue,
    index: usize,
    pub(super) kernel: &'a model::Kernel,
    pub(super) built: &'a BuiltKernel<'static>,
    pub(super) combination: &'a Combination<'static>,
    pub(super) arguments: Vec<Option<Argument<'a>>>,
    error: Option<Error>,
}

impl<'a> Call<'a> {
    pub(super) fn new(program: &'a Program, queue: &'a Queue, index: usize) -> Result<Self> {
        let build = queue
            .context()
            .program_of_kernel(program.info, index, queue.device())?;
        let variant = program.model.variants.get(build.combination().variant());
        let kernel = &variant.map_or(&program.model.kernels, |it| &it.kernels)[index];
        Ok(Self {
            program,
            queue,
            index,
            kernel,
            built: build.kernel(index)?,
            combination: build.combination(),
            arguments: kernel.parameters.iter().map(|_| None).collect(),
            error: None,
        })
    }

    /// The kernel, with the types and the contract of this build's variant.
    pub fn kernel(&self) -> &'a model::Kernel {
        self.kernel
    }

    /// What the device allows the kernel.
    pub fn limits(&self) -> KernelLimits {
        KernelLimits::of(self.built)
    }

    /// The parameters that need an argument, each with its position and name. They are those that
    /// this build has, without local memory that the contract sizes. One that the source does not
    /// name is `arg` and its position.
    pub fn parameters(&self) -> impl Iterator<Item = (usize, String)> {
        let is_sized = |at: usize| self.kernel.parameters[at].is_sized_by_contract;
        let needed =
            (0..self.arguments.len()).filter(move |at| !self.built.lacks(*at) && !is_sized(*at));
        needed.map(|at| (at, self.name(at)))
    }

    pub(super) fn name(&self, position: usize) -> String {
        match self.kernel.parameters[position].name.as_str() {
            "" => format!("arg{position}"),
            name => name.to_owned(),
        }
    }

    /// Gives a number, vector, enum or struct. Of your own struct, only the size can be checked.
    pub fn value<T: Pod>(self, name: &str, value: T) -> Self {
        let argument = Argument::Value(bytemuck::bytes_of(&value).to_vec());
        self.give(name, ParameterKind::Value, mismatch::<T>, argument)
    }

    /// Gives a value as bytes, which are laid out as the [model](Program::model) says.
    pub fn value_bytes(self, name: &str, bytes: &[u8]) -> Self {
        self.give(
            name,
            ParameterKind::Value,
            any,
            Argument::Value(bytes.to_vec()),
        )
    }

    /// Gives a buffer, which the kernel may write unless the parameter is `const`.
    pub fn buffer<T: Pod>(self, name: &str, buffer: &'a Buffer<T>) -> Self {
        self.give(
            name,
            ParameterKind::Buffer,
            mismatch::<T>,
            Argument::Buffer(buffer),
        )
    }

    /// Gives a buffer whose bytes are taken for the parameter's elements, whatever its own are.
    pub fn buffer_bytes(self, name: &str, buffer: &'a dyn AnyBuffer) -> Self {
        self.give(name, ParameterKind::Buffer, any, Argument::Buffer(buffer))
    }

    /// Gives local memory for this many of the parameter's elements; bytes, for `void`.
    pub fn local(self, name: &str, elements: usize) -> Self {
        let parameters = self.built.info().parameters();
        let size = self
            .position(name)
            .map_or(1, |at| parameters[at].size().max(1));
        let local = Local::<u8>::new(elements.saturating_mul(size as usize));
        let argument = Argument::Other(Box::new(move |it| _ = it.local(local)));
        self.give(name, ParameterKind::Local, any, argument)
    }

    /// Gives an image.
    pub fn image(self, name: &str, image: &'a impl Image) -> Self {
        self.give(name, ParameterKind::Image, any, Argument::Image(image))
    }

    /// Gives a sampler.
    pub fn sampler(self, name: &str, sampler: &'a Sampler) -> Self {
        let argument = Argument::Other(Box::new(|it| _ = it.sampler(sampler)));
        self.give(name, ParameterKind::Sampler, any, argument)
    }

    /// Gives either end of a pipe.
    pub fn pipe<T: Pod>(self, name: &str, pipe: &'a Pipe<T>) -> Self {
        let argument = Argument::Other(Box::new(|it| _ = it.pipe(pipe)));
        self.give(name, ParameterKind::Pipe, mismatch::<T>, argument)
    }

    /// Gives a `queue_t`.
    pub fn queue(self, name: &str, queue: &'a DeviceQueue) -> Self {
        let argument = Argument::Other(Box::new(|it| _ = it.queue(queue)));
        self.give(name, ParameterKind::Queue, any, argument)
    }

    /// Enqueues it over the range that its contract states. It does not wait.
    ///
    /// # Safety
    /// See [what a launch promises](crate::Kernel#what-a-launch-promises).
    pub unsafe fn run(&self) -> Result<()> {
        // SAFETY: the caller vouches for the kernel.
        unsafe { self.launch(None)?.submit() }
    }

    /// Enqueues it over `range`. It does not wait.
    ///
    /// # Safety
    /// See [what a launch promises](crate::Kernel#what-a-launch-promises).
    pub unsafe fn run_over(&self, range: impl Into<Range>) -> Result<()> {
        // SAFETY: the caller vouches for the kernel.
        unsafe { self.launch(Some(range.into()))?.submit() }
    }

    /// A launch over `range`, or else the contract's: to check it, or to take and give events.
    ///
    /// # Errors
    ///
    /// If an argument is missing, or has a wrong name, kind or type.
    pub fn launch(&self, range: Option<Range>) -> Result<Launch<'_>> {
        let launch = self.launch_as(self, range)?;
        match self
            .parameters()
            .find(|(at, _)| self.arguments[*at].is_none())
        {
            Some((_, name)) => Err(self.refusal(&name, "it was given no argument".into())),
            None => Ok(launch),
        }
    }

    pub(super) fn launch_as<'s>(
        &'s self,
        call: &'s dyn launch::Call,
        range: Option<Range>,
    ) -> Result<Launch<'s>> {
        self.error.clone().map_or(Ok(()), Err)?;
        let has_contract = !self.kernel.contract.is_empty();
        Ok(Launch::of(
            self.program.info,
            self.index,
            call,
            has_contract,
            self.queue,
            range,
        ))
    }

    pub(super) fn position(&self, name: &str) -> Result<usize> {
        let found = (0..self.arguments.len()).find(|at| self.name(*at) == name);
        found.ok_or_else(|| {
            let message = format!("there is none in `{}`", self.kernel.signature());
            self.refusal(name, message)
        })
    }

    fn refusal(&self, parameter: &str, message: String) -> Error {
        let error = invalid(sys::CL_INVALID_ARG_VALUE, message);
        error
            .with_kernel(&self.kernel.name)
            .with_parameter(parameter)
    }

    fn give(
        mut self,
        name: &str,
        kind: ParameterKind,
        mismatch: fn(&model::Program, &model::Type) -> Option<String>,
        argument: Argument<'a>,
    ) -> Self {
        let position = self.position(name).and_then(|at| {
            let parameter = &self.kernel.parameters[at];
            let fault = match parameter.kind.bare() {
                own if own != kind => Some(format!(
                    "it is of kind {own:?}, but the argument is of kind {kind:?}"
                )),
                _ if parameter.is_sized_by_contract => {
                    Some("its contract sizes it, so it takes no argument".into())
                }
                _ => parameter
                    .data_type()
                    .and_then(|ty| mismatch(&self.program.model, ty)),
            };
            fault.map_or(Ok(at), |message| Err(self.refusal(name, message)))
        });
        match position {
            Ok(at) => self.arguments[at] = Some(argument),
            Err(error) => _ = self.error.get_or_insert(error),
        }
        self
    }
}

fn any(_: &model::Program, _: &model::Type) -> Option<String> {
    None
}

impl launch::Call for Call<'_> {
    fn set(&self, arguments: &mut Arguments<'_>) {
        for (argument, parameter) in self.arguments.iter().zip(&self.kernel.parameters) {
            match argument {
                Some(Argument::Value(bytes)) => _ = arguments.bytes(bytes),
                Some(Argument::Buffer(buffer)) => _ = arguments.buffer(*buffer),
                Some(Argument::Image(image)) => image.set(arguments),
                Some(Argument::Other(set)) => set(arguments),
                None if parameter.is_sized_by_contract => _ = arguments.local_by_contract(),
                None => _ = arguments.absent(),
            }
        }
    }

    fn check(&self, checker: &mut Checker<'_>) -> Result<()> {
        self.pass_clauses(checker)
    }
}

impl fmt::Debug for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Call")
            .field("kernel", &self.kernel.name)
            .finish_non_exhaustive()
    }
}
