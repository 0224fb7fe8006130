//! The flow of control in a function, as a graph of basic blocks.
//!
//! ```
//! use rucc_ast::flow::Graph;
//!
//! let text = "int sign(int n) { if (n < 0) return -1; if (n > 0) return 1; }";
//! let unit = rucc::Session::default().with_buffer("main.c", text).parse(["--target=avr"], "main.c")?;
//!
//! let graph = Graph::of(&unit, unit.declarations()[0]).expect("it has a body");
//! assert!(graph[Graph::END].is_reachable(), "it can end without a result");
//! assert_eq!(graph[Graph::EXIT].predecessors().len(), 3);
//! # Ok::<(), rucc::Error>(())
//! ```

mod build;
mod graph;
mod switch;

pub use graph::{Block, BlockId, Graph};
