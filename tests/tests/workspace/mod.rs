//! The modules of the workspace's crates, as `syn` reads them, without the tests and the twins that stand in for a feature.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, UseTree};

/// The names that lead from a crate's root to a module or an item.
pub(crate) type Names = Vec<String>;

#[derive(Default)]
pub(crate) struct Module {
    pub(crate) names: Names,
    /// Its path from the root of the workspace.
    pub(crate) file: PathBuf,
    pub(crate) types: Vec<String>,
    /// The words of its macro calls, which may define more types.
    pub(crate) macro_words: Vec<String>,
    /// Each name that `use` or `type` brings in, or `*`, with what it stands for.
    pub(crate) uses: Vec<(String, Names)>,
    /// The paths in its code that start from `crate` or `super`.
    pub(crate) paths: Vec<Names>,
    /// The type of each inherent `impl`, with the number of functions in it.
    pub(crate) impls: Vec<(Names, usize)>,
    children: Vec<(String, Option<Vec<Item>>)>,
}

/// A library or a program.
pub(crate) struct Crate {
    pub(crate) modules: BTreeMap<Names, Module>,
}

impl Crate {
    /// Those of every member.
    pub(crate) fn all() -> Vec<Self> {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let read = |path: &Path| fs::read_to_string(workspace.join(path)).ok();
        let manifest = read("Cargo.toml".as_ref()).unwrap();
        let members = manifest.split_once("\nmembers = [").unwrap().1.split_once(']').unwrap().0;
        let mut crates = Vec::new();
        for member in members.split('"').skip(1).step_by(2) {
            let source = Path::new(member).join("src");
            let programs = fs::read_dir(workspace.join(&source).join("bin")).into_iter().flatten();
            let programs = programs.map(|it| source.join("bin").join(it.unwrap().file_name()));
            let roots = programs.flat_map(|it| [it.join("main.rs"), it]);
            let roots = roots.chain(["lib.rs", "main.rs"].map(|name| source.join(name)));
            let found: Vec<_> = roots.filter_map(|root| Self::read(&root, &read)).collect();
            assert!(!found.is_empty(), "{member} has no source");
            crates.extend(found);
        }
        crates
    }

    /// A library that is made of these files, each with its text.
    pub(crate) fn of(files: &[(&str, &str)]) -> Self {
        let read = |path: &Path| {
            files.iter().find(|(name, _)| path == Path::new(name)).map(|(_, text)| text.to_string())
        };
        Self::read("lib.rs".as_ref(), &read).unwrap()
    }

    fn read(root: &Path, read: &dyn Fn(&Path) -> Option<String>) -> Option<Self> {
        let parse = |file: PathBuf| {
            let parsed = syn::parse_file(&read(&file)?);
            Some((parsed.unwrap_or_else(|error| panic!("{file:?}: {error}")).items, file))
        };
        let mut waiting = vec![(Names::new(), parse(root.into())?)];
        let mut modules = BTreeMap::new();
        while let Some((names, (items, file))) = waiting.pop() {
            let mut module = Module { names: names.clone(), file, ..Module::default() };
            items.iter().for_each(|item| module.visit_item(item));
            for (name, inline) in std::mem::take(&mut module.children) {
                let inner = [&names[..], &[name]].concat();
                let stem = root.with_file_name(inner.iter().collect::<PathBuf>());
                let source = inline
                    .map(|items| (items, module.file.clone()))
                    .or_else(|| parse(stem.with_extension("rs")))
                    .or_else(|| parse(stem.join("mod.rs")));
                waiting.push((inner, source.unwrap_or_else(|| panic!("no file for {stem:?}"))));
            }
            modules.insert(names, module);
        }
        Some(Self { modules })
    }
}

impl Module {
    /// What a path that is written here is from the crate's root. One of another crate leads nowhere.
    fn rooted(&self, path: impl IntoIterator<Item = String>) -> Names {
        let mut names = self.names.clone();
        for name in path {
            match &*name {
                "crate" => names.clear(),
                "super" => _ = names.pop(),
                "self" => {}
                _ => names.push(name),
            }
        }
        names
    }

    fn add_use(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(it) => return self.add_use(&with(&it.ident), &it.tree),
            UseTree::Group(it) => return it.items.iter().for_each(|it| self.add_use(before, it)),
            UseTree::Name(it) if it.ident == "self" => {
                (before[before.len() - 1].clone(), before.to_vec())
            }
            UseTree::Name(it) => (it.ident.to_string(), with(&it.ident)),
            UseTree::Rename(it) => (it.rename.to_string(), with(&it.ident)),
            UseTree::Glob(_) => ("*".to_owned(), before.to_vec()),
        };
        self.uses.push((name, self.rooted(path)));
    }

    fn add_path(&mut self, path: Names) {
        if matches!(&*path[0], "crate" | "super") && path.len() > 1 {
            self.paths.push(self.rooted(path));
        }
    }

    /// A macro's text need not be Rust, so it is searched for paths and for `mod NAME;`.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut words = Vec::new();
        for token in tokens {
            match token {
                TokenTree::Group(group) => {
                    self.add_tokens(group.stream());
                    words.push(String::new());
                }
                other => words.push(other.to_string()),
            }
        }
        for (at, word) in words.iter().enumerate() {
            let rest = &words[at + 1..];
            if word == "mod"
                && let [name, end, ..] = rest
                && end == ";"
            {
                self.children.push((name.clone(), None));
            } else if !matches!(&words[..at], [.., last] if last == "in")
                && !matches!(&words[..at], [.., one, other] if one == ":" && other == ":")
            {
                let steps = rest.chunks_exact(3).take_while(|step| step[..2] == [":", ":"]);
                self.add_path([word].into_iter().chain(steps.map(|it| &it[2])).cloned().collect());
            }
        }
        self.macro_words.extend(words);
    }
}

fn names_of(path: &syn::Path) -> Names {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

fn is_left_out(attributes: &[Attribute]) -> bool {
    let is_false = |it: &Attribute| match it.parse_args() {
        Ok(syn::Meta::Path(word)) => word.is_ident("test"),
        Ok(syn::Meta::List(list)) => {
            list.path.is_ident("not") && list.tokens.to_string().starts_with("feature")
        }
        _ => false,
    };
    attributes.iter().any(|it| it.path().is_ident("cfg") && is_false(it))
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(syn::ItemMod { attrs, .. })
            | Item::Use(syn::ItemUse { attrs, .. })
            | Item::Fn(syn::ItemFn { attrs, .. })
            | Item::Impl(syn::ItemImpl { attrs, .. })
                if is_left_out(attrs) =>
            {
                return;
            }
            Item::Mod(it) => {
                let items = it.content.clone().map(|(_, items)| items);
                return self.children.push((it.ident.to_string(), items));
            }
            Item::Use(it) => self.add_use(&[], &it.tree),
            Item::Type(it) if let syn::Type::Path(ty) = &*it.ty => {
                self.uses.push((it.ident.to_string(), self.rooted(names_of(&ty.path))));
            }
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Union(syn::ItemUnion { ident, .. }) => self.types.push(ident.to_string()),
            Item::Impl(it) if it.trait_.is_none() => {
                let syn::Type::Path(ty) = &*it.self_ty else {
                    panic!("{:?} has an impl of what is not a named type", self.file)
                };
                let counts =
                    |it: &&ImplItem| matches!(it, ImplItem::Fn(it) if !is_left_out(&it.attrs));
                self.impls.push((
                    self.rooted(names_of(&ty.path)),
                    it.items.iter().filter(counts).count(),
                ));
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        if !is_left_out(&function.attrs) {
            visit::visit_impl_item_fn(self, function);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(names_of(path));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_tokens(call.tokens.clone());
        visit::visit_macro(self, call);
    }

    /// `pub(in crate::a)` takes nothing from `a`.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
