//! What is being called out to each player, and for how long.

use gloo_timers::callback::Timeout;
use mancala_app::view::scene::{Callout, Scene};
use mancala_rules::Side;
use yew::prelude::*;

/// For how many milliseconds a callout stays.
const STAY: u32 = 1800;

struct Shown {
    text: String,
    /// The motion that it belongs to.
    motion: u32,
    /// Differs from every earlier one's, so that its entrance is played afresh.
    serial: u32,
    _expiry: Timeout,
}

/// South's callout and North's.
#[derive(Default)]
pub(super) struct Callouts {
    shown: [Option<Shown>; 2],
    made: u32,
}

impl Callouts {
    /// Shows callouts that fall due together. `expire` is told when a player's has had its time.
    pub(super) fn call(&mut self, due: &[Callout], motion: u32, expire: &Callback<Side>) {
        for side in Side::ALL {
            let mut texts = due.iter().filter(|it| it.side == side).map(|it| &it.text);
            let Some(last) = texts.next_back() else { continue };
            let text = match texts.next_back() {
                Some(before) if before != last => {
                    mancala_app::text::facts([before.to_owned(), last.to_owned()])
                }
                _ => last.clone(),
            };
            let expire = expire.clone();
            let _expiry = Timeout::new(STAY, move || expire.emit(side));
            self.made += 1;
            self.shown[side] = Some(Shown { text, motion, serial: self.made, _expiry });
        }
    }

    pub(super) fn expire(&mut self, side: Side) {
        self.shown[side] = None;
    }

    /// Drops what a finished motion has made stale: the mover's older callout, and at the end of
    /// the game the other player's too.
    pub(super) fn outdate(&mut self, motion: u32, scene: &Scene) {
        for side in Side::ALL {
            let overtaken = scene.plates[side].active || scene.turn == "none";
            self.shown[side].take_if(|shown| overtaken && shown.motion != motion);
        }
    }

    pub(super) fn view(&self, side: Side) -> Option<Html> {
        let Shown { text, serial, .. } = self.shown[side].as_ref()?;
        Some(html!(<span key={*serial} class="board-callout">{ text }</span>))
    }
}
