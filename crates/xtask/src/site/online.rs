//! What the site has of online play: its relays, and the protocol's own script and wasm.

use anyhow::{Result, ensure};

/// The variable that holds the site's relays, or `none` to leave online play out.
const RELAYS: &str = "MANCALA_RELAYS";

/// Public relays that others have reported to take these events. This project has tried none of them.
const USUAL_RELAYS: &str = "wss://nos.lol,wss://relay.damus.io,wss://relay.primal.net,\
                            wss://purplerelay.com,wss://relay.mostr.pub";

pub(super) const SCRIPT: &str = "online.js";
pub(super) const WASM: &str = "online_bg.wasm";

/// Players choose relays, so any encrypted socket must be allowed. So is a relay on their machine.
pub(super) const SOCKETS: &str = "wss: ws://127.0.0.1:*";

pub(super) struct Online {
    /// Joined by commas.
    pub(super) relays: String,
    pub(super) code: String,
    pub(super) wasm: Vec<u8>,
}

impl Online {
    /// `None` if the site is to have no online play.
    pub(super) fn new(glue: &str, wasm: Vec<u8>) -> Result<Option<Online>> {
        let code = format!("{glue}\n{}", super::www(SCRIPT)?);
        let relays = relays(&std::env::var(RELAYS).unwrap_or_default())?;
        Ok(relays.map(|relays| Online { relays, code, wasm }))
    }

    /// The script, which fetches the wasm from this address. The page has a glue of its own, so
    /// this one's names are kept within a function.
    pub(super) fn script(&self, wasm: &str) -> String {
        format!("(() => {{\nconst ONLINE_WASM = {wasm:?};\n{}}})();\n", self.code)
    }
}

fn relays(list: &str) -> Result<Option<String>> {
    let list = match list {
        "none" => return Ok(None),
        "" => USUAL_RELAYS,
        list => list,
    };
    let plain = |c: char| c.is_ascii_alphanumeric() || "-._:/".contains(c);
    let is_relay = |it: &str| {
        (it.starts_with("wss://") || it.starts_with("ws://127.0.0.1:")) && it.chars().all(plain)
    };
    let fits = list.split(',').count() <= 8 && list.split(',').all(is_relay);
    ensure!(
        fits,
        "{RELAYS} must be `none`, or up to 8 wss:// addresses joined by commas, not {list:?}"
    );
    Ok(Some(list.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_has_the_usual_relays_its_own_or_none() {
        assert_eq!(relays("").unwrap().unwrap().split(',').count(), 5);
        assert_eq!(relays("wss://a.example").unwrap().unwrap(), "wss://a.example");
        assert_eq!(relays("none").unwrap(), None);
        for list in ["off", "ws://a.example", "wss://a.example,", "wss://a\"b"] {
            assert!(relays(list).unwrap_err().to_string().starts_with(RELAYS), "{list}");
        }
    }
}
