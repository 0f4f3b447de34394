//! The versions of installed programs.

use std::ffi::OsStr;

use crate::shell::{Run, Shell};

/// The numbers of a version, which compare as versions do. An unknown one is empty and sorts first.
pub(super) type Version = Vec<u32>;

/// The version that `program` reports.
pub(super) fn of(shell: &Shell, program: impl AsRef<OsStr>) -> Version {
    parse(&shell.program(program).arg("--version").read().unwrap_or_default())
}

/// The first number in `text`, with those that follow it after dots.
pub(super) fn parse(text: &str) -> Version {
    let rest = text.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let number = rest.split(|letter: char| !letter.is_ascii_digit() && letter != '.').next();
    number.unwrap_or_default().split('.').map_while(|part| part.parse().ok()).collect()
}

/// Whether `found` is `wanted` or a later patch of it.
pub(super) fn is_patch_of(found: &Version, wanted: &str) -> bool {
    let wanted = parse(wanted);
    found.starts_with(&wanted[..2]) && *found >= wanted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_each_tool_prints_them() {
        assert_eq!(parse("Chromium 156.0.8078.159 built on Debian 12.1"), [156, 0, 8078, 159]);
        assert_eq!(parse("wasm-opt version 123 (version_123)"), [123]);
        assert_eq!(parse("Mozilla Firefox 140.3.0esr"), [140, 3, 0]);
        assert_eq!(parse("1.7.7\nbuilt with go1.23.4"), [1, 7, 7]);
    }

    #[test]
    fn versions_compare_as_numbers() {
        assert!(parse("v22.9.0") < parse("22.18"));
        assert!(of(&Shell::new(), "no-such-program") < parse("0.0.1"));
    }

    #[test]
    fn only_a_later_patch_stands_in_for_a_version() {
        let fits = |found| is_patch_of(&parse(found), "0.21.14");
        assert!(fits("trunk 0.21.14") && fits("trunk 0.21.15"));
        assert!(!fits("trunk 0.21.9") && !fits("trunk 0.22.1") && !fits("1.25.0") && !fits(""));
    }
}
