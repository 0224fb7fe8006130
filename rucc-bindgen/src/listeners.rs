//! All the callbacks of one builder, as one.

use std::rc::Rc;

use crate::callbacks::{ItemInfo, ParseCallbacks};

#[derive(Clone, Debug, Default)]
pub(crate) struct Listeners(Vec<Rc<dyn ParseCallbacks>>);

impl Listeners {
    pub(crate) fn add(&mut self, callbacks: Box<dyn ParseCallbacks>) {
        self.0.push(callbacks.into());
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn tell(&self, tell: &mut dyn FnMut(&dyn ParseCallbacks)) {
        self.0.iter().for_each(|it| tell(&**it));
    }

    /// Asks them all, and takes the last answer.
    pub(crate) fn ask<T>(&self, ask: &dyn Fn(&dyn ParseCallbacks) -> Option<T>) -> Option<T> {
        self.0.iter().fold(None, |answer, it| ask(&**it).or(answer))
    }

    pub(crate) fn gather(&self, ask: &dyn Fn(&dyn ParseCallbacks) -> Vec<String>) -> Vec<String> {
        let mut all = Vec::new();
        self.tell(&mut |it| all.append(&mut ask(it)));
        all
    }

    pub(crate) fn item_name(&self, item: ItemInfo<'_>) -> Option<String> {
        #[cfg(feature = "item-name-as-str")]
        let item = item.name;
        self.ask(&|it| it.item_name(item))
    }
}
