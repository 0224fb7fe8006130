//! Measures the scalar types that gcc predeclares for Arm's intrinsics headers.

use rucc_target::Arch;
use rucc_tests::compilers::Compiler;

use crate::census::{reserved_names, settings};
use crate::diagnostics::platform;

pub(crate) const LEGEND: &str = "\
NAME PLATFORM TYPE, sorted: predeclared scalar types, spelt as in signatures.txt.
A distinct copy of an integer type is given as the integer type of its width and sign.";

const KNOWN: &str = "char,signed char,unsigned char,short,unsigned short,int,unsigned int,long,\
    unsigned long,long long,unsigned long long,float,double,__fp16,__bf16";

pub(crate) fn measure(targets: &[Compiler]) -> Vec<String> {
    let known: Vec<&str> = KNOWN.split(',').collect();
    let choices = known.iter().enumerate().map(|(index, name)| format!("{name}: {index}, "));
    let choices = format!("{}default: {}", choices.collect::<String>(), known.len());
    let mut rows = Vec::new();
    for gcc in targets.iter().filter(|gcc| matches!(gcc.target.arch, Arch::Arm | Arch::Aarch64)) {
        let asker = &settings(gcc)[1];
        let names: Vec<String> = reserved_names(asker).into_iter().collect();
        let ask = |names: &[String], question: &str| {
            asker.numbers(&names.iter().map(|it| question.replace('@', it)).collect::<Vec<_>>())
        };
        // Only the name of a scalar type can be the cast here.
        let signs = ask(&names, "sizeof(@ *) && (@)-1 < 0 || 0");
        let sizes = ask(&names, "sizeof(@)");
        let kinds = ask(&names, &format!("_Generic(*(@ *)0, {choices})"));
        for (index, name) in names.iter().enumerate() {
            let (Some(kind), Some(size)) = (kinds[index], sizes[index]) else { continue };
            let spelling = match (known.get(kind), signs[index]) {
                (Some(known), _) => known.to_string(),
                (None, Some(sign)) => format!("{}{}", ["u", "i"][sign], size * 8),
                (None, None) => continue,
            };
            rows.push(format!("{name} {} {spelling}", platform(gcc)));
        }
    }
    rows.sort();
    rows
}
