//! Finds or installs the browsers that the tests drive, and names each in a variable.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::programs;
use super::version::{self, Version};
use crate::files;
use crate::shell::{Run, Shell};

/// A browser or its driver.
pub(crate) struct Browser {
    /// The variable that holds its path: read if the user set it, and set for the tests.
    variable: &'static str,
    /// The names and places it usually has.
    programs: &'static [&'static str],
    debian_package: &'static str,
    /// Its name to `@puppeteer/browsers`, which downloads its maker's build.
    download: &'static str,
    versions: Versions,
}

/// The major versions that will do.
enum Versions {
    From(u32),
    /// Only that of the browser it drives.
    SameAs(&'static Browser),
}

/// The oldest Chromium that runs the page.
const OLDEST_CHROMIUM: u32 = 117;
/// The oldest Firefox that Puppeteer drives.
const OLDEST_FIREFOX: u32 = 129;

pub(crate) const CHROMIUM: Browser = Browser {
    variable: "CHROMIUM",
    programs: &[
        "google-chrome",
        "chromium",
        "chromium-browser",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    debian_package: "chromium",
    download: "chrome",
    versions: Versions::From(OLDEST_CHROMIUM),
};

/// Chromium without its own interface, which opens a page in half the time.
pub(super) const HEADLESS_SHELL: Browser = Browser {
    variable: "HEADLESS_SHELL",
    programs: &["chromium-headless-shell", "chrome-headless-shell"],
    debian_package: "chromium-headless-shell",
    download: "chrome-headless-shell",
    versions: Versions::From(OLDEST_CHROMIUM),
};

pub(super) const CHROMEDRIVER: Browser = Browser {
    variable: "CHROMEDRIVER",
    programs: &["chromedriver"],
    debian_package: "chromium-driver",
    download: "chromedriver",
    versions: Versions::SameAs(&CHROMIUM),
};

pub(super) const FIREFOX: Browser = Browser {
    variable: "FIREFOX",
    programs: &["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian_package: "firefox-esr",
    download: "firefox",
    versions: Versions::From(OLDEST_FIREFOX),
};

impl Browser {
    pub(super) fn provide(&self, shell: &mut Shell) -> Result<()> {
        let path = self.locate(shell)?;
        shell.set(self.variable, path);
        Ok(())
    }

    /// Its path, after installing it if need be.
    pub(crate) fn locate(&self, shell: &mut Shell) -> Result<PathBuf> {
        if let Some(path) = chosen(shell, self.variable)? {
            return Ok(path);
        }
        let (majors, build) = match self.versions {
            Versions::From(oldest) => (oldest..=u32::MAX, "stable".to_owned()),
            Versions::SameAs(browser) => {
                let browser = browser.locate(shell)?;
                let unknown =
                    || format!("{} gives no version; set {}", browser.display(), self.variable);
                let major = *version_of(shell, &browser).first().with_context(unknown)?;
                (major..=major, major.to_string())
            }
        };
        if let Some(path) = self.installed(shell, &majors) {
            return Ok(path);
        }
        if can_use_apt(shell) {
            apt(shell, &[self.debian_package])?;
        }
        self.installed(shell, &majors).map_or_else(|| self.download(shell, &build), Ok)
    }

    /// The first installed program that can be driven and is of one of these versions.
    fn installed(&self, shell: &Shell, majors: &RangeInclusive<u32>) -> Option<PathBuf> {
        self.programs.iter().filter_map(|name| shell.find(name)).find(|path| {
            let fault = fault_of(shell, path, majors);
            if let Some(fault) = fault {
                eprintln!("Passing over {}: {fault}", path.display());
            }
            fault.is_none()
        })
    }

    fn download(&self, shell: &mut Shell, build: &str) -> Result<PathBuf> {
        let folder = files::cache(&format!("{}-{build}", self.download))?;
        let record = folder.join("path.txt");
        let recorded = |shell: &Shell| shell.find(files::read_text(&record).ok()?.trim());
        let advice = format!("install {}, or set {} to its path", self.download, self.variable);
        if recorded(shell).is_none() {
            ensure!(shell.may_download, "MANCALA_DOWNLOADS is off; {advice}");
            programs::node(shell)?;
            // What a broken download has left would make the next one fail.
            files::remove_folder(&folder)?;
            files::write(&record, "")?;
            let mut install = shell.command("browsers install --format {{path}} --path");
            install.arg(&folder).arg(format!("{}@{build}", self.download));
            install.stdout(fs::File::create(&record)?);
            install.install(self.download, 15).context(advice.clone())?;
        }
        recorded(shell).context(advice)
    }
}

/// Names WebKitGTK's driver in `WEBKIT_DRIVER`. Without one, the test that needs it is skipped.
pub(super) fn webkit(shell: &mut Shell) -> Result<()> {
    const VARIABLE: &str = "WEBKIT_DRIVER";
    let chosen = chosen(shell, VARIABLE)?;
    let installed = |shell: &Shell| {
        shell.find("xvfb-run").and(chosen.clone().or_else(|| shell.find("WebKitWebDriver")))
    };
    if installed(shell).is_none() && can_use_apt(shell) {
        apt(shell, &["webkit2gtk-driver", "xvfb", "xauth"])?;
        ensure!(installed(shell).is_some(), "webkit2gtk-driver did not bring WebKitWebDriver");
    }
    match installed(shell) {
        Some(driver) => shell.set(VARIABLE, driver),
        None => eprintln!("WebKit is not tested: that needs Linux, webkit2gtk-driver and xvfb"),
    }
    Ok(())
}

/// A font for Tamil, whose words would otherwise be measured as rows of boxes.
pub(super) fn fonts(shell: &Shell) -> Result<()> {
    let lacks_tamil = shell.command("fc-list :lang=ta").read().is_ok_and(|it| it.is_empty());
    if lacks_tamil && can_use_apt(shell) { apt(shell, &["fonts-lohit-taml"]) } else { Ok(()) }
}

/// The program that the user has named in `variable`, if any.
fn chosen(shell: &Shell, variable: &str) -> Result<Option<PathBuf>> {
    let Some(path) = env::var_os(variable).filter(|path| !path.is_empty()) else { return Ok(None) };
    let missing = || format!("{variable} is {}, which is no program", path.display());
    shell.find(&path).with_context(missing).map(Some)
}

/// Why the tests cannot use an installed program, if they cannot.
fn fault_of(shell: &Shell, program: &Path, majors: &RangeInclusive<u32>) -> Option<&'static str> {
    if is_snap(program) {
        return Some("it is a snap, which cannot read the tests' files");
    }
    let fits = version_of(shell, program).first().is_some_and(|major| majors.contains(major));
    (!fits).then_some("it is not of a version that the tests can use")
}

fn version_of(shell: &Shell, program: &Path) -> Version {
    // On Windows `chrome --version` opens a window and never ends.
    let is_windows_chrome = program.file_name().is_some_and(|name| name == "chrome.exe");
    if is_windows_chrome { version_beside(program) } else { version::of(shell, program) }
}

/// Chrome for Windows has a folder or a manifest beside it that is named after its version.
fn version_beside(program: &Path) -> Version {
    let entries = program.parent().and_then(|folder| fs::read_dir(folder).ok());
    let names = entries.into_iter().flatten().flatten().map(|entry| entry.file_name());
    let versions = names.map(|name| version::parse(&name.to_string_lossy()));
    versions.filter(|version| version.len() == 4).max().unwrap_or_default()
}

/// Ubuntu's `firefox` and `chromium-browser` are short scripts that start a snap.
fn is_snap(program: &Path) -> bool {
    let is_short = fs::metadata(program).is_ok_and(|file| file.len() < 64 << 10);
    let starts_snap = || fs::read_to_string(program).is_ok_and(|text| text.contains("/snap/bin/"));
    let is_link_to_snap = fs::canonicalize(program).is_ok_and(|target| target.ends_with("snap"));
    program.starts_with("/snap") || is_link_to_snap || (is_short && starts_snap())
}

/// Whether this is root on Debian. Other users would be asked for a password, and Ubuntu's
/// packages of browsers are snaps.
fn can_use_apt(shell: &Shell) -> bool {
    let system = files::read_text(Path::new("/etc/os-release")).unwrap_or_default();
    system.lines().any(|line| line == "ID=debian")
        && shell.command("id -u").read().is_ok_and(|user| user == "0")
}

fn apt(shell: &Shell, packages: &[&str]) -> Result<()> {
    shell.command("apt-get update -qq").install("Debian's package lists", 5)?;
    let mut apt = shell.command("apt-get install -qq --no-install-recommends");
    apt.env("DEBIAN_FRONTEND", "noninteractive").args(packages).install(packages[0], 15)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chrome_for_windows_is_not_run_to_learn_its_version() {
        for neighbour in ["156.0.8078.73/chrome.dll", "156.0.8078.73.manifest"] {
            let folder = tempfile::tempdir().unwrap();
            for name in [neighbour, "chrome.exe", "chrome_200_percent.pak"] {
                files::write(&folder.path().join(name), "").unwrap();
            }
            let found = version_of(&Shell::new(), &folder.path().join("chrome.exe"));
            assert_eq!(found, [156, 0, 8078, 73]);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_snap_and_a_wrong_version_are_passed_over() {
        let folder = tempfile::tempdir().unwrap();
        let mut shell = Shell::new();
        shell.prefer(folder.path().into());
        for (name, script) in [
            ("snapped", "echo Browser 156.0 # /snap/bin/browser"),
            ("older", "echo Browser 155.0"),
            ("broken", "false"),
            ("fitting", "echo Browser 156.0"),
        ] {
            shell.write_script(&folder.path().join(name), script);
        }
        let browser = Browser { programs: &["snapped", "older", "broken", "fitting"], ..FIREFOX };
        assert_eq!(browser.installed(&shell, &(156..=156)), Some(folder.path().join("fitting")));
        assert_eq!(browser.installed(&shell, &(157..=157)), None);
    }
}
