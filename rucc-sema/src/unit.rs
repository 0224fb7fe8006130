//! The public face of the crate.

use foldhash::HashMap;
use rucc_lex::{Diagnostic, Location, Severity, Symbol};
use rucc_pp::Preprocessor;

use crate::fault::{self, unless_fatal};
use crate::fold::{Folder, Operand};
use crate::macros::{Macros, lexemes};
use crate::model::{Enumerator, Model};
use crate::scope::Entity;
use crate::types::{Kind, Member, Type};
use crate::{Definition, DefinitionKind, MemberLayout, RecordLayout, Value};

/// A translation unit of C whose declarations have been read.
///
/// It borrows its preprocessor, which has the macros and the meaning of each [`Location`].
#[derive(Debug)]
pub struct Unit<'a> {
    preprocessor: &'a mut Preprocessor,
    model: Model,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Unit<'a> {
    /// Reads all that `preprocessor` yields, so nothing else should have read from it. Any language
    /// but C is an error. This does not fail on bad input: look at [`Self::diagnostics`] afterwards.
    pub fn read(preprocessor: &'a mut Preprocessor) -> Self {
        let mut model = Model::new(preprocessor.options());
        let own = model.read(preprocessor);
        let diagnostics = preprocessor.diagnostics().iter().cloned().chain(own).collect();
        Self { preprocessor, model, diagnostics }
    }

    /// The preprocessor's diagnostics, and then those about declarations: a warning for each that
    /// could not be read, and an error for each false `_Static_assert`.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether any diagnostic is an error. If so, no value is to be trusted.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity > Severity::Warning)
    }

    /// The preprocessor that the unit was read from.
    pub fn preprocessor(&self) -> &Preprocessor {
        self.preprocessor
    }

    /// The enumerators, and the macros at the end of the unit that are not predefined, in the order
    /// of their definitions. Only the names that `is_wanted` takes are evaluated.
    ///
    /// # Errors
    /// If a macro passes one of the [`Limits`](rucc_pp::Limits).
    pub fn definitions(
        &mut self,
        mut is_wanted: impl FnMut(&str) -> bool,
    ) -> Result<Vec<Definition>, Diagnostic> {
        let defined = self.preprocessor.macros();
        let own = defined.iter().filter(|it| !it.is_predefined).map(|it| (self.text(it.name), it));
        let wanted: Vec<_> = own.filter(|(name, _)| is_wanted(name)).collect();

        let mut operands = Vec::with_capacity(wanted.len());
        let mut macros = Macros::new(self.preprocessor, &mut self.model, &defined);
        for (_, definition) in &wanted {
            match unless_fatal(macros.evaluate(definition.name)) {
                Ok(operand) => operands.push(operand),
                Err(fatal) => return Err(fatal.into_diagnostic(self.preprocessor.symbols())),
            }
        }

        let mut list = Vec::with_capacity(wanted.len() + self.model.enumerators.len());
        for ((name, definition), operand) in wanted.into_iter().zip(operands) {
            let (location, kind) = (definition.location, DefinitionKind::Macro);
            let position = self.model.macro_positions.get(&definition.name).copied();
            let value = self.value(operand, location);
            list.push((position, Definition { name, kind, location, value }));
        }
        for index in 0..self.model.enumerators.len() {
            let enumerator = self.model.enumerators[index];
            let name = self.text(enumerator.name);
            let definition = is_wanted(&name).then(|| self.enumerator(name, enumerator)).flatten();
            list.extend(definition.map(|definition| (Some(enumerator.position), definition)));
        }
        list.sort_by_key(|&(position, _)| position);
        Ok(list.into_iter().map(|(_, definition)| definition).collect())
    }

    /// Evaluates `expression` as if it stood after the unit. It may use any macro and any type.
    ///
    /// # Errors
    /// If it is not a constant, or passes one of the [`Limits`](rucc_pp::Limits).
    pub fn evaluate(&mut self, expression: impl AsRef<[u8]>) -> Result<Value, Diagnostic> {
        let expanded = self.preprocessor.expand(expression.as_ref());
        let Some(origin) = expanded.tokens.first().map(|token| token.location) else {
            let error = expanded.diagnostics.into_iter().find(|it| it.severity > Severity::Warning);
            let empty = || Diagnostic::new(Severity::Error, None, "the expression is empty");
            return Err(error.unwrap_or_else(empty));
        };
        let operand = lexemes(expanded, origin, &mut self.model, self.preprocessor)
            .and_then(|mut tokens| self.model.evaluate(&mut tokens, origin, self.preprocessor));
        self.value(operand, origin)
    }

    /// The complete structs and unions at file scope, in order: those with a tag, those that a typedef
    /// names as they are, and the types of their members.
    pub fn records(&self) -> Vec<RecordLayout> {
        let (types, symbols) = (&self.model.types, self.preprocessor.symbols());
        // A record comes before those that are defined in it.
        let (mut layouts, mut inner_names) = (Vec::new(), HashMap::default());
        for (record, id) in types.records.iter().zip(0..).filter(|(it, _)| it.is_at_file_scope) {
            let name = match (record.tag, record.alias) {
                (Some(_), _) => Some(types.name(Kind::Record(id).into(), symbols)),
                (None, Some(alias)) => Some(self.text(alias)),
                (None, None) => inner_names.remove(&id),
            };
            let (Some(name), Some(shape)) = (name, record.shape) else { continue };
            let mut members = Vec::new();
            for &Member { name: member, ty, bit_offset, width, .. } in &record.members {
                let (member, array) = (self.text(member), types.sequence(ty));
                let (ty, index) = array.map_or((ty, ""), |array| (array.element, "[0]"));
                if let Kind::Record(inner) = ty.kind
                    && inner > id
                    && ty.has_own_alignment()
                {
                    let describe = || format!("__typeof__((({name} *)0)->{member}{index})");
                    inner_names.entry(inner).or_insert_with(describe);
                }
                members.push(MemberLayout { name: member, bit_offset, bit_width: width });
            }
            layouts.push(RecordLayout {
                name,
                size: shape.size,
                align: types.least_align(shape),
                members,
            });
        }
        layouts
    }

    fn text(&self, name: Symbol) -> String {
        String::from_utf8_lossy(self.preprocessor.spelling(name)).into_owned()
    }

    fn enumerator(&mut self, name: String, enumerator: Enumerator) -> Option<Definition> {
        let Entity::Enumerator(operand) = self.model.ordinary.get(enumerator.name)? else {
            return None;
        };
        let location = self.preprocessor.sources().use_location(enumerator.location);
        let declared_type = self.declared_type(Kind::Enum(enumerator.enumeration).into());
        let value =
            self.value(operand.clone(), location).map(|value| Value { declared_type, ..value });
        Some(Definition { name, kind: DefinitionKind::Enumerator, location, value })
    }

    fn value(
        &mut self,
        operand: fault::Result<Operand>,
        at: Location,
    ) -> Result<Value, Diagnostic> {
        let value = operand.and_then(|operand| {
            let (ty, symbols) = (operand.ty, self.preprocessor.symbols());
            let constant = Folder { types: &mut self.model.types, at }.constant(operand)?;
            let pointer_type =
                ty.is_pointer().then(|| self.model.types.name(ty.unqualified(), symbols));
            Ok(Value { constant, pointer_type, declared_type: self.declared_type(ty) })
        });
        value.map_err(|fault| fault.into_diagnostic(self.preprocessor.symbols()))
    }

    fn declared_type(&self, ty: Type) -> Option<String> {
        let (None, Kind::Enum(id)) = (ty.alias, ty.kind) else { return Some(self.text(ty.alias?)) };
        let enumeration = &self.model.types.enumerations[id as usize];
        let tagged = enumeration.tag.map(|tag| format!("enum {}", self.text(tag)));
        enumeration.alias.map(|alias| self.text(alias)).or(tagged)
    }
}
