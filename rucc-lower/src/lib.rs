//! What a back end needs of a typed tree, in the terms of a machine.
//!
//! An [`Image`] is a static object as it lies in the target's memory. [`StaticData`] has those of a whole unit, with
//! the literals that they point to and a symbol for each.
//!
//! ```
//! use rucc_lower::Image;
//!
//! let text = r#"struct { short port; const char *name; } service = { 80, "http" + 1 };"#;
//! let unit = rucc::Session::default().with_buffer("a.c", text).parse(["--target=s390x-linux-gnu"], "a.c")?;
//!
//! let image = Image::of(&unit, *unit.declarations().last().unwrap())?;
//! assert_eq!((image.size(), image.bytes(0..4)), (16, vec![0, 80, 0, 0]));
//! let pointer = image.relocations().next().unwrap();
//! assert_eq!((pointer.offset(), pointer.size(), pointer.target().offset()), (8, 8, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod data;
mod names;

pub use data::{Content, Image, Object, Part, Parts, Relocation, StaticData};
