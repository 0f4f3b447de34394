//! What `index.html` says before the page can run, in every language.

use anyhow::{Context, Result};

use super::assets::{LOCALES, languages};
use crate::files;

/// What `www/boot.js` may have to say.
const SAID: [&str; 3] = ["loading", "unsupported", "not-loaded"];

/// The values of the page's slots.
#[derive(Default)]
pub(super) struct Texts {
    /// In English, for search engines and previews.
    pub(super) description: String,
    /// A paragraph for each language, since nothing can choose between them without scripts.
    pub(super) no_script: String,
    /// An element for each language, with its name and its sentences.
    pub(super) languages: String,
}

impl Texts {
    pub(super) fn read() -> Result<Texts> {
        let mut texts = Texts::default();
        for tag in languages()? {
            let path = format!("{LOCALES}/{tag}/boot.ftl");
            let catalogue = files::read_text(&files::root().join(&path))?;
            texts.add(&tag, &catalogue).context(path)?;
        }
        Ok(texts)
    }

    fn add(&mut self, tag: &str, catalogue: &str) -> Result<()> {
        let text = |name: &str| sentence(catalogue, &format!("boot-{name}"));
        if tag == "en" {
            text("description")?.clone_into(&mut self.description);
        }
        self.no_script += &format!(r#"<p lang="{tag}">{}</p>"#, text("no-script")?);
        self.languages += &format!(r#"<i lang="{tag}" data-name="{}""#, text("language")?);
        for name in SAID {
            self.languages += &format!(r#" data-{name}="{}""#, text(name)?);
        }
        self.languages += "></i>";
        Ok(())
    }
}

/// A message that can be written into HTML as it is.
fn sentence<'a>(catalogue: &'a str, id: &str) -> Result<&'a str> {
    let mut lines = catalogue.lines();
    let text = lines.find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
    let goes_on = lines.next().is_some_and(|line| line.starts_with(' '));
    let plain = text.filter(|text| !goes_on && !text.contains(['"', '<', '&', '{']));
    plain.with_context(|| format!("{id} must be there, as one line of plain text"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_must_be_one_plain_line() {
        assert_eq!(sentence("# Why.\n\nab = No.\na = One = two.\n", "a").unwrap(), "One = two.");
        for bad in ["a = \"One\"", "a = One\n  two", "b = One"] {
            assert!(sentence(bad, "a").unwrap_err().to_string().starts_with("a must be there"));
        }
    }
}
