//! What a worksheet says, in each language.

/// What a worksheet says in one language. In a sentence, `{}` stands for a number or a list.
#[derive(PartialEq, Eq)]
pub struct Language {
    /// Its code, such as `es`.
    pub code: &'static str,
    pub(super) title: &'static str,
    pub(super) name: &'static str,
    pub(super) date: &'static str,
    pub(super) key: &'static str,
    pub(super) secret: &'static str,
    pub(super) message: &'static str,
    pub(super) sheet: &'static str,
    pub(super) seed: &'static str,
    /// A heading that `Puzzle::read` knows.
    pub(super) list: &'static str,
    pub(super) words_run: &'static str,
    /// Across, down, diagonally and backwards.
    pub(super) ways: [&'static str; 4],
    pub(super) and: &'static str,
    pub(super) one_secret: &'static str,
    pub(super) secrets: &'static str,
    pub(super) spell_message: &'static str,
}

impl Language {
    /// Every language, English first.
    pub const ALL: &[&Self] = &[&ENGLISH, &SPANISH, &FRENCH, &GERMAN, &ITALIAN, &PORTUGUESE];
}

const ENGLISH: Language = Language {
    code: "en",
    title: "Word Search",
    name: "Name",
    date: "Date",
    key: "Answer key",
    secret: "secret",
    message: "Hidden message",
    sheet: "Sheet",
    seed: "seed",
    list: "Words to find:",
    words_run: "The words run {}.",
    ways: ["across", "down", "diagonally", "backwards"],
    and: "and",
    one_secret: "There is also 1 secret word to find.",
    secrets: "There are also {} secret words to find.",
    spell_message: "The first {} unused letters spell a message.",
};

const SPANISH: Language = Language {
    code: "es",
    title: "Sopa de letras",
    name: "Nombre",
    date: "Fecha",
    key: "Solución",
    secret: "secreta",
    message: "Mensaje oculto",
    sheet: "Hoja",
    seed: "semilla",
    list: "Palabras:",
    words_run: "Las palabras van {}.",
    ways: ["en horizontal", "en vertical", "en diagonal", "al revés"],
    and: "y",
    one_secret: "También hay 1 palabra secreta.",
    secrets: "También hay {} palabras secretas.",
    spell_message: "Las primeras {} letras sobrantes forman un mensaje.",
};

const FRENCH: Language = Language {
    code: "fr",
    title: "Mots mêlés",
    name: "Nom",
    date: "Date",
    key: "Corrigé",
    secret: "secret",
    message: "Message caché",
    sheet: "Fiche",
    seed: "graine",
    list: "Mots:",
    words_run: "Les mots sont écrits {}.",
    ways: ["horizontalement", "verticalement", "en diagonale", "à l’envers"],
    and: "et",
    one_secret: "Il y a aussi 1 mot secret à trouver.",
    secrets: "Il y a aussi {} mots secrets à trouver.",
    spell_message: "Les {} premières lettres restantes forment un message.",
};

const GERMAN: Language = Language {
    code: "de",
    title: "Buchstabensalat",
    name: "Name",
    date: "Datum",
    key: "Lösung",
    secret: "geheim",
    message: "Versteckte Botschaft",
    sheet: "Blatt",
    seed: "Startwert",
    list: "Wörter:",
    words_run: "Die Wörter stehen {}.",
    ways: ["waagerecht", "senkrecht", "diagonal", "rückwärts"],
    and: "und",
    one_secret: "Außerdem ist 1 geheimes Wort versteckt.",
    secrets: "Außerdem sind {} geheime Wörter versteckt.",
    spell_message: "Die ersten {} übrigen Buchstaben ergeben eine Botschaft.",
};

const ITALIAN: Language = Language {
    code: "it",
    title: "Cerca le parole",
    name: "Nome",
    date: "Data",
    key: "Soluzione",
    secret: "segreta",
    message: "Messaggio nascosto",
    sheet: "Scheda",
    seed: "seme",
    list: "Parole:",
    words_run: "Le parole sono scritte {}.",
    ways: ["in orizzontale", "in verticale", "in diagonale", "al contrario"],
    and: "e",
    one_secret: "C’è anche 1 parola segreta da trovare.",
    secrets: "Ci sono anche {} parole segrete da trovare.",
    spell_message: "Le prime {} lettere rimaste formano un messaggio.",
};

const PORTUGUESE: Language = Language {
    code: "pt",
    title: "Caça-palavras",
    name: "Nome",
    date: "Data",
    key: "Solução",
    secret: "secreta",
    message: "Mensagem oculta",
    sheet: "Folha",
    seed: "semente",
    list: "Palavras:",
    words_run: "As palavras estão {}.",
    ways: ["na horizontal", "na vertical", "na diagonal", "ao contrário"],
    and: "e",
    one_secret: "Há também 1 palavra secreta.",
    secrets: "Há também {} palavras secretas.",
    spell_message: "As primeiras {} letras restantes formam uma mensagem.",
};
