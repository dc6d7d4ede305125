//! Writing a file.

use super::header::Header;
use super::wire::{Writer, hash};
use super::{
    BINARY_RECORD, BuildKey, ClubinBinary, Fallback, KERNEL_RECORD, PROGRAM_RECORD, Target, kernel,
    read,
};
use crate::{BuiltProgram, Findings, ProgramInfo, Result};

/// Puts together the `.clubin` file of one program under one set of options.
#[derive(Debug)]
pub struct ClubinWriter<'a> {
    program: &'a ProgramInfo,
    key: BuildKey,
    descriptions: Vec<String>,
    binaries: Vec<(ClubinBinary, Vec<u8>)>,
}

impl<'a> ClubinWriter<'a> {
    /// Starts a file with no binary. `options` are all that the driver is given.
    pub fn new(program: &'a ProgramInfo, options: &str) -> Self {
        Self {
            program,
            key: BuildKey::new(program, options),
            descriptions: Vec::new(),
            binaries: Vec::new(),
        }
    }

    /// Gives each kernel, in order, its text for [`Clubin::kernel_json`](crate::Clubin::kernel_json).
    #[must_use]
    pub fn with_kernel_json(mut self, descriptions: Vec<String>) -> Self {
        self.descriptions = descriptions;
        self
    }

    /// Takes over the binaries of an earlier file.
    ///
    /// # Errors
    ///
    /// Why that file is not one of this program under these options.
    pub fn keep_binaries_of(&mut self, file: &[u8]) -> Result<(), Fallback> {
        let earlier = read::whole(file)?;
        earlier.check_build(&self.key, self.program.kernels())?;
        for binary in earlier.binaries {
            let bytes = binary.bytes_in(file)?.to_vec();
            self.insert(binary.target, binary.findings, bytes);
        }
        Ok(())
    }

    /// Verifies every kernel of a build of the program, and adds its binary in place of any for
    /// the same device and driver.
    ///
    /// # Errors
    ///
    /// The driver gives no binary.
    pub fn add(&mut self, built: &BuiltProgram<'_>) -> Result<()> {
        let target = Target::of(built.info().device())?;
        self.insert(target, built.findings()?, built.binary()?);
        Ok(())
    }

    pub(super) fn insert(&mut self, target: Target, findings: Findings, bytes: Vec<u8>) {
        let binary = ClubinBinary {
            target,
            findings,
            offset: 0,
            length: bytes.len(),
            checksum: hash(&bytes),
        };
        let mut known = self.binaries.iter_mut();
        match known.find(|(known, _)| known.target == binary.target) {
            Some(place) => *place = (binary, bytes),
            None => self.binaries.push((binary, bytes)),
        }
    }

    /// The bytes of the file.
    pub fn finish(mut self) -> Vec<u8> {
        // The index holds the binaries' offsets, but its length does not depend on them.
        let mut end = Header::LENGTH + self.index().len();
        for (binary, _) in &mut self.binaries {
            binary.offset = end;
            end += binary.length;
        }
        let index = self.index();
        let header = Header {
            kernel_count: self.program.kernels().len() as u32,
            file_length: end as u64,
            index_length: index.len(),
            build_hash: self.key.hash,
            index_checksum: hash(&index),
        };
        let mut out = Writer(Vec::with_capacity(end));
        header.write(&mut out);
        out.0.extend_from_slice(&index);
        for (_, bytes) in &self.binaries {
            out.0.extend_from_slice(bytes);
        }
        out.0
    }

    fn index(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.u32(PROGRAM_RECORD);
        out.block(|out| {
            out.string(self.program.name());
            out.string(self.program.standard());
            out.string(&self.key.options);
            out.u64(self.key.source_length);
            out.u64(self.key.source_hash);
        });
        for (index, info) in self.program.kernels().iter().enumerate() {
            out.u32(KERNEL_RECORD);
            out.block(|out| {
                kernel::write(out, info);
                out.string(self.descriptions.get(index).map_or("", String::as_str));
            });
        }
        for (binary, _) in &self.binaries {
            out.u32(BINARY_RECORD);
            out.block(|out| binary.write(out));
        }
        out.0
    }
}
