//! A catalogue, parsed.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// A message's value, or one of its attributes.
#[derive(Default)]
struct Text {
    file: String,
    /// Those that it shows or selects on.
    variables: BTreeSet<String>,
    /// Those that it shows.
    shown: BTreeSet<String>,
    /// Each variable that it selects on, with each of its keys but the default.
    keys: BTreeSet<(String, String)>,
    /// What it says in its own words, in all its variants.
    words: String,
    /// The ids that it quotes.
    references: BTreeSet<String>,
}

/// Each text, by `id` or `id.attribute`.
pub(crate) struct Catalogue(BTreeMap<String, Text>);

impl Text {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let expression = match element {
                PatternElement::Placeable { expression } => expression,
                PatternElement::TextElement { value } => {
                    self.words += value;
                    continue;
                }
            };
            match expression {
                Expression::Inline(inline) => self.read_inline(inline),
                Expression::Select { selector, variants } => {
                    let InlineExpression::VariableReference { id } = selector else {
                        panic!("{}: {selector:?} is no variable", self.file);
                    };
                    self.variables.insert(id.name.to_owned());
                    for variant in variants {
                        let (VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key }) = variant.key;
                        self.keys.extend((!variant.default).then(|| (id.name.into(), key.into())));
                        self.read(&variant.value);
                    }
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
                self.shown.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                self.references.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("{}: this test cannot read {other:?}", self.file),
        }
    }
}

impl Catalogue {
    pub(crate) fn english() -> Catalogue {
        Catalogue::of("en")
    }

    pub(crate) fn of(language: &str) -> Catalogue {
        let mut texts = BTreeMap::new();
        for path in crate::source::files(&format!("app/locales/{language}"), "ftl") {
            let file = path.file_name().unwrap().to_str().unwrap();
            let source = std::fs::read_to_string(&path).unwrap();
            let resource = fluent_syntax::parser::parse(&*source);
            for entry in
                resource.unwrap_or_else(|(_, errors)| panic!("{language}/{file}: {errors:?}")).body
            {
                let Entry::Message(message) = entry else { continue };
                let id = message.id.name;
                let parts = message.attributes.iter();
                let parts = parts.map(|part| (format!("{id}.{}", part.id.name), &part.value));
                for (id, pattern) in message.value.iter().map(|it| (id.to_owned(), it)).chain(parts)
                {
                    let mut text = Text { file: file.to_owned(), ..Text::default() };
                    text.read(pattern);
                    assert!(texts.insert(id.clone(), text).is_none(), "{id} is there twice");
                }
            }
        }
        for (id, text) in &texts {
            let missing = text.references.iter().find(|quoted| !texts.contains_key(*quoted));
            assert_eq!(missing, None, "{language}: {id} quotes a message that is missing");
        }
        Catalogue(texts)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    /// Whether a text has the form of an id, and the first word of some.
    pub(crate) fn has_relatives(&self, text: &str) -> bool {
        let is_id = text.bytes().all(|it| matches!(it, b'a'..=b'z' | b'-')) && !text.ends_with('-');
        let start = text.find('-').map(|dash| &text[..=dash]).filter(|_| is_id);
        start.is_some_and(|start| self.ids().filter(|id| id.starts_with(start)).count() > 2)
    }

    pub(crate) fn file_of(&self, id: &str) -> Option<&str> {
        self.0.get(id).map(|text| &*text.file)
    }

    /// A text's id, and those of all that it quotes.
    pub(crate) fn reached_from(&self, id: &str) -> BTreeSet<String> {
        let quoted = self.0.get(id).into_iter().flat_map(|text| &text.references);
        quoted.flat_map(|other| self.reached_from(other)).chain([id.to_owned()]).collect()
    }

    /// The variables of a text and of all that it quotes.
    pub(crate) fn variables(&self, id: &str) -> BTreeSet<String> {
        self.gather(id, |text| &text.variables)
    }

    /// Those of them that are shown.
    pub(crate) fn shown(&self, id: &str) -> BTreeSet<String> {
        self.gather(id, |text| &text.shown)
    }

    /// The variables that it and all that it quotes select on, each with its keys but the default.
    pub(crate) fn keys(&self, id: &str) -> BTreeSet<(String, String)> {
        self.gather(id, |text| &text.keys)
    }

    pub(crate) fn words(&self, id: &str) -> &str {
        self.0.get(id).map_or("", |text| &text.words)
    }

    fn gather<T: Clone + Ord>(&self, id: &str, part: fn(&Text) -> &BTreeSet<T>) -> BTreeSet<T> {
        let reached = self.reached_from(id);
        reached.iter().filter_map(|id| self.0.get(id)).flat_map(part).cloned().collect()
    }
}
