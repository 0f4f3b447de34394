//! Finds each tool, or installs it in a per-user cache.
//!
//! What is installed already comes first, then the cache, then conda-forge where micromamba is at
//! hand (it needs no more than a package mirror), and last the tool's own installer.

use std::env::{self, consts};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::files;
use crate::shell::{Run, Shell};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";

/// The Rust taken from conda-forge when the installed one lacks the wasm target.
const RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
const ACTIONLINT: &str = "1.7.7";
const OLDEST_NODE: [u32; 2] = [20, 19];

/// The folder of the cache that is kept for `name`.
pub(crate) fn cache(name: &str) -> Result<PathBuf> {
    let folder =
        |variable| env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from);
    let user_cache = || folder("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let tools = folder("MANCALA_TOOLS").or_else(|| Some(user_cache()?.join("mancala-tools")));
    Ok(tools.context("no home folder; set MANCALA_TOOLS to a folder for the tools")?.join(name))
}

/// A tool that lives in the `bin` of its own folder in the cache.
struct Package<'a> {
    /// The folder's name, which holds the version.
    name: &'a str,
    /// Its conda-forge packages, if it has any.
    conda: &'a [&'a str],
    works: &'a dyn Fn(&Shell) -> bool,
    /// Installs it without conda, given its folder.
    install: &'a dyn Fn(&Shell, &Path) -> Result<()>,
}

impl Package<'_> {
    fn provide(&self, shell: &mut Shell) -> Result<()> {
        if (self.works)(shell) {
            return Ok(());
        }
        let folder = cache(self.name)?;
        shell.prefer(folder.join("bin"));
        if (self.works)(shell) {
            return Ok(());
        }
        if !self.conda.is_empty() && shell.find("micromamba").is_some() {
            let mut create = shell.command("micromamba create --yes --quiet -c conda-forge -p");
            match create.arg(&folder).args(self.conda).install(self.name, 15) {
                Ok(()) if (self.works)(shell) => return Ok(()),
                Ok(()) => eprintln!("conda-forge's {} does not run here", self.name),
                Err(error) => eprintln!("{error:#}"),
            }
        }
        (self.install)(shell, &folder)?;
        ensure!((self.works)(shell), "{} was installed but does not run", self.name);
        Ok(())
    }
}

pub(crate) fn rust(shell: &mut Shell) -> Result<()> {
    Package {
        name: &format!("rust-{RUST}"),
        conda: &[&format!("rust={RUST}"), &format!("rust-std-{WASM}={RUST}"), "trunk", "binaryen"],
        works: &|shell| {
            let library = shell.command("rustc --print target-libdir --target").arg(WASM).read();
            library.is_ok_and(|folder| Path::new(&folder).is_dir())
        },
        install: &|shell, _| {
            ensure!(shell.find("rustup").is_some(), "Rust lacks the {WASM} target; install rustup");
            shell.command("rustup target add").arg(WASM).install("Rust's wasm target", 10)
        },
    }
    .provide(shell)
}

pub(crate) fn linters(shell: &Shell) -> Result<()> {
    for (task, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if shell.command("cargo").args([task, "--version"]).read().is_err() {
            shell.command("rustup component add").arg(component).install(component, 10)?;
        }
    }
    Ok(())
}

/// Trunk downloads wasm-opt itself when it finds none.
pub(crate) fn trunk(shell: &mut Shell) -> Result<()> {
    Package {
        name: &format!("trunk-{TRUNK}"),
        conda: &[&format!("trunk={TRUNK}"), "binaryen"],
        works: &|shell| version(shell, "trunk") >= numbers(TRUNK),
        install: &|shell, folder| cargo_install(shell, "trunk", TRUNK, folder),
    }
    .provide(shell)
}

/// The command must be of exactly the library's version.
pub(crate) fn wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let lock = files::read_text(&files::root().join("Cargo.lock"))?;
    let wanted = locked_version(&lock, "wasm-bindgen").context("Cargo.lock lacks wasm-bindgen")?;
    Package {
        name: &format!("wasm-bindgen-{wanted}"),
        conda: &[],
        works: &|shell| version(shell, "wasm-bindgen") == numbers(wanted),
        install: &|shell, folder| cargo_install(shell, "wasm-bindgen-cli", wanted, folder),
    }
    .provide(shell)
}

fn cargo_install(shell: &Shell, package: &str, version: &str, folder: &Path) -> Result<()> {
    let what = format!("{package} {version}, once, which takes a few minutes");
    let install = |flags: &[&str]| {
        let mut cargo = shell.command("cargo install");
        cargo.args([package, "--version", version]).args(flags).arg("--root").arg(folder);
        cargo.install(&what, 45)
    };
    // A mirror may lack a crate that the package's lock file names.
    install(&["--locked"]).or_else(|_| install(&[]))
}

pub(crate) fn node(shell: &mut Shell) -> Result<()> {
    let [major, minor] = OLDEST_NODE;
    Package {
        name: "node-22",
        conda: &["nodejs=22"],
        works: &|shell| version(shell, "node")[..] >= OLDEST_NODE[..],
        install: &|_, _| bail!("the checks need Node.js {major}.{minor} or newer; install it"),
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

pub(crate) fn actionlint(shell: &mut Shell) -> Result<()> {
    Package {
        name: &format!("actionlint-{ACTIONLINT}"),
        conda: &[&format!("actionlint>={ACTIONLINT}")],
        works: &|shell| shell.find("actionlint").is_some(),
        install: &|shell, folder| {
            let system = consts::OS.replace("macos", "darwin");
            let processor = consts::ARCH.replace("x86_64", "amd64").replace("aarch64", "arm64");
            let format = if cfg!(windows) { "zip" } else { "tar.gz" };
            let name = format!("actionlint_{ACTIONLINT}_{system}_{processor}.{format}");
            let releases = "https://github.com/rhysd/actionlint/releases/download";
            let bin = folder.join("bin");
            let mut curl = shell.command("curl --fail --location --create-dirs --output");
            curl.arg(bin.join(&name)).arg(format!("{releases}/v{ACTIONLINT}/{name}"));
            curl.install("actionlint", 5)?;
            shell.command("tar -xf").arg(&name).current_dir(bin).run()
        },
    }
    .provide(shell)
}

/// The version that `program` reports; empty, which sorts first, if it does not run.
pub(crate) fn version(shell: &Shell, program: impl AsRef<Path>) -> Vec<u32> {
    numbers(&shell.program(program.as_ref()).arg("--version").read().unwrap_or_default())
}

/// The parts of the first dotted number in `text`.
fn numbers(text: &str) -> Vec<u32> {
    let mut runs = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let dotted = runs.find(|run| run.contains('.')).unwrap_or_default();
    dotted.split('.').map_while(|part| part.parse().ok()).collect()
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let (_, rest) = lock.split_once(&format!("name = \"{package}\"\nversion = \""))?;
    rest.split('"').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        assert_eq!(numbers("Chromium 156.0.8078.159 built on Debian 12.1"), [156, 0, 8078, 159]);
        assert!(numbers("v20.9.0")[..] < OLDEST_NODE[..]);
        assert!(numbers("v22.1.0")[..] > OLDEST_NODE[..]);
        assert!(version(&Shell::new(), "no-such-program") < numbers(TRUNK));
    }

    #[test]
    fn the_locked_version_is_that_of_the_exact_package() {
        let lock = "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\nversion = \"0.2.3\"\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}
