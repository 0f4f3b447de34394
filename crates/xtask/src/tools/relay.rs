//! The Nostr relay that browser tests and benchmarks start on this machine.

use anyhow::{Context, Result};

use super::package::{conda, has_conda};
use crate::files;
use crate::shell::{Run, Shell};

/// rust-nostr's bindings for Python, which hold its relay. They need no other package.
const NOSTR_SDK: &str = "0.45.1";

/// Whether a program is a Python that can install and run them.
fn will_do(shell: &Shell, python: &str) -> bool {
    let check = "import pip, sys; sys.exit(sys.version_info < (3, 9))";
    shell.program(python).args(["-c", check]).read().is_ok()
}

/// Installs it, and names it and its Python for `crates/web/e2e/support/relay.js`.
pub(super) fn provide(shell: &mut Shell) -> Result<()> {
    let find = |shell: &Shell| ["python3", "python"].into_iter().find(|it| will_do(shell, it));
    if find(shell).is_none() && has_conda(shell) {
        let folder = files::cache("python")?;
        shell.prefer(folder.join("bin"));
        if find(shell).is_none() {
            conda(shell, &folder, &["python>=3.9", "pip"])?;
        }
    }
    let python = find(shell).context("the test relay needs Python 3.9 or later, with pip")?;
    let folder = files::cache(&format!("nostr-sdk-{NOSTR_SDK}"))?;
    if !folder.join("nostr_sdk").exists() {
        let mut pip = shell.program(python);
        pip.args("-m pip install --quiet --no-deps --only-binary :all: --target".split(' '));
        pip.arg(&folder).arg(format!("nostr-sdk=={NOSTR_SDK}")).install("the test relay", 10)?;
    }
    shell.set("PYTHON", python);
    shell.set("NOSTR_SDK", folder);
    Ok(())
}
