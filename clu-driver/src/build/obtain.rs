//! The order in which a program is sought: a `.clubin` that is offered, the cache, the source.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use super::origin::{Origin, Provenance};
use crate::cache::{self, Cache};
use crate::clubin::{BuildKey, Target};
use crate::{
    BuiltProgram, Clubin, ClubinWriter, Combination, Context, Device, Error, ErrorKind, Fallback,
    FallbackKind, ProgramInfo, Result, debug,
};

/// A `.clubin` file that the user vouches for.
#[derive(Clone)]
pub(crate) struct Offer<'a> {
    name: String,
    bytes: Arc<Result<Cow<'a, [u8]>, Fallback>>,
}

impl<'a> Offer<'a> {
    /// # Safety
    ///
    /// If the checksums of `bytes` hold, its binaries and verdicts must be what they claim.
    pub unsafe fn new(name: impl Display, bytes: Result<Cow<'a, [u8]>, Fallback>) -> Self {
        Self {
            name: name.to_string(),
            bytes: Arc::new(bytes),
        }
    }

    pub(super) fn to_kept(&self) -> Offer<'static> {
        let bytes = (*self.bytes).clone().map(|bytes| bytes.into_owned().into());
        Offer {
            name: self.name.clone(),
            bytes: Arc::new(bytes),
        }
    }
}

/// One program, for one device.
pub(super) struct Request<'a, 'p> {
    context: &'a Context,
    device: &'a Device,
    combination: Combination<'p>,
    key: BuildKey,
    target: Target,
}

impl<'a, 'p> Request<'a, 'p> {
    pub fn new(
        context: &'a Context,
        device: &'a Device,
        combination: Combination<'p>,
    ) -> Result<Self> {
        Ok(Self {
            context,
            device,
            key: BuildKey::new(&combination.source(), combination.options()),
            combination,
            target: Target::of(device)?,
        })
    }

    #[cold]
    pub fn obtain(&self, offer: Option<&Offer<'_>>) -> Result<BuiltProgram<'p>> {
        let start = Instant::now();
        let built = self.seek(offer)?;
        let kind = match built.info.origin() {
            Origin::Source => "build",
            Origin::Cache => "cache hit",
            Origin::Clubin => "precompiled",
        };
        debug::count(kind, self.combination.program().name(), start.elapsed(), 0);
        Ok(built)
    }

    fn seek(&self, offer: Option<&Offer<'_>>) -> Result<BuiltProgram<'p>> {
        let loaded = offer.map(|offer| {
            let bytes = offer.bytes.as_deref().map_err(Fallback::clone);
            // SAFETY: whoever made the offer vouches for it.
            let built = bytes.and_then(|bytes| unsafe { self.restore(bytes) });
            built.map_err(|fault| fault.of(&offer.name))
        });
        match loaded.transpose() {
            Ok(Some(built)) => Ok(marked(built, Origin::Clubin, None)),
            other => {
                let mut built = self.through_cache()?;
                built.info.provenance.fallback = other.err();
                Ok(built)
            }
        }
    }

    fn through_cache(&self) -> Result<BuiltProgram<'p>> {
        let from_source =
            || BuiltProgram::compile(self.context, self.device, self.combination.clone());
        let cache = match self.cache() {
            Ok(cache) => cache,
            Err(reason) => return Ok(marked(from_source()?, Origin::Source, Some(reason))),
        };
        let name = self.entry_name();
        let entry = cache.read(&name).map_err(Fallback::unreadable).transpose();
        // SAFETY: only this user can write to the cache, and entries are saved from real builds.
        let fault = match entry.map(|bytes| unsafe { self.restore(&bytes?) }) {
            Some(Ok(built)) => {
                cache.touch(&name);
                return Ok(marked(built, Origin::Cache, None));
            }
            Some(Err(fault)) => Some(fault.of(cache.path(&name).display()).to_string()),
            None => None,
        };
        let built = from_source()?;
        let is_replacing = fault.is_some() && cache.remove(&name);
        let saved = cache::wants_saving(&self.target.platform, is_replacing)
            .and_then(|()| self.save(&cache, &built, Vec::new()));
        Ok(marked(built, Origin::Source, fault.or(saved.err())))
    }

    /// # Safety
    ///
    /// That of [`Offer::new`].
    unsafe fn restore(&self, file: &[u8]) -> Result<BuiltProgram<'p>, Fallback> {
        let (context, device, combination) = (self.context, self.device, self.combination.clone());
        let (binary, bytes) = Clubin::find(
            file,
            &self.key,
            combination.program().kernels(),
            &self.target,
        )?;
        // SAFETY: the checksums hold, and the binary is of this source, options and device.
        unsafe { BuiltProgram::restore(context, device, combination, bytes, binary.findings) }
            .map_err(|error| {
                let message = format!("the driver refused its binary: {error}");
                Fallback::new(FallbackKind::Refused, message)
            })
    }

    fn cache(&self) -> Result<Cache, String> {
        let cache = Cache::open()?;
        cache::check_options(self.combination.options()).map(|()| cache)
    }

    fn entry_name(&self) -> String {
        cache::entry_name(self.key.hash, self.target.hash())
    }

    fn save(
        &self,
        cache: &Cache,
        built: &BuiltProgram<'_>,
        kernel_json: Vec<String>,
    ) -> Result<PathBuf, String> {
        let name = self.entry_name();
        let path = cache.path(&name);
        let failed = |error: &dyn Display| format!("cannot save {}: {error}", path.display());
        let mut file = ClubinWriter::with_key(self.combination.program(), self.key.clone())
            .with_kernel_json(kernel_json);
        file.add(built).map_err(|error| failed(&error))?;
        let written = cache.write(&name, &file.finish());
        written.map_err(|error| failed(&error))?;
        Ok(path)
    }
}

fn marked(mut built: BuiltProgram<'_>, origin: Origin, note: Option<String>) -> BuiltProgram<'_> {
    built.info.provenance = Provenance {
        origin,
        fallback: None,
        cache_note: note,
    };
    built
}

/// Saves `built` to the cache, whatever that costs, and gives the entry's path. `kernel_json` is as
/// for [`ClubinWriter::with_kernel_json`].
///
/// The entry is for the source and options that `built` has, whichever program is named: a later
/// launch would otherwise run another binary than its own.
///
/// # Errors
///
/// There is no cache, or the entry cannot be made or written.
pub fn save_in_cache(
    context: &Context,
    _program: &ProgramInfo,
    built: &BuiltProgram<'_>,
    kernel_json: Vec<String>,
) -> Result<PathBuf> {
    let request = Request::new(context, built.info().device(), built.combination().clone())?;
    let saved = (request.cache()).and_then(|cache| request.save(&cache, built, kernel_json));
    saved.map_err(|reason| Error::new(ErrorKind::Io, reason))
}
