//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::WHITE;
use super::plan::Point;
use super::svg::{Paint, Svg};

/// The white margin that scanners need, in squares.
const QUIET_ZONE: i32 = 4;

/// The QR code of a text as an SVG document. No code holds more than 2,953 bytes.
#[inline(never)]
pub fn qr(text: &str) -> Option<String> {
    // The least correction gives the largest squares, which a camera reads best from a screen.
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let whole = code.size() + 2 * QUIET_ZONE;
    let corner = Point(-QUIET_ZONE, -QUIET_ZONE);
    let size = Point(whole, whole);
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{x} {y}h1v1h-1z");
        }
    }
    let mut svg = Svg::new(corner, size);
    svg.rectangle(corner, size, 0, Paint::fill(WHITE));
    svg.squares(&path);
    Some(svg.finish())
}
