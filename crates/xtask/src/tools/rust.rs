//! Rust toolchains, from conda-forge or rustup.
//!
//! There is no `rust-toolchain.toml`, because it would stop every `cargo` command on a machine whose
//! rustup cannot download.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{package, version};
use crate::files;
use crate::shell::{Run, Shell};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";

/// The Rust that builds and checks the project, so that a later one's lints, formatting and wasm
/// features change nothing. `.github/actions/set-up` names it too.
const PINNED: &str = "1.96.0";

/// Makes `shell` use the pinned Rust, or failing that the installed one with its lints as warnings.
pub(super) fn pinned(shell: &mut Shell) -> Result<()> {
    match toolchain(shell, PINNED) {
        Ok(pinned) => *shell = pinned,
        Err(error) if has_wasm_target(shell) => {
            eprintln!("{error:#}\nUsing the installed Rust instead. Its lints will only warn.");
            shell.set("CARGO_BUILD_RUSTFLAGS", "--cap-lints=warn");
            shell.set("CARGO_BUILD_RUSTDOCFLAGS", "--cap-lints=warn");
            shell.set("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", "--cap-lints=warn");
        }
        Err(error) => return Err(error),
    }
    if cfg!(windows) {
        // Trunk's hook builds xtask again, and Windows does not let a running program be replaced.
        shell.set("CARGO_ALIAS_XTASK", "run --package xtask --target-dir target/hook --");
    }
    Ok(())
}

/// A shell that uses the oldest Rust that `Cargo.toml` allows.
pub(crate) fn oldest(shell: &Shell) -> Result<Shell> {
    toolchain(shell, concat!(env!("CARGO_PKG_RUST_VERSION"), ".0"))
}

/// A shell that uses Rust `wanted` with the wasm target, after installing it if need be.
fn toolchain(shell: &Shell, wanted: &str) -> Result<Shell> {
    let works = |shell: &Shell| {
        version::is_patch_of(&version::of(shell, "rustc"), wanted) && has_wasm_target(shell)
    };
    let folder = files::cache(&format!("rust-{wanted}"))?;
    let mut cached = shell.clone();
    cached.prefer(folder.join("bin"));
    let working =
        || [shell.clone(), cached.clone()].into_iter().chain(in_rustup(shell, wanted)).find(works);

    if let Some(shell) = working() {
        return Ok(shell);
    }
    if package::has_conda(shell) {
        let packages = [&*format!("rust={wanted}"), &format!("rust-std-{WASM}={wanted}")];
        match package::conda(shell, &folder, &packages) {
            Ok(()) if works(&cached) => return Ok(cached),
            Ok(()) => eprintln!("conda-forge's Rust {wanted} does not run here"),
            Err(error) => eprintln!("{error:#}"),
        }
    }
    ensure!(shell.find("rustup").is_some(), "Rust {wanted} is needed; install rustup");
    ensure!(shell.may_download, "Rust {wanted} is needed, but MANCALA_DOWNLOADS is off");
    let mut rustup = shell.command("rustup toolchain install --no-self-update --profile minimal");
    rustup.args([wanted, "--target", WASM]).install(&format!("Rust {wanted}"), 15)?;
    working().with_context(|| format!("Rust {wanted} was installed but does not run"))
}

/// A shell that uses rustup's toolchain `wanted`, if that is installed.
fn in_rustup(shell: &Shell, wanted: &str) -> Option<Shell> {
    let mut which = shell.command("rustup which rustc --toolchain");
    let rustc = which.arg(wanted).env("RUSTUP_AUTO_INSTALL", "0").read().ok()?;
    let mut shell = shell.clone();
    shell.prefer(Path::new(&rustc).parent()?.into());
    shell.set("RUSTUP_TOOLCHAIN", wanted);
    Some(shell)
}

fn has_wasm_target(shell: &Shell) -> bool {
    let library = shell.command("rustc --print target-libdir --target").arg(WASM).read();
    library.is_ok_and(|folder| Path::new(&folder).is_dir())
}

pub(super) fn linters(shell: &Shell) -> Result<()> {
    for (task, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if shell.command("cargo").args([task, "--version"]).read().is_err() {
            ensure!(shell.may_download, "{component} is needed, but MANCALA_DOWNLOADS is off");
            shell.command("rustup component add").arg(component).install(component, 10)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_workflows_pin_the_same_rust() {
        let action = files::read_text(&files::root().join(".github/actions/set-up/action.yml"));
        assert!(action.unwrap().contains(&format!("RUST: {PINNED}\n")));
    }
}
