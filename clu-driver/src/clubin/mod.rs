//! The `.clubin` container: a header, an index of records, then the drivers' binaries.

mod binary;
mod fallback;
mod header;
mod kernel;
mod load;
mod read;
mod target;
mod wire;
mod write;

use std::fs;
use std::path::Path;

pub use binary::ClubinBinary;
pub use fallback::{Fallback, FallbackKind};
pub(crate) use target::Target;
pub use write::ClubinWriter;

use crate::{Error, ErrorKind, KernelInfo, Result};

const PROGRAM_RECORD: u32 = 1;
const KERNEL_RECORD: u32 = 2;
const BINARY_RECORD: u32 = 3;
const COMBINATION_RECORD: u32 = 4;

/// What a `.clubin` file says about its program. Reading one needs no device.
#[derive(Clone, Debug)]
pub struct Clubin {
    name: String,
    standard: String,
    key: BuildKey,
    kernels: Vec<KernelInfo>,
    descriptions: Vec<String>,
    binaries: Vec<ClubinBinary>,
    /// The files that are nested in it.
    others: Vec<Self>,
}

/// What went into a build, apart from the device.
#[derive(Clone, Debug)]
pub(crate) struct BuildKey {
    options: String,
    source_length: u64,
    source_hash: u64,
    /// Of the source and the options together.
    pub hash: u64,
}

impl BuildKey {
    pub fn new(source: &[u8], options: &str) -> Self {
        let source_hash = wire::hash(source);
        Self {
            options: options.into(),
            source_length: source.len() as u64,
            source_hash,
            hash: wire::hash_after(source_hash, options.as_bytes()),
        }
    }

    fn has_source_of(&self, other: &Self) -> bool {
        (self.source_length, self.source_hash) == (other.source_length, other.source_hash)
    }
}

impl Clubin {
    /// Reads and checks the file's header and index, but none of its binaries.
    ///
    /// # Errors
    ///
    /// The file cannot be read, is damaged, or is not a `.clubin` of a known version.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        read::index_of_file(path).map_err(|fault| fault.of(path.display()).into())
    }

    /// Reads a whole file from memory, and checks every byte of it.
    ///
    /// # Errors
    ///
    /// The bytes are damaged, or are not a `.clubin` of a known version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        read::whole(bytes).map_err(|fault| fault.of("the .clubin").into())
    }

    /// Reads a whole file, and checks every byte of it.
    ///
    /// # Errors
    ///
    /// Those of [`open`](Self::open), or a binary is damaged.
    pub fn verify(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let clubin = read_file(path).and_then(|bytes| read::whole(&bytes));
        clubin.map_err(|fault| fault.of(path.display()).into())
    }

    /// The name of the program's main file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The language version that the program was generated for, such as `CL1.2`.
    pub fn standard(&self) -> &str {
        &self.standard
    }

    /// The driver options that it was compiled with.
    pub fn options(&self) -> &str {
        &self.key.options
    }

    /// The hash of the bundled source and the options.
    pub fn hash(&self) -> u64 {
        self.key.hash
    }

    /// The kernels, in order of definition.
    pub fn kernels(&self) -> &[KernelInfo] {
        &self.kernels
    }

    /// The kernel of this name.
    pub fn kernel(&self, name: &str) -> Option<&KernelInfo> {
        self.kernels.iter().find(|kernel| kernel.name() == name)
    }

    /// The JSON object that `clu inspect --json` gives for the kernel of this name. The entries
    /// that a running program saves in the cache have none.
    pub fn kernel_json(&self, name: &str) -> Option<&str> {
        let index = self.kernels.iter().position(|k| k.name() == name)?;
        Some(self.descriptions[index].as_str()).filter(|text| !text.is_empty())
    }

    /// One binary for each device.
    pub fn binaries(&self) -> &[ClubinBinary] {
        &self.binaries
    }

    /// Each combination of the program's choices that the file holds, with its own options, kernels
    /// and binaries. This one comes first.
    pub fn combinations(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.others)
    }

    /// The binary in `file` that stands for this build, once every byte has passed its checksum.
    pub(crate) fn find<'a>(
        file: &'a [u8],
        key: &BuildKey,
        kernels: &[KernelInfo],
        target: &Target,
    ) -> Result<(ClubinBinary, &'a [u8]), Fallback> {
        let mut clubin = read::whole(file)?;
        if let Some(at) = clubin.others.iter().position(|it| it.key.hash == key.hash) {
            clubin = clubin.others.swap_remove(at);
        }
        clubin.check_build(key, kernels)?;
        let mut binaries = clubin.binaries.into_iter();
        let Some(binary) = binaries.find(|binary| binary.target == *target) else {
            let message = format!(
                "it has no binary for {} with driver {} and its present settings",
                target.device, target.driver_version
            );
            return Err(Fallback::new(FallbackKind::Device, message));
        };
        let bytes = binary.bytes_in(file)?;
        Ok((binary, bytes))
    }

    fn check_build(&self, key: &BuildKey, kernels: &[KernelInfo]) -> Result<(), Fallback> {
        let own = &self.key;
        if !own.has_source_of(key) {
            let message = "it was compiled from another source";
            return Err(Fallback::new(FallbackKind::Source, message));
        }
        if own.hash != key.hash {
            let (found, wanted) = (&own.options, &key.options);
            let message = format!("it was compiled with `{found}`, not with `{wanted}`");
            return Err(Fallback::new(FallbackKind::Options, message));
        }
        // The verdicts hold only for the interfaces that they were reached on.
        if !self
            .kernels
            .iter()
            .map(kernel::recorded)
            .eq(kernels.iter().map(kernel::recorded))
        {
            let message = "it was compiled for other kernel interfaces";
            return Err(Fallback::new(FallbackKind::Source, message));
        }
        Ok(())
    }
}

/// The bytes of a file that should be a `.clubin`.
fn read_file(path: &Path) -> Result<Vec<u8>, Fallback> {
    read::check_is_file(path)?;
    fs::read(path).map_err(Fallback::unreadable)
}

impl From<Fallback> for Error {
    fn from(fault: Fallback) -> Self {
        let kind = match fault.kind() {
            FallbackKind::Unreadable => ErrorKind::Io,
            _ => ErrorKind::InvalidClubin,
        };
        Self::new(kind, fault.to_string())
    }
}
