//! SARIF logs, read back by another parser. Rules, levels and regions are gcc 13's where the text is ASCII.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{rucc, tree};

/// The one run of the one document that `arguments` give.
fn run(folder: &TempDir, arguments: &str) -> Value {
    let arguments = format!("-fsyntax-only -fdiagnostics-format=sarif-stderr {arguments}");
    let output = rucc(folder, &arguments).output().unwrap();
    let log: Value = serde_json::from_slice(&output.stderr).unwrap();
    assert_eq!((&log["version"], log["runs"].as_array().unwrap().len()), (&json!("2.1.0"), 1));
    log["runs"][0].clone()
}

fn each(run: &Value, pointer: &str) -> Value {
    let results = run["results"].as_array().unwrap().iter();
    results.map(|result| result.pointer(pointer).cloned().unwrap_or_default()).collect()
}

#[test]
fn several_inputs_give_one_log() {
    let folder = tree([
        ("é#%.c", "int name;\nchar name;\n"),
        ("clean.c", ""),
        ("b.c", "#warning {\n/*\t漢*/ int x = missing;\n"),
    ]);
    let run = run(&folder, "é#%.c clean.c b.c");
    assert_eq!(each(&run, "/ruleId"), json!(["error", "-Wcpp", "error"]));
    assert_eq!(each(&run, "/level"), json!(["error", "warning", "error"]));
    assert_eq!(run["tool"]["driver"]["rules"], json!([{"id": "-Wcpp"}, {"id": "error"}]));
    let place = |uri, line, start, end| {
        json!({
            "artifactLocation": {"uri": uri, "uriBaseId": "PWD"},
            "region": {"startLine": line, "startColumn": start, "endColumn": end},
        })
    };
    let odd = "%C3%A9%23%25.c";
    assert_eq!(
        each(&run, "/locations/0/physicalLocation"),
        json!([place(odd, 2, 6, 10), place("b.c", 1, 2, 9), place("b.c", 2, 16, 23)])
    );
    assert_eq!(run["results"][0]["relatedLocations"][0]["physicalLocation"], place(odd, 1, 5, 9));
    assert!(run["results"][1]["message"]["text"].as_str().unwrap().ends_with(" {{"));
    assert_eq!(run["invocations"][0]["executionSuccessful"], true);
}

#[test]
fn nothing_to_say_is_a_log_too() {
    let folder = tree([("a.c", "int a;"), ("db", "[]")]);
    for arguments in ["a.c", "a.c a.c", "--compile-commands db"] {
        assert_eq!(run(&folder, arguments)["results"], json!([]), "{arguments}");
    }
    for arguments in ["a.c absent.c", "--compile-commands absent"] {
        let run = run(&folder, arguments);
        assert_eq!(run["results"], json!([]), "{arguments}");
        assert_eq!(run["invocations"][0]["toolExecutionNotifications"][0]["level"], "error");
        assert_eq!(run["invocations"][0]["executionSuccessful"], false);
    }
}

#[test]
fn a_project_gives_one_log_in_its_own_order() {
    let entry =
        |n| format!(r#"{{"directory": "s t", "file": "a.c", "command": "cc -DN={n} -c a.c"}}"#);
    let database = format!("[{}]", (1..=40).map(entry).collect::<Vec<_>>().join(","));
    let folder = tree([("db", &*database), ("s t/a.c", "#line N\n#warning here\n")]);
    let run = run(&folder, "--compile-commands db -j8");
    let lines = each(&run, "/locations/0/physicalLocation/region/startLine");
    assert_eq!(lines, (1..=40).collect::<Value>());
    let base = run["originalUriBaseIds"]["PWD"]["uri"].as_str().unwrap();
    assert!(base.starts_with("file:///"), "{base}");
    assert_eq!(
        run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"],
        json!({"uri": format!("{base}s%20t/a.c")})
    );
}
