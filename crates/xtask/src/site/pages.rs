//! The two editions of the page: `index.html`, and the one file that holds everything.

use anyhow::{Result, ensure};

use super::assets::FIRST_ENGLISH;
use super::digest::integrity;
use super::html::{carried, data_url, element, fill};
use super::{PAGE_REST, PREVIEW, Parts, boot, online, page_wasm_name, www};

/// The variable that holds the address the site will have, where that is known.
const ADDRESS: &str = "MANCALA_SITE_URL";

impl Parts {
    pub(super) fn index(&self, release: bool) -> Result<String> {
        let app = self.folder();
        let wasm = format!("{app}/{}", page_wasm_name(release));
        let links = [
            r#"<link rel="manifest" href="manifest.webmanifest">"#,
            r#"<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">"#,
        ];
        // `trunk serve` adds an inline script that reloads the page.
        let (edition, inline) =
            if release { ("site", self.allowed()) } else { ("dev", "'unsafe-inline'".into()) };
        self.page(&[
            ("edition", edition),
            ("worker", &format!("{app}/worker.js")),
            ("policy", &self.policy("'self'", &format!("'self' {inline}"))),
            ("download", &self.download_element(&wasm, |_| format!("{app}/{PAGE_REST}"))?),
            ("icon", "icons/icon.svg"),
            ("links", &links.join("\n    ")),
            ("scripts", &self.foot(|path| path == FIRST_ENGLISH)?),
        ])
    }

    pub(super) fn one_file(&self) -> Result<String> {
        let inline = |wasm: &[u8]| data_url("application/wasm", wasm);
        let worker = self.worker_script(&self.worker_files);
        let worker = element("script", r#" id="worker-source" type="text/plain""#, &worker)?;
        let protocol =
            self.online.as_ref().map(|it| carried(online::SCRIPT, &it.script(&inline(&it.wasm))));
        let protocol = protocol.transpose()?.unwrap_or_default();
        self.page(&[
            ("edition", "file"),
            ("worker", ""),
            ("policy", &self.policy("data:", &format!("blob: {}", self.allowed()))),
            ("download", &self.download_element(&inline(&self.page_wasm), inline)?),
            ("icon", &data_url("image/svg+xml", www("icons/icon.svg")?.as_bytes())),
            ("links", ""),
            ("scripts", &(worker + &protocol + &self.foot(|_| true)?)),
        ])
    }

    fn policy(&self, files: &str, scripts: &str) -> String {
        policy(files, scripts, self.online.is_some())
    }

    /// The policy's source expressions for the inline scripts.
    fn allowed(&self) -> String {
        [&self.download, &self.scripts[0], &self.scripts[1]].map(|script| allow(script)).join(" ")
    }

    /// The script at the top, told the address of the wasm, and of the rest if there is any.
    fn download_element(&self, wasm: &str, rest: impl Fn(&[u8]) -> String) -> Result<String> {
        let rest =
            self.page_rest.as_deref().map(|bytes| format!(r#" data-rest="{}""#, rest(bytes)));
        let attributes = format!(r#" data-wasm="{wasm}"{}"#, rest.unwrap_or_default());
        element("script", &attributes, &self.download)
    }

    /// The files that the page `carries`, and then the scripts that read them.
    fn foot(&self, carries: fn(&str) -> bool) -> Result<String> {
        let files = self.page_files.iter().filter(|(path, _)| carries(path));
        files
            .map(|(path, text)| carried(path, text))
            .chain(self.scripts.iter().map(|script| element("script", "", script)))
            .collect()
    }

    fn page(&self, edition: &[(&str, &str)]) -> Result<String> {
        let styles = element("style", "", &self.styles)?;
        let boot = boot::Texts::read()?;
        let shared = [
            ("build", &*self.build),
            ("description", &boot.description),
            ("no-script", &boot.no_script),
            ("languages", &boot.languages),
            ("relays", self.online.as_ref().map_or("", |online| &online.relays)),
            ("preview", &preview(&std::env::var(ADDRESS).unwrap_or_default())?),
            ("styles", &styles),
        ];
        fill(&self.template, &[edition, &shared].concat())
    }
}

/// The preview picture of a site at `address`. Link previews ignore a relative one, but that is
/// all there is to give when the address is empty.
fn preview(address: &str) -> Result<String> {
    if address.is_empty() {
        return Ok(PREVIEW.to_owned());
    }
    let plain = |c: char| c.is_ascii_graphic() && !r#""<>&?#"#.contains(c);
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"));
    ensure!(
        rest.is_some_and(|rest| !rest.is_empty() && rest.chars().all(plain)),
        "{ADDRESS} must be a folder's address such as https://example.org/mancala/, not {address:?}"
    );
    Ok(format!("{}/{PREVIEW}", address.trim_end_matches('/')))
}

/// A content security policy that lets nothing in from, or out to, another site, but for the
/// sockets of online play.
fn policy(files: &str, scripts: &str, has_online: bool) -> String {
    let sockets = if has_online {
        format!("; connect-src {files} {}", online::SOCKETS)
    } else {
        String::new()
    };
    format!(
        "default-src {files}; script-src {scripts} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; \
         img-src {files} data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'{sockets}"
    )
}

/// The policy's source expression for an inline script.
fn allow(script: &str) -> String {
    format!("'{}'", integrity(script.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_online_play_widens_the_policy() {
        let [without, with] = [false, true].map(|has_online| policy("'self'", "", has_online));
        assert_eq!(with, without + "; connect-src 'self' wss: ws://127.0.0.1:*");
    }

    #[test]
    fn the_preview_is_absolute_when_the_address_is_known() {
        assert_eq!(preview("").unwrap(), "preview.jpg");
        for address in ["https://example.org/games", "https://example.org/games/"] {
            assert_eq!(preview(address).unwrap(), "https://example.org/games/preview.jpg");
        }
        for address in ["example.org", "https://", "https://example.org/#game=bao"] {
            assert!(preview(address).unwrap_err().to_string().starts_with(ADDRESS));
        }
    }
}
