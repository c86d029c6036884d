//! Holds the settings, scripts and workflows of platforms that no test here can run on.

use std::fs;
use std::path::{Path, PathBuf};

use roxmltree::{Document, Node, ParsingOptions};
use serde_json::Value;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

fn config() -> Value {
    serde_json::from_str(&read("src-tauri/tauri.conf.json")).unwrap()
}

fn workflow(name: &str) -> String {
    read(&format!(".github/workflows/{name}.yml"))
}

/// The value of every `key: value` line with this key.
fn values<'a>(workflow: &'a str, key: &str) -> Vec<&'a str> {
    let value = |line: &'a str| line.trim().strip_prefix(key)?.strip_prefix(": ");
    workflow.lines().filter_map(value).collect()
}

#[test]
fn the_app_has_the_workspaces_version() {
    // Android's version code comes from here alone, and an update needs a higher one.
    assert_eq!(config()["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn the_mac_app_is_signed_ad_hoc() {
    assert_eq!(config()["bundle"]["macOS"]["signingIdentity"], "-");
}

#[test]
fn the_appimage_carries_what_plays_sound() {
    let appimage = &config()["bundle"]["linux"]["appimage"];
    assert_eq!(appimage["bundleMediaFramework"], true);
    for package in ["patchelf", "gstreamer1.0-plugins-good"] {
        assert!(workflow("release").contains(package), "{package}");
    }
}

#[test]
fn no_workflow_names_a_runner_that_will_retire() {
    for text in ["release", "android"].map(workflow) {
        let runners = [values(&text, "runs-on"), values(&text, "runner")].concat();
        assert!(!runners.is_empty());
        for runner in runners {
            let lasts = runner.ends_with("-latest") || runner == "${{ matrix.runner }}";
            assert!(lasts, "{runner}");
        }
    }
}

#[test]
fn a_missing_apple_team_stays_unset() {
    let release = workflow("release");
    assert!(release.contains("secrets.APPLE_DEVELOPMENT_TEAM"));
    assert_eq!(values(&release, "APPLE_DEVELOPMENT_TEAM"), [""; 0]);
}

#[test]
fn the_smoke_test_builds_android_as_a_release_does() {
    let [release, smoke] = ["release", "android"].map(workflow);
    for key in ["RUSTUP_TOOLCHAIN", "TAURI_CLI"] {
        assert_eq!(values(&release, key).len(), 1);
        assert_eq!(values(&release, key), values(&smoke, key));
    }
    for text in [release, smoke] {
        assert!(text.contains("src-tauri/android/init"));
    }
}

#[test]
fn androids_bars_have_the_pages_colours() {
    let activity = read("src-tauri/android/MainActivity.kt");
    let theme = read("ui/static/styles/theme.css");
    let colours = activity.split('"').filter(|text| text.starts_with('#'));
    assert_eq!(colours.clone().count(), 2);
    for colour in colours {
        assert!(
            theme.contains(&format!("--page: {colour};")),
            "MainActivity.kt has {colour}, which is no longer a --page colour"
        );
    }
}

const ANDROID: &str = "http://schemas.android.com/apk/res/android";
const TOOLS: &str = "http://schemas.android.com/tools";

fn xml(text: &str) -> Document<'_> {
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text, options).unwrap()
}

fn tagged<'a>(outer: Node<'a, 'a>, tag: &str) -> Vec<Node<'a, 'a>> {
    outer
        .descendants()
        .filter(|it| it.has_tag_name(tag))
        .collect()
}

#[test]
fn android_keeps_its_activity_through_a_change_of_settings() {
    let text = read("src-tauri/android/AndroidManifest.xml");
    let manifest = xml(&text);
    let activity = tagged(manifest.root(), "activity")[0];
    assert_eq!(
        activity.attribute((TOOLS, "replace")),
        Some("android:configChanges")
    );
    let changes = activity.attribute((ANDROID, "configChanges")).unwrap();
    // Ours takes the place of Tauri's list, so it must hold that too.
    let tauris = "orientation|keyboardHidden|keyboard|screenSize|locale|smallestScreenSize|screenLayout|uiMode";
    for change in tauris
        .split('|')
        .chain(["fontScale", "density", "navigation"])
    {
        assert!(changes.split('|').any(|it| it == change), "{change}");
    }
}

#[test]
fn on_android_the_photo_has_no_way_off_the_device() {
    let text = read("src-tauri/android/AndroidManifest.xml");
    let manifest = xml(&text);
    let permissions = tagged(manifest.root(), "uses-permission");
    let is_internet =
        |it: &&Node| it.attribute((ANDROID, "name")) == Some("android.permission.INTERNET");
    let internet = permissions.iter().find(is_internet).unwrap();
    assert_eq!(internet.attribute((TOOLS, "node")), Some("remove"));

    let application = tagged(manifest.root(), "application")[0];
    for (setting, section) in [
        ("fullBackupContent", "full-backup-content"),
        ("dataExtractionRules", "cloud-backup"),
        ("dataExtractionRules", "device-transfer"),
    ] {
        let name = application.attribute((ANDROID, setting)).unwrap();
        let text = read(&format!(
            "{}.xml",
            name.replace("@xml", "src-tauri/android")
        ));
        let rules = xml(&text);
        let excluded = tagged(tagged(rules.root(), section)[0], "exclude");
        let is_left_out = |it: &Node| {
            let stores =
                |path| read("crates/engine/src/storage/photo.rs").contains(&format!("{path:?}"));
            it.attribute("domain") == Some("root") && it.attribute("path").is_some_and(stores)
        };
        assert!(excluded.iter().any(is_left_out), "{section}");
    }
}

#[test]
fn ios_may_open_the_camera_and_has_a_scene_to_hand_a_link_to() {
    let text = read("src-tauri/Info.ios.plist");
    let list = xml(&text);
    let value = |name| {
        let key = tagged(list.root(), "key")
            .into_iter()
            .find(|key| key.text() == Some(name));
        key.and_then(|key| key.next_sibling_element()).expect(name)
    };
    for reason in ["NSCameraUsageDescription", "NSMicrophoneUsageDescription"] {
        assert!(value(reason).text().is_some_and(|it| it.contains("Sidle")));
    }
    assert!(value("UIApplicationSceneManifest").has_tag_name("dict"));
    // A second scene would have no window.
    assert!(value("UIApplicationSupportsMultipleScenes").has_tag_name("false"));
}

/// Runs Android's scripts with stand-ins for the programs that need its SDK.
#[cfg(unix)]
mod scripts {
    use std::env;
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Command, Output};

    use tempfile::TempDir;

    use super::*;

    /// A copy of the scripts' folder, beside programs with these names and shell commands.
    fn bench(programs: &[(&str, &str)]) -> TempDir {
        let folder = TempDir::new().unwrap();
        let scripts = folder.path().join("android");
        fs::create_dir(&scripts).unwrap();
        for file in fs::read_dir(path("src-tauri/android")).unwrap() {
            let file = file.unwrap();
            fs::copy(file.path(), scripts.join(file.file_name())).unwrap();
        }
        // A file that this process has written may be too busy to run, so another writes them.
        for (name, commands) in programs {
            let program = folder.path().join(name);
            let mut write = Command::new("sh");
            write.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$0" >"$1""#, commands]);
            assert!(write.arg(&program).status().unwrap().success());
            fs::set_permissions(program, PermissionsExt::from_mode(0o755)).unwrap();
        }
        folder
    }

    fn run(bench: &TempDir, words: &[&str]) -> Output {
        let search = format!("{}:{}", bench.path().display(), env::var("PATH").unwrap());
        let mut bash = Command::new("bash");
        bash.args(words).current_dir(bench).env("PATH", search);
        bash.output().unwrap()
    }

    fn identifier() -> String {
        config()["identifier"].as_str().unwrap().to_owned()
    }

    #[test]
    fn init_puts_our_files_in_the_generated_project() {
        let sources = "gen/android/app/src";
        let package = format!("{sources}/main/java/{}", identifier().replace('.', "/"));
        let generate = format!("mkdir -p {package}; echo stock >{package}/MainActivity.kt");
        let bench = bench(&[("cargo", &generate)]);
        let made = |name: String| fs::read_to_string(bench.path().join(name)).unwrap();
        for _again in 0..2 {
            assert!(run(&bench, &["android/init"]).status.success());
            let activity = made(format!("{package}/MainActivity.kt"));
            assert!(activity.starts_with(&format!("package {}\n", identifier())));
            for rules in ["backup_rules.xml", "extraction_rules.xml"] {
                assert!(made(format!("{sources}/main/res/xml/{rules}")).contains("exclude"));
            }
            for kind in ["debug", "release"] {
                let manifest = made(format!("{sources}/{kind}/AndroidManifest.xml"));
                assert!(manifest.contains("android.permission.VIBRATE"));
            }
        }
    }

    /// The smoke test's complaint about a device that answers so for the process and its save.
    fn complaint(process: &str, save: &str) -> Option<String> {
        let app = identifier();
        let adb = format!(
            r#"case "$*" in
                *"am start"*) echo "$*" >link;;
                *"pidof {app}") {process};;
                *"run-as {app} "*) {save};;
                *screencap*) echo picture;;
            esac"#
        );
        let bench = bench(&[("adb", &adb), ("sleep", "")]);
        let output = run(&bench, &["android/smoke-test", "Sidle.apk", "out"]);
        assert_eq!(bench.path().join("out").read_dir().unwrap().count(), 2);
        (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
    }

    #[test]
    fn the_smoke_test_passes_only_a_live_app_that_opened_the_link() {
        assert_eq!(complaint("echo 7", "cat link"), None);
        for (process, save, words) in [
            ("false", "false", "has died"),
            ("mkdir asked && echo 7", "cat link", "has died"),
            ("mkdir asked && echo 7 || echo 8", "cat link", "has died"),
            ("echo 7", "echo another game", "has not opened"),
        ] {
            let complaint = complaint(process, save).unwrap();
            assert!(complaint.contains(words), "{process}: {complaint}");
        }
    }
}
