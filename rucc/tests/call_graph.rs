//! The example of that name.

#[path = "../examples/call_graph.rs"]
#[expect(dead_code, reason = "its `main`")]
mod example;

#[test]
fn calls_are_found_through_macros_and_not_through_names_that_are_hidden() {
    let text = "int leaf(void) { return 0; }
        int hides(int (*leaf)(void)) { return leaf(); }
        int main(void) { int inner(void) { return hides(leaf); } return CALL(leaf) + inner(); }";
    let file = tempfile::Builder::new().suffix(".c").tempfile().unwrap();
    std::fs::write(&file, text).unwrap();
    let flags = ["--target=x86_64-linux-gnu".into(), "-DCALL(f)=(*f)()".into(), file.path().into()];
    let mut out = Vec::new();
    example::print(flags.into_iter(), &mut out).unwrap();
    assert_eq!(out, b"leaf:\nhides: (pointer)\ninner: hides\nmain: inner leaf\n");
}
