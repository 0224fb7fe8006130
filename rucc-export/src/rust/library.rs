//! A struct that looks up functions and variables when the program runs, through the crate `libloading`.

use super::text::put;

pub(super) struct Entry {
    name: String,
    symbol: String,
    comment: String,
    /// The type of its address.
    pointer: String,
    method: Method,
}

enum Method {
    /// With the types of its parameters and its result.
    Call(Vec<String>, String),
    Address,
    /// No method can pass variable arguments on.
    None,
}

impl Entry {
    pub(super) fn variable(name: &str, symbol: &str, comment: String, ty: &str) -> Self {
        Self {
            method: Method::Address,
            ..Self::function(name, symbol, comment, format!("*mut {ty}"), None)
        }
    }

    pub(super) fn function(
        name: &str,
        symbol: &str,
        comment: String,
        pointer: String,
        call: Option<(Vec<String>, String)>,
    ) -> Self {
        let method =
            call.map_or(Method::None, |(parameters, result)| Method::Call(parameters, result));
        Self {
            name: name.into(),
            symbol: symbol.trim_start_matches('\u{1}').into(),
            comment,
            pointer,
            method,
        }
    }
}

#[derive(Default)]
pub(super) struct Library {
    name: String,
    /// Whether loading fails if a symbol is missing. Otherwise each field is a `Result`.
    is_whole: bool,
    fields: Vec<(String, String)>,
    lookups: String,
    methods: String,
}

impl Library {
    pub(super) fn new(name: &str, is_whole: bool) -> Self {
        Self { name: name.into(), is_whole, ..Self::default() }
    }

    pub(super) fn add(&mut self, Entry { name, symbol, comment, pointer, method }: &Entry) {
        self.fields.push((name.clone(), pointer.clone()));
        let (symbol, end) =
            (symbol.as_bytes().escape_ascii(), if self.is_whole { "?" } else { "" });
        put!(
            self.lookups,
            "            {name}: unsafe {{ __library.get(b\"{symbol}\\0\") }}.map(|__rucc_it| *__rucc_it){end},\n"
        );
        let found = match self.is_whole {
            true => format!("self.{name}"),
            false => format!("*self.{name}.as_ref().expect(\"the library lacks a symbol\")"),
        };
        let (parameters, result, body) = match method {
            // The struct's own functions have these names. The field is still there.
            _ if matches!(&**name, "new" | "from_library") => return,
            Method::None => return,
            Method::Address => (String::new(), pointer, found),
            Method::Call(types, result) => {
                let (mut parameters, mut arguments) = (String::new(), Vec::new());
                for ty in types {
                    let name = format!("__rucc_{}", arguments.len() + 1);
                    put!(parameters, ", {name}: {ty}");
                    arguments.push(name);
                }
                (parameters, result, format!("unsafe {{ ({found})({}) }}", arguments.join(", ")))
            }
        };
        put!(
            self.methods,
            "{comment}    pub unsafe fn {name}(&self{parameters}) -> {result} {{\n        {body}\n    }}\n"
        );
    }

    pub(super) fn write(&self, root: &str, out: &mut String) {
        let Self { name, lookups, methods, .. } = self;
        let result = |of: &str| format!("{root}::result::Result<{of}, ::libloading::Error>");
        put!(out, "pub struct {name} {{\n    __library: ::libloading::Library,\n");
        for (field, pointer) in &self.fields {
            put!(
                out,
                "    pub {field}: {},\n",
                if self.is_whole { pointer.clone() } else { result(pointer) }
            );
        }
        let made = result("Self");
        put!(
            out,
            "}}\nimpl {name} {{\n    pub unsafe fn new<P: AsRef<::std::ffi::OsStr>>(__rucc_path: P) -> {made} {{\n"
        );
        *out += "        unsafe { Self::from_library(::libloading::Library::new(__rucc_path.as_ref())?) }\n    }\n";
        put!(
            out,
            "    pub unsafe fn from_library<L: Into<::libloading::Library>>(__library: L) -> {made} {{\n"
        );
        put!(
            out,
            "        let __library = __library.into();\n        {root}::result::Result::Ok(Self {{\n{lookups}"
        );
        put!(out, "            __library,\n        }})\n    }}\n{methods}}}\n");
    }
}
