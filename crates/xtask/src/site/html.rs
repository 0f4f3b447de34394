//! Putting scripts, styles and files into a page.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};

/// A script or style sheet without its indentation and the comments that have lines to themselves.
/// They would be a sixth of what `index.html` weighs.
pub(super) fn bare(source: &str) -> String {
    let (mut bare, mut is_in_comment) = (String::new(), false);
    for mut line in source.lines().map(str::trim) {
        if is_in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after.trim());
            is_in_comment = after.is_none();
            line = after.unwrap_or_default();
        }
        if !line.is_empty() && !line.starts_with("//") {
            bare.extend([line, "\n"]);
        }
    }
    bare
}

pub(super) fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// A file that the page carries, for its scripts to find by its path.
pub(super) fn carried(path: &str, text: &str) -> Result<String> {
    element("script", &format!(r#" type="text/plain" data-file="{path}""#), text)
}

/// A `script` or `style` element. Their text cannot be escaped, so it must not hold their end tag,
/// nor the start of an HTML comment, which can hide that tag.
pub(super) fn element(tag: &str, attributes: &str, text: &str) -> Result<String> {
    for bad in [&format!("</{tag}"), "<!--"] {
        ensure!(
            !text.to_ascii_lowercase().contains(bad),
            "cannot inline a {tag} that holds `{bad}`"
        );
    }
    Ok(format!("<{tag}{attributes}>{text}</{tag}>"))
}

/// Replaces each `{{name}}` in one pass, so that braces in a value stay as they are.
pub(super) fn fill(template: &str, values: &[(&str, &str)]) -> Result<String> {
    for (name, _) in values {
        ensure!(template.contains(&format!("{{{{{name}}}}}")), "index.html lacks {{{{{name}}}}}");
    }
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let slot = |(name, value): &(&str, &str)| {
            Some([value, piece.strip_prefix(name)?.strip_prefix("}}")?].concat())
        };
        // Trunk has slots of its own, which it fills as it serves.
        page += &values.iter().find_map(slot).unwrap_or_else(|| ["{{", piece].concat());
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_are_filled_once_and_foreign_ones_are_kept() {
        let page = fill("{{a}} {{b}} {{__TRUNK__}}", &[("a", "{{b}}"), ("b", "2")]);
        assert_eq!(page.unwrap(), "{{b}} 2 {{__TRUNK__}}");
    }

    #[test]
    fn only_comments_and_indentation_are_stripped() {
        let source = "/**\n * Why.\n */\n  // So.\n  /* A */ (a) /* b */;\n\n  c('http://d');";
        assert_eq!(bare(source), "(a) /* b */;\nc('http://d');\n");
    }

    #[test]
    fn a_missing_slot_is_named() {
        let error = fill("{{a}}", &[("styles", "")]).unwrap_err();
        assert_eq!(error.to_string(), "index.html lacks {{styles}}");
    }

    #[test]
    fn text_that_would_close_its_element_is_refused() {
        assert!(element("script", "", "let end = '</SCRIPT>';").is_err());
        assert_eq!(element("style", "", "a>b{}").unwrap(), "<style>a>b{}</style>");
    }
}
