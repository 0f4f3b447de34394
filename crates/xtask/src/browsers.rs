//! Finds or installs the browsers that the tests drive, and names each in a variable.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{Run, Shell};
use crate::{files, install};

/// A browser or its driver.
pub(crate) struct Browser {
    /// The variable that holds its path: read if the user set it, and set for the tests.
    variable: &'static str,
    /// The names and places it usually has.
    programs: &'static [&'static str],
    debian_package: &'static str,
    /// Its name to `@puppeteer/browsers`, which downloads its maker's build.
    download: &'static str,
    /// The browser whose version it must match.
    drives: Option<&'static Browser>,
}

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
    drives: None,
};

/// Chromium without its own interface, which opens a page in half the time.
pub(crate) const HEADLESS_SHELL: Browser = Browser {
    variable: "HEADLESS_SHELL",
    programs: &["chromium-headless-shell", "chrome-headless-shell"],
    debian_package: "chromium-headless-shell",
    download: "chrome-headless-shell",
    drives: None,
};

pub(crate) const CHROMEDRIVER: Browser = Browser {
    variable: "CHROMEDRIVER",
    programs: &["chromedriver"],
    debian_package: "chromium-driver",
    download: "chromedriver",
    drives: Some(&CHROMIUM),
};

pub(crate) const FIREFOX: Browser = Browser {
    variable: "FIREFOX",
    programs: &["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian_package: "firefox-esr",
    download: "firefox",
    drives: None,
};

impl Browser {
    pub(crate) fn provide(&self, shell: &mut Shell) -> Result<()> {
        let path = self.locate(shell)?;
        shell.set(self.variable, path);
        Ok(())
    }

    /// Its path, after installing it if need be.
    pub(crate) fn locate(&self, shell: &mut Shell) -> Result<PathBuf> {
        if let Some(path) = env::var_os(self.variable) {
            let missing =
                || format!("{} is {}, which is no program", self.variable, path.display());
            return shell.find(&path).with_context(missing);
        }
        let installed = |shell: &Shell| self.programs.iter().find_map(|name| shell.find(name));
        if installed(shell).is_none() && can_use_apt(shell) {
            shell.command("apt-get update -qq").install("Debian's package lists", 5)?;
            let mut apt = shell.command("apt-get install -qq --no-install-recommends");
            apt.env("DEBIAN_FRONTEND", "noninteractive").arg(self.debian_package);
            apt.install(self.debian_package, 15)?;
        }
        installed(shell).map_or_else(|| self.download(shell), Ok)
    }

    fn download(&self, shell: &mut Shell) -> Result<PathBuf> {
        let mut version = "stable".to_owned();
        if let Some(browser) = self.drives {
            let browser = browser.locate(shell)?;
            version = install::version(shell, browser).first().map_or(version, u32::to_string);
        }
        let folder = install::cache(&format!("{}-{version}", self.download))?;
        let record = folder.join("path.txt");
        let recorded = |shell: &Shell| shell.find(files::read_text(&record).ok()?.trim());
        if recorded(shell).is_none() {
            install::node(shell)?;
            files::write(&record, "")?;
            let mut install = shell.command("browsers install --format {{path}} --path");
            install.arg(&folder).arg(format!("{}@{version}", self.download));
            install.stdout(std::fs::File::create(&record)?).install(self.download, 15)?;
        }
        recorded(shell).with_context(|| format!("install {0}, or set {0}", self.variable))
    }
}

/// Only root on Debian: nothing here asks for a password, and Ubuntu's browsers are snaps.
fn can_use_apt(shell: &Shell) -> bool {
    let system = files::read_text(Path::new("/etc/os-release")).unwrap_or_default();
    system.lines().any(|line| line == "ID=debian")
        && shell.command("id -u").read().is_ok_and(|user| user == "0")
}
