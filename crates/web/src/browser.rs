//! What the session's commands need from a browser.

use hotseat_engine::Seed;
use hotseat_session::SolverWorker;
use hotseat_session::protocol::{
    AppEvent, Destination, FileKind, InputFile, Platform, SystemInfo, Window,
};
use serde_json::json;

use crate::upload::Upload;
use crate::worker;

pub struct Browser;

impl Platform for Browser {
    /// The page needs the system and the languages before Rust has loaded, so it finds them itself.
    fn system(&self) -> SystemInfo {
        SystemInfo { system: String::new(), languages: Vec::new() }
    }

    fn window(&self) -> Option<&dyn Window> {
        None
    }

    fn send(&self, event: AppEvent) {
        worker::send_event(&json!(event).to_string());
    }

    /// The files are in memory, so only a newer version's can fail, and trying again is of no use.
    fn saving_failed(&self, _cause: &str) {}

    fn choose_file(&self, kind: FileKind) -> Option<Box<dyn InputFile>> {
        self.choose_files(kind)?.pop()
    }

    /// A worker cannot open a dialog. The page has done so, and sent the files with the command.
    fn choose_files(&self, _: FileKind) -> Option<Vec<Box<dyn InputFile>>> {
        let files: Vec<_> = worker::uploads().into_iter().map(Upload::boxed).collect();
        (!files.is_empty()).then_some(files)
    }

    fn choose_destination(&self, kind: FileKind, name: &str) -> Option<Destination> {
        let name = format!("{name}.{}", kind.extension);
        Some(Destination::Download { name, deliver: worker::download })
    }
}

impl SolverWorker for Browser {
    fn answer_to(&self, question: &str) -> Option<String> {
        worker::answer_to(question)
    }

    fn seed(&self) -> Seed {
        Seed(worker::seed())
    }
}
