//! The programs that builds and checks run, and the versions of each that will do.

use anyhow::{Context, Result};

use super::package::{Crate, Package};
use super::releases::{self, ACTIONLINT, BINARYEN, NODE, SEMVER_CHECKS, System, TRUNK};
use super::version;
use crate::files;
use crate::shell::{Run, Shell};

/// The oldest that the site has been built with. 108 and older make a page that cannot start.
const OLDEST_BINARYEN: &str = "121";
/// The oldest that the npm packages allow.
const OLDEST_NODE: &str = "22.18";

pub(super) fn trunk(shell: &mut Shell) -> Result<()> {
    Package {
        folder: files::cache(&format!("trunk-{TRUNK}"))?,
        works: &|shell| version::is_patch_of(&version::of(shell, "trunk"), TRUNK),
        conda: &[&format!("trunk={TRUNK}")],
        release: System::this().map(releases::trunk),
        source: Some(Crate { name: "trunk", version: TRUNK, optimised: false }),
    }
    .provide(shell)
}

/// Trunk would take any wasm-opt that is on `PATH`. A later wasm-split may name its imports
/// otherwise than `www/rest.js` expects.
pub(super) fn wasm_opt(shell: &mut Shell) -> Result<()> {
    Package {
        folder: files::cache(&format!("binaryen-{BINARYEN}"))?,
        works: &|shell| {
            let known = version::parse(OLDEST_BINARYEN)..=version::parse(BINARYEN);
            ["wasm-opt", "wasm-split"].iter().all(|it| known.contains(&version::of(shell, it)))
        },
        conda: &[&format!("binaryen>={OLDEST_BINARYEN},<={BINARYEN}")],
        release: System::this().map(releases::binaryen),
        source: None,
    }
    .provide(shell)
}

/// Both commands must be of exactly the library's version.
pub(super) fn wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let lock = files::read_text(&files::root().join("Cargo.lock"))?;
    let wanted = locked_version(&lock, "wasm-bindgen").context("Cargo.lock lacks wasm-bindgen")?;
    let commands = ["wasm-bindgen", "wasm-bindgen-test-runner"];
    Package {
        folder: files::cache(&format!("wasm-bindgen-{wanted}"))?,
        works: &|shell| commands.iter().all(|it| version::of(shell, it) == version::parse(wanted)),
        conda: &[],
        release: System::this().map(|system| releases::wasm_bindgen(system, wanted)),
        source: Some(Crate { name: "wasm-bindgen-cli", version: wanted, optimised: true }),
    }
    .provide(shell)
}

/// Each version reads only a few versions of rustdoc's output, so it goes with the pinned Rust.
pub(super) fn semver_checks(shell: &mut Shell) -> Result<()> {
    let name = "cargo-semver-checks";
    Package {
        folder: files::cache(&format!("{name}-{SEMVER_CHECKS}"))?,
        works: &|shell| version::is_patch_of(&version::of(shell, name), SEMVER_CHECKS),
        conda: &[],
        release: System::this().map(releases::semver_checks),
        source: Some(Crate { name, version: SEMVER_CHECKS, optimised: false }),
    }
    .provide(shell)
}

pub(super) fn actionlint(shell: &mut Shell) -> Result<()> {
    Package {
        folder: files::cache(&format!("actionlint-{ACTIONLINT}"))?,
        works: &|shell| version::is_patch_of(&version::of(shell, "actionlint"), ACTIONLINT),
        conda: &[&format!("actionlint={ACTIONLINT}")],
        release: System::this().map(releases::actionlint),
        source: None,
    }
    .provide(shell)
}

pub(super) fn node(shell: &mut Shell) -> Result<()> {
    Package {
        folder: files::cache(&format!("node-{NODE}"))?,
        // Some systems package npm apart.
        works: &|shell| {
            version::of(shell, "node") >= version::parse(OLDEST_NODE) && shell.find("npm").is_some()
        },
        conda: &[&format!("nodejs>={NODE},<23")],
        release: System::this().map(releases::node),
        source: None,
    }
    .provide(shell)?;

    let modules = files::e2e().join("node_modules");
    let lock = files::read(&files::e2e().join("package-lock.json"))?;
    let stamp = modules.join(".installed-lock.json");
    if files::read(&stamp).ok().as_ref() != Some(&lock) {
        shell.command("npm ci").current_dir(files::e2e()).install("the npm packages", 10)?;
        files::write(&stamp, lock)?;
    }
    shell.prefer(modules.join(".bin"));
    Ok(())
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let (_, rest) = lock.split_once(&format!("name = \"{package}\"\nversion = \""))?;
    rest.split('"').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_exact_package() {
        let lock = "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\nversion = \"0.2.3\"\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}
