//! A blocking connection to a WebDriver server.

use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};

use fantoccini::error::CmdError;
use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::{self, Runtime};
use tokio::time::timeout;
use url::Url;

use crate::wait::{self, PATIENCE};

pub(crate) struct Session {
    pub(crate) client: Client,
    runtime: Runtime,
}

pub(crate) fn free_address() -> SocketAddr {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
        .and_then(|listener| listener.local_addr())
        .expect("a free port")
}

impl Session {
    /// Waits for the server to listen, and has it start its browser.
    pub(crate) fn open(server: SocketAddr, vendor: &str, options: Value) -> Result<Self, String> {
        wait::until("the driver, which `cargo xtask test` installs", || {
            TcpStream::connect(server).map_err(|error| error.to_string())
        });
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.expect("a Tokio runtime");
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([(vendor.to_owned(), options)].into_iter().collect());
        let client = finish(&runtime, builder.connect(&format!("http://{server}")))?;
        Ok(Self { client, runtime })
    }

    pub(crate) fn run<T>(
        &self,
        request: impl Future<Output = Result<T, CmdError>>,
    ) -> Result<T, String> {
        finish(&self.runtime, request)
    }

    /// A command that fantoccini lacks, by its path within the session.
    pub(crate) fn request(&self, path: String, body: Option<Value>) -> Result<Value, String> {
        self.run(self.client.issue_cmd(Request { path, body }))
    }

    /// A command of the Chrome DevTools Protocol, for the current tab.
    #[track_caller]
    pub(crate) fn devtools(&self, command: &str, parameters: Value) -> Value {
        let body = json!({ "cmd": command, "params": parameters });
        self.request("goog/cdp/execute".to_owned(), Some(body))
            .unwrap_or_else(|error| panic!("{command} failed: {error}"))
    }
}

/// The limit turns a frozen page into a failure instead of a test that never ends.
fn finish<T, E: ToString>(
    runtime: &Runtime,
    request: impl Future<Output = Result<T, E>>,
) -> Result<T, String> {
    match runtime.block_on(async { timeout(PATIENCE, request).await }) {
        Ok(outcome) => outcome.map_err(|error| error.to_string()),
        Err(_) => Err(format!("no answer in {PATIENCE:?}")),
    }
}

#[derive(Debug)]
struct Request {
    path: String,
    body: Option<Value>,
}

impl WebDriverCompatibleCommand for Request {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        let session = session.unwrap_or_default();
        base.join(&format!("session/{session}/{}", self.path))
    }

    fn method_and_body(&self, _: &Url) -> (http::Method, Option<String>) {
        match &self.body {
            Some(body) => (http::Method::POST, Some(body.to_string())),
            None => (http::Method::GET, None),
        }
    }
}
