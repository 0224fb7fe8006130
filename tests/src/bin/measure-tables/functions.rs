//! Works out the types of built-in functions on every target, by comparing the compilers.

use std::collections::{BTreeMap, BTreeSet};

use rucc_tests::compilers::Compiler;

use crate::census::{Census, SYMBOLS, settings};
use crate::diagnostics::Asker;
use crate::signature::{Signature, Type};

pub(crate) const LEGEND: &str = "\
A line that starts with an equals sign is a signature. Those after it are KIND SINCE PLATFORMS NAME...
The KIND . has names of builtins.txt, which says where they exist: the columns only choose between types.
The KIND + has intrinsics, without their __builtin_, which exist whatever the -m flags.
SINCE and PLATFORMS are as in attributes.txt, so ! alone is every platform.
T<4> is a vector, record is FILE or its like, u32 is the first standard type of that width, and ? is unknown.";

pub(crate) const SAMPLE_LEGEND: &str =
    "A triple and a version of gcc, and then the types that it gives to some built-in functions.";

/// The ends of names that the sample has for their unusual types.
const SAMPLE: &str = "_strfmon _vfprintf _execv n_isnan _apply _towlower _bswap64 _imaxabs _cabsl \
    _fabsd32 __atomic_load_8 _cpu_init n_va_copy _cvtneps2bf16_v4sf _ld2v8qi _vld1v4hf n_vec_add";

/// Compilers whose `int32_t` or `int` is unlike the others'. They only settle ties between symbols.
const WITNESSES: [&str; 2] = ["arm-none-eabi-gcc", "avr-gcc"];

/// One type of a function, and where it has it.
struct Form {
    first: u32,
    last: u32,
    platforms: String,
    signature: Signature,
}

/// A compiler, and the type that it gives to the function in question.
type Sighting<'a> = (&'a Census, &'a Signature);

/// `builtins` is the text of builtins.txt.
pub(crate) fn measure(versions: &[Compiler], targets: &[Compiler], builtins: &str) -> Vec<String> {
    let rows: Vec<Vec<&str>> = crate::rows(builtins).collect();
    let listed: BTreeSet<&str> = rows.iter().map(|row| row[0]).collect();
    let library: Vec<&str> = rows.iter().filter(|row| row[3] != "-").map(|row| row[0]).collect();

    let newer = versions[1..]
        .iter()
        .flat_map(|gcc| [gcc.clone(), gcc.retargeted("i686-linux-gnu", "-m32")]);
    let censuses: Vec<Census> = (targets.iter().cloned().chain(newer))
        .map(|gcc| {
            let settings = settings(&gcc);
            let mut census = Census::take(&settings);
            census.add_library(&settings[0], &library);
            census
        })
        .collect();
    let witnesses = WITNESSES.map(|gcc| Census::take(&[Asker::new(&Compiler::gcc(gcc), "", "")]));
    let records = record_parameters(&targets[0], &censuses[0], &library);

    let names: BTreeSet<&String> = censuses.iter().flat_map(|it| it.functions.keys()).collect();
    let newest = versions[versions.len() - 1].major;
    let mut table = BTreeMap::<String, BTreeMap<String, Vec<&str>>>::new();
    for name in names {
        let stem = name.strip_prefix("__builtin_").unwrap_or(name);
        let is_listed = listed.contains(stem);
        assert!(is_listed || stem != name, "{name} is not in builtins.txt");
        let mut forms = forms(name, is_listed, &censuses, &witnesses);
        if let ([only], true) = (&mut forms[..], is_listed) {
            (only.first, only.last) = (versions[0].major, newest);
        }
        for Form { first, last, platforms, mut signature } in forms {
            for (index, part) in signature.0.iter_mut().enumerate() {
                if records.contains(&(stem, index)) {
                    part.base = "record".to_owned();
                } else if stem.contains("_va_") && !stem.starts_with("c23") && index > 0 {
                    // The lists of ms_va_copy and sysv_va_copy need not be the target's.
                    *part = Type::plain(if part.base == "..." { "..." } else { "?" });
                }
            }
            let last = if last == newest { String::new() } else { format!("-{last}") };
            let scope = format!("{} {first}{last} {platforms}", if is_listed { '.' } else { '+' });
            table.entry(signature.to_string()).or_default().entry(scope).or_default().push(stem);
        }
    }
    let mut lines = Vec::new();
    for (signature, scopes) in table {
        lines.push(format!("={signature}"));
        for (scope, names) in scopes {
            lines.extend(names.chunks(8).map(|names| format!("{scope} {}", names.join(" "))));
        }
    }
    lines
}

fn sightings<'a>(name: &str, censuses: impl IntoIterator<Item = &'a Census>) -> Vec<Sighting<'a>> {
    censuses.into_iter().filter_map(|census| Some((census, census.functions.get(name)?))).collect()
}

fn forms(name: &str, is_listed: bool, censuses: &[Census], witnesses: &[Census]) -> Vec<Form> {
    let witnesses = sightings(name, witnesses);
    let is_on_x86 = |form: &Form| form.platforms.contains("x86") != form.platforms.starts_with('!');
    let mut forms: Vec<Form> = Vec::new();
    let mut earlier = Vec::new();
    for version in censuses.chunk_by(|a, b| a.major == b.major) {
        let (major, seen) = (version[0].major, sightings(name, version));
        let on_x86 = seen.iter().filter(|(census, _)| census.platform.starts_with("x86"));
        let on_x86: Vec<_> = on_x86.map(|(census, seen)| (census.platform, *seen)).collect();
        // Newer versions are at hand for x86 alone, so the other platforms keep what they had.
        let is_same = |(platform, signature): &(&str, &Signature)| {
            earlier.contains(&(*platform, *signature))
                || is_listed && earlier.iter().any(|(_, other)| other == signature)
        };
        let is_unchanged = !forms.is_empty()
            && on_x86.iter().all(is_same)
            && (is_listed || on_x86.len() == earlier.len());
        for form in forms.iter_mut().filter(|form| form.last + 1 == major) {
            form.last += u32::from(is_unchanged || !is_on_x86(form));
        }
        earlier = on_x86;
        if is_unchanged {
            continue;
        }
        let mut groups: Vec<Vec<Sighting>> = Vec::new();
        for sighting in seen {
            let fits = |group: &&mut Vec<_>| {
                generalize(name, &[&group[..], &[sighting]].concat(), &[]).is_some()
            };
            match groups.iter_mut().find(fits) {
                Some(group) => group.push(sighting),
                None => groups.push(vec![sighting]),
            }
        }
        let platforms = |groups: &[Vec<Sighting>]| {
            let mut names: Vec<_> = groups.iter().flatten().map(|it| it.0.platform).collect();
            if names.contains(&"x86_64") && version.iter().all(|it| it.platform != "windows") {
                names.push("windows");
            }
            names.join(",")
        };
        for (index, group) in groups.iter().enumerate() {
            // Targets that have no gcc here go with the first group.
            let platforms = match is_listed && index == 0 {
                true => format!("!{}", platforms(&groups[1..])),
                false => platforms(&groups[index..=index]),
            };
            let signature = generalize(name, group, &witnesses).expect("the group agrees");
            forms.push(Form { first: major, last: major, platforms, signature });
        }
    }
    forms
}

/// The one signature, with symbols where it needs them, that is what each compiler has.
fn generalize(name: &str, seen: &[Sighting], witnesses: &[Sighting]) -> Option<Signature> {
    let first = &seen[0].1.0;
    // Every gcc here gives these the same type as `u64`, which macOS does not.
    let hints = [("imax", "intmax_t"), ("bswap", "uint64_t"), ("crc64", "uint64_t")];
    let hint = hints.iter().find(|(part, _)| name.contains(part)).map(|(_, symbol)| *symbol);
    let part = |(index, own): (usize, &Type)| {
        let fits = |candidate: &Type, sightings: &[Sighting]| {
            sightings.iter().all(|(census, Signature(types))| {
                types.len() == first.len() && census.agrees(candidate, &types[index])
            })
        };
        let symbols = SYMBOLS.iter().map(|(symbol, _)| *symbol);
        let symbols: Vec<&str> = symbols
            .clone()
            .filter(|it| hint.is_some_and(|hint| it.ends_with(hint)))
            .chain(symbols)
            .collect();
        let plain = seen.iter().filter_map(|(_, signature)| signature.0.get(index).cloned());
        let symbolic = symbols.iter().map(|base| Type { base: base.to_string(), ..own.clone() });
        let fitting: Vec<Type> = plain.chain(symbolic).filter(|it| fits(it, seen)).collect();
        fitting.iter().find(|it| fits(it, witnesses)).or(fitting.first()).cloned()
    };
    first.iter().enumerate().map(part).collect::<Option<_>>().map(Signature)
}

/// The places where gcc prints `void *`, yet lets a declaration have a pointer to a struct.
fn record_parameters<'a>(
    gcc: &Compiler,
    census: &Census,
    library: &[&'a str],
) -> BTreeSet<(&'a str, usize)> {
    let asker = Asker::new(gcc, "-Wextra", "struct record; typedef __builtin_va_list va_list;");
    let mut found = BTreeSet::new();
    let longest = census.functions.values().map(|signature| signature.0.len()).max();
    for index in 1..longest.unwrap_or(0) {
        let declaration = |name: &&'a str| {
            let mut signature = census.functions.get(&format!("__builtin_{name}"))?.clone();
            let part =
                signature.0.get_mut(index).filter(|it| it.base == "void" && it.suffix == "*")?;
            part.base = "struct record".to_owned();
            Some((*name, signature.to_string().replacen('(', &format!(" {name}("), 1) + ";"))
        };
        let (names, lines): (Vec<_>, Vec<_>) = library.iter().filter_map(declaration).unzip();
        let answers = names.into_iter().zip(asker.diagnose(&lines));
        found.extend(answers.filter(|(_, said)| said.is_empty()).map(|(name, _)| (name, index)));
    }
    found
}

/// What each compiler says of some functions, with no symbols, for the tests.
pub(crate) fn sample(versions: &[Compiler], targets: &[Compiler]) -> Vec<String> {
    let mut lines = Vec::new();
    for gcc in targets.iter().chain(&versions[1..]) {
        lines.push(format!("{} {}", gcc.target.triple(), gcc.major));
        let functions = Census::take(&settings(gcc)).functions.into_iter().enumerate();
        let is_chosen = |name: &str| SAMPLE.split(' ').any(|stem| name.ends_with(stem));
        let chosen = functions.filter(|(index, (name, _))| index % 199 == 0 || is_chosen(name));
        lines.extend(chosen.map(|(_, (name, signature))| format!("{name}: {signature}")));
    }
    lines
}
