//! Blocks and their edges.

use std::ops::Index;

use crate::node::Node;

/// Names a [`Block`] of one [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockId(u32);

impl BlockId {
    /// A small number, for tables beside the graph.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Steps that are run one after another. A block that ends in a call that does not return has no successor.
#[derive(Clone, Debug, Default)]
pub struct Block {
    steps: Vec<Node>,
    successors: Vec<BlockId>,
    predecessors: Vec<BlockId>,
    is_reachable: bool,
}

impl Block {
    /// Each expression that is evaluated, after its operands. A declaration, an `asm` or a `return` comes after its
    /// operands too, and a label before what it labels. Where C leaves the order open, it is that of the source.
    pub fn steps(&self) -> &[Node] {
        &self.steps
    }

    /// Where control goes next. Of the two ways after a test, the first is for true.
    pub fn successors(&self) -> &[BlockId] {
        &self.successors
    }

    /// The blocks that have it as a successor, reachable or not.
    pub fn predecessors(&self) -> &[BlockId] {
        &self.predecessors
    }

    /// Whether a path leads to it from [`Graph::ENTRY`].
    pub fn is_reachable(&self) -> bool {
        self.is_reachable
    }
}

/// The blocks of one function. Index it with a [`BlockId`].
///
/// A test whose outcome is known has only the edge that is taken. A computed `goto` may reach each label whose address
/// is taken, and a label that a nested function jumps to may be reached from the entry. No edge stands for `longjmp`
/// or for the calls of `cleanup`.
#[derive(Clone, Debug)]
pub struct Graph {
    blocks: Vec<Block>,
}

impl Graph {
    /// Where the function starts.
    pub const ENTRY: BlockId = BlockId(0);
    /// Its closing brace, which has no steps.
    pub const END: BlockId = BlockId(1);
    /// Its caller, after a `return` or the closing brace.
    pub const EXIT: BlockId = BlockId(2);

    /// All blocks, in the order of their indices.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = BlockId> + DoubleEndedIterator + use<> {
        (0..self.blocks.len() as u32).map(BlockId)
    }

    /// The reachable blocks, each after its successors except where a loop closes.
    pub fn postorder(&self) -> Vec<BlockId> {
        let (mut order, mut is_seen) = (Vec::new(), vec![false; self.blocks.len()]);
        let mut path = vec![(Self::ENTRY, self[Self::ENTRY].successors.iter())];
        while let Some((block, rest)) = path.last_mut() {
            match rest.find(|it| !std::mem::replace(&mut is_seen[it.index()], true)) {
                Some(&next) => path.push((next, self[next].successors.iter())),
                None => {
                    order.push(*block);
                    path.pop();
                }
            }
        }
        order
    }

    pub(super) fn new() -> Self {
        let mut graph = Self { blocks: vec![Block::default(); 3] };
        graph.add_edge(Self::END, Self::EXIT);
        graph
    }

    pub(super) fn add_block(&mut self) -> BlockId {
        self.blocks.push(Block::default());
        BlockId(self.blocks.len() as u32 - 1)
    }

    pub(super) fn add_step(&mut self, block: BlockId, step: Node) {
        self.blocks[block.index()].steps.push(step);
    }

    pub(super) fn add_edge(&mut self, from: BlockId, to: BlockId) {
        self.blocks[from.index()].successors.push(to);
        self.blocks[to.index()].predecessors.push(from);
    }

    pub(super) fn finished(mut self) -> Self {
        self.postorder().into_iter().for_each(|it| self.blocks[it.index()].is_reachable = true);
        self
    }
}

impl Index<BlockId> for Graph {
    type Output = Block;

    fn index(&self, block: BlockId) -> &Block {
        &self.blocks[block.index()]
    }
}
