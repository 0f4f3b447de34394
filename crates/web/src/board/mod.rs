//! The board on the page: two canvases, under real buttons and text.

mod audio;
mod canvas;
mod carver;
mod input;
mod marks;
mod overlay;
mod surface;
mod thumbnail;
mod view;
mod watch;

pub use thumbnail::{Thumbnail, ThumbnailProps};
pub use view::{BoardProps, BoardView};
