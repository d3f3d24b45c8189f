//! Ctrl-C and other signals: no half-written file stays behind, and at Ctrl-C a run that can
//! report early does so.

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

/// From now on Ctrl-C, SIGTERM, SIGHUP and SIGQUIT call this before they end the run.
pub(crate) fn before_ending(clean_up: fn()) {
    CLEAN_UP.get_or_init(|| {
        #[cfg(unix)]
        listen_for_termination(clean_up);
        clean_up
    });
    listen();
}

/// The process still ends by the signal, as whoever sent it expects.
#[cfg(unix)]
fn listen_for_termination(clean_up: fn()) {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

    let heeded = [SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&signal| !may_be_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) else { return };
    std::thread::spawn(move || {
        for signal in &mut signals {
            clean_up();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// `nohup` starts a run with SIGHUP ignored, which a handler would undo. Only Linux tells.
#[cfg(unix)]
fn may_be_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|bits| u64::from_str_radix(bits.trim(), 16).ok()) {
        Some(bits) => bits >> (signal - 1) & 1 == 1,
        None => signal == signal_hook::consts::SIGHUP,
    }
}

/// From now on the first Ctrl-C only makes [`is_requested`] true.
pub(crate) fn wind_down() {
    WINDS_DOWN.store(true, Ordering::Relaxed);
    listen();
}

pub(crate) fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
