//! The text of one function, as it is being written.
//!
//! LLVM starts a block without a name after any jump, so code that is never reached needs no care.

use std::collections::HashSet;

use rucc::Diagnostic;
use rucc::ast::{DeclId, DeclKind, TranslationUnit, Type, Types};
use rucc::lex::Location;
use rucc::lower::{Call, Jumps};

use crate::Result;
use crate::call::Prototype;
use crate::module::Module;
use crate::types::{Kind, Value};

pub(crate) struct Function<'m> {
    pub(crate) module: &'m Module<'m>,
    pub(crate) unit: &'m TranslationUnit,
    pub(crate) types: &'m Types,
    pub(crate) decl: DeclId,
    pub(crate) call: Call,
    pub(crate) jumps: &'m Jumps,
    /// The entry block, which has the room of every variable and temporary.
    frame: String,
    slots: HashSet<String>,
    code: String,
    count: usize,
}

pub(crate) fn unsupported<T>(at: Location, what: &str) -> Result<T> {
    Err(Diagnostic::error(at, format!("c2llvm does not compile {what}")))
}

impl<'m> Function<'m> {
    /// The prototype and the body of a definition.
    pub(crate) fn define(module: &Module<'_>, decl: DeclId) -> Result<(Prototype, String)> {
        let (unit, call, jumps) =
            (module.unit, module.calls.of_function(decl)?, &Jumps::of(module.unit, decl));
        let (prototype, (frame, slots, code, count)) = (Prototype::of(&call), Default::default());
        let mut f = Function {
            module,
            unit,
            types: unit.types(),
            decl,
            call,
            jumps,
            frame,
            slots,
            code,
            count,
        };
        if let DeclKind::Function { parameters, body: Some(body) } = unit[decl].kind() {
            f.receive(&unit[parameters])?;
            f.statement(body)?;
        }
        // `main` returns zero at its end, and it does no harm that others do.
        f.give_back(None)?;
        Ok((prototype, format!("entry:\n{}{}", f.frame, f.code)))
    }

    pub(crate) fn add(&mut self, instruction: &str) {
        self.code.extend(["  ", instruction, "\n"]);
    }

    /// A name for a value or a block.
    pub(crate) fn fresh(&mut self) -> String {
        self.count += 1;
        format!("t{}", self.count)
    }

    /// Starts a block, which the last one falls into.
    pub(crate) fn label(&mut self, name: &str) {
        self.code += &format!("  br label %{name}\n{name}:\n");
    }

    /// Runs the code that `arm` writes for `true` or for `false`, as `condition` says.
    pub(crate) fn branch(
        &mut self,
        condition: &str,
        mut arm: impl FnMut(&mut Self, bool) -> Result<()>,
    ) -> Result<()> {
        let name = self.fresh();
        // What a constant rules out may call a function that does not exist.
        match condition {
            "true" | "false" => emit!(self, "br label %{name}.{condition}"),
            _ => emit!(self, "br i1 {condition}, label %{name}.true, label %{name}.false"),
        }
        for holds in [true, false] {
            self.label(&format!("{name}.{holds}"));
            arm(self, holds)?;
            emit!(self, "br label %{name}.end");
        }
        self.label(&format!("{name}.end"));
        Ok(())
    }

    /// The room that is called `name`.
    pub(crate) fn slot(&mut self, name: String, size: u64, align: u64) -> String {
        if self.slots.insert(name.clone()) {
            self.frame += &format!("  %{name} = alloca [{size} x i8], align {align}\n");
        }
        format!("%{name}")
    }

    /// New room for a `ty`, of at least `size` bytes. It is aligned as an atomic one would be.
    pub(crate) fn temporary(&mut self, ty: Type, size: u64) -> String {
        let (name, size) = (self.fresh(), size.max(self.fixed_size(ty)));
        self.slot(name, size, self.align(ty).max(size.next_power_of_two().min(8)))
    }

    pub(crate) fn kind(&self, ty: Type) -> Kind {
        Kind::of(self.types, ty)
    }

    pub(crate) fn fixed_size(&self, ty: Type) -> u64 {
        self.types.loose_layout(ty).map_or(0, |it| it.size())
    }

    pub(crate) fn align(&self, ty: Type) -> u64 {
        self.types.loose_layout(ty).map_or(1, |it| it.align())
    }

    /// `ptrdiff_t`, in which addresses and sizes are computed.
    pub(crate) fn word(&self) -> Type {
        self.types.target().ptrdiff_type().into()
    }

    pub(crate) fn offset(&mut self, address: &str, bytes: u64) -> String {
        if bytes == 0 {
            address.into()
        } else {
            compute!(self, "getelementptr i8, ptr {address}, i64 {bytes}")
        }
    }

    pub(crate) fn copy(&mut self, to: &str, from: &str, size: impl std::fmt::Display) {
        emit!(
            self,
            "call void @llvm.memmove(ptr {to}, ptr {from}, {} {size}, i1 false)",
            self.kind(self.word())
        );
    }

    /// Changes the width of an integer.
    pub(crate) fn resize(&mut self, text: &str, from: u32, to: u32, is_signed: bool) -> String {
        let how = if to < from {
            "trunc"
        } else if is_signed {
            "sext"
        } else {
            "zext"
        };
        if from == to { text.into() } else { compute!(self, "{how} i{from} {text} to i{to}") }
    }

    /// An `i1` as a `ty`.
    pub(crate) fn flag(&mut self, truth: String, ty: Type) -> Value {
        self.convert(Value::new(Type::BOOL, truth), ty)
    }
}
