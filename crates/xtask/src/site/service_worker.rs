//! The script that keeps the site offline.

use std::path::Path;

use anyhow::Result;

use super::digest::{integrity, short_digest};
use super::{PREVIEW, www};
use crate::files;

/// `www/sw.js`, told of every file now in `stage`.
pub(super) fn script(stage: &Path) -> Result<String> {
    let mut entries = String::new();
    // Only launchers and other sites ask for these, and they are large.
    let for_others = [PREVIEW, "-512.png", "apple-touch-icon.png"];
    let needed = |path: &String| !for_others.iter().any(|name| path.ends_with(name));
    for path in files::list(stage)?.into_iter().filter(needed) {
        let digest = integrity(&files::read(&stage.join(&path))?);
        // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
        let path = if path == "index.html" { "./" } else { &path };
        entries += &format!("  {path:?}: {digest:?},\n");
    }
    let version = short_digest(&[entries.as_bytes()]);
    let code = www("unpack.js")? + &www("sw.js")?;
    Ok(format!("const VERSION = {version:?};\nconst FILES = {{\n{entries}}};\n\n{code}"))
}
