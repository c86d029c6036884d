//! What Linux knows about the app and the webview processes that it started.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// `/proc` counts time in hundredths of a second.
const TICK_MS: u64 = 10;

/// Places in a `stat` file, counted from the field after the name.
const STATE: usize = 0;
const PARENT: usize = 1;
const USER_TIME: usize = 11;
const SYSTEM_TIME: usize = 12;
const START_TIME: usize = 19;

/// A process or a thread, by its folder in `/proc`.
pub(crate) struct Task(PathBuf);

pub(crate) struct Family {
    app: Task,
    webview: Vec<Task>,
}

impl Task {
    fn all_in(folder: impl AsRef<Path>) -> impl Iterator<Item = Self> {
        let entries = fs::read_dir(folder).expect("/proc should be readable");
        entries.flatten().map(|entry| Self(entry.path()))
    }

    fn field(&self, place: usize) -> Option<String> {
        let stat = fs::read_to_string(self.0.join("stat")).ok()?;
        Some(stat.rsplit_once(") ")?.1.split(' ').nth(place)?.to_owned())
    }

    fn number(&self, place: usize) -> u64 {
        let field = self.field(place);
        field.and_then(|field| field.parse().ok()).unwrap_or(0)
    }

    fn cpu_ms(&self) -> u64 {
        (self.number(USER_TIME) + self.number(SYSTEM_TIME)) * TICK_MS
    }

    /// Proportional set size, which shares each library's pages among its users.
    fn megabytes(&self) -> u64 {
        let totals = fs::read_to_string(self.0.join("smaps_rollup")).expect("a running process");
        let line = totals.lines().find_map(|line| line.strip_prefix("Pss:"));
        let kilobytes = line.expect("a Pss line").trim_end_matches("kB").trim();
        kilobytes.parse::<u64>().expect("kilobytes") / 1024
    }

    /// The moment, in milliseconds since 1970, at which it stops running.
    pub(crate) fn wait_until_asleep(&self) -> f64 {
        while self.field(STATE).as_deref() == Some("R") {
            sleep(Duration::from_millis(1));
        }
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        super::milliseconds(now.expect("a date after 1970"))
    }
}

impl Family {
    pub(crate) fn of(app: u32) -> Self {
        let is_child = |task: &Task| task.number(PARENT) == u64::from(app);
        Self {
            app: Task(format!("/proc/{app}").into()),
            webview: Task::all_in("/proc").filter(is_child).collect(),
        }
    }

    pub(crate) fn age_ms(&self) -> f64 {
        let uptime = fs::read_to_string("/proc/uptime").expect("/proc should be readable");
        let seconds = uptime.split(' ').next().and_then(|it| it.parse().ok());
        let seconds: f64 = seconds.expect("seconds");
        seconds * 1000.0 - (self.app.number(START_TIME) * TICK_MS) as f64
    }

    pub(crate) fn cpu_ms(&self) -> u64 {
        self.webview.iter().map(Task::cpu_ms).sum::<u64>() + self.app.cpu_ms()
    }

    /// The bytes that the app itself has sent on their way to the disk, in whole pages.
    pub(crate) fn written(&self) -> u64 {
        let totals = fs::read_to_string(self.app.0.join("io")).expect("a running process");
        let bytes = totals
            .lines()
            .find_map(|it| it.strip_prefix("write_bytes: "));
        bytes.and_then(|it| it.parse().ok()).expect("a count")
    }

    pub(crate) fn memory(&self) -> String {
        let webview: u64 = self.webview.iter().map(Task::megabytes).sum();
        let app = self.app.megabytes();
        format!("{app} MB in the app, {webview} MB in the webview")
    }

    /// The app's thread that uses most CPU in the next moments.
    pub(crate) fn busiest_thread(&self) -> Task {
        let before: Vec<(u64, Task)> = Task::all_in(self.app.0.join("task"))
            .map(|task| (task.cpu_ms(), task))
            .collect();
        sleep(Duration::from_millis(300));
        let busiest = before
            .into_iter()
            .max_by_key(|(cpu_ms, task)| task.cpu_ms().saturating_sub(*cpu_ms));
        busiest.expect("a process has a thread").1
    }
}
