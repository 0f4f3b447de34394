//! The version of each tool, and the archives that its makers publish.

use std::env::consts::{ARCH, OS};

use super::download::{Archive, Checksum};

pub(super) const TRUNK: &str = "0.21.14";
pub(super) const BINARYEN: &str = "123";
pub(super) const SEMVER_CHECKS: &str = "0.50.0";
pub(super) const ACTIONLINT: &str = "1.7.7";
pub(super) const NODE: &str = "22.20.0";

/// A kind of machine for which every tool has a release.
#[derive(Clone, Copy)]
pub(super) enum System {
    Linux,
    LinuxArm,
    Mac,
    MacArm,
    Windows,
}

use System::{Linux, LinuxArm, Mac, MacArm, Windows};

impl System {
    pub(super) fn this() -> Option<Self> {
        match (OS, ARCH) {
            ("linux", "x86_64") => Some(Linux),
            ("linux", "aarch64") => Some(LinuxArm),
            ("macos", "x86_64") => Some(Mac),
            ("macos", "aarch64") => Some(MacArm),
            // Windows on Arm runs programs made for x86-64.
            ("windows", "x86_64" | "aarch64") => Some(Windows),
            _ => None,
        }
    }

    /// Rust's name for it. Programs made for musl run on any Linux.
    fn target(self) -> &'static str {
        match self {
            Linux => "x86_64-unknown-linux-musl",
            LinuxArm => "aarch64-unknown-linux-musl",
            Mac => "x86_64-apple-darwin",
            MacArm => "aarch64-apple-darwin",
            Windows => "x86_64-pc-windows-msvc",
        }
    }

    /// The usual format of its archives.
    fn format(self) -> &'static str {
        if matches!(self, Windows) { "zip" } else { "tar.gz" }
    }
}

fn github(repository: &str, tag: &str, file: &str) -> String {
    format!("https://github.com/{repository}/releases/download/{tag}/{file}")
}

/// The digests are those recorded by taiki-e/install-action.
pub(super) fn trunk(system: System) -> Archive {
    let digest = match system {
        Linux => "a67f4054b249fe9acc5fabc25de1aebf19783aca3ad6ff64bf34d7da44d0ea20",
        LinuxArm => "e8e2a2bb423ce6702ab9f4f02f8c9ae99d790f0301f7634e986b2dd8706019cc",
        Mac => "f1ba0e3bbe24e0ae219c6d22c33e24e2825c1608dd27c2556e323495110f1a95",
        MacArm => "764e299dd50d89442a4e96a236349f57961984b701e74d3dbdb39cd1c9f5101e",
        Windows => "cd6ac15b9daff0365e5695036791ef2ce3c63f61c014f5a8c532363266e4569c",
    };
    let file = format!("trunk-{}.{}", system.target(), system.format());
    Archive {
        url: github("trunk-rs/trunk", &format!("v{TRUNK}"), &file),
        checksum: Checksum::Pinned(digest),
        programs: String::new(),
    }
}

/// The digests are those recorded by taiki-e/install-action.
pub(super) fn semver_checks(system: System) -> Archive {
    let digest = match system {
        Linux => "5763f6f62310f76428ba19d42cac060c56e07a1b8e3be0394c8c686398978f48",
        LinuxArm => "3c44160c3fdd93f72d2f5c84774c370a63e09d0d17ae0cdcc3dde346f30a1348",
        Mac => "e320f7368a3d37a96d6509c0d5dd1d69bde4e8ef5fcb76d60b5a5a0ae4b755be",
        MacArm => "f99f928d67501c29e8410026f27a54cf799fb13611c3b4a6a58f2772cf7e3799",
        Windows => "82df31e99ea91f73c2906b50ba6c09e82556a5fb1cc936021929d5f0dd948548",
    };
    let file = format!("cargo-semver-checks-{}.tar.gz", system.target());
    Archive {
        url: github("obi1kenobi/cargo-semver-checks", &format!("v{SEMVER_CHECKS}"), &file),
        checksum: Checksum::Pinned(digest),
        programs: String::new(),
    }
}

/// It holds wasm-opt. The digests are those on which several other projects' pins agree.
pub(super) fn binaryen(system: System) -> Archive {
    let (name, digest) = match system {
        Linux => {
            ("x86_64-linux", "e959f2170af4c20c552e9de3a0253704d6a9d2766e8fdb88e4d6ac4bae9388fe")
        }
        LinuxArm => {
            ("aarch64-linux", "4b6bd61ba6cd3b18c993b4657d93426c782f9b91b74be0d38018cd8be1319376")
        }
        Mac => ("x86_64-macos", "cc18b14d2b673d9c66bf54f31ff2b0ceb23ba5132455b893965ae2792f9e00dd"),
        MacArm => {
            ("arm64-macos", "74428be348c1a09863e7b642a1fa948cabf8ec9561052233d8288e941951725b")
        }
        Windows => {
            ("x86_64-windows", "7b3568424a0f871a52865d5c78177db646b1832a8c487321e27703103f936880")
        }
    };
    let tag = format!("version_{BINARYEN}");
    Archive {
        url: github("WebAssembly/binaryen", &tag, &format!("binaryen-{tag}-{name}.tar.gz")),
        checksum: Checksum::Pinned(digest),
        programs: format!("binaryen-{tag}/bin"),
    }
}

/// The digests are those on which several other projects' pins agree.
pub(super) fn actionlint(system: System) -> Archive {
    let (name, digest) = match system {
        Linux => {
            ("linux_amd64", "023070a287cd8cccd71515fedc843f1985bf96c436b7effaecce67290e7e0757")
        }
        LinuxArm => {
            ("linux_arm64", "401942f9c24ed71e4fe71b76c7d638f66d8633575c4016efd2977ce7c28317d0")
        }
        Mac => ("darwin_amd64", "28e5de5a05fc558474f638323d736d822fff183d2d492f0aecb2b73cc44584f5"),
        MacArm => {
            ("darwin_arm64", "2693315b9093aeacb4ebd91a993fea54fc215057bf0da2659056b4bc033873db")
        }
        Windows => {
            ("windows_amd64", "7f12f1801bca3d480d67aaf7774f4c2a6359a3ca8eebe382c95c10c9704aa731")
        }
    };
    let file = format!("actionlint_{ACTIONLINT}_{name}.{}", system.format());
    Archive {
        url: github("rhysd/actionlint", &format!("v{ACTIONLINT}"), &file),
        checksum: Checksum::Pinned(digest),
        programs: String::new(),
    }
}

/// Its version follows `Cargo.lock`, so its digest is the one published beside it.
pub(super) fn wasm_bindgen(system: System, version: &str) -> Archive {
    let name = format!("wasm-bindgen-{version}-{}", system.target());
    let url = github("wasm-bindgen/wasm-bindgen", version, &format!("{name}.tar.gz"));
    Archive { checksum: Checksum::Published(format!("{url}.sha256sum")), url, programs: name }
}

pub(super) fn node(system: System) -> Archive {
    let (name, programs) = match system {
        Linux => ("linux-x64", "/bin"),
        LinuxArm => ("linux-arm64", "/bin"),
        Mac => ("darwin-x64", "/bin"),
        MacArm => ("darwin-arm64", "/bin"),
        Windows => ("win-x64", ""),
    };
    let release = format!("https://nodejs.org/dist/v{NODE}");
    let name = format!("node-v{NODE}-{name}");
    Archive {
        url: format!("{release}/{name}.{}", system.format()),
        checksum: Checksum::Published(format!("{release}/SHASUMS256.txt")),
        programs: name + programs,
    }
}
