//! Room for what a crate above this one keeps from unit to unit.

use std::any::Any;
use std::sync::{Arc, OnceLock};

#[derive(Default)]
pub(crate) struct Slot(OnceLock<Arc<dyn Any + Send + Sync>>);

impl Slot {
    /// The one `T` in it, or `None` if it has one of another type.
    pub(crate) fn get<T: Any + Default + Send + Sync>(&self) -> Option<Arc<T>> {
        self.0.get_or_init(|| Arc::<T>::default()).clone().downcast().ok()
    }
}
