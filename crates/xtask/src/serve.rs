//! A static host on loopback, with no more headers than any other has.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};
use std::thread;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

/// A browser keeps a save for each port, so the same one is used whenever it is free.
const PORT: u16 = 8415;

pub(crate) fn folder(folder: &Path) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, PORT))
        .or_else(|_| Server::http((Ipv4Addr::LOCALHOST, 0)))
        .map_err(|cause| anyhow!("can't listen on loopback: {cause}"))?;
    println!("Play at http://{}/ (Ctrl+C stops)", server.server_addr());
    for request in server.incoming_requests() {
        let path = file_for(request.url()).map(|path| folder.join(path));
        thread::spawn(move || respond(request, path));
    }
    Ok(())
}

fn respond(request: Request, path: Option<PathBuf>) {
    let found = path.filter(|path| path.is_file()).and_then(|path| {
        let kind = mime_guess::from_path(&path).first_or_octet_stream();
        let kind = Header::from_bytes("Content-Type", kind.essence_str()).ok()?;
        Some(Response::from_file(File::open(path).ok()?).with_header(kind))
    });
    // A browser may hang up at any time.
    let _ = match found {
        Some(response) => request.respond(response),
        None => request.respond(Response::empty(404)),
    };
}

/// `None` for an address that would lead out of the folder.
fn file_for(address: &str) -> Option<&Path> {
    let path = address.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    let is_name = |part| matches!(part, Component::Normal(_));
    path.components().all(is_name).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_folder_are_served() {
        assert_eq!(file_for("/?from=chat"), Some(Path::new("index.html")));
        assert_eq!(file_for("/v1/a.js"), Some(Path::new("v1/a.js")));
        for address in ["/../a", "/v1/../../a", "//a", "a"] {
            assert_eq!(file_for(address), None, "{address}");
        }
    }
}
