//! From structured WebAssembly to the bytes of a WASI command.

use std::collections::HashMap;

use rucc_lex::Diagnostic;
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, DataSection, EntityType, ExportKind, ExportSection,
    Function, FunctionSection, ImportSection, Instruction, MemorySection, MemoryType, NameMap,
    NameSection, TypeSection,
};

use super::{Callee, Module, Node, Routine};

const PAGE_SIZE: usize = 1 << 16;

/// The index of each function. That is the index of its type too.
type Indices = HashMap<Callee, u32>;

pub(crate) fn encode(module: &Module) -> Result<Vec<u8>, Diagnostic> {
    let imported = module.imports.iter().map(|&import| import.into());
    let indices: Indices =
        imported.chain(module.functions.iter().map(|it| it.id)).zip(0..).collect();

    let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
    let mut names = NameMap::new();
    for import in &module.imports {
        let ((from, name), (parameters, result)) = (import.path(), import.signature());
        names.append(types.len(), &format!("import.{name}"));
        imports.import(from, name, EntityType::Function(types.len()));
        types.ty().function(parameters.iter().copied(), result);
    }
    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for function in &module.functions {
        names.append(types.len(), &function.name);
        functions.function(types.len());
        types.ty().function(function.parameters.iter().copied(), function.result);
        let mut body = Function::new_with_locals_types(function.locals.iter().copied());
        flatten(&function.body, &indices, &mut body);
        code.function(body.instruction(&Instruction::End));
    }

    let memory = MemoryType {
        minimum: module.data.0.len().div_ceil(PAGE_SIZE) as u64,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    };
    let mut exports = ExportSection::new();
    exports.export("memory", ExportKind::Memory, 0);
    exports.export("_start", ExportKind::Func, indices[&Routine::Start.into()]);
    let mut name_section = NameSection::new();
    name_section.functions(&names);

    let mut out = wasm_encoder::Module::new();
    out.section(&types).section(&imports).section(&functions);
    out.section(MemorySection::new().memory(memory)).section(&exports).section(&code);
    out.section(DataSection::new().active(0, &ConstExpr::i32_const(0), module.data.0.clone()));
    out.section(&name_section);
    let bytes = out.finish();
    // Besides a fault of jlc's, this finds a program that is past the format's limits on size.
    match wasmparser::validate(&bytes) {
        Ok(_) => Ok(bytes),
        Err(cause) => Err(Diagnostic::error(None, format!("the module is not valid: {cause}"))),
    }
}

fn flatten(nodes: &[Node], indices: &Indices, out: &mut Function) {
    for node in nodes {
        match node {
            Node::Plain(instruction) => out.instruction(instruction),
            Node::Call(callee) => out.instruction(&Instruction::Call(indices[callee])),
            Node::If(result, then, otherwise) => {
                out.instructions().if_(result.map_or(BlockType::Empty, BlockType::Result));
                flatten(then, indices, out);
                if !otherwise.is_empty() {
                    out.instructions().else_();
                    flatten(otherwise, indices, out);
                }
                out.instruction(&Instruction::End)
            }
            Node::While(condition, body) => {
                out.instructions().loop_(BlockType::Empty);
                flatten(condition, indices, out);
                out.instructions().if_(BlockType::Empty);
                flatten(body, indices, out);
                // Label 0 is the `if`, and label 1 is the start of the loop.
                out.instructions().br(1).end();
                out.instruction(&Instruction::End)
            }
        };
    }
}
