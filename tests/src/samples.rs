//! How the benchmarks print their timings.

use std::time::Duration;

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub fn report(what: &str, mut samples_ms: Vec<f64>) {
    samples_ms.sort_by(f64::total_cmp);
    let count = samples_ms.len();
    let [median, ninth_decile, slowest] =
        [count / 2, count * 9 / 10, count - 1].map(|place| samples_ms[place]);
    println!(
        "{what}: median {median:.1} ms, 90% within {ninth_decile:.1} ms, slowest {slowest:.1} ms, of {count}"
    );
}
