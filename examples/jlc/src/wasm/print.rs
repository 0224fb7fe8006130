//! `--emit=ir`: instructions under the names that `wasm-encoder` gives them.

use wasm_encoder::Instruction;

use super::{Module, Node};
use crate::outline::{Outline, quoted};

impl Module {
    pub(crate) fn print(&self, out: &mut Outline) {
        self.imports.iter().for_each(|import| out.line(format_args!("import {import:?}")));
        out.line(format_args!("data {}", quoted(&self.data.0)));
        for function in &self.functions {
            let super::Function { id, name, parameters, result, locals, body } = function;
            let result = result.as_slice();
            let heading = format!("{id:?} {name} {parameters:?} -> {result:?}, locals {locals:?}");
            block(&heading, body, out);
        }
    }
}

fn block(heading: &str, nodes: &[Node], out: &mut Outline) {
    out.section(heading, |out| nodes.iter().for_each(|inner| node(inner, out)));
}

fn node(node: &Node, out: &mut Outline) {
    match node {
        Node::Plain(Instruction::F64Const(bits)) => {
            out.line(format_args!("F64Const({:?})", f64::from(*bits)));
        }
        // No access has an offset, so its immediate says nothing.
        Node::Plain(Instruction::I32Load(_)) => out.line("I32Load"),
        Node::Plain(Instruction::I32Load8U(_)) => out.line("I32Load8U"),
        Node::Plain(Instruction::I32Store(_)) => out.line("I32Store"),
        Node::Plain(Instruction::I32Store8(_)) => out.line("I32Store8"),
        Node::Plain(instruction) => out.line(format_args!("{instruction:?}")),
        Node::Call(callee) => out.line(format_args!("call {callee:?}")),
        Node::If(result, then, otherwise) => {
            block(&format!("if -> {:?}", result.as_slice()), then, out);
            if !otherwise.is_empty() {
                block("else", otherwise, out);
            }
        }
        Node::While(condition, body) => {
            block("while", condition, out);
            block("do", body, out);
        }
    }
}
