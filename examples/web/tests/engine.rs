//! Runs the module in a WebAssembly engine.

use wasmi::{Config, Engine, Linker, Module, Store};

fn check(source: &str) -> String {
    let path = std::env::var("RUCC_WASM").expect("RUCC_WASM names the module");
    // About as deep as a browser's stack.
    let engine = Engine::new(
        Config::default().set_max_recursion_depth(10_000).set_max_stack_height(64 << 20),
    );
    let module = Module::new(&engine, std::fs::read(path).unwrap()).unwrap();
    let store = &mut Store::new(&engine, ());
    let instance = Linker::new(&engine).instantiate_and_start(&mut *store, &module).unwrap();
    let memory = instance.get_memory(&*store, "memory").unwrap();
    let reserve = instance.get_typed_func::<u32, u32>(&*store, "reserve").unwrap();
    let start = reserve.call(&mut *store, source.len() as u32).unwrap();
    memory.write(&mut *store, start as usize, source.as_bytes()).unwrap();
    let [length, start] = ["check", "text"].map(|name| {
        let function = instance.get_typed_func::<(), u32>(&*store, name).unwrap();
        function.call(&mut *store, ()).unwrap() as usize
    });
    String::from_utf8_lossy(&memory.data(&*store)[start..][..length]).into()
}

#[test]
#[ignore = "needs the module, which `.ci/hosts wasm32-unknown-unknown` builds"]
fn a_page_can_check_c() {
    let valid =
        "#include <stdint.h>\n_Static_assert(sizeof(intptr_t) == 8 && 0.1L != 0.1, __DATE__);";
    assert!(!check(valid).contains("error"), "{}", check(valid));
    assert!(check("int f(void) { return x; }").contains("main.c:1:22: error: "));
    assert!(check("#include \"gone.h\"").starts_with("main.c:1:10: fatal error: "));
    let deep = format!("int x = {}1{};", "(".repeat(100_000), ")".repeat(100_000));
    assert!(check(&deep).contains("nesting"));
}
