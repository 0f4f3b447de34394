//! The catalogue of everything people read, in Fluent.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// The English catalogue, a file to a subject.
const ENGLISH: &[&str] = &[
    include_str!("../locales/en/board.ftl"),
    include_str!("../locales/en/coach.ftl"),
    include_str!("../locales/en/games.ftl"),
    include_str!("../locales/en/house-rules.ftl"),
    include_str!("../locales/en/lessons.ftl"),
    include_str!("../locales/en/library.ftl"),
    include_str!("../locales/en/moves.ftl"),
    include_str!("../locales/en/page.ftl"),
    include_str!("../locales/en/puzzles.ftl"),
    include_str!("../locales/en/rules.ftl"),
];

thread_local! {
    static CATALOGUE: FluentBundle<FluentResource> = catalogue();
}

fn catalogue() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
    // The isolating marks would be copied into shared text, and some screen readers speak them.
    bundle.set_use_isolating(false);
    for &source in ENGLISH {
        let Ok(resource) = FluentResource::try_new(source.to_owned()) else {
            panic!("a catalogue file does not parse");
        };
        let added = bundle.add_resource(resource);
        debug_assert_eq!(added, Ok(()));
    }
    bundle
}

/// The text of a message: `t!("captured", count = 3, pit = name)`. The id may be computed, and
/// `id.attribute` names an attribute.
#[macro_export]
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message(&$id, &[$((stringify!($name), $value.into())),*])
    };
}

/// A value for a message's variable.
pub type Value<'a> = FluentValue<'a>;

/// The text of a message. Use [`t!`](crate::t).
pub fn message(id: &str, variables: &[(&str, Value<'_>)]) -> String {
    let text = lookup(id, variables);
    debug_assert!(text.is_some(), "the catalogue lacks {id}");
    text.unwrap_or_else(|| id.to_owned())
}

/// Whether the catalogue has a message.
pub fn has(id: &str) -> bool {
    CATALOGUE.with(|bundle| bundle.has_message(id))
}

/// The text of each of a message's attributes, in order.
pub(crate) fn attributes(id: &str, variables: &[(&str, Value<'_>)]) -> Vec<String> {
    CATALOGUE.with(|bundle| {
        let attributes = bundle.get_message(id).into_iter().flat_map(|found| found.attributes());
        attributes.map(|part| message(&format!("{id}.{}", part.id()), variables)).collect()
    })
}

/// The text of a message, if the catalogue has it.
pub(crate) fn lookup(id: &str, variables: &[(&str, Value<'_>)]) -> Option<String> {
    CATALOGUE.with(|bundle| {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        let variables: FluentArgs<'_> = variables.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&variables), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    })
}
