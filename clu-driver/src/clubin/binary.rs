//! The record of one device's binary.

use super::wire::{Reader, Writer, hash};
use super::{Fallback, Target};
use crate::{Findings, Verdict};

/// What a `.clubin` file says about the binary for one device.
#[derive(Clone, Debug)]
pub struct ClubinBinary {
    pub(super) target: Target,
    /// What a driver cannot tell from a binary.
    pub(crate) findings: Findings,
    pub(super) offset: usize,
    pub(super) length: usize,
    pub(super) checksum: u64,
}

impl ClubinBinary {
    /// The name of the platform.
    pub fn platform_name(&self) -> &str {
        &self.target.platform
    }

    /// The name of the device.
    pub fn device_name(&self) -> &str {
        &self.target.device
    }

    /// The version of the driver.
    pub fn driver_version(&self) -> &str {
        &self.target.driver_version
    }

    /// The binary's size in bytes.
    pub fn size(&self) -> usize {
        self.length
    }

    /// The log of the build that made it, as the driver wrote it.
    pub fn log(&self) -> &str {
        &self.findings.log
    }

    /// Whether the kernel at this index of [`Clubin::kernels`](crate::Clubin::kernels) exists on
    /// the device, with the interface that it was generated with.
    pub fn can_run(&self, kernel: usize) -> bool {
        matches!(self.findings.verdicts.get(kernel), Some(Verdict::Usable))
    }

    pub(super) fn bytes_in<'a>(&self, file: &'a [u8]) -> Result<&'a [u8], Fallback> {
        let rest = file.get(self.offset..).unwrap_or_default();
        rest.get(..self.length).ok_or_else(Fallback::malformed)
    }

    pub(super) fn check(&self, file: &[u8]) -> Result<(), Fallback> {
        if hash(self.bytes_in(file)?) != self.checksum {
            return Err(Fallback::damaged("a binary fails the checksum"));
        }
        Ok(())
    }

    pub(super) fn read(fields: &mut Reader<'_>) -> Result<Self, Fallback> {
        Ok(Self {
            target: Target::read(fields)?,
            offset: fields.size()?,
            length: fields.size()?,
            checksum: fields.u64()?,
            findings: Findings {
                options: fields.string()?,
                log: fields.string()?,
                verdicts: fields.list(|list| read_verdict(list.block()?))?,
            },
        })
    }

    pub(super) fn write(&self, out: &mut Writer) {
        self.target.write(out);
        out.u64(self.offset as u64);
        out.u64(self.length as u64);
        out.u64(self.checksum);
        out.string(&self.findings.options);
        out.string(&self.findings.log);
        out.list(&self.findings.verdicts, |out, verdict| {
            out.block(|out| write_verdict(out, verdict));
        });
    }
}

fn read_verdict(mut fields: Reader<'_>) -> Result<Verdict, Fallback> {
    match (fields.u8()?, fields.string()?) {
        (0, _) => Ok(Verdict::Usable),
        (1, _) => Ok(Verdict::Absent),
        (2, message) => Ok(Verdict::Mismatch(message)),
        _ => Err(Fallback::malformed()),
    }
}

fn write_verdict(out: &mut Writer, verdict: &Verdict) {
    let (number, message) = match verdict {
        Verdict::Usable => (0, ""),
        Verdict::Absent => (1, ""),
        Verdict::Mismatch(message) => (2, message.as_str()),
    };
    out.u8(number);
    out.string(message);
}
