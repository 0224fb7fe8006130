//! Compares the answers with those that `measure-answers` recorded from gcc.

use super::*;
use crate::predefined::tests::{parse_command, stored};
use crate::sorted_table::SortedTable;

#[test]
fn the_answers_are_those_of_gcc() {
    let text = std::fs::read_to_string(stored("answers.txt")).unwrap();
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let questions: Vec<&str> = lines.next().unwrap().split(' ').collect();
    let mut faults = Vec::new();
    for line in lines {
        let (command, answers) = line.split_once(": ").unwrap();
        let (target, dialect, flags) = parse_command(command);
        assert_eq!(answers.split(' ').count(), questions.len());
        for (question, expected) in
            questions.iter().zip(answers.split(' ')).filter(|(_, answer)| *answer != "?")
        {
            let (operator, name) = question.trim_end_matches(')').split_once('(').unwrap();
            let (scope, name) = name
                .split_once("::")
                .map_or((None, name), |(scope, name)| (Some(scope.as_bytes()), name));
            let name = name.as_bytes();
            let answer = match operator {
                "attribute" => has_attribute(AttributeSyntax::Gnu, scope, name, &target, &dialect),
                "c_attribute" => has_attribute(AttributeSyntax::C, scope, name, &target, &dialect),
                "cpp_attribute" => {
                    has_attribute(AttributeSyntax::Cxx, scope, name, &target, &dialect)
                }
                "builtin" => has_builtin(name, &target, &dialect, &flags),
                _ => has_feature(name, operator == "extension", &target, &dialect, &flags).into(),
            };
            if answer.to_string() != expected {
                faults.push(format!("{command}: __has_{question} is {answer}, not {expected}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_search_finds_every_row_and_nothing_between() {
    let files = [
        include_str!("attributes.txt"),
        include_str!("builtins.txt"),
        include_str!("clang/attributes.txt"),
        include_str!("scalars.txt"),
        include_str!("verdicts.txt"),
        include_str!("../predefined/gcc_flags.txt"),
    ];
    for table in files.map(SortedTable::new) {
        for mut row in table.rows() {
            let key = row.next().unwrap();
            assert!(table.row(key.as_bytes()).is_some_and(|found| found.eq(row)), "{key}");
            assert!(table.row(format!("{key}\0").as_bytes()).is_none(), "{key}");
        }
        assert!(
            table.row(b"").is_none() && table.row(b"#").is_none() && table.row(b"\xff").is_none()
        );
    }
}
