//! The lines that a screen reader speaks.
//!
//! Yew inserts new children last to first, and a screen reader speaks them as they are inserted. So
//! the page appends them itself.

use gloo_utils::document;
use wasm_bindgen::JsValue;

#[derive(Default)]
pub(crate) struct LiveRegion {
    /// The number of the last line that was appended.
    said: u32,
}

impl LiveRegion {
    /// Makes the region hold these numbered lines.
    pub(crate) fn show(&mut self, lines: &[&(u32, String)]) -> Result<(), JsValue> {
        let Some(region) = document().query_selector("[role=log]")? else { return Ok(()) };
        for (number, line) in lines {
            if *number > self.said {
                let paragraph = document().create_element("p")?;
                paragraph.set_text_content(Some(line));
                region.append_child(&paragraph)?;
                self.said = *number;
            }
        }
        while region.child_element_count() as usize > lines.len()
            && let Some(oldest) = region.first_element_child()
        {
            oldest.remove();
        }
        Ok(())
    }
}
