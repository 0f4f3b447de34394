//! Chooses the functions of the page's wasm that can come after the first board.
//!
//! The rest is the functions named here, and all that only they call. A wrong choice only costs
//! time: a function that is called too early is waited for. The browser test "a game is played
//! without the rest" fails if playing calls any.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use wasmparser::{ElementItems, ExternalKind, Operator, Parser, Payload};

/// How the names of the rest begin. A function that is inlined goes with its caller, so those by
/// which playing leads here are marked `#[inline(never)]`.
const REST: &[&str] = &[
    "mancala_app::app::App::paper",
    "mancala_app::app::App::sheet",
    "mancala_app::coach::editor::",
    "mancala_app::coach::study::",
    "mancala_app::diagram::",
    "mancala_app::contest::tree::",
    "mancala_app::explorer::",
    "mancala_app::house_rules::",
    "mancala_app::learn::",
    "mancala_app::library::",
    "mancala_app::new_game::NewGame::update",
    "mancala_app::online::exchange::",
    "mancala_app::online::show::",
    "mancala_app::paper::",
    "mancala_app::play::online::follow::",
    "mancala_app::play::online::show::",
    "mancala_app::rulebook::",
    "mancala_app::share::",
    "mancala_app::stack::bookmark::_::<impl serde_core::de::Deserialize for mancala_app::stack::bookmark::LayerBookmark>",
    "mancala_app::stack::coaching::",
    "mancala_app::stack::exploring::",
    "mancala_app::storage::backup::",
    "mancala_app::storage::collections::",
    "mancala_engine::review::",
    "mancala_records::read::",
    "mancala_records::write::",
    "mancala_web::board::thumbnail::",
    "mancala_web::engine::second::",
    "mancala_web::files::open",
    "mancala_web::panels::",
    "mancala_web::png::",
    "mancala_web::screen::asides::",
    "mancala_web::screen::coach::",
    "mancala_web::screen::explorer::",
    "mancala_web::screen::online::",
    "mancala_web::screen::pane::",
];

/// How the names begin of those functions in [`REST`] that playing needs after all.
const EXCEPTIONS: &[&str] = &[
    "mancala_app::explorer::Explorer::bookmark",
    "mancala_app::explorer::Explorer::proceed",
    "mancala_app::explorer::Explorer::return_to",
    "mancala_app::library::Library::bookmark",
    "mancala_app::library::Library::return_to",
    "mancala_app::house_rules::sets::",
    "mancala_app::learn::attempts::",
    "mancala_app::learn::course::Course::offer",
    "mancala_app::learn::lesson::",
    "mancala_app::learn::mistakes::",
    "mancala_app::learn::progress::",
    "mancala_app::share::Share::new",
];

/// A function of fewer bytes costs more to link than it saves, if the first part calls it.
const SMALLEST: usize = 100;

/// The functions of a module that belong in the rest. `names` has every function's name, by index,
/// as binaryen spells it.
pub(super) fn choose<'a>(wasm: &[u8], names: &[&'a str]) -> Result<Vec<&'a str>> {
    let all = functions(wasm, names)?;
    for start in REST {
        if !all.iter().any(|function| function.path().starts_with(start)) {
            eprintln!("warning: split.rs lists `{start}`, but no function has such a name");
        }
    }
    let rest = rest(&all);
    ensure!(!rest.is_empty(), "the page's wasm has lost the names of its functions");
    Ok(rest)
}

#[derive(Default)]
struct Function<'a> {
    name: &'a str,
    /// In bytes; 0 for an import.
    size: usize,
    callees: Vec<usize>,
    /// It is exported or in a table, so that anything may call it.
    is_entry: bool,
}

impl Function<'_> {
    /// Its name as the lists have it. Binaryen writes a space as `\20`.
    fn path(&self) -> String {
        self.name.trim_start_matches('<').replace(r"\20", " ")
    }
}

/// The functions of a module, which have these names, by their indices.
fn functions<'a>(wasm: &[u8], names: &[&'a str]) -> Result<Vec<Function<'a>>> {
    let mut all: Vec<_> =
        names.iter().map(|name| Function { name, ..Default::default() }).collect();
    let (mut entries, mut next) = (Vec::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        entries.push(export.index);
                    }
                }
            }
            Payload::ElementSection(segments) => {
                for segment in segments {
                    if let ElementItems::Functions(indices) = segment?.items {
                        entries.extend(indices.into_iter().collect::<Result<Vec<_>, _>>()?);
                    }
                }
            }
            // The imports come first, and have no code.
            Payload::CodeSectionStart { count, .. } => {
                next = all.len().checked_sub(count as usize).context("a function has no name")?;
            }
            Payload::CodeSectionEntry(body) => {
                all[next].size = body.range().len();
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        all[next].callees.push(function_index as usize);
                    }
                }
                next += 1;
            }
            _ => {}
        }
    }
    for entry in entries {
        all[entry as usize].is_entry = true;
    }
    Ok(all)
}

/// The names of the functions that cannot be reached but through one that is listed in [`REST`].
fn rest<'a>(all: &[Function<'a>]) -> Vec<&'a str> {
    let is_listed = |function: &Function<'_>| {
        let path = function.path();
        let is_among = |starts: &[&str]| starts.iter().any(|start| path.starts_with(start));
        is_among(REST) && !is_among(EXCEPTIONS) && function.size >= SMALLEST
    };
    let mut due: Vec<_> = (0..all.len()).filter(|&index| all[index].is_entry).collect();
    let mut reached = HashSet::new();
    while let Some(index) = due.pop() {
        if !is_listed(&all[index]) && reached.insert(index) {
            due.extend(&all[index].callees);
        }
    }
    let unreached =
        (0..all.len()).filter(|index| !reached.contains(index)).map(|index| &all[index]);
    unreached.filter(|function| function.size > 0).map(|function| function.name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rest_is_what_only_its_listed_functions_reach() {
        let function = |name, size, callees: &[usize]| Function {
            name,
            size,
            callees: callees.to_vec(),
            is_entry: name == "main",
        };
        let with_spaces = REST.iter().find(|name| name.contains(' ')).unwrap().replace(' ', r"\20");
        let all = [
            function("main", 500, &[1, 2, 3, 4, 7]),
            function("<mancala_app::share::Share>::update", 500, &[4, 5, 6]),
            function("mancala_app::share::small", 20, &[]),
            function("mancala_app::learn::lesson::all", 500, &[]),
            function("shared", 500, &[]),
            function("helper", 20, &[5]),
            function("import", 0, &[]),
            function(&with_spaces, 500, &[]),
        ];
        assert_eq!(rest(&all), ["<mancala_app::share::Share>::update", "helper", &with_spaces]);
    }
}
