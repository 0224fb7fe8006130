//! Times programs that take turns, and prints their ratios as a table.

use std::process::{Command, Stdio};
use std::time::Instant;

use bstr::ByteSlice;

/// A program's name, and a function that runs it and says whether it succeeded.
pub(crate) type Runner<'a> = (&'a str, Box<dyn Fn() -> bool + 'a>);

/// Seconds of wall time, and of processor time.
type Cost = [f64; 2];

/// sparse exits with 0 after an error.
pub(crate) fn succeeds(command: &mut Command) -> bool {
    let output = command.stdout(Stdio::null()).output();
    output.is_ok_and(|it| it.status.success() && !it.stderr.contains_str("error:"))
}

/// The processor time of all children that have ended.
#[cfg(unix)]
fn processor_seconds() -> f64 {
    // SAFETY: `rusage` is plain numbers, and the call only fills it.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    [usage.ru_utime, usage.ru_stime]
        .iter()
        .map(|it| it.tv_sec as f64 + it.tv_usec as f64 / 1e6)
        .sum()
}

#[cfg(not(unix))]
fn processor_seconds() -> f64 {
    f64::NAN
}

/// The median cost of each runner. One that fails has none.
fn race(runners: &[Runner<'_>], rounds: usize) -> Vec<Option<Cost>> {
    // This first turn also warms the page cache.
    let mut costs: Vec<_> = runners.iter().map(|(_, run)| run().then(Vec::new)).collect();
    for _ in 0..rounds {
        for ((name, run), costs) in runners.iter().zip(&mut costs) {
            let Some(costs) = costs else { continue };
            let (spent, start) = (processor_seconds(), Instant::now());
            assert!(run(), "{name} failed");
            costs.push([start.elapsed().as_secs_f64(), processor_seconds() - spent]);
        }
    }
    let median = |mut costs: Vec<Cost>| {
        [0, 1].map(|clock| {
            costs.sort_by(|a, b| a[clock].total_cmp(&b[clock]));
            costs[rounds / 2][clock]
        })
    };
    costs.into_iter().map(|costs| costs.map(median)).collect()
}

/// Races each row, whose first runner is rucc. A row that rucc fails on is left out.
pub(crate) fn print_table(title: &str, rows: &[(&str, Vec<Runner<'_>>)], rounds: usize) {
    let Some((_, first)) = rows.first() else { return };
    let cell = |ratio: Option<Cost>| {
        ratio.map_or(" |".into(), |[wall, processor]| format!(" {wall:.1}x ({processor:.1}x) |"))
    };
    let names: Vec<_> = first.iter().map(|(name, _)| *name).collect();
    println!("\n| {title} | {} |", names.join(" | "));
    let mut columns = vec![Vec::new(); names.len() - 1];
    for (name, runners) in rows {
        let costs = race(runners, rounds);
        let Some(ours) = costs[0] else {
            eprintln!("rucc refuses {name}");
            continue;
        };
        print!("| {name} | {:.1} ms ({:.1}) |", ours[0] * 1e3, ours[1] * 1e3);
        for (theirs, column) in costs[1..].iter().zip(&mut columns) {
            let ratio = theirs.map(|theirs| [0, 1].map(|clock| theirs[clock] / ours[clock]));
            column.extend(ratio);
            print!("{}", cell(ratio));
        }
        println!();
    }
    let mean = |ratios: &Vec<Cost>| {
        let logarithm = |clock: usize| ratios.iter().map(|it| it[clock].ln()).sum::<f64>();
        let mean = |clock| (logarithm(clock) / ratios.len() as f64).exp();
        (!ratios.is_empty()).then(|| [0, 1].map(mean))
    };
    if rows.len() > 1 {
        println!("| geometric mean | |{}", String::from_iter(columns.iter().map(mean).map(cell)));
    }
}
