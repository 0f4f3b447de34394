//! Turns trunk's output into the site. Trunk runs this as its `post_build` hook.
//!
//! The wasm, the worker and all that is fetched later go into one folder named after their final
//! bytes, so a page can only ever ask for the files it was built with.

mod assets;
mod boot;
mod digest;
mod html;
mod online;
mod pages;
mod program;
mod service_worker;
mod split;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::assets::FIRST_ENGLISH;
use self::digest::short_digest;
use self::html::{bare, data_url};
use self::online::Online;
use self::program::{Program, pack};
use crate::files;

/// The one-file edition, beside `index.html`.
pub(crate) const ONE_FILE: &str = "mancala.html";
pub(crate) const SERVICE_WORKER: &str = "sw.js";
/// The part of the page's wasm that comes after the first board.
pub(crate) const PAGE_REST: &str = "page_rest.wasm";
/// The picture that other sites show beside a link to the page.
pub(crate) const PREVIEW: &str = "preview.jpg";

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
        files::write(&stage.join(SERVICE_WORKER), service_worker::script(&stage)?)?;
        files::write(&stage.join(ONE_FILE), parts.one_file()?)
    } else {
        files::write(&stage.join(SERVICE_WORKER), www("sw-dev.js")?)
    }
}

fn page_wasm_name(release: bool) -> &'static str {
    if release { "page_bg.wasm.lzma" } else { "page_bg.wasm" }
}

/// What both editions are made of.
struct Parts {
    /// A digest of the code and of the files that it fetches.
    build: String,
    /// `index.html` as trunk has left it, with slots in double braces.
    template: String,
    styles: String,
    /// The script at the top of the page, which fetches its wasm.
    download: String,
    /// The scripts at its foot: the wasm's glue, and the one that starts it.
    scripts: [String; 2],
    page_wasm: Vec<u8>,
    /// Only a release is split.
    page_rest: Option<Vec<u8>>,
    /// The texts and puzzles, by their paths in the build's folder.
    page_files: Vec<(String, String)>,
    worker_js: String,
    /// The worker's wasm, networks and books, by their paths in the build's folder.
    worker_files: Vec<(String, Vec<u8>)>,
    online: Option<Online>,
}

impl Parts {
    fn gather(stage: &Path, release: bool) -> Result<Self> {
        let bytes = |name| files::take(&stage.join(name));
        let text = |name| anyhow::Ok(String::from_utf8(bytes(name)?)?);
        let program = Program::new(&text("page.js")?, bytes("page_bg.wasm")?)?;
        let Program { glue, wasm: page_wasm, rest: page_rest } =
            if release { program.for_release()? } else { program };
        let page_js = glue + &www("fetch-text.js")? + &www("rest.js")? + &www("load-online.js")?;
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
}

/// The text of a file in `www/`.
fn www(path: &str) -> Result<String> {
    files::read_text(&files::root().join("www").join(path))
}

/// Every style sheet in `www/styles`: `main.css` first, then the others by name.
fn styles() -> Result<String> {
    let mut names = files::list(&files::root().join("www/styles"))?;
    names.retain(|name| name.ends_with(".css"));
    names.sort_by_key(|name| name != "main.css");
    names.iter().map(|name| www(&format!("styles/{name}"))).collect()
}
