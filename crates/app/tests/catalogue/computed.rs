//! The ids that the code puts together, listed from the values that it puts them together from.

use std::collections::BTreeSet;

use mancala_app::Variant;
use mancala_app::ladder::Character;
use mancala_online::Reaction;
use mancala_records::{Proposal, Reason};
use mancala_rules::family::Omweso;
use mancala_rules::{Choice, Ending, GameId, Illegal, Mark, Setting};

use crate::messages::Catalogue;
use crate::source::{Source, files, text_of, variants};

/// `prefix`, each of the names, and each of the suffixes.
fn each<T: ToString>(
    prefix: &str,
    names: impl IntoIterator<Item = T>,
    suffixes: &[&str],
) -> Vec<String> {
    let stems = names.into_iter().map(|name| format!("{prefix}{}", name.to_string()));
    stems.flat_map(|stem| suffixes.iter().map(move |suffix| format!("{stem}{suffix}"))).collect()
}

/// One field of each record in the data files of a folder.
fn field(folder: &str, name: &str, index: usize) -> BTreeSet<String> {
    let paths = files(folder, "txt").into_iter().filter(|it| it.to_string_lossy().contains(name));
    let text: String = paths.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let records = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    records.map(|record| record.split(' ').nth(index).unwrap().to_owned()).collect()
}

/// Those of the puzzles, and any that mining new ones could give.
fn themes() -> BTreeSet<String> {
    let mined = variants(&text_of("cli/src/puzzles"), "Theme");
    mined.iter().map(|it| it.to_lowercase()).chain(field("app/data/puzzles", "", 1)).collect()
}

fn settings() -> Vec<Setting> {
    GameId::ALL.iter().flat_map(|game| game.settings()).copied().collect()
}

/// The ids that must exist.
pub(crate) fn required() -> Vec<String> {
    let source = Source::read();
    // The strings of the source that begin in some way.
    let written = |start: &'static str| {
        let strings = source.strings.iter().map(|(_, text)| text);
        strings.filter(move |text| text.starts_with(start) && !text.contains(['{', '.']))
    };
    let choices = Choice::ALL.iter().filter(|&&choice| choice != Choice::Pit);
    let mut ids = [
        each(
            "game-",
            Variant::all().map(Variant::id),
            &["", ".plays", ".home", ".names", ".countries"],
        ),
        each("ending-", Ending::ALL.iter().map(|it| it.name()), &[""]),
        each("illegal-", Illegal::ALL.iter().map(|it| it.name()), &[""]),
        each("mark-", Mark::ALL.iter().map(|it| it.name()), &["", ".counted"]),
        each("choice-", choices.map(|it| it.name()), &["", ".told", ".advice", ".question"]),
        each("ask-", settings().iter().map(|it| it.name()), &[""]),
        each("layout-", Omweso::LAYOUTS.iter().map(|it| it.0), &[""]),
        each("concluded-", Reason::ALL.iter().map(|it| it.name()), &[""]),
        each("offer-", Proposal::ALL.iter().map(|it| it.name()), &["", ".made"]),
        each("reaction-", Reaction::ALL.map(Reaction::name), &[""]),
        each("lesson-", field("app/data/lessons", "", 0), &["", ".ask", ".done"]),
        each("grade-", field("app/data/puzzles", "", 0), &[""]),
        each("theme-", themes(), &["", ".ask", ".done"]),
        each("won-", ["game", "round", "match"], &[""]),
        each("drawn-", ["game", "round", "match"], &[""]),
        each("character-", Character::ALL.map(Character::id), &["", ".about"]),
        each("against-", ["human", "friend"], &["", ".short"]),
        each("finish-", ["traditional", "maple", "walnut", "ebony", "contrast"], &[""]),
        each("learn-all-", ["puzzles", "games"], &[""]),
        each("key-", ["arrows", "play", "cancel", "step"], &[".key"]),
        each("share-", ["turn", "game", "puzzle", "position", "rules"], &[".about"]),
        each("paper-", ["position", "scoresheet", "board", "rules"], &[".about"]),
        each("", ["import", "backup"], &["-about"]),
        each("", written("remark-"), &[".callout"]),
        each("", written("harm-"), &[".caption"]),
        each("", written("set-").filter(|id| !id.starts_with("set-up")), &[".about"]),
    ]
    .concat();
    for setting in settings() {
        // A number needs no answer of its own, if there are more than two to choose from.
        let is_number = |value: &str| value.parse::<u8>().is_ok();
        let numeric = setting.values().iter().filter(|value| is_number(value)).count() > 2;
        for value in setting.values() {
            let part =
                if numeric && is_number(value) { "number".into() } else { format!("is-{value}") };
            ids.push(format!("ask-{}.{part}", setting.name()));
        }
    }
    ids
}

/// The ids that are used if they exist.
pub(crate) fn optional(catalogue: &Catalogue) -> Vec<String> {
    let source = Source::read();
    let is_section = |id: &&String| {
        let section = id.split('.').next().and_then(|id| id.strip_prefix("rules-"));
        source.strings.iter().any(|(_, text)| Some(&**text) == section && text.contains('-'))
    };
    let ids = [
        each("guidance-", GameId::ALL, &[""]),
        each("ask-", settings().iter().map(|it| it.name()), &[".picture"]),
        each("lesson-", field("app/data/lessons", "", 0), &[".then", ".miss"]),
        each("theme-", themes(), &[".why"]),
        catalogue.ids().filter(is_section).cloned().collect(),
    ];
    ids.concat().into_iter().filter(|id| catalogue.has(id)).collect()
}

/// The variables of the messages that are asked for without `t!` or `about!`.
pub(crate) fn variables(id: &str) -> BTreeSet<String> {
    let names = match id.split_once('-') {
        Some(("ask", _)) => vec!["game", "number"],
        Some(("lesson", rest)) if rest.contains('.') => vec!["pit"],
        Some(("theme", rest)) if rest.contains('.') => vec!["prize"],
        Some(("guidance", _)) => vec!["capture", "store"],
        Some(("choice", rest)) if rest.ends_with(".told") => vec!["person", "name"],
        Some(("rules", rest)) if rest.contains('.') => {
            settings().iter().map(|it| it.name()).chain(["game"]).collect()
        }
        _ => Vec::new(),
    };
    names.into_iter().map(String::from).collect()
}
