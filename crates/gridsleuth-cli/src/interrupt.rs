//! Ctrl-C: no half-written file stays behind, and a run that can report early does so.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};

use crate::status::Status;

static WINDS_DOWN: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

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
    if let Some(draft) = &*DRAFT.lock().unwrap_or_else(PoisonError::into_inner) {
        let _ = std::fs::remove_file(draft);
    }
    std::process::exit(Status::Interrupted as i32);
}

/// From now on the first Ctrl-C only makes [`is_requested`] true.
pub(crate) fn wind_down() {
    WINDS_DOWN.store(true, Ordering::Relaxed);
    listen();
}

pub(crate) fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

/// Has Ctrl-C remove this file, in place of the one named before.
pub(crate) fn guard_draft(path: &Path) {
    listen();
    *DRAFT.lock().unwrap_or_else(PoisonError::into_inner) = Some(path.to_owned());
}
