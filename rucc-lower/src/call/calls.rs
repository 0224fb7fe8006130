//! From a signature to a whole call.

use std::cell::RefCell;
use std::sync::Arc;

use foldhash::HashMap;
use rucc_ast::{
    CallingConvention, DeclId, DeclKind, ExprId, ExprKind, Property, Signature, Tree, Type,
};
use rucc_compiler::CallRules;
use rucc_lex::Diagnostic;
use rucc_target::CallAbi;

use super::passing::Passing;
use super::rules::Abi;
use super::subject::{self, Form, ODD_MEMBER, Subject, Traits};
use super::va_arg::VaArg;
use super::{aarch64, arm, i386, power, riscv, s390x, system_v, wasm, windows};

/// How a function is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    result: Passing,
    arguments: Arc<[Passing]>,
    named: Option<usize>,
    convention: CallingConvention,
}

impl Call {
    /// How its result comes back.
    pub fn result(&self) -> &Passing {
        &self.result
    }

    /// How each argument goes.
    pub fn arguments(&self) -> &[Passing] {
        &self.arguments
    }

    /// How many arguments come before the `...`, if it is made as the call of a variadic function. On some targets a
    /// call without a prototype is.
    pub fn named(&self) -> Option<usize> {
        self.named
    }

    /// Whose registers it uses, where an attribute has a say.
    pub fn convention(&self) -> CallingConvention {
        self.convention
    }
}

/// Tells how the calls of one tree are made.
///
/// Each method fails for a type or a convention that rucc has no rule for, such as a vector. It never guesses.
///
/// ```
/// use rucc::ast::Type;
/// use rucc::sema::{Member, TypeBuilder};
/// use rucc::target::{FloatType, Target};
/// use rucc_lower::{Calls, RegisterClass};
///
/// // How does `struct { int id; double weight; }` go on RISC-V?
/// let mut types = TypeBuilder::new(Target::from_triple("riscv64-linux-gnu")?);
/// let item = types.structure(&[Member::new(Type::INT), Member::new(FloatType::Double.into())]).unwrap();
///
/// let call = Calls::new(types.tree())?.of_types(Type::VOID, &[item])?;
/// let pieces: Vec<_> = call.arguments()[0].pieces().collect();
/// assert_eq!((pieces[0].class(), pieces[1].offset()), (RegisterClass::Integer, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Calls<'t> {
    tree: &'t Tree,
    rules: CallRules,
    /// The call of each type of function that was asked about, with just the arguments of its prototype.
    known: RefCell<HashMap<Type, Call>>,
}

fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(None, message)
}

const UNFOLLOWED: &str = "rucc does not know how a function with these attributes is called";

impl<'t> Calls<'t> {
    /// # Errors
    /// The tree's target, or a flag that it was read under, has calls that rucc does not know.
    pub fn new(tree: &'t Tree) -> Result<Self, Diagnostic> {
        tree.flags()
            .call_rules(tree.types().target())
            .map(|rules| Self { tree, rules, known: RefCell::default() })
            .map_err(error)
    }

    /// The call of an ordinary function with this result and these parameters.
    pub fn of_types(&self, result: Type, parameters: &[Type]) -> Result<Call, Diagnostic> {
        let plain =
            Signature::new(result).with_prototype(Default::default(), Default::default(), false);
        self.lower(&plain, parameters.iter().copied())
    }

    /// The call of a `function` type. `more` are the promoted types of the arguments that it has no parameters for.
    pub fn of_type(&self, function: Type, more: &[Type]) -> Result<Call, Diagnostic> {
        self.of_arguments(function, more.iter().copied())
    }

    fn of_arguments(
        &self,
        function: Type,
        more: impl ExactSizeIterator<Item = Type>,
    ) -> Result<Call, Diagnostic> {
        let is_plain = more.len() == 0;
        if is_plain && let Some(call) = self.known.borrow().get(&function) {
            return Ok(call.clone());
        }
        let signature = self.signature(function)?;
        let call =
            self.lower(signature, self.tree[signature.parameters()].iter().copied().chain(more))?;
        self.known.borrow_mut().extend(is_plain.then(|| (function, call.clone())));
        Ok(call)
    }

    /// The call that an [`ExprKind::Call`] makes.
    pub fn of_expression(&self, call: ExprId) -> Result<Call, Diagnostic> {
        let tree = self.tree;
        let lowered = || {
            let ExprKind::Call { callee, arguments } = tree[call].kind() else {
                return Err(error("this is no call"));
            };
            tree.function_named(callee).map_or(Ok(()), |it| self.check_attributes(it))?;
            let function = tree.types().pointee(tree[callee].ty()).unwrap_or(Type::INVALID);
            let named = tree.types().signature(function).map_or(0, |it| it.parameters().len());
            self.of_arguments(function, tree[arguments].iter().skip(named).map(|&it| tree[it].ty()))
        };
        lowered().map_err(|it| Diagnostic::error(tree[call].location(), it.message))
    }

    /// The call that a declared `function` expects. An old-style definition gets its parameters promoted.
    pub fn of_function(&self, function: DeclId) -> Result<Call, Diagnostic> {
        let (tree, node) = (self.tree, &self.tree[function]);
        let lowered = || {
            self.check_attributes(function)?;
            match (self.signature(node.ty())?, node.kind()) {
                (signature, DeclKind::Function { parameters, .. })
                    if node.is_old_style() && !signature.has_prototype() =>
                {
                    let types = tree[parameters]
                        .iter()
                        .map(|&it| tree.types().promoted_argument(tree[it].ty().unqualified()));
                    self.lower(
                        &signature.with_prototype(Default::default(), Default::default(), false),
                        types,
                    )
                }
                _ => self.of_type(node.ty(), &[]),
            }
        };
        lowered().map_err(|it| Diagnostic::error(node.location(), it.message))
    }

    /// How `va_arg` fetches a `ty` from the target's own `va_list`.
    pub fn va_arg(&self, ty: Type) -> Result<VaArg, Diagnostic> {
        self.with_abi(CallingConvention::Default, true, |abi| {
            let value = self.known(abi, Subject::of_argument(self.tree, ty)?)?;
            let passing = abi.argument(&value, false)?;
            abi.va_arg(&value, &passing)
        })
    }

    fn signature(&self, function: Type) -> Result<&'t Signature, Diagnostic> {
        match self.tree.types().signature(function) {
            Some(_) if self.tree.types().doubt(function).is_some() => Err(error(UNFOLLOWED)),
            signature => signature.ok_or_else(|| error("this is no function")),
        }
    }

    fn check_attributes(&self, function: DeclId) -> Result<(), Diagnostic> {
        let is_unknown =
            self.tree.properties(function).iter().any(|it| matches!(it, Property::Unknown(_)));
        if is_unknown { Err(error(UNFOLLOWED)) } else { Ok(()) }
    }

    fn lower(
        &self,
        signature: &Signature,
        arguments: impl Iterator<Item = Type>,
    ) -> Result<Call, Diagnostic> {
        let (convention, named) = (
            signature.convention(),
            signature.is_variadic().then_some(signature.parameters().len()),
        );
        self.with_abi(convention, named.is_some(), |abi| {
            let value = self.known(abi, Subject::new(self.tree, signature.result())?)?;
            let result =
                if value.form == Form::Void { Passing::ignored() } else { abi.result(&value)? };
            let result = result.for_value(signature.result(), value.size, value.align);
            let mut lowered = Vec::with_capacity(arguments.size_hint().0);
            for ty in arguments {
                let value = self.known(abi, Subject::of_argument(self.tree, ty)?)?;
                (value.form != Form::Void).then_some(()).ok_or("no value")?;
                let passing = abi.argument(&value, named.is_none_or(|it| lowered.len() < it))?;
                lowered.push(passing.for_value(ty, value.size, value.align));
            }
            let named = named.or((!signature.has_prototype() && abi.prepares_for_variadic())
                .then_some(lowered.len()));
            Ok(Call { result, arguments: lowered.into(), named, convention })
        })
    }

    /// `value`, unless it has what the ABI or this compiler has not been seen to pass.
    fn known<'s>(&self, abi: &dyn Abi, value: Subject<'s>) -> subject::Result<Subject<'s>> {
        let is_odd = || match self.rules.abi {
            _ if value.has(Traits::ATOMIC) => true,
            CallAbi::Windows64 => value.has(Traits::FLEXIBLE),
            CallAbi::Aapcs64 | CallAbi::AppleArm64 => {
                value.has(Traits::EMPTY_ARRAY) && value.has_floats()
            }
            CallAbi::Aapcs { has_float_registers: false } => false,
            CallAbi::SystemV64 if value.has(Traits::UNNAMED) => true,
            _ => {
                value.has(Traits::FLEXIBLE)
                    || value.has(Traits::UNNAMED | Traits::SIZELESS) && value.has_floats()
            }
        };
        match value.holds(|it| !abi.knows(it)) {
            true => Err("such a number"),
            false if !self.rules.follows_odd_members && is_odd() => Err(ODD_MEMBER),
            false
                if value.size > 0
                    && value.form == Form::Record
                    && value.is_surveyed()
                    && value.leaves.is_empty() =>
            {
                Err("nothing but padding")
            }
            false => Ok(value),
        }
    }

    fn with_abi<T>(
        &self,
        convention: CallingConvention,
        is_variadic: bool,
        ask: impl FnOnce(&mut dyn Abi) -> subject::Result<T>,
    ) -> Result<T, Diagnostic> {
        let abi = match (convention, self.rules.abi) {
            (CallingConvention::Default, own) => own,
            (CallingConvention::Microsoft, CallAbi::SystemV64) => CallAbi::Windows64,
            (CallingConvention::SystemV, CallAbi::Windows64) => CallAbi::SystemV64,
            (CallingConvention::Aapcs, CallAbi::Aapcs { .. }) => {
                CallAbi::Aapcs { has_float_registers: false }
            }
            _ => return Err(error(UNFOLLOWED)),
        };
        let abi: &mut dyn Abi = match abi {
            CallAbi::SystemV64 => &mut system_v::SystemV::new(self.rules.has_revised_x87_rule),
            CallAbi::Windows64 => &mut windows::Windows,
            CallAbi::I386 => &mut i386::I386,
            CallAbi::Aapcs64 | CallAbi::AppleArm64 => {
                &mut aarch64::Aarch64 { is_apple: abi == CallAbi::AppleArm64 }
            }
            CallAbi::Aapcs { has_float_registers } => {
                &mut arm::Arm { has_float_registers: has_float_registers && !is_variadic }
            }
            CallAbi::RiscV { float_size } => {
                &mut riscv::RiscV::new(self.tree.types().target().pointer.size.into(), float_size)
            }
            CallAbi::PowerElfV2 => &mut power::Power,
            CallAbi::S390x => &mut s390x::S390x,
            CallAbi::Wasm => &mut wasm::Wasm,
        };
        ask(abi).map_err(|what| {
            error(format!("rucc does not know how this target passes a value that has {what}"))
        })
    }
}
