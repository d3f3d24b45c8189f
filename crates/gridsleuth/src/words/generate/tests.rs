use std::collections::HashSet;

use super::*;
use crate::words::{Blocklist, find};

const ANIMALS: [&str; 12] = [
    "badger", "otter", "weasel", "heron", "salmon", "beetle", "falcon", "rabbit", "lizard",
    "spider", "toad", "wren",
];

fn sized(height: usize, width: usize) -> Settings {
    Settings { height: Some(height), width: Some(width), ..Settings::default() }
}

fn make(words: &[&str], settings: Settings, seed: u64) -> Result<Sheet, GenerateError> {
    Generator::new(words, settings)?.sheet(seed, 0, &Budget::unlimited())
}

fn cells(sheet: &Sheet, found: Match) -> HashSet<Cell> {
    found.cells(&sheet.grid).collect()
}

/// The promises of a sheet, checked without `check`.
#[track_caller]
fn assert_sound(sheet: &Sheet, blocklist: &Blocklist) {
    let places: Vec<HashSet<Cell>> =
        sheet.placements.iter().map(|&place| cells(sheet, place)).collect();
    let mut placed: Vec<usize> = sheet.placements.iter().map(|place| place.word).collect();
    placed.sort_unstable();
    assert!(placed.into_iter().eq(0..sheet.words.len()));
    let found = find(&sheet.grid, &sheet.words);
    for (place, own) in sheet.placements.iter().zip(&places) {
        assert!(found.iter().any(|&found| found.word == place.word && cells(sheet, found) == *own));
        assert_eq!(places.iter().filter(|other| own.intersection(other).count() > 1).count(), 1);
    }
    for found in found.into_iter().chain(find(&sheet.grid, blocklist.words())) {
        assert!(
            places.iter().any(|place| cells(sheet, found).is_subset(place)),
            "{found:?} {sheet:?}"
        );
    }
}

#[test]
fn random_lists_of_few_letters_give_sound_sheets() {
    for seed in 0..60 {
        let mut random = Random::new(seed, 1);
        let word =
            |_| (0..3 + random.below(4)).map(|_| b"aistex"[random.below(6)] as char).collect();
        let words: Vec<String> = (0..8).map(word).collect();
        let settings = Settings {
            level: [Level::Easy, Level::Medium, Level::Hard, Level::Expert][seed as usize % 4],
            shape: if seed % 3 == 0 { Shape::Heart } else { Shape::Rectangle },
            ..sized(11, 9 + seed as usize % 30)
        };
        let sheet = Generator::new(&words, settings).unwrap().sheet(seed, 0, &Budget::unlimited());
        assert_sound(&sheet.unwrap(), &Blocklist::rude());
    }
}

#[test]
fn awkward_entries_each_get_a_place() {
    let words = [
        "ice cream",
        "o'clock",
        "Straße",
        "rain",
        "rainbow",
        "level",
        "stop",
        "pots",
        "aa",
        "aaa",
        "ήλιος",
        "שלום",
        "नमस्ते",
        "C++",
    ];
    for lower_case in [false, true] {
        let sheet = make(&words, Settings { lower_case, ..Settings::default() }, 1).unwrap();
        assert_sound(&sheet, &Blocklist::rude());
        assert_eq!(sheet.words, words);
        assert_eq!(sheet.grid.to_string().contains('ß'), lower_case);
    }
}

#[test]
fn a_seed_always_gives_the_same_sheet() {
    let sheet = make(&ANIMALS[..5], sized(7, 8), 42).unwrap();
    let rows = ["LHTETODR", "SEEEAAWW", "NRBADGER", "NORAWEAE", "ANOMLAST", "AEETSTET", "EOOAWRLO"];
    assert_eq!(sheet.grid, LetterGrid::from_rows(rows).unwrap());
}

#[test]
fn directions_are_used_evenly() {
    let mut words_running = [0; 8];
    for seed in 0..40 {
        let sheet = make(&ANIMALS, sized(12, 12), seed).unwrap();
        let used: HashSet<Direction> =
            sheet.placements.iter().map(|place| place.direction).collect();
        assert!(used.len() >= 7);
        sheet.placements.iter().for_each(|place| words_running[place.direction as usize] += 1);
    }
    assert!(words_running.iter().all(|count| (50..=70).contains(count)), "{words_running:?}");
}

#[test]
fn easy_words_read_the_way_of_their_script_and_never_cross() {
    let words = ["otter", "heron", "trout", "שלום", "ספר", "מים"];
    for seed in 0..10 {
        let sheet =
            make(&words, Settings { level: Level::Easy, ..Settings::default() }, seed).unwrap();
        let mut taken = HashSet::new();
        for place in &sheet.placements {
            let across = if place.word < 3 { Direction::E } else { Direction::W };
            assert!([across, Direction::S].contains(&place.direction));
            assert!(place.cells(&sheet.grid).all(|cell| taken.insert(cell)));
        }
    }
}

#[test]
fn expert_filler_holds_false_starts() {
    let starts: Vec<&str> = ANIMALS.iter().map(|word| &word[..word.len() - 1]).collect();
    let count = |level| {
        find(&make(&ANIMALS, Settings { level, ..sized(15, 15) }, 3).unwrap().grid, &starts).len()
    };
    assert!(count(Level::Expert) >= count(Level::Hard) + 8);
}

#[test]
fn filler_keeps_to_the_script_and_widens_only_if_it_must() {
    let letters_of = |words: &[&str]| -> HashSet<char> {
        make(words, sized(20, 20), 1)
            .unwrap()
            .grid
            .to_string()
            .chars()
            .filter(|c| !c.is_whitespace())
            .collect()
    };
    assert_eq!(letters_of(&ANIMALS), ANIMALS.concat().to_uppercase().chars().collect());
    let greek = letters_of(&["ναι", "οχι"]);
    assert!(greek.len() > 20 && greek.iter().all(|c| ('Α'..='Ω').contains(c)));
}

#[test]
fn the_first_unused_cells_spell_the_message() {
    let settings = Settings { message: Some("Class dismissed!".into()), ..Settings::default() };
    let sheet = make(&ANIMALS, settings, 5).unwrap();
    assert_sound(&sheet, &Blocklist::rude());
    let used: HashSet<Cell> =
        sheet.placements.iter().flat_map(|&place| cells(&sheet, place)).collect();
    let all = crate::Grid::filled(sheet.grid.height(), sheet.grid.width(), ()).cells();
    let unused: String = all
        .filter(|cell| !used.contains(cell))
        .filter_map(|cell| sheet.grid.letter(cell))
        .collect();
    assert!(unused.starts_with("CLASSDISMISSED"), "{unused}");
    assert_eq!(sheet.message.len(), 14);
}

#[test]
fn picking_accounts_for_every_word() {
    let settings = Settings { pick: Some(4), secret: vec!["yeti".into()], ..Settings::default() };
    let generator = Generator::new(&ANIMALS, settings).unwrap();
    let [one, other] = [0, 1].map(|index| generator.sheet(9, index, &Budget::unlimited()).unwrap());
    assert_eq!((one.listed, &*one.words[4], one.left_out.len()), (4, "yeti", 8));
    assert_ne!(one.words, other.words);
}

#[test]
fn a_misfit_names_its_words_and_a_size_that_does_fit() {
    for (size, reason) in [((5, 5), "long enough for \"badger\""), ((6, 6), "no place was found")] {
        let Err(GenerateError::DoesNotFit(misfit)) = make(&ANIMALS, sized(size.0, size.1), 2)
        else {
            panic!("twelve animals cannot fit {size:?}");
        };
        assert!(misfit.to_string().contains(reason), "{misfit}");
        let (height, width) = misfit.would_fit.unwrap();
        assert!(height <= 9 && make(&ANIMALS, sized(height, width), 2).is_ok());
    }
}

#[test]
fn duplicates_merge_and_single_letters_are_refused() {
    let generator = Generator::new(&["ice cream", "Ice-Cream"], Settings::default()).unwrap();
    assert_eq!(generator.merged(), [("Ice-Cream".to_owned(), "ice cream".to_owned())]);
    let refused = GenerateError::TooShort(vec!["a".into(), "I.".into(), "?!".into()]);
    assert_eq!(make(&["a", "be", "I.", "?!"], Settings::default(), 0), Err(refused));
}

#[test]
fn a_mask_is_read_packed_spaced_or_from_a_spreadsheet() {
    let masks = [
        ".##.\n####\n#..#\n",
        "\r\n. # # .\r\n# # # #\r\n# . . #\r\n\r\n",
        ",x,x,\nx,x,x,x\nx,,,x",
        " **\n****\n*  *",
    ];
    for mask in masks {
        let shape = Shape::read_mask(mask).unwrap();
        let sheet = make(&["wren"], Settings { shape, ..Settings::default() }, 0).unwrap();
        let outline = sheet.grid.to_string().replace(char::is_alphabetic, "#");
        assert_eq!(outline, ". # # .\n# # # #\n# . . #\n");
    }
}

/// The cells of each word, in the order of the list.
fn as_written(words: &[&str], settings: Settings) -> Vec<String> {
    let mut sheet = make(words, settings, 1).unwrap();
    sheet.placements.sort_by_key(|place| place.word);
    let letters = |place: &Match| place.cells(&sheet.grid).filter_map(|at| sheet.grid.letter(at));
    sheet.placements.iter().map(|place| letters(place).collect()).collect()
}

#[test]
fn turkish_is_written_with_both_kinds_of_i() {
    let (words, plain) = (["kır", "kir", "İzmir", "Irmak"], Settings::default);
    assert_eq!(as_written(&words, plain()), ["KIR", "KİR", "İZMİR", "IRMAK"]);
    assert_eq!(as_written(&words, plain().lower_case(true)), ["kır", "kir", "izmir", "ırmak"]);
    assert_eq!(as_written(&words, plain().ignore_accents(true)), ["KIR", "IZMIR", "IRMAK"]);
    let kept = plain().ignore_accents(true).keep_letters("ı");
    assert_eq!(as_written(&words, kept), ["KIR", "KİR", "İZMİR", "IRMAK"]);
}

#[test]
fn turkish_sheets_and_those_with_a_turkish_name_read_back() {
    let lists = [["kır", "kir", "İzmir", "Irmak"], ["İzmir", "Warsaw", "Italy", "Paris"]];
    for (words, seed) in lists.iter().flat_map(|words| (0..20).map(move |seed| (words, seed))) {
        let sheet = make(words, sized(9, 9).lower_case(seed % 2 == 0), seed).unwrap();
        assert_eq!(find(&sheet.grid, words), sheet.placements);
    }
}

#[test]
fn a_kept_letter_keeps_words_apart() {
    let settings = Settings::default().ignore_accents(true).keep_letters("ñ");
    assert_eq!(as_written(&["pena", "peña", "papá", "papa"], settings), ["PENA", "PEÑA", "PAPA"]);
}

#[test]
fn hebrew_has_no_final_forms_and_georgian_no_capitals() {
    assert_eq!(as_written(&["שלום", "ארץ"], Settings::default()), ["שלומ", "ארצ"]);
    assert_eq!(as_written(&["კატა", "ᲫᲐᲦᲚᲘ"], Settings::default()), ["კატა", "ძაღლი"]);
}

#[test]
fn filler_comes_from_the_living_alphabet() {
    for (words, alphabet) in [
        ("კატა ძაღლი", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"),
        ("կատու շուն", "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ"),
        ("kır kedi", "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"),
        ("ət əl", "ABCÇDEƏFGĞHXIİJKQLMNOÖPRSŞTUÜVYZ"),
        ("воўк кот", "АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ"),
        ("کتاب سیب", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"),
        ("ہاتھی بچے", "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنوہھیے"),
        ("שלום ארץ", "אבגדהוזחטיכלמנסעפצקרשת"),
        ("ⲛⲟⲩⲧⲉ ⲣⲏ", "ⲚⲞⲨⲦⲈⲢⲎ"),
    ] {
        let sheet = make(&words.split(' ').collect::<Vec<_>>(), sized(20, 20), 1).unwrap();
        let used: HashSet<&str> = sheet.grid.rows().flatten().flatten().collect();
        assert!(used.iter().all(|letter| alphabet.contains(letter)), "{used:?}");
        assert!(2 * used.len() > alphabet.chars().count(), "{used:?}");
    }
}

fn size_of(sheet: &Sheet) -> (usize, usize) {
    (sheet.grid.height(), sheet.grid.width())
}

#[test]
fn a_fill_gives_the_nearest_size() {
    let size = |settings| size_of(&make(&ANIMALS, settings, 1).unwrap());
    let half = || Settings::default().fill(50);
    // The 66 letters are 55% of 11×11 and 46% of 12×12, and 39% of 13×13 and 34% of 14×14.
    assert_eq!(size(half()), (12, 12));
    assert_eq!(size(half().fill(38)), (13, 13));
    assert_eq!(size(half().width(19)), (7, 19));
    assert_eq!(size(half().height(6)), (6, 22));
    // Six words have 33 letters on average, and the extras bring that to 50.
    assert_eq!(size(half().pick(6)), (8, 8));
    assert_eq!(size(half().pick(6).secret(["unicorn"]).message("Well done, Jo!")), (10, 10));
}

#[test]
fn a_fill_counts_the_cells_of_the_shape() {
    for shape in Shape::ALL {
        let sheet = make(&ANIMALS, Settings::default().fill(30).shape(shape.clone()), 1).unwrap();
        let cells = sheet.grid.rows().flatten().flatten().count();
        let percent = 100 * ANIMALS.concat().len() / cells;
        assert!((27..=33).contains(&percent), "{shape:?} is {percent}% full");
    }
}

#[test]
fn a_fill_leaves_room_for_the_longest_word_of_the_pool() {
    let pool = [&ANIMALS[..], &["hippopotamus"]].concat();
    let sheet = make(&pool, Settings::default().fill(50).pick(2), 1).unwrap();
    assert!(sheet.left_out.contains(&"hippopotamus".to_owned()));
    assert_eq!(size_of(&sheet), (12, 12));
    // A small ß takes one cell, so the second word is the longer.
    let small = Settings::default().fill(100).pick(1).lower_case(true);
    assert_eq!(size_of(&make(&["maßstoß", "libellen"], small, 1).unwrap()), (8, 8));
}

#[test]
fn any_fill_gives_sound_sheets_of_one_size_for_every_seed() {
    for case in 0..48 {
        let mut random = Random::new(case, 2);
        let word =
            |_| (0..4 + random.below(7)).map(|_| b"aeionrstlm"[random.below(10)] as char).collect();
        let words: Vec<String> = (0..12).map(word).collect();
        let settings = Settings::default()
            .fill(if case % 5 == 0 { 100 } else { 20 + random.below(70) })
            .level(Level::ALL[case as usize % 4])
            .shape(Shape::ALL[case as usize / 4 % 6].clone())
            .pick((case < 24).then(|| 1 + random.below(12)))
            .width((case % 7 == 0).then_some(14));
        let sizes = [(1, 0), (2, 5), (case, 29)].map(|(seed, index)| {
            let generator = Generator::new(&words, settings.clone()).unwrap();
            let sheet = generator.sheet(seed, index, &Budget::unlimited()).unwrap();
            assert_sound(&sheet, &Blocklist::rude());
            size_of(&sheet)
        });
        assert_eq!(sizes, [sizes[0]; 3], "case {case}");
    }
}

#[test]
fn a_fill_needs_a_percentage_and_a_side_to_choose() {
    let mask = Shape::read_mask("########\n########").unwrap();
    for (settings, reason) in [
        (Settings::default().fill(0), "from 1 to 100"),
        (Settings::default().fill(101), "from 1 to 100"),
        (sized(9, 9).fill(50), "a width or a height"),
        (Settings::default().shape(mask).fill(50), "a mask"),
    ] {
        let refusal = Generator::new(&ANIMALS, settings).unwrap_err();
        assert!(matches!(&refusal, GenerateError::Settings(text) if text.contains(reason)));
    }
    let endless = Settings::default().fill(1).width(2);
    assert_eq!(make(&ANIMALS, endless, 1), Err(GenerateError::TooLarge));
}
