//! `sidle-engine` as released.

use crate::*;

const _: () = {
    fn pinned(data_folder: std::path::PathBuf, host: impl engine::Host + 'static) {
        let _: engine::Backend = engine::Backend::new(data_folder, host);
    }
};
function! { engine::Backend::answer(
    &engine::Backend, &protocol::Call, &(dyn Fn(protocol::Update) + Sync),
) -> String }
implements! { engine::Backend { Send, Sync } }

impl engine::Host for crate::Outsider {
    fn write_store(
        &self,
        _: &std::path::Path,
        _: serde_json::Map<String, serde_json::Value>,
    ) -> Result<(), String> {
        unimplemented!()
    }
    fn launch_link(&self) -> Option<String> {
        unimplemented!()
    }
    fn copy_text(&self, _: &str) -> Result<(), String> {
        unimplemented!()
    }
    fn export_file(&self, _: &str, _: &[u8]) -> Result<bool, String> {
        unimplemented!()
    }
    fn import_file(&self) -> Result<Option<Box<dyn std::io::Read>>, String> {
        unimplemented!()
    }
    fn leave(&self) {
        unimplemented!()
    }
}

function! { engine::Puzzles::deal(
    &engine::Puzzles, &protocol::Link,
) -> Result<protocol::Puzzle, protocol::Fault> }
function! { engine::Puzzles::route(
    &engine::Puzzles, &rules::Position, protocol::Method, rules::Metric,
) -> Result<protocol::Route, protocol::Fault> }
function! { engine::Puzzles::review(
    &engine::Puzzles, &rules::Position, &[rules::Move], rules::Metric,
) -> Result<protocol::Analysis, protocol::Fault> }
implements! { engine::Puzzles { Send, Sync, Default } }

function! { engine::fresh_seed() -> Result<u64, protocol::Fault> }
