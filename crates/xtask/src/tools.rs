//! The tools that tasks and checks ask for.

use anyhow::Result;

use crate::shell::Shell;
use crate::{browsers, install};

/// Something a task needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tool {
    /// Rust with the wasm target.
    Rust,
    /// rustfmt and clippy.
    Linters,
    Trunk,
    WasmBindgen,
    /// Node.js and the packages of `crates/web/e2e`.
    Node,
    Actionlint,
    Chromium,
    HeadlessShell,
    ChromeDriver,
    Firefox,
}

impl Tool {
    /// What building the site needs.
    pub(crate) const BUILD: &[Self] = &[Self::Rust, Self::Trunk, Self::WasmBindgen];

    fn provide(self, shell: &mut Shell) -> Result<()> {
        match self {
            Self::Rust => install::rust(shell),
            Self::Linters => install::linters(shell),
            Self::Trunk => install::trunk(shell),
            Self::WasmBindgen => install::wasm_bindgen(shell),
            Self::Node => install::node(shell),
            Self::Actionlint => install::actionlint(shell),
            Self::HeadlessShell => browsers::HEADLESS_SHELL.provide(shell),
            Self::Chromium => browsers::CHROMIUM.provide(shell),
            Self::ChromeDriver => browsers::CHROMEDRIVER.provide(shell),
            Self::Firefox => browsers::FIREFOX.provide(shell),
        }
    }
}

/// Makes the tools available to `shell`, installing those that are missing.
pub(crate) fn provide(shell: &mut Shell, tools: &[Tool]) -> Result<()> {
    tools.iter().try_for_each(|tool| tool.provide(shell))
}
