//! Writes a listing in two stages, on two threads if the unit has a core to spare.
//!
//! The first stage reads the tree, and leaves gaps for what comes from the source, such as lines and comments. The second
//! fills them in. Each stage mostly waits for memory, and neither needs the other's.

use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::{channel, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Builder};

use rucc_ast::TranslationUnit;

/// A page is handed on when it has about this many bytes.
const PAGE: usize = 1 << 16;
/// So many pages may wait for the second stage.
const MOST_AHEAD: usize = 24;

/// Text with gaps, each of which is told by a `G`.
struct Page<G> {
    text: Vec<u8>,
    /// Each with its offset in the text.
    gaps: Vec<(usize, G)>,
}

impl<G> Default for Page<G> {
    fn default() -> Self {
        Self { text: Vec::new(), gaps: Vec::new() }
    }
}

/// What the first stage writes to.
pub(crate) struct Draft<'a, G> {
    page: Page<G>,
    /// Leaves the page empty.
    hand_on: &'a mut dyn FnMut(&mut Page<G>) -> io::Result<()>,
}

/// Those of a draft.
pub(crate) struct Gaps<'a, G>(&'a mut Vec<(usize, G)>);

impl<G> Gaps<'_, G> {
    /// Leaves one at the end of the draft's `text`.
    #[inline]
    pub(crate) fn leave(&mut self, gap: G, text: &[u8]) {
        self.0.push((text.len(), gap));
    }
}

impl<G> Draft<'_, G> {
    /// Has `write` append to the text.
    #[inline]
    pub(crate) fn add(
        &mut self,
        write: impl FnOnce(&mut Vec<u8>, &mut Gaps<'_, G>),
    ) -> io::Result<()> {
        write(&mut self.page.text, &mut Gaps(&mut self.page.gaps));
        if self.page.text.len() >= PAGE { (self.hand_on)(&mut self.page) } else { Ok(()) }
    }

    pub(crate) fn add_text(&mut self, text: &[u8]) -> io::Result<()> {
        self.add(|own, _| own.extend_from_slice(text))
    }
}

/// Writes what `draft` does to `out`, with what `fill` appends for each gap.
pub(crate) fn write_drafted<G: Send>(
    unit: &TranslationUnit,
    draft: impl FnMut(&mut Draft<'_, G>) -> io::Result<()> + Send,
    mut fill: impl FnMut(G, &mut Vec<u8>),
    out: &mut dyn Write,
) -> io::Result<()> {
    // One thread or the other takes it.
    let draft = Mutex::new(draft);
    let first_stage = |hand_on: &mut dyn FnMut(&mut Page<G>) -> io::Result<()>| {
        let mut all = Draft { page: Page::default(), hand_on };
        let mut draft = draft.lock().unwrap_or_else(PoisonError::into_inner);
        draft(&mut all).and_then(|()| (all.hand_on)(&mut all.page))
    };
    let mut whole = Vec::new();
    let mut second_stage = |page: &mut Page<G>| {
        let mut done = 0;
        for (at, gap) in page.gaps.drain(..) {
            whole.extend_from_slice(&page.text[std::mem::replace(&mut done, at)..at]);
            fill(gap, &mut whole);
            if whole.len() > 16 * PAGE {
                out.write_all(&whole).map(|()| whole.clear())?;
            }
        }
        whole.extend_from_slice(&page.text[done..]);
        page.text.clear();
        out.write_all(&whole).map(|()| whole.clear())
    };
    thread::scope(|scope| {
        let ((send_full, full), (send_empty, empty)) = (sync_channel(MOST_AHEAD), channel());
        let hand_on = move |page: &mut Page<G>| {
            let page = std::mem::replace(page, empty.try_recv().unwrap_or_default());
            // The second stage has ended with an error of its own.
            send_full.send(page).map_err(|_| ErrorKind::BrokenPipe.into())
        };
        let started = unit.spare_core().and_then(|settle| {
            let work = || {
                settle();
                first_stage(&mut { hand_on })
            };
            Builder::new().spawn_scoped(scope, work).ok()
        });
        if started.is_none() {
            return first_stage(&mut second_stage);
        }
        full.into_iter()
            .try_for_each(|mut page| second_stage(&mut page).map(|()| _ = send_empty.send(page)))
    })
}
