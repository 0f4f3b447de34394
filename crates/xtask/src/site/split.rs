//! Splits the page's wasm into what playing needs and the rest, with binaryen's `wasm-split`.
//! `www/rest.js` joins the two again.
//!
//! The choice of functions bears on speed alone: one that is called too early is waited for. The
//! browser test "a game is played without the rest" fails if playing calls any.

use anyhow::{Result, ensure};

use crate::files;
use crate::shell::{Run, Shell};

/// The modules that make up the rest.
const REST: &[&str] = &[
    "mancala_app::coach::editor::",
    "mancala_app::coach::study::",
    "mancala_app::house_rules::",
    "mancala_app::learn::",
    "mancala_app::library::",
    "mancala_app::rulebook::",
    "mancala_app::share::",
    "mancala_engine::review::",
    "mancala_records::read::",
    "mancala_records::write::",
    "mancala_web::board::thumbnail::",
    "mancala_web::panels::",
    "mancala_web::screen::desk::",
    "mancala_web::screen::graph::",
];

/// What playing needs of those modules.
const EXCEPTIONS: &[&str] = &[
    "mancala_app::learn::course::",
    "mancala_app::learn::lesson::",
    "mancala_app::learn::progress::",
];

/// A function of fewer instructions costs more to link than it saves.
const SMALLEST: usize = 40;

/// The call in wasm-bindgen's glue that instantiates the module.
const LOADER: &str = "await __wbg_load(";

/// The first part and the rest of a module that still has the names of its functions.
pub(super) fn split(wasm: &[u8]) -> Result<[Vec<u8>; 2]> {
    let (shell, folder) = (Shell::new(), tempfile::tempdir()?);
    let run = |line: &str| shell.command(line).current_dir(&folder).read();
    files::write(&folder.path().join("whole.wasm"), wasm)?;
    let sizes = run("wasm-opt whole.wasm --nm --quiet")?;
    let names: Vec<_> = sizes.lines().filter_map(name_in_rest).collect();
    ensure!(!names.is_empty(), "the page's wasm has lost the names of its functions");
    files::write(&folder.path().join("rest.txt"), names.join("\n"))?;
    run("wasm-split whole.wasm --split-funcs @rest.txt --placeholdermap -o1 1.wasm -o2 2.wasm")?;

    let read = |name| files::read(&folder.path().join(name));
    files::write(&files::root().join("target/page_rest.txt"), read("1.wasm.placeholders")?)?;
    Ok([read("1.wasm")?, read("2.wasm")?])
}

/// The function on a line of `wasm-opt --nm`, if it belongs in the rest.
fn name_in_rest(line: &str) -> Option<&str> {
    let (name, size) = line.trim().rsplit_once(" : ")?;
    let path = name.trim_start_matches('<');
    let is_within = |modules: &[&str]| modules.iter().any(|module| path.starts_with(module));
    (is_within(REST) && !is_within(EXCEPTIONS) && size.parse::<usize>().ok()? >= SMALLEST)
        .then_some(name)
}

/// wasm-bindgen's glue, made to instantiate the module through `www/rest.js`.
pub(super) fn glue(glue: &str) -> Result<String> {
    ensure!(glue.matches(LOADER).count() == 1, "wasm-bindgen's glue no longer has `{LOADER}`");
    Ok(glue.replace(LOADER, "await instantiatePage("))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rest_has_the_larger_functions_of_its_modules() {
        let method = r"<mancala_app::coach::study::Study\20as\20core::fmt::Debug>::fmt::h1";
        assert_eq!(name_in_rest(&format!("    {method} : 40")), Some(method));
        for line in [
            "    mancala_app::coach::study::small::h1 : 39",
            "    mancala_app::learn::course::offer::h1 : 900",
            "    mancala_app::play::view::h1 : 900",
            "    core::ptr::drop_in_place<mancala_app::coach::study::Study>::h1 : 900",
        ] {
            assert_eq!(name_in_rest(line), None, "{line}");
        }
    }

    #[test]
    fn glue_that_cannot_be_redirected_fails_the_build() {
        assert_eq!(glue("x = await __wbg_load(a, b)").unwrap(), "x = await instantiatePage(a, b)");
        assert!(glue("x = await load(a, b)").is_err());
    }
}
