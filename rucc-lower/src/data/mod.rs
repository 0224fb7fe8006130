//! Static data. An object's initializer becomes a flat list of parts, and the parts become its image.

mod image;
mod objects;
mod parts;
mod store;

pub use image::{Image, Relocation};
pub use objects::{Object, StaticData};
pub use parts::{Content, Part, Parts};
