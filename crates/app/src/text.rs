//! The catalogue of everything people read, in Fluent. The page [`install`]s it at run time.
//!
//! A message is a whole sentence or a whole label. Its variables are numbers, identifiers to select
//! on, notation and people's own texts. Messages are put together only by [`sentences`], [`list`]
//! and [`facts`].

use std::borrow::Cow;
use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// The language that has every message, and stands in for any that another lacks.
pub const ENGLISH: &str = "en";

/// A language for trying layouts: English, accented and 40% longer. It needs no files.
pub const PSEUDO: &str = "en-XA";

type Bundle = FluentBundle<FluentResource>;

struct Catalogue {
    /// Each installed language, by its tag.
    languages: Vec<(String, Bundle)>,
    chosen: Cow<'static, str>,
}

thread_local! {
    static CATALOGUE: RefCell<Catalogue> =
        const { RefCell::new(Catalogue { languages: Vec::new(), chosen: Cow::Borrowed(ENGLISH) }) };
}

/// Adds messages to the language with this tag. `source` is one or more `.ftl` files, and more can
/// follow at any time. A message that does not parse is left out.
pub fn install(language: &str, source: String) {
    let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, errors)| {
        debug_assert!(language != ENGLISH, "the catalogue does not parse: {errors:?}");
        rest
    });
    CATALOGUE.with_borrow_mut(|Catalogue { languages, .. }| {
        let place = languages.iter().position(|(tag, _)| tag == language).unwrap_or_else(|| {
            let mut bundle = Bundle::new(vec![language.parse().unwrap_or_default()]);
            // The isolating marks would be copied into shared text, and some screen readers speak them.
            bundle.set_use_isolating(false);
            languages.push((language.to_owned(), bundle));
            languages.len() - 1
        });
        languages[place].1.add_resource_overriding(resource);
    });
}

/// Uses this language from now on, as far as it is installed. English is installed first.
pub fn choose(language: &str) {
    #[cfg(not(target_family = "wasm"))]
    install_english_from_source();
    CATALOGUE.with_borrow_mut(|Catalogue { languages, chosen }| {
        *chosen = language.to_owned().into();
        for (_, bundle) in languages {
            bundle.set_transform((language == PSEUDO).then_some(pseudo));
        }
    });
}

/// Accents every letter, and doubles enough of them to add 40%.
fn pseudo(text: &str) -> Cow<'_, str> {
    const SMALL: &str = "áƀçďéƒğĥíĵķĺḿñóṕǫřšťúṽŵẋýž";
    const CAPITAL: &str = "ÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓṔǪŘŠŤÚṼŴẊÝŽ";
    let (mut longer, mut added) = (String::new(), 0);
    for (count, letter) in (1..).zip(text.chars()) {
        let accented = match letter {
            'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
            'A'..='Z' => CAPITAL.chars().nth(letter as usize - 'A' as usize),
            _ => None,
        };
        longer.push(accented.unwrap_or(letter));
        if let Some(accented) = accented
            && letter.is_ascii_lowercase()
            && added * 5 < count * 2
        {
            longer.push(accented);
            added += 1;
        }
    }
    longer.into()
}

/// Whether a language has been installed, so that it can be chosen.
pub fn is_installed(language: &str) -> bool {
    let is_there = |it: &Catalogue| it.languages.iter().any(|(tag, _)| tag == language);
    language == PSEUDO || CATALOGUE.with_borrow(is_there)
}

/// The tag of the language in use.
pub fn language() -> String {
    let chosen = CATALOGUE.with_borrow(|it| it.chosen.to_string());
    if is_installed(&chosen) { chosen } else { ENGLISH.to_owned() }
}

/// The first answer from the chosen language and then from English.
fn find<T>(mut ask: impl FnMut(&str, &Bundle) -> Option<T>) -> Option<T> {
    #[cfg(not(target_family = "wasm"))]
    install_english_from_source();
    CATALOGUE.with_borrow(|Catalogue { languages, chosen }| {
        let installed = |wanted: &str| languages.iter().find(|(tag, _)| tag == wanted);
        let translation = installed(chosen).filter(|_| chosen != ENGLISH);
        translation.into_iter().chain(installed(ENGLISH)).find_map(|(tag, bundle)| ask(tag, bundle))
    })
}

/// Native code has no page to fetch the catalogue, and only ever runs in the checkout.
#[cfg(not(target_family = "wasm"))]
fn install_english_from_source() {
    if CATALOGUE.with_borrow(|it| it.languages.iter().any(|(tag, _)| tag == ENGLISH)) {
        return;
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en");
    for file in std::fs::read_dir(folder).expect("the checkout has locales/en").flatten() {
        if file.path().extension().is_some_and(|it| it == "ftl") {
            install(ENGLISH, std::fs::read_to_string(file.path()).expect("it is text"));
        }
    }
}

/// The text of a message: `t!("library-found", count = 3, total = 8)`. The id may be computed, and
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
    find(|_, bundle| bundle.has_message(id).then_some(())).is_some()
}

/// The text of each of a message's attributes, in their order in English.
pub(crate) fn attributes(id: &str, variables: &[(&str, Value<'_>)]) -> Vec<String> {
    let parts: Option<Vec<String>> = find(|tag, bundle| {
        let found = bundle.get_message(id).filter(|_| tag == ENGLISH)?;
        Some(found.attributes().map(|part| format!("{id}.{}", part.id())).collect())
    });
    parts.iter().flatten().map(|part| message(part, variables)).collect()
}

/// The text of a message, if the catalogue has it. It is [`clean`], whatever the variables hold.
pub(crate) fn lookup(id: &str, variables: &[(&str, Value<'_>)]) -> Option<String> {
    let variables: FluentArgs<'_> = variables.iter().cloned().collect();
    find(|tag, bundle| {
        let (text, is_sound) = format(bundle, id, &variables)?;
        debug_assert!(is_sound || tag != ENGLISH, "{id} is broken: {text}");
        (is_sound || tag == ENGLISH).then(|| clean(&text))
    })
}

/// The text of a message in the chosen language alone, unless it is missing or broken there.
pub fn translation(id: &str, variables: &[(&str, Value<'_>)]) -> Option<String> {
    let variables = variables.iter().cloned().collect();
    let chosen = language();
    let found = find(|tag, bundle| format(bundle, id, &variables).filter(|_| tag == chosen));
    found.and_then(|(text, is_sound)| is_sound.then_some(text))
}

/// A message's text, and whether it had all that it refers to.
fn format(bundle: &Bundle, id: &str, variables: &FluentArgs<'_>) -> Option<(String, bool)> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(variables), &mut errors).into_owned();
    Some((text, errors.is_empty()))
}

/// A person's text, made fit to show: on one line, and without the control characters that could
/// reverse the words around it.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => cleaned.push(' '),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ if letter.is_control() => {}
            _ => cleaned.push(letter),
        }
    }
    cleaned
}

/// Whole sentences, one after another. Empty parts are left out, as they are by [`list`] and
/// [`facts`].
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    join("between-sentences", &mut parts.into_iter())
}

/// The items of a list: "A, C, F".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    join("between-items", &mut items.into_iter())
}

/// Short labels in a line: "Oware · Level 2".
pub fn facts(labels: impl IntoIterator<Item = String>) -> String {
    join("between-facts", &mut labels.into_iter())
}

fn join(separator: &str, parts: &mut dyn Iterator<Item = String>) -> String {
    let parts: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
    parts.join(&t!(separator))
}
