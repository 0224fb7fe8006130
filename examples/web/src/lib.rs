//! Checks C in a WebAssembly module that imports nothing: it has no threads, clock or disk.
//!
//! The page writes a source where [`reserve`] says, calls [`check`], and reads the diagnostics at [`text`].

use std::cell::RefCell;
use std::error::Error;

use rucc::Renderer;
use rucc::pp::{Cache, Dialect, MemoryFiles, Options, Preprocessor, Target};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a source of `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    text()
}

/// Replaces the source with its diagnostics, and returns their length.
#[unsafe(no_mangle)]
pub extern "C" fn check() -> usize {
    BUFFER.set(diagnostics(BUFFER.take()).unwrap_or_else(|error| error.to_string().into()));
    BUFFER.with_borrow(Vec::len)
}

/// Where the source or its diagnostics are.
#[unsafe(no_mangle)]
pub extern "C" fn text() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

fn diagnostics(source: Vec<u8>) -> Result<Vec<u8>, Box<dyn Error>> {
    let options = Options::new(Target::from_triple("x86_64-linux-gnu")?, Dialect::default());
    let cache = Cache::new(MemoryFiles::default());
    let mut unit = Preprocessor::from_text("main.c", source, options, &cache)?;
    let mut renderer = Renderer::new("rucc");
    rucc::sema::check(&mut unit).iter().for_each(|it| renderer.add(it, Some(unit.sources())));
    Ok(renderer.into_text().into())
}
