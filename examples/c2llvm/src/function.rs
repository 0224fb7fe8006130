//! The text of one function, as it is being written.
//!
//! LLVM starts a block without a name after any jump, so code that is never reached needs no care.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use rucc::ast::{DeclId, DeclKind, ExprId, TranslationUnit, Type, Types};
use rucc::lower::{Call, Jumps};

use crate::{Kind, Value, call::Prototype, module::Module};

pub(crate) struct Function<'m> {
    pub(crate) module: &'m Module<'m>,
    pub(crate) unit: &'m TranslationUnit,
    pub(crate) types: &'m Types,
    pub(crate) decl: DeclId,
    pub(crate) call: &'m Call,
    pub(crate) jumps: &'m Jumps,
    /// The lengths of variable arrays that have been evaluated.
    pub(crate) measured: BTreeSet<ExprId>,
    /// The instruction that makes room for each variable and temporary, by name.
    slots: BTreeMap<String, String>,
    code: String,
    count: usize,
}

impl Function<'_> {
    /// The head and the body of a definition.
    pub(crate) fn define(
        module: &Module<'_>,
        decl: DeclId,
        name: &str,
    ) -> Option<(String, String)> {
        let (unit, call) = (module.unit, &module.check(module.calls.of_function(decl))?);
        let DeclKind::Function { parameters, body } = unit[decl].kind() else { return None };
        let (types, jumps) = (unit.types(), &Jumps::of(unit, decl));
        let (measured, slots, code, count) = Default::default();
        let mut f =
            Function { module, unit, types, decl, call, jumps, measured, slots, code, count };
        f.receive(&unit[parameters]);
        f.statement(body?);
        // `main` returns zero at its end, and it does no harm that others do.
        f.give_back(Value::VOID);
        let frame = f.slots.iter().map(|(name, room)| format!("  %{name} = {room}\n"));
        Some((
            Prototype::of(call).head(name),
            format!("entry:\n{}{}", String::from_iter(frame), f.code),
        ))
    }

    pub(crate) fn refuse(&self, id: ExprId, what: &str) -> Value {
        self.module.refuse(self.unit[id].location(), what);
        self.typed(self.unit[id].ty(), "poison")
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

    /// Goes to the block `label` if `condition` is `wanted`.
    pub(crate) fn jump_if(&mut self, condition: &Value, wanted: bool, label: &str) {
        let next = self.fresh();
        let [yes, no] = if wanted { [label, &next] } else { [&next, label] };
        // What a constant rules out may call a function that does not exist.
        match condition.text.parse() {
            Ok(holds) => emit!(self, "br label %{}", if holds { yes } else { no }),
            Err(_) => emit!(self, "br {condition}, label %{yes}, label %{no}"),
        }
        self.code += &format!("{next}:\n");
    }

    /// Runs the code that `arm` writes for `true` or for `false`, as `condition` says.
    pub(crate) fn branch(&mut self, condition: &Value, mut arm: impl FnMut(&mut Self, bool)) {
        let (otherwise, end) = (self.fresh(), self.fresh());
        self.jump_if(condition, false, &otherwise);
        arm(self, true);
        self.code += &format!("  br label %{end}\n{otherwise}:\n");
        arm(self, false);
        self.label(&end);
    }

    /// The room that is called `name`.
    pub(crate) fn slot(&mut self, name: String, size: u64, align: u64) -> String {
        self.slots.insert(name.clone(), format!("alloca [{size} x i8], align {align}"));
        format!("%{name}")
    }

    /// New room for a `ty`, of at least `size` bytes.
    pub(crate) fn temporary(&mut self, ty: Type, size: u64) -> String {
        let (name, size) = (self.fresh(), size.max(self.fixed_size(ty)));
        self.slot(name, size, self.align(ty).max(size.next_power_of_two().min(8)))
    }

    pub(crate) fn typed(&self, ty: Type, text: impl ToString) -> Value {
        Value { ty, kind: Kind::of(self.types, ty), text: text.to_string() }
    }

    pub(crate) fn pointer(&self, text: impl ToString) -> Value {
        self.typed(Type::NULL_POINTER, text)
    }

    /// A `ptrdiff_t`, in which addresses and sizes are computed.
    pub(crate) fn word(&self, text: impl ToString) -> Value {
        self.typed(self.types.target().ptrdiff_type().into(), text)
    }

    pub(crate) fn fixed_size(&self, ty: Type) -> u64 {
        self.types.loose_layout(ty).map_or(0, |it| it.size())
    }

    pub(crate) fn align(&self, ty: Type) -> u64 {
        self.types.loose_layout(ty).map_or(1, |it| it.align())
    }

    pub(crate) fn offset(&mut self, start: &str, bytes: u64) -> String {
        let moved =
            (bytes > 0).then(|| compute!(self, "getelementptr i8, ptr {start}, i64 {bytes}"));
        moved.unwrap_or(start.into())
    }

    /// What is `offset` bytes after `start`, as one of LLVM's types.
    pub(crate) fn read(&mut self, ty: impl Display, start: &str, offset: u64) -> String {
        compute!(self, "load {ty}, ptr {}, align 1", self.offset(start, offset))
    }

    pub(crate) fn write(&mut self, operand: impl Display, start: &str, offset: u64) {
        emit!(self, "store {operand}, ptr {}, align 1", self.offset(start, offset));
    }

    pub(crate) fn copy(&mut self, to: &str, from: &str, size: u64) {
        emit!(self, "call void @llvm.memmove(ptr {to}, ptr {from}, {}, i1 0)", self.word(size));
    }

    /// Changes the width of an integer.
    pub(crate) fn resize(&mut self, text: &str, from: u32, to: u32, is_signed: bool) -> String {
        let widen = if is_signed { "sext" } else { "zext" };
        let how = if to < from { "trunc" } else { widen };
        if from == to { text.into() } else { compute!(self, "{how} i{from} {text} to i{to}") }
    }
}
