//! What goes between the page and the engine.

use gridsleuth_app::Failure;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::message::Refusal;

pub(crate) fn json<T: Serialize>(value: T) -> String {
    serde_json::to_string(&value).expect("every key is a string")
}

/// The failure as JSON.
pub fn refusal(failure: Failure) -> String {
    json(Refusal::from(failure))
}

/// The value in the JSON.
pub fn parsed<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    serde_json::from_str(json).map_err(|error| {
        Failure::usage(format!("what came with this text is damaged: {error}"))
            .with_advice("cut all of the text, and paste it back")
    })
}
