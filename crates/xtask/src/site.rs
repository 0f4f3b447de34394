//! Turns trunk's output into the site. Trunk runs this as its `post_build` hook.
//!
//! The wasm, the worker and all that is fetched later go into one folder named after their final
//! bytes, so a page can only ever ask for the files it was built with.

mod assets;
mod boot;
mod online;
mod split;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use sha2::{Digest, Sha256};

use self::assets::FIRST_ENGLISH;
use self::online::Online;
use crate::files;

/// The one-file edition, beside `index.html`.
pub(crate) const ONE_FILE: &str = "mancala.html";
pub(crate) const SERVICE_WORKER: &str = "sw.js";
/// The part of the page's wasm that comes after the first board.
pub(crate) const PAGE_REST: &str = "page_rest.wasm";
/// The picture that other sites show beside a link to the page.
pub(crate) const PREVIEW: &str = "preview.jpg";

/// The variable that holds the address the site will have, where that is known.
const ADDRESS: &str = "MANCALA_SITE_URL";

/// Assembles the site in trunk's staging folder.
pub(crate) fn assemble() -> Result<()> {
    let stage = std::env::var_os("TRUNK_STAGING_DIR")
        .map(PathBuf::from)
        .context("`assemble` is trunk's hook; run `cargo xtask build` or `trunk build`")?;
    let release = std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    ensure!(
        !stage.join("snippets").exists(),
        "a crate uses wasm-bindgen's JS snippets, which the one-file edition cannot load"
    );

    let parts = Parts::gather(&stage, release)?;
    let app = stage.join(parts.folder());
    let page_wasm = if release { &pack(&parts.page_wasm)? } else { &parts.page_wasm };
    files::write(&app.join(page_wasm_name(release)), page_wasm)?;
    if let Some(rest) = &parts.page_rest {
        files::write(&app.join(PAGE_REST), rest)?;
    }
    files::write(&app.join("worker.js"), parts.worker_script(&[]))?;
    if let Some(protocol) = &parts.online {
        let wasm = format!("{}/{}", parts.folder(), online::WASM);
        files::write(&app.join(online::SCRIPT), protocol.script(&wasm))?;
        files::write(&stage.join(wasm), &protocol.wasm)?;
    }
    for (path, bytes) in &parts.worker_files {
        files::write(&app.join(path), bytes)?;
    }
    for (path, text) in parts.page_files.iter().filter(|(path, _)| path != FIRST_ENGLISH) {
        files::write(&app.join(path), text)?;
    }
    files::write(&stage.join("index.html"), parts.index(release)?)?;

    if release {
        files::write(&stage.join(SERVICE_WORKER), service_worker(&stage)?)?;
        files::write(&stage.join(ONE_FILE), parts.one_file()?)
    } else {
        files::write(&stage.join(SERVICE_WORKER), www("sw-dev.js")?)
    }
}

fn page_wasm_name(release: bool) -> &'static str {
    if release { "page_bg.wasm.lzma" } else { "page_bg.wasm" }
}

/// Packs `bytes` in the one form of LZMA that `www/unpack.js` reads.
fn pack(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

/// What both editions are made of.
struct Parts {
    build: String,
    template: String,
    preview: String,
    styles: String,
    /// The script at the top of the page, which fetches its wasm.
    download: String,
    /// The scripts at its foot: the wasm's glue, and the one that starts it.
    scripts: [String; 2],
    page_wasm: Vec<u8>,
    /// Only a release is split.
    page_rest: Option<Vec<u8>>,
    page_files: Vec<(String, String)>,
    worker_js: String,
    /// Its wasm is one of them.
    worker_files: Vec<(String, Vec<u8>)>,
    online: Option<Online>,
}

impl Parts {
    fn gather(stage: &Path, release: bool) -> Result<Self> {
        let bytes = |name| files::take(&stage.join(name));
        let text = |name| anyhow::Ok(String::from_utf8(bytes(name)?)?);
        let page_js = split::glue(&text("page.js")?)?
            + &www("fetch-text.js")?
            + &www("rest.js")?
            + &www("load-online.js")?;
        let (page_wasm, page_rest) = match bytes("page_bg.wasm")? {
            whole if release => split::split(&whole).map(|[first, rest]| (first, Some(rest)))?,
            whole => (whole, None),
        };
        let page_files = assets::for_page()?;
        let worker_js = text("worker.js")? + "\n" + &www("worker.js")?;
        let mut worker_files = assets::for_worker()?;
        worker_files.push(("worker_bg.wasm".to_owned(), bytes("worker_bg.wasm")?));
        let online = Online::new(&text(online::SCRIPT)?, bytes(online::WASM)?)?;

        let mut contents = vec![page_js.as_bytes(), &page_wasm, worker_js.as_bytes()];
        contents.extend(page_rest.as_deref());
        contents.extend(online.iter().flat_map(|it| [it.code.as_bytes(), &it.wasm]));
        contents
            .extend(page_files.iter().flat_map(|(path, text)| [path, text]).map(String::as_bytes));
        contents.extend(worker_files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]));
        Ok(Self {
            build: short_digest(&contents),
            template: text("index.html")?,
            preview: preview(&std::env::var(ADDRESS).unwrap_or_default())?,
            styles: bare(&styles()?),
            download: bare(&(www("unpack.js")? + &www("download.js")?)),
            scripts: [page_js, www("language.js")? + &www("boot.js")?].map(|script| bare(&script)),
            page_wasm,
            page_rest,
            page_files,
            worker_js,
            worker_files,
            online,
        })
    }

    fn folder(&self) -> String {
        format!("app-{}", self.build)
    }

    /// The worker's script, which fetches whatever is not `carried` in it.
    fn worker_script(&self, carried: &[(String, Vec<u8>)]) -> String {
        let entry = |(path, bytes): &(String, Vec<u8>)| {
            let kind = if path.ends_with(".wasm") { "wasm" } else { "octet-stream" };
            format!("{path:?}: {:?},", data_url(&format!("application/{kind}"), bytes))
        };
        let carried: String = carried.iter().map(entry).collect();
        format!(
            "const BUILD = {:?};\nconst CARRIED = {{{carried}}};\n{}",
            self.build, self.worker_js
        )
    }

    fn index(&self, release: bool) -> Result<String> {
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

    fn one_file(&self) -> Result<String> {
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
            ("preview", &self.preview),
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

fn www(path: &str) -> Result<String> {
    files::read_text(&files::root().join("www").join(path))
}

/// A script or style sheet without its indentation and the comments that have lines to themselves.
/// They would be a sixth of what `index.html` weighs.
fn bare(source: &str) -> String {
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

/// Every style sheet in `www/styles`: `main.css` first, then the others by name.
fn styles() -> Result<String> {
    let mut names = files::list(&files::root().join("www/styles"))?;
    names.retain(|name| name.ends_with(".css"));
    names.sort_by_key(|name| name != "main.css");
    names.iter().map(|name| www(&format!("styles/{name}"))).collect()
}

/// `www/sw.js`, told of every file now in `stage`.
fn service_worker(stage: &Path) -> Result<String> {
    let mut entries = String::new();
    // Only launchers and other sites ask for these, and they are large.
    let for_others = [PREVIEW, "-512.png", "apple-touch-icon.png"];
    let needed = |path: &String| !for_others.iter().any(|name| path.ends_with(name));
    for path in files::list(stage)?.into_iter().filter(needed) {
        let digest = integrity(&files::read(&stage.join(&path))?);
        // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
        let path = if path == "index.html" { "./" } else { &path };
        entries += &format!("  {path:?}: {digest:?},\n");
    }
    let version = short_digest(&[entries.as_bytes()]);
    let code = www("unpack.js")? + &www("sw.js")?;
    Ok(format!("const VERSION = {version:?};\nconst FILES = {{\n{entries}}};\n\n{code}"))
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

fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn short_digest(parts: &[&[u8]]) -> String {
    let digest = parts.iter().fold(Sha256::new(), Digest::chain_update).finalize();
    format!("{digest:.16x}")
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// A file that the page carries, for its scripts to find by its path.
fn carried(path: &str, text: &str) -> Result<String> {
    element("script", &format!(r#" type="text/plain" data-file="{path}""#), text)
}

/// A `script` or `style` element. Their text cannot be escaped, so it must not hold their end tag,
/// nor the start of an HTML comment, which can hide that tag.
fn element(tag: &str, attributes: &str, text: &str) -> Result<String> {
    for bad in [&format!("</{tag}"), "<!--"] {
        ensure!(
            !text.to_ascii_lowercase().contains(bad),
            "cannot inline a {tag} that holds `{bad}`"
        );
    }
    Ok(format!("<{tag}{attributes}>{text}</{tag}>"))
}

/// Replaces each `{{name}}` in one pass, so that braces in a value stay as they are.
fn fill(template: &str, values: &[(&str, &str)]) -> Result<String> {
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
    fn only_online_play_widens_the_policy() {
        let [without, with] = [false, true].map(|has_online| policy("'self'", "", has_online));
        assert_eq!(with, without + "; connect-src 'self' wss: ws://127.0.0.1:*");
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

    #[test]
    fn digests_match_the_published_test_vector() {
        assert_eq!(short_digest(&[b"a", b"bc"]), "ba7816bf8f01cfea");
        assert_eq!(integrity(b"abc"), "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=");
    }
}
