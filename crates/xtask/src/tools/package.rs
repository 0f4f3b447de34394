//! The order in which a tool is sought: on `PATH`, in the cache, and then from each of its sources.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::download::Archive;
use crate::files;
use crate::shell::{Run, Shell};

/// A tool that has a folder of its own in the cache.
pub(super) struct Package<'a> {
    /// Its folder, whose name holds its version.
    pub(super) folder: PathBuf,
    /// Whether the shell finds a version of it that will do.
    pub(super) works: &'a dyn Fn(&Shell) -> bool,
    /// Its conda-forge packages, if it has any.
    pub(super) conda: &'a [&'a str],
    /// Its makers' build for this machine, if there is one.
    pub(super) release: Option<Archive>,
    /// Its crate, to be compiled if all else fails.
    pub(super) source: Option<Crate<'a>>,
}

pub(super) struct Crate<'a> {
    pub(super) name: &'a str,
    pub(super) version: &'a str,
    /// Whether it is run often enough to repay the time that optimising it takes.
    pub(super) optimised: bool,
}

impl Package<'_> {
    pub(super) fn provide(&self, shell: &mut Shell) -> Result<()> {
        if (self.works)(shell) {
            return Ok(());
        }
        shell.prefer(self.folder.join("bin"));
        if let Some(release) = &self.release {
            shell.prefer(self.folder.join(&release.programs));
        }
        if (self.works)(shell) {
            return Ok(());
        }

        let name = self.folder.file_name().unwrap_or_default().display();
        for install in [Self::create_with_conda, Self::download, Self::compile] {
            match install(self, shell) {
                None => {}
                Some(Ok(())) if (self.works)(shell) => return Ok(()),
                Some(Ok(())) => eprintln!("That build of {name} does not run here"),
                Some(Err(error)) => eprintln!("{error:#}"),
            }
        }
        bail!("could not install {name}; check the network, or install it and put it on PATH")
    }

    fn create_with_conda(&self, shell: &Shell) -> Option<Result<()>> {
        (!self.conda.is_empty() && has_conda(shell)).then(|| conda(shell, &self.folder, self.conda))
    }

    fn download(&self, shell: &Shell) -> Option<Result<()>> {
        let release = self.release.as_ref().filter(|_| shell.may_download)?;
        Some(release.install(shell, &self.folder))
    }

    fn compile(&self, shell: &Shell) -> Option<Result<()>> {
        let Crate { name, version, optimised } = *self.source.as_ref()?;
        let what = format!("{name} {version} from source, once, which takes a few minutes");
        let install = |flags: &[&str]| {
            let mut cargo = shell.command("cargo install --force");
            cargo.args([name, "--version", version]).args(flags).arg("--root").arg(&self.folder);
            cargo.env("CARGO_PROFILE_RELEASE_LTO", "false");
            cargo.env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
            if !optimised {
                cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
            }
            cargo.install(&what, 45)
        };
        // A mirror may lack a crate that the package's lock file names.
        Some(install(&["--locked"]).or_else(|_| install(&[])))
    }
}

/// On Windows, conda's programs run only in an activated environment.
pub(super) fn has_conda(shell: &Shell) -> bool {
    cfg!(unix) && shell.find("micromamba").is_some()
}

/// Installs conda-forge's `packages` in `folder`, in place of whatever it held.
pub(super) fn conda(shell: &Shell, folder: &Path, packages: &[&str]) -> Result<()> {
    let name = folder.file_name().context("the cache has no folder")?.to_string_lossy();
    files::remove_folder(folder)?;
    let mut create = shell.command("micromamba create --yes --quiet -c conda-forge -p");
    create.arg(folder).args(packages).install(&name, 15)
}

#[cfg(all(test, unix))]
mod tests {
    use super::super::download::tests::{direct_shell, served};
    use super::super::version;
    use super::*;

    /// The version written in the script that the shell would run as `tool`.
    fn found(shell: &Shell) -> Vec<u32> {
        version::parse(&files::read_text(&shell.find("tool").unwrap()).unwrap())
    }

    /// Provides version 2 of `tool` from the archive `name`, with `on_path` installed already.
    /// Returns the version that the shell then finds.
    fn provided(cache: &Path, on_path: &str, name: &str, may_download: bool) -> Result<Vec<u32>> {
        let installed = tempfile::tempdir()?;
        let mut shell = direct_shell();
        shell.write_script(&installed.path().join("tool"), &format!("echo tool {on_path}"));
        shell.prefer(installed.path().into());
        shell.may_download = may_download;
        let package = Package {
            folder: cache.join("tool-2.0.0"),
            works: &|shell| found(shell) >= vec![2],
            conda: &[],
            release: Some(served(name)),
            source: None,
        };
        package.provide(&mut shell)?;
        Ok(found(&shell))
    }

    #[test]
    fn a_tool_is_downloaded_once_and_only_if_the_installed_one_is_too_old() {
        let cache = tempfile::tempdir().unwrap();
        let cache = cache.path();
        assert_eq!(provided(cache, "2.1.0", "a.tar.gz", true).unwrap(), [2, 1, 0]);
        for (name, may_download) in [("junk.zip", true), ("a.tar.gz", false)] {
            let error = provided(cache, "1.0.0", name, may_download).unwrap_err().to_string();
            assert!(error.starts_with("could not install tool-2.0.0"), "{error}");
        }
        assert_eq!(provided(cache, "1.0.0", "a.tar.gz", true).unwrap(), [2, 0, 0]);
        assert_eq!(provided(cache, "1.0.0", "junk.zip", false).unwrap(), [2, 0, 0]);
    }
}
