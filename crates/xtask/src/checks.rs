//! The steps of `cargo xtask test`.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::shell::{Background, Run, Shell};
use crate::tools::{CHROMIUM, Tool, WASM, oldest_rust, provide};
use crate::{files, pack, semver};

/// One check, which can be run alone.
pub(crate) struct Step {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) needs: &'static [Tool],
    /// Runs it, passing the extra arguments on to its program.
    run: fn(&mut Shell, &[String]) -> Result<()>,
}

/// Every step, in the order they run. The quick ones come first.
pub(crate) const STEPS: &[Step] = &[
    Step { name: "fmt", about: "rustfmt", needs: &[Tool::Rust, Tool::Linters], run: fmt },
    Step { name: "js", about: "Prettier, ESLint and tsc", needs: &[Tool::Node], run: js },
    Step {
        name: "workflows",
        about: "actionlint",
        needs: &[Tool::Actionlint],
        run: |shell, extra| shell.command("actionlint").args(extra).run(),
    },
    Step {
        name: "clippy",
        about: "clippy on the native, wasm and fuzzing code, with warnings denied",
        needs: &[Tool::Rust, Tool::Linters],
        run: clippy,
    },
    Step { name: "docs", about: "rustdoc, with warnings denied", needs: &[Tool::Rust], run: docs },
    Step {
        name: "oldest-rust",
        about: "cargo check with the oldest Rust that Cargo.toml allows",
        needs: &[Tool::OldestRust],
        run: check_with_oldest_rust,
    },
    Step {
        name: "semver",
        about: "cargo-semver-checks of the libraries against the first release",
        needs: &[Tool::Rust, Tool::SemverChecks],
        run: |shell, extra| semver::check(shell, extra),
    },
    Step {
        name: "native",
        about: "unit, property and doc tests",
        needs: &[Tool::Rust],
        run: |shell, extra| shell.command("cargo test").args(NATIVE).args(extra).run(),
    },
    Step {
        name: "wasm",
        about: "wasm-bindgen-test in Chromium",
        needs: &[Tool::Rust, Tool::WasmBindgen, Tool::Chromium, Tool::ChromeDriver],
        run: wasm,
    },
    Step {
        name: "build",
        about: "the release site, into dist/",
        needs: Tool::BUILD,
        run: |shell, extra| build(shell, extra),
    },
    Step {
        name: "size",
        about: "the size budgets of dist/",
        needs: &[],
        run: |_, _| require_release().and_then(|()| pack::check_sizes(&files::dist())),
    },
    Step {
        name: "e2e",
        about: "browser tests of dist/",
        needs: &[
            Tool::Node,
            Tool::Chromium,
            Tool::HeadlessShell,
            Tool::Firefox,
            Tool::WebKit,
            Tool::Fonts,
            Tool::Relay,
        ],
        run: |shell, extra| {
            require_release()?;
            shell.command("playwright test").args(extra).current_dir(files::e2e()).run()
        },
    },
];

/// The web crate is left to the wasm target, the only one it runs on.
const NATIVE: &[&str] = &["--locked", "--workspace", "--exclude", "mancala-web"];
const WEB: &[&str] = &["--locked", "--package", "mancala-web", "--target", WASM];
const BUILD: &str = "trunk build --release";
/// The fuzz targets are a workspace of their own.
const FUZZ: &[&str] = &["--manifest-path", "crates/records/fuzz/Cargo.toml"];

/// Runs the steps named in `arguments`, or all of them. What follows `--` goes to their programs.
pub(crate) fn test(shell: &mut Shell, arguments: &[String]) -> Result<()> {
    let (steps, extra) = choose(arguments)?;
    let mut times = Vec::new();
    let mut early_build = None;
    for step in &steps {
        println!("\n== {}: {}", step.name, step.about);
        let start = Instant::now();
        // Most steps leave a core idle for a while, which the build can use.
        if step.name == "clippy" && steps.iter().any(|later| later.name == "build") {
            provide(shell, Tool::BUILD)?;
            early_build = Some(Background::start(shell.command(BUILD))?);
        }
        let outcome = match early_build.take_if(|_| step.name == "build") {
            Some(build) => build.finish(),
            None => provide(shell, step.needs).and_then(|()| (step.run)(shell, extra)),
        };
        outcome.with_context(|| format!("`cargo xtask test {}` failed", step.name))?;
        times.push(format!("{} {} s", step.name, start.elapsed().as_secs()));
    }
    println!("\nPassed: {}", times.join(", "));
    Ok(())
}

fn choose(arguments: &[String]) -> Result<(Vec<&'static Step>, &[String])> {
    let end = arguments.iter().position(|word| word == "--").unwrap_or(arguments.len());
    let (names, extra) = (&arguments[..end], arguments.get(end + 1..).unwrap_or_default());
    let known: Vec<_> = STEPS.iter().map(|step| step.name).collect();
    for name in names {
        ensure!(known.contains(&&**name), "no step `{name}`; the steps are {}", known.join(", "));
    }
    ensure!(extra.is_empty() || names.len() == 1, "name the one step that takes what follows `--`");
    let chosen = |step: &&Step| names.is_empty() || names.iter().any(|name| name == step.name);
    Ok((STEPS.iter().filter(chosen).collect(), extra))
}

/// Writes the release site.
pub(crate) fn build(shell: &Shell, extra: &[String]) -> Result<()> {
    shell.command(BUILD).args(extra).run()
}

/// `trunk build` leaves a development build in the same folder.
fn require_release() -> Result<()> {
    let built = files::dist().join(crate::site::ONE_FILE).exists();
    ensure!(built, "dist/ holds no release build; run `cargo xtask build` first");
    Ok(())
}

fn fmt(shell: &mut Shell, extra: &[String]) -> Result<()> {
    shell.command("cargo fmt --all --check").args(extra).run()?;
    shell.command("cargo fmt --check").args(FUZZ).args(extra).run()
}

fn js(shell: &mut Shell, _: &[String]) -> Result<()> {
    let sources = ["www", "crates/web/e2e"];
    let config = |name| files::e2e().join(name);
    shell.command("prettier --check index.html .github").args(sources).run()?;
    let mut eslint = shell.command("eslint --max-warnings 0 --config");
    eslint.arg(config("eslint.config.js")).args(sources).run()?;
    shell.command("tsc --project").arg(config("tsconfig.json")).run()
}

fn clippy(shell: &mut Shell, extra: &[String]) -> Result<()> {
    for packages in [NATIVE, WEB] {
        let mut clippy = shell.command("cargo clippy --all-targets");
        clippy.args(packages).args(extra).args(["--", "--deny", "warnings"]).run()?;
    }

    // With the workspace's versions and profile, the fuzz targets reuse what is compiled already.
    let lock = files::read(&files::root().join("Cargo.lock"))?;
    files::write(&files::root().join("crates/records/fuzz/Cargo.lock"), lock)?;
    let mut fuzz = shell.command("cargo clippy --target-dir target");
    fuzz.env("CARGO_PROFILE_DEV_DEBUG", "false");
    // Nothing is linked, so naming a ready-made libFuzzer saves compiling its C++.
    fuzz.env("CUSTOM_LIBFUZZER_PATH", "./libunused.a");
    fuzz.args(FUZZ).args(extra).args(["--", "--deny", "warnings"]).run()
}

fn docs(shell: &mut Shell, extra: &[String]) -> Result<()> {
    for packages in [NATIVE, WEB] {
        let mut doc = shell.command("cargo doc --no-deps --config");
        doc.arg("build.rustdocflags=['--deny=warnings']").args(packages).args(extra).run()?;
    }
    Ok(())
}

fn check_with_oldest_rust(shell: &mut Shell, extra: &[String]) -> Result<()> {
    let mut oldest = oldest_rust(shell)?;
    // The dependencies take most of the time, so every checkout shares them.
    oldest.set("CARGO_TARGET_DIR", files::cache("checked-with-oldest-rust")?);
    oldest.set("CARGO_INCREMENTAL", "0");

    // Cargo goes by the times of files, and could take another checkout's crates for ours.
    let mut tree = oldest.command("cargo tree --locked --workspace --depth 0 --prefix none");
    let members = tree.read_within(Duration::from_secs(600))?;
    let names = members.lines().filter_map(|line| line.split_whitespace().next());
    let ours: Vec<_> = names.flat_map(|name| ["--package", name]).collect();
    oldest.command("cargo clean --quiet").args(&ours).run()?;
    oldest.command("cargo clean --quiet --target").arg(WASM).args(&ours).run()?;

    for packages in [NATIVE, WEB] {
        oldest.command("cargo check").args(packages).args(extra).run()?;
    }
    Ok(())
}

fn wasm(shell: &mut Shell, extra: &[String]) -> Result<()> {
    let chromium = CHROMIUM.locate(shell)?;
    let flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
    ];
    let settings = files::root().join("target/webdriver.json");
    let options = format!(r#"{{"binary": {chromium:?}, "args": {flags:?}}}"#);
    files::write(&settings, format!(r#"{{"goog:chromeOptions": {options}}}"#))?;
    let mut test = shell.command("cargo test");
    test.env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", settings).env("WASM_BINDGEN_TEST_TIMEOUT", "120");
    // A quiet cargo passes the runner a flag that it does not know.
    test.env("CARGO_TERM_QUIET", "false").args(WEB).args(extra).run()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(line: &str) -> Result<String> {
        let arguments: Vec<_> = line.split_whitespace().map(String::from).collect();
        let (steps, extra) = choose(&arguments)?;
        let names: Vec<_> = steps.iter().map(|step| step.name).collect();
        Ok(format!("{} | {}", names.join(" "), extra.join(" ")))
    }

    #[test]
    fn steps_run_in_their_own_order() {
        assert_eq!(chosen("size build").unwrap(), "build size | ");
        assert_eq!(choose(&[]).unwrap().0.len(), STEPS.len());
    }

    #[test]
    fn extra_arguments_go_to_a_single_step() {
        assert_eq!(chosen("e2e -- -g offline").unwrap(), "e2e | -g offline");
        assert!(chosen("-- -g offline").is_err());
    }

    #[test]
    fn an_unknown_step_is_named_beside_the_known_ones() {
        let error = chosen("lint").unwrap_err().to_string();
        assert!(error.starts_with("no step `lint`; the steps are fmt, js"), "{error}");
    }
}
