//! Downloads a tool's released archive, checks its SHA-256 digest and unpacks it.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use sha2::{Digest, Sha256};

use crate::files;
use crate::shell::{Run, Shell};

/// A `.tar.gz` or `.zip` file that a tool's makers publish.
pub(super) struct Archive {
    pub(super) url: String,
    pub(super) checksum: Checksum,
    /// The folder inside it that holds the programs.
    pub(super) programs: String,
}

/// What an archive's SHA-256 digest must be.
pub(super) enum Checksum {
    Pinned(&'static str),
    /// The address of a list in the form that `sha256sum` writes.
    Published(String),
}

impl Archive {
    /// Replaces `folder` with the archive's contents. A failure leaves no part of them there.
    pub(super) fn install(&self, shell: &Shell, folder: &Path) -> Result<()> {
        let name = file_name(&self.url);
        let parent = folder.parent().context("the cache has no folder")?;
        fs::create_dir_all(parent).with_context(|| format!("cannot make {}", parent.display()))?;
        let scratch = tempfile::tempdir_in(parent)?;

        let wanted = match &self.checksum {
            Checksum::Pinned(digest) => (*digest).to_owned(),
            Checksum::Published(url) => {
                let list = String::from_utf8(fetch(shell, url, scratch.path())?)?;
                listed(&list, name).with_context(|| format!("{url} does not list {name}"))?.into()
            }
        };
        let bytes = fetch(shell, &self.url, scratch.path())?;
        let found = format!("{:x}", Sha256::digest(&bytes));
        ensure!(found == wanted, "{name} has the SHA-256 digest {found}, but should have {wanted}");

        let unpacked = scratch.path().join("unpacked");
        unpack(name, &bytes, &unpacked).with_context(|| format!("cannot unpack {name}"))?;
        files::remove_folder(folder)?;
        fs::rename(unpacked, folder).with_context(|| format!("cannot make {}", folder.display()))
    }
}

/// Uses curl, which Windows, macOS and rustup's installer all have, and which knows of proxies.
fn fetch(shell: &Shell, url: &str, scratch: &Path) -> Result<Vec<u8>> {
    let name = file_name(url);
    let file = scratch.join(name);
    let mut curl = shell.command("curl --fail --location --silent --show-error");
    // It gives up on a host that does not answer, and on a download that has stalled.
    curl.args(["--connect-timeout", "10", "--speed-time", "30"]);
    curl.arg("--output").arg(&file).arg(url).install(name, 15)?;
    files::read(&file)
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The digest that `list` gives for the file `name`, in whatever folder.
fn listed<'a>(list: &'a str, name: &str) -> Option<&'a str> {
    let mut entries = list.lines().filter_map(|line| line.split_once(' '));
    let (digest, _) = entries.find(|(_, path)| file_name(path.trim()) == name)?;
    Some(digest)
}

fn unpack(name: &str, bytes: &[u8], folder: &Path) -> Result<()> {
    if name.ends_with(".zip") {
        zip::ZipArchive::new(Cursor::new(bytes))?.extract(folder)?;
    } else {
        tar::Archive::new(GzDecoder::new(bytes)).unpack(folder)?;
    }
    Ok(())
}

#[cfg(test)]
pub(super) mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;
    use std::thread;

    use flate2::Compression;
    use flate2::write::GzEncoder;
    use zip::write::SimpleFileOptions;

    use super::*;

    const PROGRAM: &[u8] = b"#!/bin/sh\necho tool 2.0.0\n";

    fn tar_gz() -> Vec<u8> {
        let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
        let mut header = tar::Header::new_gnu();
        header.set_size(PROGRAM.len() as u64);
        header.set_mode(0o755);
        tar.append_data(&mut header, "tool-2/bin/tool", PROGRAM).unwrap();
        tar.into_inner().unwrap().finish().unwrap()
    }

    fn zip() -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("tool-2/bin/tool", SimpleFileOptions::default()).unwrap();
        zip.write_all(PROGRAM).unwrap();
        zip.finish().unwrap().into_inner()
    }

    /// Serves a release of `tool` on this machine, and returns the archive of it called `name`.
    pub(crate) fn served(name: &str) -> Archive {
        let mut files = vec![("a.tar.gz", tar_gz()), ("a.zip", zip()), ("junk.zip", vec![0])];
        let entry = |(name, bytes): &(_, _)| format!("{:x}  out/{name}\n", Sha256::digest(bytes));
        let sums: String = files.iter().map(entry).collect();
        files.extend([("sums", sums.into_bytes()), ("unlisted.zip", zip())]);

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        thread::spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap) {
                let lines = BufReader::new(&stream).lines().map(Result::unwrap);
                let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let asked = files.iter().find(|file| request[0].contains(&format!("/{} ", file.0)));
                let (status, body) = asked.map_or((404, &[][..]), |file| (200, &file.1));
                let length = body.len();
                let head = format!("HTTP/1.0 {status} -\r\nContent-Length: {length}\r\n\r\n");
                stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
            }
        });
        Archive {
            url: format!("http://{address}/{name}"),
            checksum: Checksum::Published(format!("http://{address}/sums")),
            programs: "tool-2/bin".into(),
        }
    }

    /// A shell whose requests go to no proxy.
    pub(crate) fn direct_shell() -> Shell {
        let mut shell = Shell::new();
        shell.set("no_proxy", "*");
        shell
    }

    /// The files that installing `archive` leaves in an empty cache, or why it fails.
    fn install(archive: &Archive) -> Result<Vec<String>, String> {
        let cache = tempfile::tempdir().unwrap();
        if let Err(error) = archive.install(&direct_shell(), &cache.path().join("tool")) {
            assert_eq!(fs::read_dir(&cache).unwrap().count(), 0, "a failure leaves nothing");
            return Err(error.to_string());
        }
        Ok(files::list(cache.path()).unwrap())
    }

    #[test]
    fn both_kinds_of_archive_are_unpacked() {
        for name in ["a.tar.gz", "a.zip"] {
            assert_eq!(install(&served(name)).unwrap(), ["tool/tool-2/bin/tool"]);
        }
    }

    #[test]
    fn a_pinned_digest_must_match() {
        let pinned = |digest| Archive { checksum: Checksum::Pinned(digest), ..served("a.tar.gz") };
        assert!(install(&pinned(format!("{:x}", Sha256::digest(tar_gz())).leak())).is_ok());
        assert!(install(&pinned("00ff")).unwrap_err().ends_with("but should have 00ff"));
    }

    #[test]
    fn an_unlisted_damaged_or_missing_archive_is_refused() {
        assert!(install(&served("unlisted.zip")).unwrap_err().ends_with("not list unlisted.zip"));
        assert_eq!(install(&served("junk.zip")).unwrap_err(), "cannot unpack junk.zip");
        let missing = Archive { checksum: Checksum::Pinned("00ff"), ..served("gone.zip") };
        assert!(install(&missing).unwrap_err().starts_with("could not install gone.zip"));
    }
}
