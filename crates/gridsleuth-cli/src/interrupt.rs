//! Ctrl-C: no half-written file stays behind, and a run that can report early does so.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, OnceLock};

use crate::status::Status;

static WINDS_DOWN: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static CLEAN_UP: OnceLock<fn()> = OnceLock::new();

/// Starts a thread, so it is left until there is something to protect.
fn listen() {
    static LISTENING: Once = Once::new();
    // Where no handler can be set, Ctrl-C still ends the run.
    LISTENING.call_once(|| drop(ctrlc::set_handler(handle)));
}

fn handle() {
    if WINDS_DOWN.load(Ordering::Relaxed) && !REQUESTED.swap(true, Ordering::Relaxed) {
        return;
    }
    CLEAN_UP.get().inspect(|clean_up| clean_up());
    std::process::exit(Status::Interrupted as i32)
}

/// From now on Ctrl-C calls this before it ends the run.
pub(crate) fn before_ending(clean_up: fn()) {
    CLEAN_UP.get_or_init(|| clean_up);
    listen();
}

/// From now on the first Ctrl-C only makes [`is_requested`] true.
pub(crate) fn wind_down() {
    WINDS_DOWN.store(true, Ordering::Relaxed);
    listen();
}

pub(crate) fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
