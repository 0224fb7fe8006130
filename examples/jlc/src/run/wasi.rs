//! `--run-wasm`: runs a module in `wasmi`, with as much of WASI as jlc's own modules use.

use std::io::{self, Read, Write};

use wasmi::errors::HostError;
use wasmi::{Caller, Config, Engine, Error, Extern, IntoFunc, Linker, Module, Store, TrapCode};

use super::{DEEPEST_CALLS, Fault, MOST_VALUES, print_double, read_double};
use crate::wasm::Import;

/// `_start` is below `main`, and a division, a failure and a write can be above the last call.
const RUNTIME_CALLS: usize = 4;
const SUCCESS: i32 = 0;

impl HostError for Fault {}

/// Runs the module and returns its exit status.
pub(crate) fn run_wasm(bytes: &[u8]) -> Result<i32, Fault> {
    // The module always leaves through `proc_exit`, which is an error to wasmi.
    let Err(error) = start(bytes) else { return Ok(SUCCESS) };
    match (error.i32_exit_status(), error.as_trap_code()) {
        (Some(status), _) => Ok(status),
        (_, Some(TrapCode::StackOverflow)) => Err(Fault::TooDeep),
        _ if error.downcast_ref::<Fault>().is_none() => Err(Fault::Engine(error)),
        _ => Err(error.downcast().expect("it is a fault")),
    }
}

fn start(bytes: &[u8]) -> Result<(), Error> {
    let mut config = Config::default();
    config.set_max_recursion_depth(DEEPEST_CALLS + RUNTIME_CALLS);
    config.set_max_stack_height(MOST_VALUES * size_of::<f64>());
    let engine = Engine::new(&config);

    let mut linker = Linker::new(&engine);
    define(&mut linker, Import::FdWrite, fd_write)?;
    define(&mut linker, Import::FdRead, fd_read)?;
    define(&mut linker, Import::ProcExit, |status| Err::<(), _>(Error::i32_exit(status)))?;
    define(&mut linker, Import::PrintDouble, |value| print_double(value).map_err(Error::host))?;
    define(&mut linker, Import::ReadDouble, || read_double().map_err(Error::host))?;

    let mut store = Store::new(&engine, ());
    let instance = linker.instantiate_and_start(&mut store, &Module::new(&engine, bytes)?)?;
    instance.get_typed_func(&store, "_start")?.call(&mut store, ())
}

fn define<Parameters, Results>(
    linker: &mut Linker<()>,
    import: Import,
    function: impl IntoFunc<(), Parameters, Results>,
) -> Result<(), Error> {
    let (module, name) = import.path();
    Ok(linker.func_wrap(module, name, function).map(drop)?)
}

fn fd_write(caller: Caller<()>, fd: u32, iovec: u32, _: u32, moved: u32) -> Result<i32, Error> {
    transfer(caller, iovec, moved, |buffer| match fd {
        1 => io::stdout().write(buffer),
        _ => io::stderr().write(buffer),
    })
}

fn fd_read(caller: Caller<()>, _: u32, iovec: u32, _: u32, moved: u32) -> Result<i32, Error> {
    transfer(caller, iovec, moved, |buffer| io::stdin().read(buffer))
}

/// Hands the buffer that `iovec` describes to `operation`, and stores the count at `moved`.
fn transfer(
    mut caller: Caller<()>,
    iovec: u32,
    moved: u32,
    operation: impl FnOnce(&mut [u8]) -> io::Result<usize>,
) -> Result<i32, Error> {
    let memory = caller.get_export("memory").and_then(Extern::into_memory);
    let memory = memory.expect("jlc exports its memory").data_mut(&mut caller);
    let (words, _) = memory[iovec as usize..].as_chunks();
    let [address, length] = [words[0], words[1]].map(|word| u32::from_le_bytes(word) as usize);
    let count = operation(&mut memory[address..][..length]);
    let count = count.map_err(|cause| Error::host(Fault::Io(cause)))? as u32;
    memory[moved as usize..][..4].copy_from_slice(&count.to_le_bytes());
    Ok(SUCCESS)
}
