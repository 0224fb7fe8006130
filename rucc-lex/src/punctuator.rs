//! The punctuators. Each spelling has a fixed [`Symbol`](crate::Symbol), so the lexer never hashes one.

macro_rules! punctuators {
    (short { $($short:ident $byte:literal)* } long { $($long:ident $text:literal)* }
     digraphs { $($meaning:ident $digraph:literal)* }) => {
        /// What a punctuator means. A digraph means the same as the punctuator that it stands for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Punctuator {
            $(#[doc = concat!("`", $byte, "`")] $short,)*
            $(#[doc = concat!("`", $text, "`")] $long,)*
        }

        const SHORT: &[(char, Punctuator)] = &[$(($byte, Punctuator::$short),)*];

        /// The spellings of more than one byte. Their symbols follow those of ASCII, in this order.
        pub(crate) const LONG: &[(&str, Punctuator)] =
            &[$(($text, Punctuator::$long),)* $(($digraph, Punctuator::$meaning),)*];
    };
}

punctuators! {
    short {
        LeftParen '(' RightParen ')' LeftBracket '[' RightBracket ']' LeftBrace '{' RightBrace '}'
        Comma ',' Semicolon ';' Colon ':' Question '?' Dot '.' Hash '#' Equal '='
        Plus '+' Minus '-' Star '*' Slash '/' Percent '%' Tilde '~' Bang '!'
        Amp '&' Pipe '|' Caret '^' Less '<' Greater '>'
    }
    long {
        Arrow "->" PlusPlus "++" MinusMinus "--" LessLess "<<" GreaterGreater ">>"
        LessEqual "<=" GreaterEqual ">=" EqualEqual "==" BangEqual "!=" AmpAmp "&&" PipePipe "||"
        PlusEqual "+=" MinusEqual "-=" StarEqual "*=" SlashEqual "/=" PercentEqual "%="
        AmpEqual "&=" PipeEqual "|=" CaretEqual "^=" LessLessEqual "<<=" GreaterGreaterEqual ">>="
        Ellipsis "..." HashHash "##" ColonColon "::" DotStar ".*" ArrowStar "->*" Spaceship "<=>"
    }
    digraphs {
        LeftBracket "<:" RightBracket ":>" LeftBrace "<%" RightBrace "%>" Hash "%:" HashHash "%:%:"
    }
}

pub(crate) static BY_SYMBOL: [Option<Punctuator>; 128 + LONG.len()] = {
    let mut table = [None; 128 + LONG.len()];
    let mut n = 0;
    while n < SHORT.len() {
        table[SHORT[n].0 as usize] = Some(SHORT[n].1);
        n += 1;
    }
    n = 0;
    while n < LONG.len() {
        table[128 + n] = Some(LONG[n].1);
        n += 1;
    }
    table
};
