//! One run of the app under WebKitWebDriver.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;

use fantoccini::error::CmdError;
use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::json;
use tokio::runtime::{self, Runtime};
use tokio::time::timeout;
use url::Url;

use super::desktop::Desktop;
use super::process::{self, Process};
use super::wait::{self, PATIENCE};

pub(super) struct Driver {
    pub(super) client: Client,
    /// The X11 window's id.
    pub(super) window: String,
    app_id: u32,
    runtime: Runtime,
    /// Its process group holds the app too.
    server: Process,
}

impl Driver {
    pub(super) fn start(desktop: &Desktop, binary: &Path, link: Option<&str>) -> Self {
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            .and_then(|listener| listener.local_addr())
            .expect("a free port");
        let server = Process::spawn(
            desktop
                .background("WebKitWebDriver", "KILL")
                .arg(format!("--port={}", address.port()))
                .env("TAURI_WEBVIEW_AUTOMATION", "true"),
        );
        wait::until("WebKitWebDriver", || {
            TcpStream::connect(address).map_err(|error| format!("{error}\n{}", desktop.log()))
        });

        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.expect("a Tokio runtime");
        let options = json!({ "binary": binary, "args": link.as_slice() });
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(
            [("webkitgtk:browserOptions".to_owned(), options)]
                .into_iter()
                .collect(),
        );
        let client = finish(&runtime, builder.connect(&format!("http://{address}")))
            .unwrap_or_else(|error| panic!("the app did not start: {error}\n{}", desktop.log()));

        let (window, app_id) = wait::until("the app's window", || {
            let window = desktop.xdotool(&["search", "--onlyvisible", "--name", "^Sidle$"])?;
            let id = desktop.xdotool(&["getwindowpid", &window])?;
            Ok((window, id.parse().map_err(|_| id)?))
        });
        Self {
            client,
            window,
            app_id,
            runtime,
            server,
        }
    }

    pub(super) fn run<T>(
        &self,
        request: impl Future<Output = Result<T, CmdError>>,
    ) -> Result<T, String> {
        finish(&self.runtime, request)
    }

    pub(super) fn app_id(&self) -> u32 {
        self.app_id
    }

    /// Sends SIGKILL to the app, if it still runs, and waits until it has gone.
    pub(super) fn kill(self) {
        drop(self.server);
        wait::until_true("the app to die", || !process::is_running(self.app_id));
    }
}

/// The limit turns a frozen app into a failure instead of a test that never ends.
fn finish<T, E: ToString>(
    runtime: &Runtime,
    request: impl Future<Output = Result<T, E>>,
) -> Result<T, String> {
    match runtime.block_on(async { timeout(PATIENCE, request).await }) {
        Ok(outcome) => outcome.map_err(|error| error.to_string()),
        Err(_) => Err(format!("no answer in {PATIENCE:?}")),
    }
}

/// WebDriver's Get Computed Label, which fantoccini lacks.
#[derive(Debug)]
pub(super) struct ComputedLabel(pub(super) String);

impl WebDriverCompatibleCommand for ComputedLabel {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        let session = session.unwrap_or_default();
        base.join(&format!(
            "session/{session}/element/{}/computedlabel",
            self.0
        ))
    }

    fn method_and_body(&self, _: &Url) -> (http::Method, Option<String>) {
        (http::Method::GET, None)
    }
}
