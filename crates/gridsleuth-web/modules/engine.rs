//! The WebAssembly module that answers every call of the page.

/// Takes and gives JSON. A failure is thrown, as JSON too.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(call: &str, input: &str, file: &[u8]) -> Result<String, String> {
    gridsleuth_web::answer(call, input, file).map_err(gridsleuth_web::refusal)
}
