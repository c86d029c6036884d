//! Which failed tests deserve another try.
//!
//! WebKit's web process crashes in one launch of some hundreds, and takes the driver's session
//! with it. Any other failure is Sidle's or the test's, and a second try would only hide it.

/// What the app and MiniBrowser print on a crash. A failed test shows their output. The last is
/// a crash in code that WebKit compiled, which it reports as an error of the page: safe Rust can
/// cause one only by running out of stack, and would then do so again.
const CRASHES: [&str; 3] = [
    "Sidle's web process ended: Crashed",
    "WebProcess CRASHED",
    "RuntimeError: Out of bounds memory access",
];
/// What a test prints when it is the cause of one.
const KILL: &str = "Killed on purpose: WebKitWeb";

/// The failed tests of a libtest report, if there are some and each of them saw a crash.
pub(crate) fn victims(report: &str) -> Option<Vec<&str>> {
    let tests = report.lines().filter_map(|line| line.strip_prefix("test "));
    let failed = Vec::from_iter(tests.filter_map(|test| test.strip_suffix(" ... FAILED")));
    let are_victims = failed.iter().all(|test| saw_crash(report, test));
    (are_victims && !failed.is_empty()).then_some(failed)
}

fn saw_crash(report: &str, test: &str) -> bool {
    let heading = format!("{test} stdout ----");
    let mut outputs = report.split("\n---- ");
    outputs
        .find(|it| it.starts_with(&heading))
        .is_some_and(|output| {
            let count = |words| output.matches(words).count();
            CRASHES.into_iter().map(count).sum::<usize>() > count(KILL)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(failures: &[(&str, &str)]) -> String {
        let mut report = "test fine ... ok\n".to_owned();
        for (test, _) in failures {
            report += &format!("test {test} ... FAILED\n");
        }
        for (test, output) in failures {
            report += &format!("\n---- {test} stdout ----\n{output}\n");
        }
        report + "\ntest result: FAILED. 1 passed"
    }

    #[test]
    fn tests_that_saw_a_crash_are_tried_again() {
        let report = report(&[("a::one", CRASHES[0]), ("b::two", CRASHES[1])]);
        assert_eq!(victims(&report), Some(vec!["a::one", "b::two"]));
    }

    #[test]
    fn no_other_failure_is() {
        let killed = format!("{KILL}\n{}", CRASHES[0]);
        for failures in [
            &[][..],
            &[("one", "waited 45s for `.dialog`")],
            &[("one", "waited 45s for `.dialog`"), ("two", CRASHES[0])],
            &[("one_more", CRASHES[0]), ("one", "waited 45s")],
            &[("one", &killed)],
        ] {
            assert_eq!(victims(&report(failures)), None, "{failures:?}");
        }
    }
}
