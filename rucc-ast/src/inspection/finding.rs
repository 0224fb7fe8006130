//! What an inspector has to say.

use rucc_lex::{Diagnostic, FixIt, Location, Severity, Warning};

use crate::node::Node;

/// What decides whether a finding is shown, and under which name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// One of the compiler's options.
    Option(Warning),
    /// The name of an inspector's own warning, if it has one.
    Own(Option<&'static str>),
}

/// A warning about a node. Flags and pragmas have yet to say what becomes of it.
#[derive(Debug)]
pub struct Finding {
    topic: Topic,
    node: Node,
    is_about_use: bool,
    diagnostic: Diagnostic,
}

impl Finding {
    pub(super) fn new(topic: Topic, node: Node, at: Location, message: String) -> Self {
        let diagnostic = Diagnostic::new(Severity::Warning, at, message);
        Self { topic, node, is_about_use: false, diagnostic }
    }

    /// The token that it points at.
    pub fn location(&self) -> Location {
        self.diagnostic.location.unwrap_or(Location::from_bits(0))
    }

    /// Points at this token, and not where the node is.
    pub fn at(&mut self, token: Location) -> &mut Self {
        self.diagnostic.location = Some(token);
        self
    }

    /// Has it shown even where the token comes from a macro of the system's, since the macro's user is at fault.
    pub fn about_use(&mut self) -> &mut Self {
        self.is_about_use = true;
        self
    }

    /// Adds a note.
    pub fn note(
        &mut self,
        at: impl Into<Option<Location>>,
        message: impl Into<String>,
    ) -> &mut Self {
        self.diagnostic.add_note(at, message);
        self
    }

    /// Adds an edit that mends it.
    pub fn fix(&mut self, edit: FixIt) -> &mut Self {
        self.diagnostic.add_fix_it(edit);
        self
    }

    /// Its topic, its node, whether it is about a macro's use, and what it says.
    #[doc(hidden)]
    pub fn into_parts(self) -> (Topic, Node, bool, Diagnostic) {
        (self.topic, self.node, self.is_about_use, self.diagnostic)
    }
}
