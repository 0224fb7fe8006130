//! Scripts that complete flags in a shell, made from the tables of flags.

use rucc::flags::{Flag, Form, OwnFlags, Topic};
use rucc_lex::Warning;
use rucc_target::Target;

use super::line::Command;
use super::work::{Shell, Work};

impl Command {
    pub(crate) fn completions(shell: Shell) -> String {
        let own = Work::table().flat_map(Spelling::all_of);
        let warnings = Warning::all().map(|warning| Spelling {
            name: format!("-W{}", warning.name().trim_end_matches('=')),
            form: Form::Bare,
            help: "A warning",
        });
        let all = own.chain(Topic::all_flags().flat_map(Spelling::all_of)).chain(warnings);
        let all: Vec<_> = all.collect();
        match shell {
            Shell::Bash => bash(&all),
            Shell::Zsh => zsh(&all),
            Shell::Fish => fish(&all),
        }
    }
}

/// One name of a flag.
struct Spelling {
    name: String,
    form: Form,
    help: &'static str,
}

/// What can follow a flag.
enum Operand {
    Nothing,
    File,
    Folder,
    /// One of these words, with a space between them.
    Word(String),
    Text,
}

impl Spelling {
    fn all_of<T>(flag: &'static Flag<T>) -> impl Iterator<Item = Self> {
        flag.names().iter().map(|&name| Self {
            name: name.into(),
            form: flag.form(),
            help: flag.help(),
        })
    }

    fn operand(&self) -> Operand {
        let (Form::Joined(value) | Form::Short(value) | Form::Long(value)) = self.form else {
            return Operand::Nothing;
        };
        match value {
            "FILE" | "NAME|PATH" | "NAME|FILE:LINE" => Operand::File,
            "DIR" => Operand::Folder,
            "TRIPLE" => {
                let triples: Vec<_> = Target::all().iter().map(Target::triple).collect();
                Operand::Word(triples.join(" "))
            }
            _ if value.starts_with(char::is_lowercase) => Operand::Word(value.replace('|', " ")),
            _ => Operand::Text,
        }
    }
}

fn bash(spellings: &[Spelling]) -> String {
    let case = |it: &Spelling| match it.operand() {
        Operand::Word(words) => {
            Some(format!("        {}) words='{words}' ;;\n", it.name.trim_end_matches('=')))
        }
        _ => None,
    };
    let cases: String = spellings.iter().filter_map(case).collect();
    let names = spellings.iter().map(|it| &*it.name).collect::<Vec<_>>().join(" ");
    format!(
        r#"# shellcheck shell=bash
_rucc() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} flag=${{COMP_WORDS[COMP_CWORD - 1]}} words='' match
    # bash makes three words of --flag=value.
    [[ $word != = ]] || word=
    [[ $flag != = ]] || flag=${{COMP_WORDS[COMP_CWORD - 2]}}
    case $flag in
{cases}        *) [[ $word != -* ]] || words='{names}' ;;
    esac
    COMPREPLY=()
    while read -r match; do COMPREPLY+=("$match"); done < <(compgen -W "$words" -- "$word")
    [[ ${{COMPREPLY[*]}} != *= ]] || compopt -o nospace 2>/dev/null
}}
complete -o default -F _rucc rucc
"#
    )
}

fn zsh(spellings: &[Spelling]) -> String {
    let mut script = String::from("#compdef rucc\n_arguments \\\n");
    for it in spellings {
        let joint = match it.form {
            Form::Joined(_) => "-",
            Form::Short(_) => "+",
            Form::Long(_) => "=",
            _ => "",
        };
        let operand = match it.operand() {
            Operand::Nothing => String::new(),
            Operand::File => ":file:_files".into(),
            Operand::Folder => ":folder:_files -/".into(),
            Operand::Word(words) => format!(":value:({words})"),
            Operand::Text => ":value: ".into(),
        };
        let help = it.help.replace('[', "\\[").replace(']', "\\]").replace('\'', r"'\''");
        // An `=` or a `+` at the end of a name would tell how its value is joined.
        let name = it.name.replace('=', "\\=").replace('+', "\\+");
        script += &format!("  '*{name}{joint}[{help}]{operand}' \\\n");
    }
    script + "  '*:file:_files'\n"
}

fn fish(spellings: &[Spelling]) -> String {
    let line = |it: &Spelling| {
        let name = it.name.trim_end_matches('=');
        let (style, name) = match name.strip_prefix("--") {
            Some(long) => ("-l", long),
            None if name.len() == 2 && matches!(it.form, Form::Short(_)) => ("-s", &name[1..]),
            None => ("-o", &name[1..]),
        };
        let operand = match it.operand() {
            Operand::File => " -r".into(),
            Operand::Folder => " -x -a '(__fish_complete_directories)'".into(),
            Operand::Word(words) => format!(" -x -a '{words}'"),
            Operand::Text if !matches!(it.form, Form::Joined(_)) => " -x".into(),
            Operand::Text | Operand::Nothing => String::new(),
        };
        let help = it.help.replace('\'', "\\'");
        format!("complete -c rucc {style} '{name}'{operand} -d '{help}'\n")
    };
    spellings.iter().map(line).collect()
}
