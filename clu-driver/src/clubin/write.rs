//! Writing a file.

use std::mem;

use super::header::Header;
use super::wire::{Writer, hash};
use super::{
    BINARY_RECORD, BuildKey, COMBINATION_RECORD, Clubin, ClubinBinary, Fallback, KERNEL_RECORD,
    PROGRAM_RECORD, Target, kernel, read,
};
use crate::{BuiltProgram, Findings, ProgramInfo, Result};

/// Puts together the `.clubin` file of one program under one set of options.
///
/// A file holds several combinations of a program's choices: write each with a writer of its own
/// that [keeps](Self::keep_binaries_of) what the one before it has written.
#[derive(Debug)]
pub struct ClubinWriter<'a> {
    program: &'a ProgramInfo,
    /// The first is the outer file.
    parts: Vec<Part>,
    /// Which of them is being written.
    own: usize,
}

/// One combination.
#[derive(Debug)]
struct Part {
    index: Clubin,
    /// The bytes of each of its binaries.
    binaries: Vec<Vec<u8>>,
}

impl<'a> ClubinWriter<'a> {
    /// Starts a file with no binary. `options` are all that the driver is given.
    pub fn new(program: &'a ProgramInfo, options: &str) -> Self {
        Self::with_key(program, BuildKey::new(program.source(), options))
    }

    pub(crate) fn with_key(program: &'a ProgramInfo, key: BuildKey) -> Self {
        let index = Clubin {
            name: program.name().into(),
            standard: program.standard().into(),
            key,
            kernels: program.kernels().into(),
            descriptions: Vec::new(),
            binaries: Vec::new(),
            others: Vec::new(),
        };
        let binaries = Vec::new();
        Self {
            program,
            parts: vec![Part { index, binaries }],
            own: 0,
        }
    }

    /// Gives each kernel, in order, its text for [`Clubin::kernel_json`](crate::Clubin::kernel_json).
    #[must_use]
    pub fn with_kernel_json(mut self, descriptions: Vec<String>) -> Self {
        self.parts[self.own].index.descriptions = descriptions;
        self
    }

    /// Takes over the binaries of an earlier file, and its other combinations if the program has
    /// choices.
    ///
    /// # Errors
    ///
    /// Why that file is not one of this program under these options.
    pub fn keep_binaries_of(&mut self, file: &[u8]) -> Result<(), Fallback> {
        let mut first = read::whole(file)?;
        let others = mem::take(&mut first.others);
        let key = self.parts[self.own].index.key.clone();
        let is_sibling = |it: &Clubin| {
            !self.program.choices().is_empty()
                && it.key.has_source_of(&key)
                && it.key.hash != key.hash
        };
        let mut earlier = Vec::new();
        for index in [first].into_iter().chain(others) {
            if !is_sibling(&index) {
                index.check_build(&key, self.program.kernels())?;
            }
            let binaries = index
                .binaries
                .iter()
                .map(|it| Ok(it.bytes_in(file)?.to_vec()));
            let binaries = binaries.collect::<Result<_, Fallback>>()?;
            earlier.push(Part { index, binaries });
        }
        let own = self.parts.remove(self.own);
        let place = earlier.iter().position(|it| it.index.key.hash == key.hash);
        let same = place.map(|at| earlier.remove(at));
        self.own = place.unwrap_or(earlier.len());
        earlier.insert(self.own, own);
        self.parts = earlier;
        if let Some(part) = same {
            for (binary, bytes) in part.index.binaries.into_iter().zip(part.binaries) {
                self.insert(binary.target, binary.findings, bytes);
            }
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
        let Part { index, binaries } = &mut self.parts[self.own];
        match index
            .binaries
            .iter()
            .position(|it| it.target == binary.target)
        {
            Some(at) => (index.binaries[at], binaries[at]) = (binary, bytes),
            None => {
                index.binaries.push(binary);
                binaries.push(bytes);
            }
        }
    }

    /// The bytes of the file.
    pub fn finish(mut self) -> Vec<u8> {
        let outer = self.parts.remove(0);
        let nested = self.parts.into_iter();
        let nested: Vec<_> = nested
            .map(|it| (it.index.key.hash, it.finish(&[])))
            .collect();
        outer.finish(&nested)
    }
}

impl Part {
    /// `nested` has the build hash and the bytes of each further combination.
    fn finish(mut self, nested: &[(u64, Vec<u8>)]) -> Vec<u8> {
        // The index holds offsets, but its length does not depend on them.
        let mut end = Header::LENGTH + self.records(nested, 0).len();
        for binary in &mut self.index.binaries {
            binary.offset = end;
            end += binary.length;
        }
        let index = self.records(nested, end);
        end += nested.iter().map(|(_, bytes)| bytes.len()).sum::<usize>();
        let header = Header {
            kernel_count: self.index.kernels.len() as u32,
            file_length: end as u64,
            index_length: index.len(),
            build_hash: self.index.key.hash,
            index_checksum: hash(&index),
        };
        let mut out = Writer(Vec::with_capacity(end));
        header.write(&mut out);
        out.0.extend_from_slice(&index);
        for bytes in self.binaries.iter().chain(nested.iter().map(|(_, it)| it)) {
            out.0.extend_from_slice(bytes);
        }
        out.0
    }

    fn records(&self, nested: &[(u64, Vec<u8>)], mut offset: usize) -> Vec<u8> {
        let (clubin, mut out) = (&self.index, Writer::default());
        out.u32(PROGRAM_RECORD);
        out.block(|out| {
            out.string(&clubin.name);
            out.string(&clubin.standard);
            out.string(&clubin.key.options);
            out.u64(clubin.key.source_length);
            out.u64(clubin.key.source_hash);
        });
        for (index, info) in clubin.kernels.iter().enumerate() {
            out.u32(KERNEL_RECORD);
            out.block(|out| {
                kernel::write(out, info);
                out.string(clubin.descriptions.get(index).map_or("", String::as_str));
            });
        }
        for binary in &clubin.binaries {
            out.u32(BINARY_RECORD);
            out.block(|out| binary.write(out));
        }
        for (build_hash, bytes) in nested {
            out.u32(COMBINATION_RECORD);
            out.block(|out| {
                out.u64(*build_hash);
                out.u64(offset as u64);
                out.u64(bytes.len() as u64);
            });
            offset += bytes.len();
        }
        out.0
    }
}
