//! Programs that can't outlive their test.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

/// Runs a program beside a watcher, which signals their process group when standard input
/// closes. The kernel closes it even if the test is killed and no destructor runs.
const TETHER: &str = r#"
    exec 3<&0
    (read -r _ <&3; kill -s "$0" 0) >/dev/null 2>&1 &
    exec "$@" </dev/null 3<&-
"#;

/// A running program. Dropping it ends the program and all that it started.
pub struct Process {
    child: Child,
    output: Option<BufReader<ChildStdout>>,
}

impl Process {
    /// A command for `spawn`, whose program will be ended by `signal`.
    pub(crate) fn tethered(program: impl AsRef<OsStr>, signal: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", TETHER, signal]).arg(program);
        command.stdin(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        let mut child = command.spawn().expect("sh should start");
        let output = child.stdout.take().map(BufReader::new);
        Self { child, output }
    }

    /// Waits for the next line that the program prints. `None` once it has ended.
    pub fn read_line(&mut self) -> Option<String> {
        self.output.as_mut()?.lines().next()?.ok()
    }

    /// Sends SIGKILL to the program's child whose name starts with `name`.
    pub fn kill_child(&self, name: &str) {
        let child = self.child_named(name).expect("a child of that name");
        // `cargo xtask test` reads this, so as not to take the kill for a crash.
        eprintln!("Killed on purpose: {name}");
        signal(&child.to_string(), "KILL");
    }

    /// The id of the program's child whose name starts with `name`.
    pub(crate) fn child_named(&self, name: &str) -> Option<u32> {
        let read = |path: String| fs::read_to_string(path).unwrap_or_default();
        let children = read(format!("/proc/{0}/task/{0}/children", self.child.id()));
        let child = children
            .split_whitespace()
            .find(|id| read(format!("/proc/{id}/comm")).starts_with(name));
        child?.parse().ok()
    }

    /// `None` while the program runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes standard input first.
        let _ = self.child.wait();
    }
}

pub(crate) fn signal(id: &str, name: &str) {
    let sent = Command::new("sh")
        .args(["-c", "kill -s $0 $1", name, id])
        .status();
    assert!(
        sent.is_ok_and(|status| status.success()),
        "no signal was sent"
    );
}

/// False once every thread has gone, and with them the process's locks, even if it is unreaped.
pub(crate) fn is_running(id: u32) -> bool {
    let Ok(status) = fs::read_to_string(format!("/proc/{id}/status")) else {
        return false;
    };
    !(status.contains("State:\tZ") && status.contains("Threads:\t1\n"))
}
