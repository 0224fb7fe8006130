//! What the parser is to do with each item of a unit.

use super::hash::TagName;
use super::sources::Sources;
use crate::token::Kind;

/// Each does all that the one before does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Treatment {
    Skip,
    /// It is parsed for what it declares, without a body or inspectors.
    Declare,
    Check,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) treatment: Treatment,
    /// The hash of the outline that the plan goes by.
    pub(super) outline: Option<u64>,
    /// There is none if the item could never be passed over.
    pub(super) key: Option<u64>,
}

impl Step {
    pub(super) const UNKNOWN: Self = Self { treatment: Treatment::Check, outline: None, key: None };
}

/// A tag that is read alone, out of an item that is skipped.
#[derive(Clone, Copy)]
pub(super) struct LoneTag {
    pub(super) token: usize,
    pub(super) item: usize,
    pub(super) keyword: Kind,
}

pub(super) struct Plan {
    /// By item.
    pub(super) steps: Vec<Step>,
    /// In order.
    pub(super) lone_tags: Vec<LoneTag>,
    pub(super) sources: Sources,
}

impl Plan {
    /// Whether each item that this plan does not check is silent in `later`, under the same key. Nothing new is needed then.
    pub(super) fn has_foreseen(&self, later: &Self) -> bool {
        let mut both = self.steps.iter().zip(&later.steps);
        both.all(|(own, later)| {
            own.treatment == Treatment::Check
                || later.treatment == Treatment::Skip && later.key == own.key
        })
    }

    /// Whether it does all that `wanted` asks for.
    pub(super) fn covers(&self, wanted: &Self) -> bool {
        let has = |tag: &LoneTag| {
            self.steps[tag.item].treatment != Treatment::Skip
                || self.lone_tags.binary_search_by_key(&tag.token, |it| it.token).is_ok()
        };
        self.steps.iter().zip(&wanted.steps).all(|(own, wanted)| own.treatment >= wanted.treatment)
            && wanted.lone_tags.iter().all(has)
    }

    /// Whether it skips a definition of `tag` that comes before the item `end`.
    pub(super) fn leaves_out(&self, tag: TagName, end: usize) -> bool {
        let definition = self.sources.definition(tag).filter(|it| it.item < end);
        definition.is_some_and(|it| self.steps[it.item].treatment == Treatment::Skip)
    }

    pub(super) fn check_all(&mut self) {
        self.steps.iter_mut().for_each(|it| it.treatment = Treatment::Check);
        self.lone_tags.clear();
    }
}
