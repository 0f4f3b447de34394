//! The page's program: its wasm, and wasm-bindgen's glue.
//!
//! A release is made smaller here with binaryen, and is split into what playing needs and the rest.
//! `www/rest.js` joins the two again.

use std::cmp::Reverse;
use std::io::Write;
use std::time::Duration;

use anyhow::{Result, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};

use super::split;
use crate::files;
use crate::shell::{Run, Shell};

/// The call in the glue that instantiates the module.
const LOADER: &str = "await __wbg_load(";

/// The name that the glue gives its imports, and the one that wasm-opt shortens it to.
const IMPORTS: [&str; 2] = [r#""./page_bg.js":"#, r#""a":"#];

/// Optimises the first part again, now that many of its functions have fewer callers. The flags are
/// those of `index.html` that make the wasm pack smaller.
const OPTIMISE: &str = "wasm-opt 1.wasm -Oz --one-caller-inline-max-function-size=30 \
                        --skip-pass=memory-packing --strip-producers --strip-target-features \
                        --output 1.wasm";

/// How long each of binaryen's programs may take. It needs seconds on an idle machine.
const PATIENCE: Duration = Duration::from_secs(600);

pub(super) struct Program {
    pub(super) glue: String,
    /// The first part, or in a development build the whole.
    pub(super) wasm: Vec<u8>,
    pub(super) rest: Option<Vec<u8>>,
}

impl Program {
    /// The program as trunk has made it, but instantiated through `www/rest.js`.
    pub(super) fn new(glue: &str, wasm: Vec<u8>) -> Result<Program> {
        let glue = replace_once(glue, LOADER, "await instantiatePage(")?;
        Ok(Program { glue, wasm, rest: None })
    }

    /// Shortens the names that the wasm and the glue share, and splits the wasm. It must still have
    /// the names of its functions.
    pub(super) fn for_release(self) -> Result<Program> {
        let (shell, folder) = (Shell::new(), tempfile::tempdir()?);
        let run = |line: &str| shell.command(line).current_dir(&folder).read_within(PATIENCE);
        let path = |name| folder.path().join(name);
        files::write(&path("whole.wasm"), &self.wasm)?;

        // Each import's name ends in a hash, which no compression can shorten.
        let renamings =
            run("wasm-opt whole.wasm -g --minify-imports-and-exports-and-modules -o whole.wasm")?;
        let glue = rename(&self.glue, &renamings)?;

        // wasm-split knows the functions by binaryen's own spelling of their names.
        let map = run("wasm-opt whole.wasm --print-function-map --quiet")?;
        let names: Vec<_> = map.lines().filter_map(|line| Some(line.split_once(':')?.1)).collect();
        let rest = split::choose(&files::read(&path("whole.wasm"))?, &names)?;
        files::write(&path("rest.txt"), rest.join("\n"))?;
        run(
            "wasm-split whole.wasm --split-funcs @rest.txt --placeholdermap -o1 1.wasm -o2 2.wasm",
        )?;
        let placeholders = files::read(&path("1.wasm.placeholders"))?;
        files::write(&files::root().join("target/page_rest.txt"), placeholders)?;

        run(OPTIMISE)?;
        let (wasm, rest) = (files::read(&path("1.wasm"))?, files::read(&path("2.wasm"))?);
        Ok(Program { glue, wasm, rest: Some(rest) })
    }
}

/// The glue with the new names of the wasm's imports and exports. wasm-opt prints a line
/// `old => new` for each.
fn rename(glue: &str, renamings: &str) -> Result<String> {
    let mut pairs: Vec<_> = renamings.lines().filter_map(|line| line.split_once(" => ")).collect();
    ensure!(!pairs.is_empty(), "wasm-opt no longer lists the names that it shortens");
    // One name can be the start of another.
    pairs.sort_by_key(|(old, _)| Reverse(old.len()));
    let mut glue = replace_once(glue, IMPORTS[0], IMPORTS[1])?;
    for (old, new) in pairs {
        let import = format!(" {old}: function");
        glue = if old.starts_with("__wbg_") || glue.contains(&import) {
            replace_once(&glue, &import, &format!(" {new}: function"))?
        } else {
            glue.replace(&format!("wasm.{old}"), &format!("wasm.{new}"))
        };
    }
    Ok(glue)
}

fn replace_once(glue: &str, old: &str, new: &str) -> Result<String> {
    ensure!(glue.matches(old).count() == 1, "wasm-bindgen's glue no longer has one `{old}`");
    Ok(glue.replace(old, new))
}

/// Packs `bytes` in the one form of LZMA that `www/unpack.js` reads.
pub(super) fn pack(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions { lc: 4, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glue_that_cannot_be_redirected_fails_the_build() {
        let glue = |glue| Program::new(glue, Vec::new()).map(|program| program.glue);
        assert_eq!(glue("x = await __wbg_load(a, b)").unwrap(), "x = await instantiatePage(a, b)");
        assert!(glue("x = await load(a, b)").is_err());
    }

    #[test]
    fn the_glue_follows_the_short_names() {
        let glue = r#"{ "./page_bg.js": { __wbg_free_1f: function() { wasm.free(wasm.free_all, free) } } }"#;
        let renamed = rename(glue, "free => a\nfree_all => b\n__wbg_free_1f => $c\nunused => d");
        assert_eq!(renamed.unwrap(), r#"{ "a": { $c: function() { wasm.a(wasm.b, free) } } }"#);
        assert!(rename(glue, "__wbg_other_2e => a").is_err());
    }
}
