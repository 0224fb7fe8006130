//! What lowering adds to parsing: `cargo bench -p rucc-lower -- [gcc's flags] FILE`. Each time is the least of nine.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rucc_ast::{ExprKind, Node, TranslationUnit};
use rucc_lower::{BuiltinCall, Calls, Emission, Image, Symbols};

fn least<T>(mut work: impl FnMut() -> T) -> (T, Duration) {
    let mut timed = || {
        let start = Instant::now();
        (black_box(work()), start.elapsed())
    };
    (0..9).map(|_| timed()).min_by_key(|it| it.1).expect("nine runs")
}

/// The functions that are emitted, and their calls. A back end walks their bodies anyway, so that is not timed.
fn calls_in(unit: &TranslationUnit, symbols: &Symbols<'_>) -> Vec<Node> {
    let functions = symbols
        .all()
        .iter()
        .filter_map(|it| if let Emission::Function(it) = *it.emission() { Some(it) } else { None });
    let is_call = |node: &Node| matches!(*node, Node::Expr(it) if matches!(unit[it].kind(), ExprKind::Call { .. }));
    functions.flat_map(|it| unit.descendants(it).filter(is_call).chain([it.into()])).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut flags = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let file = flags.pop().ok_or("name a C file")?;
    let (unit, parsing) = least(|| rucc::Session::default().parse(&flags, &file));
    let unit = unit?;
    let (symbols, search) = least(|| Symbols::of(&unit));
    let symbols = symbols?;
    let objects = Vec::from_iter(symbols.all().iter().filter(|it| symbols.image(it).is_some()));
    let (_, data) = least(|| Vec::from_iter(objects.iter().map(|it| Image::at(&unit, it.base()))));
    let (nodes, calls) = (calls_in(&unit, &symbols), Calls::new(&unit)?);
    let lower = |node: &&Node| match **node {
        Node::Expr(it) => {
            BuiltinCall::of(&unit, it).is_some() || black_box(calls.of_expression(it)).is_ok()
        }
        Node::Decl(it) => black_box(calls.of_function(it)).is_ok(),
        _ => false,
    };
    let (count, lowering) = least(|| nodes.iter().filter(lower).count());
    let share = |time: Duration| 100.0 * time.as_secs_f64() / parsing.as_secs_f64();
    println!(
        "parsing {parsing:.1?}, {} objects {data:.1?}, {count} calls {lowering:.1?}",
        objects.len()
    );
    println!("data and calls add {:.1}%", share(data + lowering));
    // That search makes the images too.
    println!("with the search of all code for symbols, {:.1}%", share(search + lowering));
    Ok(())
}
