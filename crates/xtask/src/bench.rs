//! `cargo xtask bench`: `mancala bench`, and the scripts of `crates/web/e2e/bench`.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::semver::{RELEASE, check_out_release};
use crate::shell::{Run, Shell};
use crate::site::ONE_FILE;
use crate::tools::{Tool, provide};
use crate::{checks, files};

/// The variable that names the built site of the first release.
const BASELINE: &str = "MANCALA_BASELINE";

/// Runs the benchmarks with these names, or all of them, against the release site.
pub(crate) fn run(shell: &mut Shell, names: &[String]) -> Result<()> {
    let folder = files::e2e().join("bench");
    let scripts = files::list(&folder)?;
    let mut known = vec!["native"];
    known.extend(scripts.iter().filter_map(|script| script.strip_suffix(".js")));
    for name in names {
        ensure!(known.contains(&&**name), "no benchmark `{name}`; there are {}", known.join(", "));
    }
    known.retain(|known| names.is_empty() || names.iter().any(|name| name == known));

    provide(shell, Tool::BUILD)?;
    provide(shell, &[Tool::Node, Tool::Chromium])?;
    if known.contains(&"online") {
        provide(shell, &[Tool::Relay])?;
    }
    checks::build(shell, &[])?;
    if known.contains(&"startup") {
        shell.set(BASELINE, baseline(shell)?);
    }
    for name in known {
        println!("\n== {name}");
        if name == "native" {
            shell.command("cargo run --release --package mancala-cli -- bench").run()?;
        } else {
            let script = folder.join(format!("{name}.js"));
            shell.command("node").arg(script).current_dir(files::e2e()).run()?;
        }
    }
    Ok(())
}

/// The site of the first release. Unless the variable names one, it is built once from the history.
fn baseline(shell: &Shell) -> Result<PathBuf> {
    if let Some(folder) = env::var_os(BASELINE) {
        return Ok(std::path::absolute(folder)?);
    }
    let site = files::cache(&format!("site-{RELEASE}"))?;
    if !site.join(ONE_FILE).exists() {
        eprintln!("Building the first release, {RELEASE}, to compare with; this takes minutes");
        let checkout = check_out_release(shell)
            .with_context(|| format!("this copy lacks {RELEASE}; name its site in {BASELINE}"))?;
        let mut trunk = shell.command("trunk build --release --dist");
        trunk.arg(&site).current_dir(&checkout).env_remove("CARGO_TARGET_DIR").run()?;
    }
    Ok(site)
}
