//! Holds the library crates' public interfaces against those of the first release.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::shell::{Run, Shell};

/// The commit of the first release. Programs written against it must go on compiling.
pub(crate) const RELEASE: &str = "9bfb1d7";
const LIBRARIES: [&str; 3] = ["mancala-rules", "mancala-engine", "mancala-records"];

pub(crate) fn check(shell: &Shell, extra: &[String]) -> Result<()> {
    // Rustdoc's output differs from one Rust to the next.
    let rust = shell.command("rustc --version").read()?;
    let rust = rust.split(' ').nth(1).context("rustc gave no version")?;
    let released = files::cache(&format!("interfaces-{RELEASE}-rust-{rust}"))?;
    if !LIBRARIES.iter().all(|library| json(&released, library).exists()) {
        if shell.command("git cat-file -e").arg(RELEASE).read().is_err() {
            return explain_missing_release(shell);
        }
        describe_release(shell, &released)?;
    }

    let current = describe(shell, files::root())?;
    for library in LIBRARIES {
        println!("{library}");
        // Whatever the version numbers say, nothing may break.
        let mut check = shell.command("cargo-semver-checks semver-checks --release-type minor");
        check.arg("--baseline-rustdoc").arg(json(&released, library));
        check.arg("--current-rustdoc").arg(json(&current, library)).args(extra).run()?;
    }
    Ok(())
}

/// A copy without the history cannot be compared with the release. That is an error only in a
/// workflow, which should have fetched it.
fn explain_missing_release(shell: &Shell) -> Result<()> {
    let shallow = shell.command("git rev-parse --is-shallow-repository").read();
    let is_shallow_in_ci = env::var_os("CI").is_some() && shallow.is_ok_and(|it| it == "true");
    ensure!(!is_shallow_in_ci, "this clone lacks commit {RELEASE}; run `git fetch --unshallow`");
    eprintln!("Nothing is compared: this copy lacks the release, commit {RELEASE}");
    Ok(())
}

/// The files of the first release, in a temporary folder.
pub(crate) fn check_out_release(shell: &Shell) -> Result<tempfile::TempDir> {
    let checkout = tempfile::tempdir()?;
    let archive = checkout.path().join("release.tar");
    shell.command("git archive --output").arg(&archive).arg(RELEASE).run()?;
    tar::Archive::new(fs::File::open(archive)?).unpack(&checkout)?;
    Ok(checkout)
}

/// Writes the description of each released library into `folder`.
fn describe_release(shell: &Shell, folder: &Path) -> Result<()> {
    let checkout = check_out_release(shell)?;
    let described = describe(shell, checkout.path())?;
    for library in LIBRARIES {
        files::write(&json(folder, library), files::read(&json(&described, library))?)?;
    }
    Ok(())
}

/// Has rustdoc describe the libraries of `checkout` in JSON, and returns the folder it wrote to.
/// cargo-semver-checks could do this, but would compile the dependencies once for each library.
fn describe(shell: &Shell, checkout: &Path) -> Result<PathBuf> {
    let target = checkout.join("target/semver");
    let mut doc = shell.command("cargo doc --locked --no-deps --all-features --target-dir");
    doc.arg(&target).args(LIBRARIES.iter().flat_map(|library| ["--package", library]));
    // In a folder that both shared, cargo could take the release's crates for today's.
    doc.env_remove("CARGO_BUILD_BUILD_DIR");
    // JSON is an unstable output of rustdoc.
    let flags = "-Z unstable-options --output-format json --cap-lints allow \
                 --document-private-items --document-hidden-items";
    doc.env("RUSTC_BOOTSTRAP", "1").env("RUSTDOCFLAGS", flags).current_dir(checkout).run()?;
    Ok(target.join("doc"))
}

fn json(folder: &Path, library: &str) -> PathBuf {
    folder.join(library.replace('-', "_")).with_extension("json")
}
