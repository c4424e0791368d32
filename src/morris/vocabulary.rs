//! The words that people put around points, in the bot's seven languages.

use std::collections::HashMap;
use std::sync::LazyLock;

/// What a word does in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    /// Announces the capture.
    Takes,
    /// Stands between two points of one move.
    Link,
    /// Stands before a point.
    Lead,
    /// Stands after a point, as Hungarian endings do.
    Tail,
}

/// Takes, links, leads and tails, as [`fold`] leaves them. English comes first.
/// The words `a` and `e` are missing because they are files too: only their context can tell.
const LANGUAGES: [[&str; 4]; 7] = [
    [
        "x takes take taking took captures capture capturing removes remove removing",
        "to and",
        "from move moves place places put slide fly on at piece",
        "",
    ],
    [
        "schlagt schlaegt schlage schlag schlagen nimmt nimm nehme nehmen entfernt entferne",
        "nach und zu",
        "von auf setze setzt setzen ziehe zieht ziehen springe springt stein den",
        "weg",
    ],
    [
        "ut uti utom utok utes leut leuti leutom levesz leveszi leveszem leveszek levetel",
        "es",
        "az lerak lerakom rak rakok lep lepek ugrik korong",
        "rol tol ra re hoz hez ig t ot",
    ],
    [
        "prend prends prendre prenant prise capturer retire retirer enleve enlever mange",
        "vers puis",
        "et de depuis en sur pose poser deplace deplacer pion le",
        "",
    ],
    [
        "captura capturo capturar capturando come como comer toma tomo tomar quita quito quitar",
        "y hacia hasta",
        "desde coloca coloco colocar pon pone pongo mueve muevo mover ficha la",
        "",
    ],
    [
        "ia iau iei lua captureaza capturez scoate scot elimina",
        "si spre",
        "din pe pun pune mut muta piesa",
        "",
    ],
    ["tira tiro tirar retira remover pega", "para pra ate", "em na no da do movo peca", ""],
];

/// The word and the index of its language. The first language to claim a word keeps it.
static WORDS: LazyLock<HashMap<&str, (Word, usize)>> = LazyLock::new(|| {
    let mut words = HashMap::new();
    for (language, lists) in LANGUAGES.iter().enumerate().rev() {
        for (list, word) in lists.iter().zip([Word::Takes, Word::Link, Word::Lead, Word::Tail]) {
            words.extend(list.split_whitespace().map(|name| (name, (word, language))));
        }
    }
    words
});

impl Word {
    /// In any letter case, with or without accents.
    pub(crate) fn named(text: &str) -> Option<Self> {
        WORDS.get(fold(text).as_str()).map(|&(word, _)| word)
    }

    /// English words written without spaces, as in `d6tod5andtakeb4`. With the short words of
    /// seven languages, most typing errors would pass for such a run.
    pub(super) fn glued(letters: &str) -> Option<Vec<Self>> {
        let (mut words, mut rest) = (Vec::new(), letters);
        while !rest.is_empty() {
            let (word, tail) = (1..=rest.len()).rev().find_map(|end| {
                let (head, tail) = rest.split_at_checked(end)?;
                WORDS.get(head).filter(|(_, language)| *language == 0).map(|it| (it.0, tail))
            })?;
            words.push(word);
            rest = tail;
        }
        Some(words)
    }
}

/// The usual form of a full-width character, from an East Asian keyboard.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => c,
    }
}

/// In lower case, and without the accents of our languages.
pub(crate) fn fold(text: &str) -> String {
    let plain = |c| match c {
        'à'..='å' | 'ă' => Some('a'),
        'ç' => Some('c'),
        'è'..='ë' => Some('e'),
        'ì'..='ï' => Some('i'),
        'ñ' => Some('n'),
        'ò'..='ö' | 'ő' => Some('o'),
        'ș' | 'ş' | 'ß' => Some('s'),
        'ț' | 'ţ' => Some('t'),
        'ù'..='ü' | 'ű' => Some('u'),
        '\u{300}'..='\u{36f}' => None,
        _ => Some(c),
    };
    text.chars().map(narrow).flat_map(char::to_lowercase).filter_map(plain).collect()
}
