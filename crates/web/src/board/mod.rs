//! The board on the page: two canvases, under real buttons and text.

mod audio;
mod bowls;
mod callouts;
mod canvas;
mod counter;
mod input;
mod marks;
mod moment;
mod overlay;
mod painter;
mod plates;
mod stones;
mod surface;
mod thumbnail;
mod view;
mod watch;

pub use thumbnail::{Thumbnail, ThumbnailProps};
pub use view::{BoardProps, BoardView};
