//! The files that the page and the worker fetch when they need them. Each is named by its path in
//! the site's `app-<id>/`. They are found by listing folders, so a new game or language needs no
//! change here.

use anyhow::Result;

use crate::files;

/// The part of the English catalogue that every start needs, which `index.html` carries itself.
pub(super) const FIRST_ENGLISH: &str = "texts/en/first.txt";

pub(super) const LOCALES: &str = "crates/app/locales";
const PUZZLES: &str = "crates/app/data/puzzles";

/// Lists the files of a catalogue that only `mancala_app::Need::Material` calls for.
const LATER: &str = "crates/app/data/later-texts.txt";

/// The file that `mancala_app::Need::Online` calls for.
const ONLINE: &str = "online.ftl";

/// The tag of every language.
pub(super) fn languages() -> Result<Vec<String>> {
    let paths = files::list(&files::root().join(LOCALES))?;
    let mut tags: Vec<_> =
        paths.iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned())).collect();
    tags.dedup();
    Ok(tags)
}

/// The page's files. They end in `.txt`, so that hosts compress them.
pub(super) fn for_page() -> Result<Vec<(String, String)>> {
    let later_names = files::read_text(&files::root().join(LATER))?;
    let mut assets = Vec::new();
    for tag in languages()? {
        let folder = files::root().join(LOCALES).join(&tag);
        let (mut first, mut later, mut online) = Default::default();
        for name in files::list(&folder)?.iter().filter(|name| name.ends_with(".ftl")) {
            let part: &mut String = match &**name {
                ONLINE => &mut online,
                name if later_names.lines().any(|line| line == name) => &mut later,
                _ => &mut first,
            };
            *part += &without_comments(&files::read_text(&folder.join(name))?);
        }
        assets.push((format!("texts/{tag}/first.txt"), first));
        assets.push((format!("texts/{tag}/later.txt"), later));
        assets.push((format!("texts/{tag}/online.txt"), online));
    }
    assets.push(("texts/puzzles.txt".to_owned(), puzzles()?));
    Ok(assets)
}

/// Every game's puzzles, as `mancala_app::learn::install_puzzles` takes them.
fn puzzles() -> Result<String> {
    let (folder, mut all) = (files::root().join(PUZZLES), String::new());
    for name in files::list(&folder)? {
        let text = without_comments(&files::read_text(&folder.join(&name))?);
        all += &format!("\n= {}\n{text}", name.trim_end_matches(".txt"));
    }
    Ok(all)
}

/// The engine's networks and books, by their paths in its crate.
pub(super) fn for_worker() -> Result<Vec<(String, Vec<u8>)>> {
    let mut assets = Vec::new();
    for kind in ["books", "weights"] {
        let folder = files::root().join("crates/engine").join(kind);
        for name in files::list(&folder)? {
            assets.push((format!("{kind}/{name}"), files::read(&folder.join(name))?));
        }
    }
    Ok(assets)
}

/// In Fluent and in the puzzle files, a comment is a line that begins with `#`.
fn without_comments(text: &str) -> String {
    text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_lines_are_comments() {
        let text = "# Why.\na = Move #1\nb =\n    # of moves";
        assert_eq!(without_comments(text), "a = Move #1\nb =\n    # of moves\n");
    }
}
