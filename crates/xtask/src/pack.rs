//! The built site as a whole: its size budgets and its zip.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::files;
use crate::site::{ONE_FILE, PAGE_REST, PREVIEW, SERVICE_WORKER};

/// Gzipped bytes that a visitor may have to fetch before the board can be played.
const FIRST_BOARD_BUDGET: usize = 450_000;
/// Gzipped bytes of the whole site, without the one-file edition.
const SITE_BUDGET: usize = 4_000_000;

/// Prints the gzipped size of each file in `site`, and fails if a budget is exceeded.
pub(crate) fn check_sizes(site: &Path) -> Result<()> {
    let mut sizes = Vec::new();
    for path in files::list(site)? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&files::read(&site.join(&path))?)?;
        let size = gzip.finish()?.len();
        println!("{:>9.1} KB  {path}", kilobytes(size));
        sizes.push((path, size));
    }
    check_budgets(&sizes)
}

fn check_budgets(sizes: &[(String, usize)]) -> Result<()> {
    let total = |counts: fn(&str) -> bool| -> usize {
        sizes.iter().filter(|(path, _)| counts(path)).map(|(_, size)| size).sum()
    };
    let budgets = [
        ("up to the first playable board", total(precedes_the_board), FIRST_BOARD_BUDGET),
        ("for the whole site", total(|path| path != ONE_FILE), SITE_BUDGET),
    ];
    for (what, size, budget) in budgets {
        println!("{:>9.1} KB  gzipped {what}, of {} KB", kilobytes(size), kilobytes(budget));
        ensure!(size <= budget, "{} bytes over the budget {what}", size - budget);
    }
    Ok(())
}

/// Everything counts, except what is known to be fetched after the board is painted, or by others.
fn precedes_the_board(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_launcher_icon = path.starts_with("icons/") && name.ends_with(".png");
    let later = [ONE_FILE, PAGE_REST, SERVICE_WORKER, "worker.js", "worker_bg.wasm", PREVIEW];
    let is_fetched_on_demand =
        path.starts_with("app-") && (path.matches('/').count() > 1 || name.starts_with("online"));
    !is_launcher_icon && !is_fetched_on_demand && !later.contains(&name)
}

fn kilobytes(bytes: usize) -> f64 {
    bytes as f64 / 1000.0
}

/// Packs `site` and the licences into a folder `mancala/` in the zip file `archive`.
pub(crate) fn zip(site: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |folder: &Path, path: &str| {
        // Entries are dated now: servers tell versions of a file apart by date and size.
        zip.start_file(format!("mancala/{path}"), SimpleFileOptions::default())?;
        anyhow::Ok(zip.write_all(&files::read(&folder.join(path))?)?)
    };
    for path in files::list(site)? {
        add(site, &path)?;
    }
    add(files::root(), "LICENSE-APACHE")?;
    add(files::root(), "LICENSE-MIT")?;
    files::write(archive, zip.finish()?.into_inner())?;
    println!("Wrote {}", archive.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(sizes: &[(&str, usize)]) -> Result<(), String> {
        let sizes: Vec<_> = sizes.iter().map(|&(path, size)| (path.to_owned(), size)).collect();
        check_budgets(&sizes).map_err(|error| error.to_string())
    }

    #[test]
    fn the_first_board_is_held_to_its_budget() {
        let page = ("app-1/page_bg.wasm", 440_000);
        assert_eq!(check(&[page, ("index.html", 10_000), ("app-1/worker_bg.wasm", 9)]), Ok(()));
        assert_eq!(check(&[page, ("app-1/weights/bao.bin", 70_000)]), Ok(()));
        assert_eq!(check(&[page, ("app-1/online_bg.wasm", 70_000)]), Ok(()));
        let error = check(&[page, ("index.html", 10_001)]).unwrap_err();
        assert_eq!(error, "1 bytes over the budget up to the first playable board");
    }

    #[test]
    fn the_site_counts_the_worker_but_not_the_one_file_edition() {
        assert_eq!(check(&[(ONE_FILE, 9_000_000)]), Ok(()));
        let error = check(&[("app-1/worker_bg.wasm", 4_000_500)]).unwrap_err();
        assert_eq!(error, "500 bytes over the budget for the whole site");
    }

    #[test]
    fn the_zip_holds_every_file_under_one_folder() {
        let archive = std::env::temp_dir().join(format!("mancala-{}.zip", std::process::id()));
        let www = files::root().join("www");
        zip(&www, &archive).unwrap();
        let bytes = Cursor::new(files::take(&archive).unwrap());
        let mut archive = zip::ZipArchive::new(bytes).unwrap();
        assert_eq!(archive.len(), files::list(&www).unwrap().len() + 2);
        let icon = std::io::read_to_string(archive.by_name("mancala/icons/icon.svg").unwrap());
        assert_eq!(icon.unwrap().as_bytes(), files::read(&www.join("icons/icon.svg")).unwrap());
    }
}
