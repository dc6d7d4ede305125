//! `clu cache`.

use clap::{Args, Subcommand};

use crate::{Result, terminal};

const EXAMPLES: &str = "\
Examples:
  du -h \"$(clu cache dir)\"
  clu cache clear

CLU_CACHE_DIR names another folder, or turns the cache `off`. CLU_CACHE_SIZE bounds it [256M].";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Cache {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Print the cache folder
    Dir,
    /// Remove the cache's files, and nothing else in its folder
    Clear,
}

impl Cache {
    pub fn run(self) -> Result {
        match self.action {
            Action::Dir => {
                let folder = clu_driver::cache_dir()?;
                terminal::print([folder.as_os_str().as_encoded_bytes(), b"\n"].concat())
            }
            Action::Clear => {
                let sizes = clu_driver::clear_cache()?;
                let (count, bytes) = (sizes.len(), sizes.iter().sum::<u64>());
                let files = if count == 1 { "file" } else { "files" };
                terminal::note(&format!("removed {count} {files}, {bytes} bytes"));
                Ok(())
            }
        }
    }
}
