//! Whole messages, compared with the reviewed ones in `tests/discord/snapshots`: one file a test.

use std::cell::RefCell;
use std::fmt::Write;

use super::message::Message;

thread_local! {
    static NOTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

impl Message {
    /// Adds the message to this test's snapshot, which is compared as its `Discord` is dropped.
    pub(crate) fn snapshot(&self) -> &Self {
        NOTED.with_borrow_mut(|noted| noted.push(self.as_read()));
        self
    }

    fn as_read(&self) -> String {
        let mut view = format!("({})\n", if self.is_private() { "private" } else { "public" });
        // Ids and timestamps differ from run to run.
        let characters = Vec::from_iter(self.text().chars());
        for run in characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            view.extend(if run.len() < 10 { run } else { &['…'] });
        }
        if !self.alt_text().is_empty() {
            write!(view, "\nPicture: {}", self.alt_text()).unwrap();
        }
        if !self.buttons().is_empty() {
            write!(view, "\nButtons: {}", self.buttons().join(" | ")).unwrap();
        }
        view
    }
}

pub(super) fn compare_noted() {
    let noted = NOTED.take();
    if !noted.is_empty() {
        let name = std::thread::current().name().unwrap().replace("::", "-");
        insta::with_settings!(
            { snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true },
            { insta::assert_snapshot!(name, noted.join("\n\n")) }
        );
    }
}
