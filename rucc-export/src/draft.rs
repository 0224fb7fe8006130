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
const PAGE: usize = 1 << 15;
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
        Self { text: Vec::with_capacity(PAGE + PAGE / 8), gaps: Vec::new() }
    }
}

/// Leaves the page empty, and returns how many others wait for the second stage.
type HandOn<'a, G> = dyn FnMut(&mut Page<G>) -> io::Result<usize> + 'a;

/// What the first stage writes to.
pub(crate) struct Draft<'a, G> {
    page: Page<G>,
    hand_on: &'a mut HandOn<'a, G>,
    /// How many pages were waiting when the last was handed on.
    waiting: usize,
}

/// Those of a draft.
pub(crate) struct Gaps<'a, G> {
    list: &'a mut Vec<(usize, G)>,
    are_piling_up: bool,
}

impl<G> Gaps<'_, G> {
    /// Leaves one at the end of the draft's `text`.
    #[inline]
    pub(crate) fn leave(&mut self, gap: G, text: &[u8]) {
        self.list.push((text.len(), gap));
    }

    /// Whether the second stage is behind, so that the first should do what either can.
    pub(crate) fn are_piling_up(&self) -> bool {
        self.are_piling_up
    }
}

impl<G> Draft<'_, G> {
    /// Has `write` append to the text.
    #[inline]
    pub(crate) fn add(
        &mut self,
        write: impl FnOnce(&mut Vec<u8>, &mut Gaps<'_, G>),
    ) -> io::Result<()> {
        let Page { text, gaps } = &mut self.page;
        write(text, &mut Gaps { list: gaps, are_piling_up: self.waiting > 1 });
        if text.len() >= PAGE {
            self.waiting = (self.hand_on)(&mut self.page)?;
        }
        Ok(())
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
    let first_stage = |hand_on: &mut HandOn<'_, G>| {
        let mut all =
            Draft { page: Page::default(), hand_on: &mut |page| hand_on(page), waiting: 0 };
        draft.lock().unwrap_or_else(PoisonError::into_inner)(&mut all)?;
        (all.hand_on)(&mut all.page).map(drop)
    };
    let mut whole = Vec::new();
    let mut second_stage = |page: &mut Page<G>| {
        let mut done = 0;
        for (at, gap) in page.gaps.drain(..) {
            whole.extend_from_slice(&page.text[std::mem::replace(&mut done, at)..at]);
            fill(gap, &mut whole);
            if whole.len() > 32 * PAGE {
                out.write_all(&whole).map(|()| whole.clear())?;
            }
        }
        whole.extend_from_slice(&page.text[done..]);
        page.text.clear();
        out.write_all(&whole).map(|()| whole.clear())
    };
    thread::scope(|scope| {
        let ((send_full, full), (send_empty, empty)) = (sync_channel(MOST_AHEAD), channel());
        let (mut spare, mut waiting) = (Vec::new(), 0);
        let hand_on = move |page: &mut Page<G>| {
            for done in empty.try_iter() {
                spare.push(done);
                waiting -= 1;
            }
            let page = std::mem::replace(page, spare.pop().unwrap_or_default());
            // The second stage has ended with an error of its own.
            send_full.send(page).map_err(|_| ErrorKind::BrokenPipe)?;
            waiting += 1;
            Ok(waiting - 1)
        };
        let started = unit.spare_core().and_then(|settle| {
            let work = || {
                settle();
                first_stage(&mut { hand_on })
            };
            Builder::new().spawn_scoped(scope, work).ok()
        });
        if started.is_none() {
            return first_stage(&mut |page| second_stage(page).map(|()| 0));
        }
        full.into_iter()
            .try_for_each(|mut page| second_stage(&mut page).map(|()| _ = send_empty.send(page)))
    })
}
