//! An SVG drawing as a PNG file, saved or shared.

use gloo_utils::{document, window};
use js_sys::{Array, Promise, Reflect};
use mancala_app::input::PageInput;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement,
    ShareData,
};

use crate::files::offer;
use crate::share::is_dismissal;
use crate::widgets::Sender;

/// Pixels to one of the drawing's units.
const SCALE: u32 = 4;

/// Offers the drawing as a file, through the share sheet if `share` and the sheet takes files.
#[inline(never)]
pub(crate) fn save(name: String, svg: String, share: bool, send: &Sender) {
    let send = send.clone();
    let deliver = async move || {
        let png = png(&svg).await?;
        if share && pass_on(&name, &png).await.is_ok() { Ok(()) } else { offer(&name, &png) }
    };
    spawn_local(async move {
        if deliver().await.is_err() {
            send.emit(PageInput::DownloadFailed);
        }
    });
}

async fn png(svg: &str) -> Result<Blob, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    JsFuture::from(image.decode()).await?;
    let [width, height] = [image.natural_width(), image.natural_height()].map(|it| SCALE * it);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let (width, height) = (width.into(), height.into());
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoded).await?.dyn_into()
}

async fn pass_on(name: &str, png: &Blob) -> Result<(), JsValue> {
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    let file = File::new_with_blob_sequence_and_options(&Array::of1(png), name, &options)?;
    let data = ShareData::new();
    let navigator = window().navigator();
    Reflect::set(&data, &"files".into(), &Array::of1(&file))?;
    let can_ask = Reflect::get(&navigator, &"canShare".into())?.is_function();
    if !can_ask || !navigator.can_share_with_data(&data) {
        return Err(JsValue::NULL);
    }
    match JsFuture::from(navigator.share_with_data(&data)).await {
        Err(error) if !is_dismissal(&error) => Err(error),
        _ => Ok(()),
    }
}
