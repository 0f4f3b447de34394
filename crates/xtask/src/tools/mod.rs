//! The tools that tasks and checks ask for. Each is found, or installed in a per-user cache.

mod browsers;
mod download;
mod package;
mod programs;
mod relay;
mod releases;
mod rust;
mod version;

use anyhow::Result;

pub(crate) use self::browsers::CHROMIUM;
pub(crate) use self::rust::{WASM, oldest as oldest_rust};
use crate::shell::Shell;

/// Something a task needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tool {
    /// The pinned Rust, with the wasm target.
    Rust,
    /// rustfmt and clippy.
    Linters,
    /// The oldest Rust that is allowed. It is installed, but only [`oldest_rust`]'s shell uses it.
    OldestRust,
    Trunk,
    WasmOpt,
    WasmBindgen,
    SemverChecks,
    /// Node.js and the packages of `crates/web/e2e`.
    Node,
    Actionlint,
    Chromium,
    HeadlessShell,
    ChromeDriver,
    Firefox,
    /// WebKitGTK's driver, on the systems that have one.
    WebKit,
    /// Fonts for the languages that a bare system cannot show.
    Fonts,
    /// A Nostr relay, and Python to run it.
    Relay,
}

impl Tool {
    /// What building the site needs.
    pub(crate) const BUILD: &[Self] = &[Self::Rust, Self::Trunk, Self::WasmOpt, Self::WasmBindgen];

    fn provide(self, shell: &mut Shell) -> Result<()> {
        match self {
            Self::Rust => rust::pinned(shell),
            Self::Linters => rust::linters(shell),
            Self::OldestRust => rust::oldest(shell).map(drop),
            Self::Trunk => programs::trunk(shell),
            Self::WasmOpt => programs::wasm_opt(shell),
            Self::WasmBindgen => programs::wasm_bindgen(shell),
            Self::SemverChecks => programs::semver_checks(shell),
            Self::Node => programs::node(shell),
            Self::Actionlint => programs::actionlint(shell),
            Self::HeadlessShell => browsers::HEADLESS_SHELL.provide(shell),
            Self::Chromium => browsers::CHROMIUM.provide(shell),
            Self::ChromeDriver => browsers::CHROMEDRIVER.provide(shell),
            Self::Firefox => browsers::FIREFOX.provide(shell),
            Self::Relay => relay::provide(shell),
            Self::WebKit => browsers::webkit(shell),
            Self::Fonts => browsers::fonts(shell),
        }
    }
}

/// Makes the tools available to `shell`, installing those that are missing.
pub(crate) fn provide(shell: &mut Shell, tools: &[Tool]) -> Result<()> {
    tools.iter().try_for_each(|tool| tool.provide(shell))
}
