//! Where the app and the page ask for messages, read from their source.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use proc_macro2::{TokenStream, TokenTree};

/// What `Names::about` gives every message.
const ABOUT_A_PLAYER: [&str; 5] = ["game", "person", "name", "rival", "rival_name"];

/// What the calls that are handed a list of variables get: those of a capture or another deed.
const OF_A_DEED: [&str; 9] =
    ["kind", "pit", "count", "mandarins", "pits", "pit_count", "listed", "moves", "cows"];

/// A use of `t!`, `about!` or an `about` method.
#[derive(Default)]
pub(crate) struct Call {
    pub(crate) file: String,
    /// The ids that are written in it.
    pub(crate) ids: Vec<String>,
    /// The ids that it formats, such as `game-{game}`.
    pub(crate) patterns: Vec<String>,
    /// The variables that are written in it.
    pub(crate) variables: BTreeSet<String>,
    about_a_player: bool,
    /// It is handed a list of variables.
    of_a_deed: bool,
}

impl Call {
    pub(crate) fn gives(&self, needed: &BTreeSet<String>) -> bool {
        needed.iter().all(|name| {
            self.variables.contains(name)
                || self.about_a_player && ABOUT_A_PLAYER.contains(&&**name)
                || self.of_a_deed && OF_A_DEED.contains(&&**name)
        })
    }
}

#[derive(Default)]
pub(crate) struct Source {
    pub(crate) calls: Vec<Call>,
    /// Each string literal, after its file.
    pub(crate) strings: Vec<(String, String)>,
}

impl Source {
    pub(crate) fn read() -> &'static Source {
        static SOURCE: LazyLock<Source> = LazyLock::new(Source::scan_all);
        &SOURCE
    }

    fn scan_all() -> Source {
        let mut source = Source::default();
        for path in ["app/src", "web/src"].into_iter().flat_map(|folder| files(folder, "rs")) {
            let tokens = std::fs::read_to_string(&path).unwrap().parse().unwrap();
            let file = path.strip_prefix(crates()).unwrap().to_string_lossy().replace('\\', "/");
            source.scan(&file, tokens);
        }
        source
    }

    /// The calls whose id is handed to them.
    pub(crate) fn open_calls(&self) -> impl Iterator<Item = &Call> {
        self.calls.iter().filter(|call| call.ids.is_empty() && call.patterns.is_empty())
    }

    /// Those that an id written in this file can reach: in its folder, or in `words::turn_of`.
    pub(crate) fn handing_on_nearby(&self, file: &str) -> impl Iterator<Item = &Call> {
        self.open_calls().filter(move |call| {
            Path::new(&call.file).parent() == Path::new(file).parent()
                || call.file.ends_with("words/position.rs")
        })
    }

    fn scan(&mut self, file: &str, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else {
                self.strings.extend(string(token).map(|text| (file.to_owned(), text)));
                continue;
            };
            let before = Vec::from_iter(tokens[at.saturating_sub(2)..at].iter().map(word));
            let arguments = || arguments(group.stream());
            match &*before.join("") {
                "t!" => self.call(file, &arguments(), false),
                "about!" => self.call(file, arguments().get(2..).unwrap_or_default(), true),
                ".about" => self.method_call(file, &arguments()),
                _ => {}
            }
            self.scan(file, group.stream());
        }
    }

    /// `arguments` are the id, and each `name = value`.
    fn call(&mut self, file: &str, arguments: &[Vec<TokenTree>], about_a_player: bool) {
        let Some((id, variables)) = arguments.split_first() else { return };
        let (patterns, ids) = strings(id).into_iter().partition(|text| text.contains('{'));
        let variables = variables.iter().filter_map(|it| it.first().map(word)).collect();
        let file = file.to_owned();
        self.calls.push(Call { file, ids, patterns, variables, about_a_player, of_a_deed: false });
    }

    /// `Who::about(id)` or `Names::about(side, id, variables)`.
    fn method_call(&mut self, file: &str, arguments: &[Vec<TokenTree>]) {
        let (id, more) = match arguments {
            [_] => (arguments, String::new()),
            [_, _, more] => (&arguments[1..2], TokenStream::from_iter(more.clone()).to_string()),
            _ => return,
        };
        self.call(file, id, true);
        self.calls.last_mut().unwrap().of_a_deed = !["", "&[]"].contains(&&*more.replace(' ', ""));
    }
}

fn word(token: &TokenTree) -> String {
    if matches!(token, TokenTree::Group(_)) { "()".to_owned() } else { token.to_string() }
}

fn string(token: &TokenTree) -> Option<String> {
    Some(word(token).strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

fn strings(tokens: &[TokenTree]) -> Vec<String> {
    let within = |token: &TokenTree| match token {
        TokenTree::Group(group) => strings(&Vec::from_iter(group.stream())),
        other => Vec::from_iter(string(other)),
    };
    tokens.iter().flat_map(within).collect()
}

fn arguments(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens = Vec::from_iter(tokens);
    tokens.split(|token| word(token) == ",").filter(|it| !it.is_empty()).map(Vec::from).collect()
}

/// Whether formatting `pattern` can give `id`.
pub(crate) fn fits(pattern: &str, id: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('{') else { return pattern == id };
    let rest = rest.split_once('}').map_or("", |(_, rest)| rest);
    id.strip_prefix(start).is_some_and(|id| (0..=id.len()).any(|skip| fits(rest, &id[skip..])))
}

/// The variants of the enum with this name.
pub(crate) fn variants(source: &str, name: &str) -> Vec<String> {
    let body = source.split_once(&format!(" enum {name} {{\n")).map_or("", |(_, rest)| rest);
    let lines = body.lines().take_while(|&line| line != "}");
    let lines = lines.filter_map(|line| line.strip_prefix("    "));
    let declaring = lines.filter(|line| line.starts_with(char::is_uppercase));
    declaring.map(|line| line.chars().take_while(char::is_ascii_alphanumeric).collect()).collect()
}

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The files with this extension in a folder of `crates/`, at any depth.
pub(crate) fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let (mut paths, mut found) = (vec![crates().join(folder)], Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == extension) {
            found.push(path);
        }
    }
    found
}

/// All the Rust in a folder of `crates/`.
pub(crate) fn text_of(folder: &str) -> String {
    files(folder, "rs").iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}
