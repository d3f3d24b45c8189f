//! The letters that filler may come from, for each script.

use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use crate::words::letter::fold;

/// The everyday letters of some scripts. Any other is widened with its neighbours in Unicode.
const SCRIPTS: [(char, char, &str); 12] = [
    ('0', '9', "0123456789"),
    ('a', '\u{24f}', LATIN),
    ('\u{1e00}', '\u{1eff}', LATIN),
    ('\u{370}', '\u{3ff}', "αβγδεζηθικλμνξοπρστυφχψω"),
    ('\u{400}', '\u{52f}', "абвгдежзиклмнопрстуфхцчш"),
    ('\u{590}', '\u{5ff}', "אבגדהוזחטיכלמנסעפצקרשת"),
    ('\u{600}', '\u{6ff}', "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"),
    ('\u{900}', '\u{97f}', "अआइउएकखगघचछजटडतथदधनपफबभमयरलवशसह"),
    (
        '\u{3040}',
        '\u{309f}',
        "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
    ),
    (
        '\u{30a0}',
        '\u{30ff}',
        "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
    ),
    (
        '\u{4e00}',
        '\u{9fff}',
        "一二三人大小中上下山川日月火水木金土天手口目子女生年白雨石田力文本心花米牛羊",
    ),
    (
        '\u{ac00}',
        '\u{d7a3}',
        "가나다라마바사아자차하고노도로모보소오조구누두루무부수우주기니리미비시이지",
    ),
];
pub(super) const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

/// The neighbours that are in use. Unicode sets obsolete and scholarly letters among them, which
/// pupils do not know and many fonts lack.
const LIVING_RANGES: &[(&str, &[RangeInclusive<char>])] = &[
    ("Armenian", &['ա'..='և']),
    ("Georgian", &['ა'..='ჰ']),
    ("Thaana", &['\u{780}'..='\u{797}']),
    ("N'Ko", &['\u{7ca}'..='\u{7e7}']),
    ("Adlam", &['\u{1e922}'..='\u{1e93d}']),
    ("Bengali", &['অ'..='ঋ', 'এ'..='হ', 'ৎ'..='ৎ', '\u{9dc}'..='\u{9df}']),
    ("Gurmukhi", &['ਅ'..='ਹ', '\u{a59}'..='\u{a5e}', 'ੲ'..='ੳ']),
    ("Gujarati", &['અ'..='ઋ', 'ઍ'..='હ']),
    ("Odia", &['ଅ'..='ଋ', 'ଏ'..='ଳ', 'ଶ'..='ହ', '\u{b5c}'..='\u{b5f}', 'ୱ'..='ୱ']),
    ("Tamil", &['ஃ'..='வ', 'ஷ'..='ஹ']),
    ("Telugu", &['అ'..='ఋ', 'ఎ'..='ళ', 'వ'..='హ']),
    ("Kannada", &['ಅ'..='ಋ', 'ಎ'..='ರ', 'ಲ'..='ಹ']),
    ("Malayalam", &['അ'..='ഋ', 'എ'..='ന', 'പ'..='ഹ', 'ൺ'..='ൾ']),
    ("Sinhala", &['අ'..='ඍ', 'එ'..='ඥ', 'ට'..='ෆ']),
    ("Ol Chiki", &['\u{1c5a}'..='\u{1c77}']),
    ("Meetei Mayek", &['\u{abc0}'..='\u{abda}']),
    ("Thai", &['ก'..='ข', 'ค'..='ค', 'ฆ'..='ล', 'ว'..='ฮ', 'ะ'..='า', 'เ'..='ไ']),
    ("Burmese", &['က'..='အ', 'ဣ'..='ဧ', 'ဩ'..='ဪ']),
    ("Khmer", &['ក'..='វ', 'ស'..='អ', 'ឥ'..='ឧ', 'ឩ'..='ឳ']),
    ("Mongolian", &['\u{1820}'..='\u{1842}']),
    ("Bopomofo", &['ㄅ'..='ㄩ']),
    ("Hangul letters", &['\u{1100}'..='\u{1112}', '\u{1161}'..='\u{1175}']),
    ("Yi", &['\u{a000}'..='\u{a48c}']),
    ("Cherokee", &['Ꭰ'..='Ᏼ']),
    ("Ethiopic", &['ሀ'..='ሆ', 'ለ'..='ቆ', 'ቈ'..='ቍ', 'በ'..='ኆ', 'ኈ'..='ኮ', 'ኰ'..='ዎ']),
    ("Ethiopic", &['ዐ'..='ዮ', 'ደ'..='ዷ', 'ጀ'..='ጎ', 'ጐ'..='ጕ', 'ጠ'..='ፆ', 'ፈ'..='ፗ']),
    ("Runic", &['ᚠ'..='ᛪ']),
    ("Ogham", &['ᚁ'..='ᚔ']),
    ("Gothic", &['\u{10330}'..='\u{1034a}']),
];

/// The same for scripts whose letters in use lie scattered.
const LIVING_LETTERS: &[(&str, &str)] = &[
    ("Lao", "ກຂຄງຈຊຍດຕຖທນບປຜຝພຟມຢຣລວສຫອຮະາຽເແໂໃໄໜໝ"),
    ("Tibetan", "ཀཁགངཅཆཇཉཏཐདནཔཕབམཙཚཛཝཞཟའཡརལཤསཧཨ"),
    ("Syriac", "ܐܒܓܕܗܘܙܚܛܝܟܠܡܢܣܥܦܨܩܪܫܬ"),
    ("Tifinagh", "ⴰⴱⴳⴷⴹⴻⴼⴽⵀⵃⵄⵅⵇⵉⵊⵍⵎⵏⵓⵔⵕⵖⵙⵚⵛⵜⵟⵡⵢⵣⵥ"),
    ("Canadian syllabics", "ᐃᐄᐅᐆᐊᐋᐱᐲᐳᐴᐸᐹᑎᑏᑐᑑᑕᑖᑭᑮᑯᑰᑲᑳᒋᒌᒍᒎᒐᒑᒥᒦᒧᒨᒪᒫᓂᓃᓄᓅᓇᓈᓯᓰᓱᓲᓴᓵᔨᔩᔪᔫᔭᔮ"),
];

/// Languages that do without some everyday letters of their script: the name, the letters that give
/// it away, and those that it lacks. The first that fits counts.
const LANGUAGES: [(&str, &str, &str); 6] = [
    ("Belarusian", "ўЎ", "и"),
    ("Uyghur", "ۇۈۋڭ", "ثحذصضطظعه"),
    ("Kurdish", "ڕڵێۆ", "ثذصضطظكي"),
    ("Pashto", "ټځڅډړږښګڼۍ", "ك"),
    ("Urdu", "ٹڈڑںہھے", "كيه"),
    ("Persian", "کیپچژگ", "كي"),
];

/// The letters that a cell of the words brings into the draw.
pub(super) fn around(cell: &str) -> Option<String> {
    let first = fold(cell, false).chars().next().filter(|c| c.is_alphanumeric())?;
    let known = SCRIPTS.iter().find(|&&(from, to, _)| (from..=to).contains(&first));
    Some(known.map_or_else(|| neighbours(first), |&(.., script)| script.to_owned()))
}

/// The letters in the same row of 32 of the Unicode charts.
fn neighbours(letter: char) -> String {
    let row = u32::from(letter) & !31;
    let stands_alone =
        |&c: &char| c.is_alphabetic() && format!("a{c}").graphemes(true).count() == 2;
    (row..row + 32).filter_map(char::from_u32).filter(stands_alone).collect()
}

/// Whether a letter of [`around`] is in use today.
pub(super) fn is_living(letter: char) -> bool {
    let mut ranges = LIVING_RANGES.iter().flat_map(|&(_, ranges)| ranges);
    SCRIPTS.iter().any(|(.., everyday)| everyday.contains(letter))
        || LIVING_LETTERS.iter().any(|(_, living)| living.contains(letter))
        || ranges.any(|range| range.contains(&letter))
}

/// The everyday letters of their script that the language of these texts does not have.
pub(super) fn lacking_in(texts: &[&str]) -> &'static str {
    let holds = |telltales: &str| {
        texts.iter().any(|text| !text.is_ascii() && text.contains(|c| telltales.contains(c)))
    };
    LANGUAGES.iter().find(|(_, telltales, _)| holds(telltales)).map_or("", |&(.., lacking)| lacking)
}
