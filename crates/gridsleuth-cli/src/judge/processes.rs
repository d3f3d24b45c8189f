//! A process and all that it starts. None of them outlives its run, nor Ctrl-C.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::interrupt;

static RUNNING: Mutex<Option<Child>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<Child>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The processes of the one run that is going on. Dropping it ends them.
pub(super) struct Processes(());

impl Processes {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        interrupt::before_ending(|| {
            let mut running = running();
            end(&mut running);
            // The lock is kept to the end, so that no other run starts.
            std::mem::forget(running);
        });
        #[cfg(target_os = "linux")]
        strays::adopt();
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = running();
        *running = Some(command.spawn()?);
        Ok(Self(()))
    }

    /// How the first process has ended, if it has.
    pub(super) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        running().as_mut().map_or(Ok(None), Child::try_wait)
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        end(&mut running());
    }
}

/// Each step fails only if there is nothing left to end.
fn end(running: &mut Option<Child>) {
    let Some(mut child) = running.take() else { return };
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    }
    #[cfg(windows)]
    if let Ok(None) = child.try_wait() {
        let _ =
            Command::new("taskkill").args(["/F", "/T", "/PID", &child.id().to_string()]).output();
    }
    let _ = child.kill();
    let _ = child.wait();
    #[cfg(target_os = "linux")]
    strays::end();
}

/// Processes that have left the group, as `timeout` and daemons do. Linux can make them our own
/// children once their parents are gone.
#[cfg(target_os = "linux")]
mod strays {
    use std::fs;
    use std::sync::LazyLock;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    /// The children from before the first run, such as the `tee` of `2> >(tee log)`.
    static SPARED: LazyLock<Vec<Pid>> = LazyLock::new(|| {
        let _ = set_child_subreaper(Some(getpid()));
        children()
    });

    pub(super) fn adopt() {
        LazyLock::force(&SPARED);
    }

    pub(super) fn end() {
        loop {
            let strays = children().into_iter().filter(|child| !SPARED.contains(child));
            let ended: Vec<Pid> =
                strays.filter(|&it| kill_process(it, Signal::KILL).is_ok()).collect();
            if ended.is_empty() {
                return;
            }
            for stray in ended {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }

    fn children() -> Vec<Pid> {
        let own = getpid().as_raw_nonzero().to_string();
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // The parent is the second field after the name, which may hold anything.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            (stat.rsplit(')').next()?.split_whitespace().nth(1)? == own).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
