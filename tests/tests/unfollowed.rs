//! What changes a call, a symbol or a layout is followed in the bindings, or its item is left out.
//!
//! A row of `data/unfollowed.txt` is `TARGET FLAGS | HEADER | CLAIM | ...`, where `\N` is a line break. A
//! claim is text that the Rust or the wrappers have, `!` and text that neither has, or `-` and a name
//! that is left out. Nothing else may be left out.

use rucc_export::Selection;
use rucc_export::options::{RustOptions, Style};
use rucc_tests::units::{SEALED, SEALED_CLANG, preprocessor};

struct OwnItems;

impl Selection for OwnItems {}

impl RustOptions for OwnItems {
    fn style(&self) -> Style {
        Style::WRAPPERS
    }
}

#[test]
fn each_item_is_right_or_left_out() {
    let mut wrong = Vec::new();
    for row in include_str!("../data/unfollowed.txt").lines() {
        let [command, header, claims @ ..] = &row.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let (is_clang, command) =
            command.strip_prefix("clang ").map_or((false, *command), |it| (true, it));
        let words: Vec<_> = command.split(' ').collect();
        let flags = [if is_clang { &SEALED_CLANG[..] } else { &SEALED }, &words[1..]].concat();
        let read = rucc_sema::read_header(
            &mut preprocessor(words[0], &flags, &header.replace("\\N", "\n")),
            |_, _| false,
        );
        assert!(
            !read.unit().has_errors() && !claims.is_empty(),
            "{row}: {:?}",
            read.unit().diagnostics()
        );
        let bindings = rucc_export::bind(&read, &OwnItems);
        let text =
            bindings.rust.clone() + &String::from_utf8_lossy(&bindings.wrappers(&[], "").unwrap());
        let (mut expected, texts): (Vec<&str>, Vec<&str>) =
            claims.iter().partition(|it| it.starts_with('-'));
        let mut left_out: Vec<_> =
            bindings.omissions.iter().map(|it| format!("-{}", it.name)).collect();
        expected.sort();
        left_out.sort();
        let text = text.replace('\n', "\\N");
        let holds = |claim: &&str| {
            claim.strip_prefix('!').map_or(text.contains(claim), |it| !text.contains(it))
        };
        if left_out != expected || !texts.iter().all(holds) {
            wrong.push(format!("{row}\n{left_out:?}\n{text}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
