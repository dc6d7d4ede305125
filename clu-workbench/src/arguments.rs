//! A kernel's arguments, made from words of the form `NAME=VALUE`.

use std::path::Path;

use clu::dynamic::model::{Access, ImageType, Parameter, ParameterKind, Type};
use clu::dynamic::{Call, Program};
use clu::tune::{Report, Tuner};
use clu::{Buffer, Error, ErrorKind, Event, Extent, Launch, Queue, Range, Result, Sampler};

use crate::element::Element;
use crate::images::{self, Image};
use crate::value::Value;
use crate::{Array, Format};

/// The work-items of a launch. What is not given is left to the contract and the driver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    /// The global size.
    pub range: Option<Extent>,
    /// The size of a work-group.
    pub local: Option<Extent>,
    /// The first global id. It counts only beside `range`.
    pub offset: Option<Extent>,
}

impl Shape {
    fn to_range(self) -> Option<Range> {
        let range = Range::new(self.range?);
        Some(self.offset.map_or(range, |it| range.offset(it)))
    }
}

/// All arguments of one kernel on the device, and what they held at first.
#[derive(Debug)]
pub struct Arguments<'a> {
    program: &'a Program,
    queue: &'a Queue,
    kernel: &'a str,
    shape: Shape,
    /// In the order of the parameters.
    slots: Vec<Slot<'a>>,
}

#[derive(Debug)]
struct Slot<'a> {
    position: usize,
    name: String,
    parameter: &'a Parameter,
    content: Content<'a>,
}

#[derive(Debug)]
enum Content<'a> {
    Value(Vec<u8>),
    Local(usize),
    Sampler(Sampler),
    Buffer(Array<'a>, Buffer<u8>),
    Image(Array<'a>, ImageType, Image),
}

impl<'a> Arguments<'a> {
    /// Makes the arguments that `words` describe, for the kernel as `queue` builds it.
    ///
    /// # Errors
    ///
    /// If the kernel does not build, or a word is missing, unknown or wrong.
    pub fn new(
        program: &'a Program,
        queue: &'a Queue,
        kernel: &'a str,
        words: &[String],
        shape: Shape,
    ) -> Result<Self> {
        Self::within(
            queue.device().max_allocation(),
            program,
            queue,
            kernel,
            words,
            shape,
        )
    }

    /// The same, but it refuses a buffer of more than `most_bytes`.
    pub(crate) fn within(
        most_bytes: u64,
        program: &'a Program,
        queue: &'a Queue,
        kernel: &'a str,
        words: &[String],
        shape: Shape,
    ) -> Result<Self> {
        let mut this = Self {
            program,
            queue,
            kernel,
            shape,
            slots: Vec::new(),
        };
        let call = program.call(queue, kernel)?;
        let mut waiting = this.pair(&call, words)?;
        // What has its own size comes first, since the others may be as large as it is.
        waiting.sort_by_key(|(_, _, text)| !text.contains([':', '.']));
        while !waiting.is_empty() {
            let (before, mut later) = (waiting.len(), Vec::new());
            for (position, name, text) in waiting {
                let parameter = &call.kernel().parameters[position];
                match this.make(position, &name, parameter, text, most_bytes)? {
                    Some(content) => this.slots.push(Slot {
                        position,
                        name,
                        parameter,
                        content,
                    }),
                    None => later.push((position, name, text)),
                }
            }
            if let Some((_, name, text)) = later.first().filter(|_| later.len() == before) {
                let message = format!(
                    "no contract says how large it is, so give a size, as in `{name}={text}:1024`"
                );
                return Err(this.refusal(name, message));
            }
            waiting = later;
        }
        this.slots.sort_by_key(|it| it.position);
        Ok(this)
    }

    /// The files that `words` name.
    pub fn files(words: &[String]) -> impl Iterator<Item = &Path> {
        let texts = words.iter().filter_map(|it| Some(it.split_once('=')?.1));
        let paths = texts.map(|it| Path::new(images::split_channel(it).0));
        paths.filter(|it| Format::of(it).is_some())
    }

    /// The position, name and text of each parameter that needs an argument.
    fn pair<'w>(
        &self,
        call: &Call<'_>,
        words: &'w [String],
    ) -> Result<Vec<(usize, String, &'w str)>> {
        let mut given = Vec::new();
        for word in words {
            let Some((name, text)) = word.split_once('=') else {
                let message = format!("`{word}` is not of the form NAME=VALUE");
                return Err(
                    Error::new(ErrorKind::InvalidArgument, message).with_kernel(self.kernel)
                );
            };
            if !call.parameters().any(|(_, own)| own == name) {
                let known = call.kernel().parameters.iter().find(|it| it.name == name);
                return Err(self.refusal(
                    name,
                    match known {
                        Some(it) if it.is_sized_by_contract => {
                            "its contract sizes it, so it takes no argument"
                        }
                        Some(_) => "this build lacks it",
                        None => "there is no such parameter",
                    },
                ));
            }
            if given.iter().any(|(own, _)| *own == name) {
                return Err(self.refusal(name, "it was given twice"));
            }
            given.push((name, text));
        }
        let pairs =
            call.parameters().map(
                |(position, name)| match given.iter().find(|it| it.0 == name) {
                    Some((_, text)) => Ok((position, name, *text)),
                    None => Err(self.refusal(&name, "it was given no argument")),
                },
            );
        pairs.collect()
    }

    /// `None` if its size is not known yet.
    fn make(
        &self,
        position: usize,
        name: &str,
        parameter: &Parameter,
        text: &str,
        most_bytes: u64,
    ) -> Result<Option<Content<'a>>> {
        let (model, queue, seed) = (self.program.model(), self.queue, position as u64);
        let wrong = |message: String| self.refusal(name, message);
        let named = |error: Error| error.with_kernel(self.kernel).with_parameter(name);
        let element = Element::new(model, parameter.data_type().unwrap_or(&Type::Void));
        Ok(Some(match parameter.kind {
            ParameterKind::Value(_) => {
                let value =
                    Value::parse(text, most_bytes).and_then(|it| it.into_bytes(&element, seed));
                Content::Value(value.map_err(wrong)?)
            }
            ParameterKind::Buffer(..) => {
                let mut value = Value::parse(text, most_bytes).map_err(wrong)?;
                if let Value::Pattern(_, shape @ None) = &mut value {
                    let extent =
                        self.call(queue)?
                            .extent(name, self.shape.to_range(), self.shape.local)?;
                    let Some(elements) = extent else {
                        return Ok(None);
                    };
                    *shape = Some(vec![elements]);
                }
                let array = value
                    .into_array(&element, seed, most_bytes)
                    .map_err(wrong)?;
                let buffer = queue.upload(&array.bytes).map_err(named)?;
                Content::Buffer(array, buffer)
            }
            ParameterKind::Image(ty, _) => {
                let like = self.slots.iter().find_map(|slot| match &slot.content {
                    Content::Image(pixels, ..) => Some(pixels),
                    _ => None,
                });
                let pixels =
                    images::pixels(model, ty, text, like, seed, most_bytes).map_err(wrong)?;
                let image = Image::upload(queue, ty, &pixels).map_err(named)?;
                Content::Image(pixels, ty, image)
            }
            ParameterKind::Local(_) => {
                let elements = text
                    .parse()
                    .map_err(|_| format!("`{text}` is no number of elements"));
                Content::Local(elements.map_err(wrong)?)
            }
            ParameterKind::Sampler => {
                let (coordinates, addressing, filter) = images::sampler(text).map_err(wrong)?;
                Content::Sampler(
                    queue
                        .sampler(coordinates, addressing, filter)
                        .map_err(named)?,
                )
            }
            ParameterKind::Pipe(..) | ParameterKind::Queue => {
                return Err(wrong(format!(
                    "only a host program can give a {}",
                    parameter.kind.bare()
                )));
            }
        }))
    }

    fn refusal(&self, name: &str, message: impl Into<String>) -> Error {
        let error = Error::new(ErrorKind::InvalidArgument, message);
        error.with_kernel(self.kernel).with_parameter(name)
    }

    fn call<'s>(&'s self, queue: &'s Queue) -> Result<Call<'s>> {
        let give = |call: Call<'s>, Slot { name, content, .. }: &'s Slot<'a>| match content {
            Content::Value(bytes) => call.value_bytes(name, bytes),
            Content::Local(elements) => call.local(name, *elements),
            Content::Sampler(sampler) => call.sampler(name, sampler),
            Content::Buffer(_, buffer) => call.buffer_bytes(name, buffer),
            Content::Image(_, _, image) => image.give(call, name),
        };
        Ok(self
            .slots
            .iter()
            .fold(self.program.call(queue, self.kernel)?, give))
    }

    fn with_launch<T>(
        &self,
        queue: &Queue,
        act: impl FnOnce(Launch<'_>) -> Result<T>,
    ) -> Result<T> {
        let call = self.call(queue)?;
        act(self
            .shape
            .local
            .into_iter()
            .fold(call.launch(self.shape.to_range())?, Launch::local))
    }

    /// Checks the contract, and gives the range that the driver would get.
    pub fn check(&self) -> Result<Range> {
        self.with_launch(self.queue, |launch| launch.check())
    }

    /// Enqueues the kernel on `queue`, which has the same context.
    ///
    /// # Safety
    /// See [what a launch promises](clu::Kernel#what-a-launch-promises).
    pub unsafe fn enqueue(&self, queue: &Queue) -> Result<Event> {
        // SAFETY: the caller vouches for the kernel.
        self.with_launch(queue, |launch| unsafe { launch.enqueue(&[]) })
    }

    /// Searches for the quickest settings and work-group size.
    ///
    /// # Safety
    /// That of [`Launch::tune`].
    pub unsafe fn tune(&self, tuner: &Tuner<'_>) -> Result<Report> {
        // SAFETY: the caller vouches for the kernel.
        self.with_launch(self.queue, |launch| unsafe { launch.tune(tuner) })
    }

    pub(crate) fn has_empty_buffer(&self) -> bool {
        let mut contents = self.slots.iter().map(|it| &it.content);
        contents.any(|it| matches!(it, Content::Buffer(_, buffer) if buffer.is_empty()))
    }

    /// Gives every buffer and image the contents that it had at first.
    pub fn reset(&mut self) -> Result<()> {
        self.reset_with_tail("", &[])
    }

    /// The same, with `tail` after the last element of the buffer `name`.
    pub(crate) fn reset_with_tail(&mut self, name: &str, tail: &[u8]) -> Result<()> {
        for slot in &mut self.slots {
            match &mut slot.content {
                Content::Buffer(array, buffer) if slot.name == name => {
                    *buffer = self.queue.upload(&[&array.bytes, tail].concat())?
                }
                Content::Buffer(array, buffer) => *buffer = self.queue.upload(&array.bytes)?,
                Content::Image(pixels, ty, image) => {
                    *image = Image::upload(self.queue, *ty, pixels)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The name and contents of each buffer and image that the kernel may write, once it has ended.
    pub fn outputs(&self) -> Result<Vec<(String, Array<'a>)>> {
        let mut outputs = Vec::new();
        for slot in self
            .slots
            .iter()
            .filter(|it| it.parameter.access() != Some(Access::ReadOnly))
        {
            let (first, mut bytes) = match &slot.content {
                Content::Buffer(array, buffer) => (array, self.queue.download(buffer)?),
                Content::Image(pixels, _, image) => (pixels, image.download(self.queue, pixels)?),
                _ => continue,
            };
            bytes.truncate(first.bytes.len());
            let (element, shape) = (first.element.clone(), first.shape.clone());
            outputs.push((
                slot.name.clone(),
                Array {
                    element,
                    shape,
                    bytes,
                },
            ));
        }
        Ok(outputs)
    }
}
