//! Paths in the checkout, and file access whose errors name the file.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result};

/// The root of the checkout.
pub(crate) fn root() -> &'static Path {
    // The path that cargo gives at run time is preferred, as the checkout may have moved since
    // this was compiled.
    static CRATE: LazyLock<PathBuf> = LazyLock::new(|| {
        env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()).into()
    });
    CRATE.ancestors().nth(2).expect("this crate is crates/xtask")
}

/// Where the release site is written.
pub(crate) fn dist() -> PathBuf {
    root().join("dist")
}

/// The browser tests and their npm packages.
pub(crate) fn e2e() -> PathBuf {
    root().join("crates/web/e2e")
}

/// The folder that is kept for `name` in the user's cache of tools.
pub(crate) fn cache(name: &str) -> Result<PathBuf> {
    let folder =
        |variable| env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from);
    let user_cache = || folder("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let tools = folder("MANCALA_TOOLS").or_else(|| Some(user_cache()?.join("mancala-tools")));
    let tools = tools.context("no home folder; set MANCALA_TOOLS to a folder for the tools")?;
    Ok(std::path::absolute(tools)?.join(name))
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads text with Unix line ends, which is how a browser sees an inline script when it hashes it.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let text = String::from_utf8(read(path)?);
    Ok(text.with_context(|| format!("{} is not UTF-8", path.display()))?.replace("\r\n", "\n"))
}

/// Writes a file, making its folder if need be.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Reads a file and deletes it.
pub(crate) fn take(path: &Path) -> Result<Vec<u8>> {
    let bytes = read(path)?;
    fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
    Ok(bytes)
}

/// Deletes a folder with all that it holds, if it is there.
pub(crate) fn remove_folder(folder: &Path) -> Result<()> {
    if !folder.exists() {
        return Ok(());
    }
    fs::remove_dir_all(folder).with_context(|| format!("cannot remove {}", folder.display()))
}

/// Every file under `folder` but the hidden ones, as sorted relative paths with `/` between parts.
pub(crate) fn list(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            paths.extend(list(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            paths.push(name);
        }
    }
    paths.sort();
    Ok(paths)
}
