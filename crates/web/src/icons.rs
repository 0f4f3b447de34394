//! The interface's icons: round-capped strokes on a 24-unit grid.

use yew::prelude::*;

/// The path of an icon.
#[derive(Clone, Copy)]
pub(crate) struct Icon(pub(crate) &'static str);

impl Icon {
    pub(crate) const UNDO: Icon = Icon("M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10");
    pub(crate) const REDO: Icon = Icon("M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14");
    pub(crate) const MOVES: Icon =
        Icon("M9.5 6.5H20M9.5 12H20M9.5 17.5H20M4.5 6.5H5M4.5 12H5M4.5 17.5H5");
    pub(crate) const MENU: Icon = Icon("M4 7h16M4 12h16M4 17h16");
    pub(crate) const LEARN: Icon =
        Icon("M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.5v5c3 2.7 8 2.7 11 0v-5m4-2v6");
    pub(crate) const DONE: Icon = Icon("m5 12.5 4.5 4.5L19 7.5");
    pub(crate) const CLOSE: Icon = Icon("m6 6 12 12M18 6 6 18");
    pub(crate) const BACK: Icon = Icon("m14.5 5-7 7 7 7");
    pub(crate) const FORWARD: Icon = Icon("m9.5 5 7 7-7 7");
    pub(crate) const HINT: Icon = Icon("M9 17v-1.3a6.2 6.2 0 1 1 6 0V17zM10 20.5h4");
    pub(crate) const FLAG: Icon = Icon("M6 20.5V4.5h12l-3 4.25 3 4.25H6");
    pub(crate) const ANALYSE: Icon =
        Icon("M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.7 11.2L20 20");
    pub(crate) const EDIT: Icon = Icon("M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7 17 10.5");
    pub(crate) const LEAVE: Icon = Icon("m11 5.5-6.5 6.5 6.5 6.5M4.5 12h15");
    pub(crate) const MORE: Icon = Icon("m6 9.5 6 6 6-6");
    pub(crate) const THEN: Icon = Icon("m9 5 7 7-7 7");
    pub(crate) const RULES: Icon =
        Icon("M12 7c-2-2-5-2-8.5-2v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13");
    pub(crate) const NEW: Icon =
        Icon("M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 8v8M8 12h8");
    pub(crate) const GLOBE: Icon = Icon(
        "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17c-5 4.5-5 12.5 0 17 5-4.5 5-12.5 0-17M3.5 12h17",
    );
    pub(crate) const FLIP: Icon =
        Icon("M8 19V5M4.5 8.5 8 5l3.5 3.5M16 5v14m-3.5-3.5L16 19l3.5-3.5");
    pub(crate) const GAMES: Icon = Icon("M4 5h16v4H4zM5.5 9v10h13V9M10 12.5h4");
    pub(crate) const SHARE: Icon = Icon("M12 14.5V4M8.5 7.5 12 4l3.5 3.5M8 11H5.5v9h13v-9H16");
    pub(crate) const SPEECH: Icon =
        Icon("M4 5h16v11h-9l-4.5 4v-4H4zM8.5 10.5h.1m3.4 0h.1m3.4 0h.1");
    pub(crate) const INSTALL: Icon =
        Icon("M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2m4 6v6m-3-3h6");
    pub(crate) const DOWNLOAD: Icon = Icon("M12 4v11m-4-4 4 4 4-4M5 19.5h14");
    pub(crate) const PERSON: Icon =
        Icon("M12 4a3.75 3.75 0 1 0 0 7.5A3.75 3.75 0 0 0 12 4M4.5 20c0-7 15-7 15 0");
    pub(crate) const SETTINGS: Icon = Icon(
        "M4 8h8m5 0h3M4 16h3m5 0h8M14.5 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m-5 8a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
    );
    pub(crate) const KEYS: Icon = Icon(
        "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2m2.5 4h.1m4.4 0h.1m4.4 0h.1M8 14.5h8",
    );
    pub(crate) const BOARDS: Icon = Icon(
        "M6 4h12a3 3 0 0 1 0 6H6a3 3 0 0 1 0-6m2 3h.1m3.9 0h.1m3.9 0h.1M6 14h12a3 3 0 0 1 0 6H6a3 3 0 0 1 0-6m2 3h.1m3.9 0h.1m3.9 0h.1",
    );
    pub(crate) const SUN: Icon = Icon(
        "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-5v2m0 14v2m-9-9h2m14 0h2M5.5 5.5 7 7m10 10 1.5 1.5m0-13L17 7M7 17l-1.5 1.5",
    );
    pub(crate) const CUP: Icon =
        Icon("M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v5.5M8 20h8");
    pub(crate) const SOUND: Icon =
        Icon("M4 9.5v5h3.5L12 18.5v-13l-4.5 4zM15.5 9a4 4 0 0 1 0 6m2.5-8.5a7.5 7.5 0 0 1 0 11");
    pub(crate) const MUTE: Icon = Icon("M4 9.5v5h3.5L12 18.5v-13l-4.5 4zM16 9.5l5 5m0-5-5 5");

    pub(crate) fn html(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
