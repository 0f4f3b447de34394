//! Carrying the JSON keys of a later release through a rewrite.

use std::collections::BTreeMap;

use serde_json::value::{RawValue, to_raw_value};

type Object = BTreeMap<String, Box<RawValue>>;

fn object(json: &str) -> Option<Object> {
    serde_json::from_str(json).ok()
}

fn text(object: &Object) -> Box<RawValue> {
    to_raw_value(object).expect("it is JSON already")
}

/// The keys of `whole`, at any depth of objects, that `known` lacks.
pub(crate) fn find(whole: &str, known: &str) -> Option<Box<RawValue>> {
    if whole == known {
        return None;
    }
    let (whole, known) = (object(whole)?, object(known)?);
    let mut unknown = Object::new();
    for (key, value) in whole {
        let rest = match known.get(&key) {
            Some(known) => find(value.get(), known.get()),
            None => Some(value),
        };
        if let Some(rest) = rest {
            unknown.insert(key, rest);
        }
    }
    (!unknown.is_empty()).then(|| text(&unknown))
}

/// `known` with the keys that [`find`] found. `None` unless both are objects.
pub(crate) fn restore(known: &str, unknown: &str) -> Option<Box<RawValue>> {
    let mut whole = object(known)?;
    for (key, value) in object(unknown)? {
        let merged = match whole.get(&key) {
            Some(own) => restore(own.get(), value.get()),
            None => Some(value),
        };
        if let Some(merged) = merged {
            whole.insert(key, merged);
        }
    }
    Some(text(&whole))
}
