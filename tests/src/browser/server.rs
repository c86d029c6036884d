//! The plainest of static hosts: on loopback, under a sub-path, with no header but a file's type and length.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{env, fs, thread};

use crate::folders::target_folder;

const PATH: &str = "/games/sidle/";

/// Each file's contents, by its path in the site.
pub type Site = BTreeMap<String, Vec<u8>>;

pub fn built_site() -> Site {
    let folder =
        env::var_os("SIDLE_WEB").map_or_else(|| target_folder().join("web-debug"), PathBuf::from);
    let mut site = Site::new();
    if let Err(error) = read_folder(&folder, "", &mut site) {
        let folder = folder.display();
        panic!("{folder}: {error}. Run `cargo xtask web --build --debug`");
    }
    site
}

fn read_folder(folder: &Path, prefix: &str, site: &mut Site) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            read_folder(&entry.path(), &format!("{name}/"), site)?;
        } else {
            site.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

#[derive(Default)]
struct State {
    /// `None` while the host is out of reach.
    site: Option<Arc<Site>>,
    sent: BTreeSet<String>,
}

pub struct Server {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub(super) fn start(site: Site) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a free port");
        let server = Self {
            address: listener.local_addr().expect("its own address"),
            state: Arc::default(),
        };
        server.publish(site);
        let state = Arc::downgrade(&server.state);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let Some(state) = state.upgrade() else { break };
                // A browser opens connections that it may never use.
                thread::spawn(move || respond(stream, &state));
            }
        });
        server
    }

    pub fn home(&self) -> String {
        format!("http://{}{PATH}", self.address)
    }

    pub fn publish(&self, site: Site) {
        lock(&self.state).site = Some(Arc::new(site));
    }

    /// Hangs up on every request from now on, a worker's too.
    pub fn go_offline(&self) {
        lock(&self.state).site = None;
    }

    /// The paths of the files that have been asked for and found.
    pub fn sent(&self) -> BTreeSet<String> {
        lock(&self.state).sent.clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // The listener looks at the state only when a connection wakes it.
        self.state = Arc::default();
        let _ = TcpStream::connect(self.address);
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state
        .lock()
        .expect("nothing panics while it holds the lock")
}

fn respond(mut stream: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let target = head.first().and_then(|line| line.split([' ', '?']).nth(1));
    let (Some(target), Some(site)) = (target, lock(state).site.clone()) else {
        return Ok(());
    };
    let name = (target.strip_prefix(PATH)).map(|name| match name {
        "" => "index.html",
        name => name,
    });
    let Some((name, body)) = name.and_then(|name| site.get_key_value(name)) else {
        return stream.write_all(b"HTTP/1.0 404 Not Found\r\nContent-Length: 0\r\n\r\n");
    };
    lock(state).sent.insert(name.clone());
    let (kind, length) = (media_type(name), body.len());
    let head =
        format!("HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\r\n");
    stream.write_all(head.as_bytes())?;
    stream.write_all(body)
}

/// Some hosts know no type for WebAssembly or a manifest, so this one doesn't.
fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
