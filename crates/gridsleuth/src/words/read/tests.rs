use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::words::{LetterGrid, Shape};
use crate::{Budget, Grid, Input, Stopped, Table, Value};

const ROWS: [&str; 5] = ["CATXQ", "ZOWDJ", "KBWOV", "HORSE", "PFYGM"];

/// The sample grid with this between its letters, and this after each row.
fn grid(between: &str, end: &str) -> String {
    let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between) + end;
    ROWS.map(row).concat()
}

#[track_caller]
fn assert_reads(text: &str, title: Option<&str>, words: &[&str]) {
    let puzzle = Puzzle::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(puzzle.grid, LetterGrid::from_rows(ROWS).unwrap(), "{text}");
    assert_eq!(puzzle.words, words, "{text}");
    assert_eq!(puzzle.title.as_deref(), title, "{text}");
}

#[track_caller]
fn assert_fails(text: &str, line: usize, column: usize, message: &str) {
    let error = Puzzle::read(text).expect_err(text);
    assert_eq!(error.location(), Some(crate::Location { line, column }), "{error}");
    assert!(error.message().contains(message), "{error}");
}

#[test]
fn every_list_reads_above_and_below_every_grid() {
    let lists = [
        "HORSE\nCAT\nCOW\n",
        "CAT\nCOW\nHORSE\n",
        "CAT, COW, HORSE\n",
        "Animals:\n**CAT**\n____ COW\nHORSE\n© 2026 A farm\n",
        "CAT COW HORSE\n",
        "Words to find:\n\nCAT\nCOW\nHORSE\n",
        ":Word Bank:\nCAT     COW\nHORSE\n",
        "Words: CAT; COW; HORSE\n",
        "WORD LIST\n1. CAT   2. COW\n3. HORSE\n",
        "1) CAT\n2) COW\n3) HORSE\n",
        "\"Words to find:\",\"\"\n\"CAT\",\"\"\n\"COW\",\"\"\n\"HORSE\",\"\"\n",
        "- CAT\n- COW\n- HORSE\n",
        "CAT,,,,\nCOW,,,,\n\"HORSE\",,,,\n",
    ];
    for between in ["", " ", "\t", ",", "; ", " | "] {
        let grid = grid(between, "\n");
        for (list, gap) in lists.iter().flat_map(|list| [(list, ""), (list, "\n")]) {
            let words = if list.starts_with('H') {
                ["HORSE", "CAT", "COW"]
            } else {
                ["CAT", "COW", "HORSE"]
            };
            assert_reads(&format!("{grid}{gap}{list}"), None, &words);
            assert_reads(&format!("{list}{gap}{grid}"), None, &words);
            assert_reads(
                &format!("On the farm\n{gap}{grid}{gap}{list}"),
                Some("On the farm"),
                &words,
            );
        }
    }
}

#[test]
fn what_frames_a_grid_is_no_part_of_it() {
    for between in ["", " ", ","] {
        let plain = grid(between, "\n");
        let numbered: String =
            (1..).zip(plain.lines()).map(|(n, row)| format!("{n} {row}\n")).collect();
        let ruler = ["1", "2", "3", "4", "5"].join(between);
        for text in [
            format!("5 5\n{plain}"),
            format!("5x5\n\n{plain}"),
            format!("```text\n{plain}```\n"),
            format!("  {ruler}\n{numbered}"),
            format!("+-----+\n{plain}+-----+\n"),
            numbered,
            grid(between, "\r\n\r\n"),
            grid(between, &format!("{between}\n")),
            plain.replace("\nK", "\n\nK"),
        ] {
            assert_reads(&text, None, &[]);
            assert_reads(&format!("{text}\ncat\ncow\n"), None, &["cat", "cow"]);
        }
    }
}

#[test]
fn a_header_tells_rows_from_words_of_the_same_length() {
    assert_reads(&format!("5 5 2\n{}HORSE\nCAT\n", grid("", "\n")), None, &["HORSE", "CAT"]);
    assert_reads(&format!("1\n\n5 5\n{}2\ncow\ncat\n", grid("", "\n")), None, &["cow", "cat"]);
}

#[test]
fn a_list_may_stand_beside_the_grid() {
    let spaced = grid(" ", "\n").replace("Q\n", "Q    cat\n").replace("J\n", "J    sea cow\n");
    assert_reads(&spaced, None, &["cat", "sea cow"]);
    let sheet = grid(",", ",,\n").replace("Q,,", "Q,,cat").replace("J,,", "J,,sea cow");
    assert_reads(&sheet, None, &["cat", "sea cow"]);
}

#[test]
fn a_listed_word_that_is_missing_stays_on_the_list() {
    assert_reads(&format!("cat\nemu\n\n{}", grid("", "\n")), None, &["cat", "emu"]);
    assert_reads(&format!("{}\nzebra\n", grid("", "\n")), None, &["zebra"]);
    assert_reads(
        &format!("{}\ncat\nsea cow\nhorse\n", grid(" ", "\n")),
        None,
        &["cat", "sea cow", "horse"],
    );
}

#[test]
fn a_row_with_a_typo_is_a_located_error() {
    let (packed, spaced) = (grid("", "\n"), grid(" ", "\n"));
    assert_fails(&packed.replace("KBWOV", "KBWO"), 3, 5, "row 3 has 4 letters; expected 5");
    assert_fails(&packed.replace("CATXQ", "CATXQQ"), 1, 6, "row 1 has 6 letters; expected 5");
    assert_fails(&packed.replace("PFYGM\n", "PFY"), 5, 4, "row 5 has 3 letters");
    assert_fails(&packed.replace("KBWOV", "KB WOV"), 3, 1, "looks like a row");
    assert_fails(&packed.replace("KBWOV", "KB\x07OV"), 3, 3, "control character");
    assert_fails(&spaced.replace("K B W", "K BW"), 3, 3, "row 3 has 4 letters; expected 5");
    assert_fails(&spaced.replace("K B W", "K B B W"), 3, 11, "row 3 has 6 letters; expected 5");
    assert_fails(&spaced.replace(" F Y G M\n", ""), 5, 2, "row 5 has 1 letter;");
    assert_fails(&format!("6 5\n{packed}"), 1, 1, "the header says `6 5`");
    assert_fails(&format!("5 99999999999999999999999\n{packed}"), 1, 1, "the header says");
    assert_fails("", 1, 1, "expected a grid of letters");
    assert_fails("no grid in here\n", 1, 1, "expected a grid of letters");
}

#[test]
fn cells_are_grapheme_clusters() {
    for text in ["क्षति\ne\u{301}ß\n", "क्ष ति\ne\u{301} ß\n"] {
        let grid = Puzzle::read(text).unwrap().grid;
        assert_eq!(grid.to_string(), "क्ष ति\ne\u{301} ß\n");
    }
}

#[test]
fn shapes_and_offsets_survive_a_spreadsheet() {
    let puzzle = Puzzle::read(",,,\n,,A,\n,B,Qu,'=\n,,D,\n").unwrap();
    assert_eq!(puzzle.grid.to_string(), ". A .\nB Qu =\n. D .\n");
    assert_eq!(puzzle.notes.len(), 2);
}

#[test]
fn ipuz_is_read_bare_or_wrapped() {
    let json = r##"{"kind": ["http://ipuz.org/wordsearch#1"], "dimensions": {"width": 3, "height": 1},
        "puzzle": [["A", {"value": "B"}, "#"]], "solution": {"AB": {"cells": [[1, 1], [2, 1]]}}}"##;
    for text in [
        json.to_owned(),
        format!("ipuz({json})"),
        format!("```json\n{json}\n```\n"),
        json.replace(": 3", ": \"3.0\""),
    ] {
        let puzzle = Puzzle::read(text).unwrap();
        assert_eq!((&*puzzle.grid.to_string(), puzzle.words), ("A B .\n", vec!["AB".to_owned()]));
    }
    assert_fails(&json.replace("wordsearch", "crossword"), 1, 2, "expected the kind");
    assert_fails(&json.replace(": 3", ": 4"), 1, 44, "do not fit");
    assert_fails(&json.replace("\"A\",", "\"A\""), 2, 25, "not sound JSON");
    assert_fails(&format!("{{\"puzzle\": {}", "[".repeat(9999)), 1, 138, "recursion limit");
}

#[test]
fn without_a_grid_spaces_part_only_a_long_single_line() {
    let read = |text| WordList::read(text, None).unwrap().words;
    assert_eq!(read("ice cream\nNew York\n"), ["ice cream", "New York"]);
    assert_eq!(read("cat dog emu yak\n"), ["cat", "dog", "emu", "yak"]);
    assert_eq!(read("\"Hello, \"\"you\"\"\",3 pigs\n"), ["Hello, \"you\"", "3 pigs"]);
}

#[test]
fn no_lost_or_doubled_character_changes_the_size_in_silence() {
    let mut misread = Vec::new();
    for between in ["", " ", ","] {
        let plain = grid(between, "\n");
        let frames = [
            ("", ""),
            ("Farm life\n\n", "\nCAT\nCOW\n"),
            ("CAT\nCOW\n", ""),
            ("", "CAT\nCOW\n"),
            ("5 5\n", ""),
        ];
        for ((above, below), at) in
            frames.into_iter().flat_map(|frame| (0..plain.len() - 1).map(move |at| (frame, at)))
        {
            for typo in ["", &plain[at..=at].repeat(2), " ", "\n"] {
                let text = format!("{above}{}{typo}{}{below}", &plain[..at], &plain[at + 1..]);
                let Ok(puzzle) = Puzzle::read(&text) else { continue };
                if (puzzle.grid.height(), puzzle.grid.width()) != (5, 5) && puzzle.notes.is_empty()
                {
                    misread.push(text);
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}: {misread:#?}", misread.len());
}

#[test]
fn a_list_of_rows_is_read_as_a_program_prints_it() {
    let cells = ROWS.map(|row| row.chars().collect::<Vec<char>>());
    for text in [
        format!("{ROWS:?}"),
        format!("{cells:?}"),
        format!("{cells:#?}").replace(",\n    ]", "]").replace(",\n]", "]"),
    ] {
        assert_reads(&text, None, &[]);
    }
}

#[test]
fn the_line_for_a_name_is_not_the_title() {
    let text = format!("Name: ______\n\nFarm life\n\n{}Words:\ncat\n", grid(" ", "\n"));
    assert_reads(&text, Some("Farm life"), &["cat"]);
}

#[test]
fn a_table_with_headings_gives_its_first_column_of_words() {
    let read = |text: &str| super::WordList::read(text, None).unwrap();
    for table in [
        "Español;Inglés\nel niño;the boy\nsí, por favor;yes, please\n",
        "Word,Translation,Checked\nel niño,the boy\n,\n\"sí, por favor\",\"yes, please\"\n",
        "Unidad 3\t\t\nNº\tPalabras\tDefinición\n1\tel niño\t\n2\tsí, por favor\tcortesía\n",
    ] {
        let list = read(table);
        assert_eq!(list.words, ["el niño", "sí, por favor"]);
        assert!(list.notes[0].starts_with("the column"), "{list:?}");
    }
    assert_eq!(read("english, french\ngerman, dutch\n").words.len(), 4);
    assert_eq!(read("english, french\n").words.len(), 2);
}

#[test]
fn a_column_is_chosen_by_heading_number_or_letter() {
    let table = "Unit 3\nWord,Meaning\ncat,\"say \"\"hi\"\", puss\"\n\nWord,Meaning\ndog,hound\n";
    for column in ["meaning", "2", "B"] {
        let list = WordList::read_column(table, column).unwrap();
        assert_eq!(list.words, ["say \"hi\", puss", "hound"]);
        assert!(list.notes.is_empty(), "{list:?}");
    }
    for column in ["Clue", "0", "3", ""] {
        assert!(WordList::read_column(table, column).is_err());
    }
    assert!(WordList::read_column("", "1").is_err());
}

#[test]
fn an_unknown_heading_is_not_a_word_in_silence() {
    let notes = |text| WordList::read(text, None).unwrap().notes.concat();
    let table = "Animal;Sonido\ngato;miau\nperro;guau\n";
    assert!(notes(table).starts_with("2 columns are read"));
    assert!(notes("Animales\ngato\nperro\n").starts_with("`Animales` is read as a word"));
    assert!(WordList::read_column(table, "2").unwrap().notes[0].starts_with("`Sonido`"));
    assert_eq!(notes("Gato\nPerro\nVaca\n"), "");
}

#[test]
fn a_list_may_end_as_a_sentence_does() {
    let read = |text, grid| WordList::read(text, grid).unwrap().words;
    assert_eq!(read("cat, cow and horse", None), ["cat", "cow", "horse"]);
    assert_eq!(read("cat, cow, and horse", None), ["cat", "cow", "horse"]);
    assert_eq!(read("pie, \"fish and chips\"", None), ["pie", "fish and chips"]);
    assert_eq!(read("pie\nfish and chips", None), ["pie", "fish and chips"]);
    let grid = LetterGrid::from_rows(["FISHANDCHIPS"]).unwrap();
    assert_eq!(read("pie, fish and chips", Some(&grid)), ["pie", "fish and chips"]);
}

#[test]
fn headings_may_be_plural_bare_of_accents_or_several_words() {
    for headings in [
        "Palabras,Traducciones",
        "Verbo,Traduccion",
        "Palabra en español,Traducción al inglés",
        "Spanish word,English translation",
    ] {
        let list = WordList::read(format!("{headings}\ngato,cat\nperro,dog"), None).unwrap();
        assert_eq!(list.words, ["gato", "perro"], "{headings}");
    }
    let turned = "English translation,Español\ncat,gato";
    assert_eq!(WordList::read(turned, None).unwrap().words, ["gato"]);
    assert_eq!(WordList::read_column(turned, "espanol").unwrap().words, ["gato"]);
}

#[test]
fn a_line_break_in_a_quoted_cell_starts_no_row() {
    let table = "Palabra,Traducción\r\ngato,\"cat\nkitten\"\r\n\"oso\npanda\",panda\r\n";
    assert_eq!(WordList::read(table, None).unwrap().words, ["gato", "oso panda"]);
    assert_eq!(WordList::read_column(table, "B").unwrap().words, ["cat kitten", "panda"]);
    let list = WordList::read("cat\n\"polar\nbear\"\ndog", None).unwrap();
    assert_eq!(list.words, ["cat", "polar bear", "dog"]);
    assert_eq!(WordList::read("\"cat\ndog\n\"owl\"", None).unwrap().words.len(), 3);
}

#[test]
fn quotes_keep_a_cell_whole_wherever_they_stand() {
    let column = |text, name| WordList::read_column(text, name).unwrap().words;
    assert_eq!(column("Word\n\"yes; no\"\ncat", "Word"), ["yes; no", "cat"]);
    assert_eq!(column("a, b\ncat, \"yes, please\"", "2"), ["b", "yes, please"]);
    assert_eq!(column("\"Hi\" there,x\n12\" ruler,y", "1"), ["\"Hi\" there", "12\" ruler"]);
    assert_eq!(column("Home,Away\n\"cat,gato\ndog,perro", "Away"), ["gato", "perro"]);
}

#[test]
fn numbers_that_could_be_content_are_not_dropped_in_silence() {
    let notes = |text| WordList::read(text, None).unwrap().notes.len();
    assert_eq!((notes("101 dalmatians\n102 minutes"), notes("1. cat\n2. dog")), (1, 0));
    for between in ["", " "] {
        let ruled = format!("{}\n{}", ["1", "2", "3", "4", "5"].join(between), grid(between, "\n"));
        assert!(Puzzle::read(ruled).unwrap().notes[0].contains("rulers"));
    }
}

#[test]
fn bullets_and_dashes_in_a_grid_are_gaps() {
    for gap in ["•", "-", "·", "_"] {
        for between in ["", " ", ","] {
            let rows = ["..C.", "..O.", "....", "HEWS"].map(|row| {
                Vec::from_iter(row.split("").filter(|it| !it.is_empty()))
                    .join(between)
                    .replace('.', gap)
            });
            let puzzle = Puzzle::read(rows.join("\n") + "\n\n• hew\n").unwrap();
            assert_eq!(puzzle.grid.to_string(), ". . C .\n. . O .\n. . . .\nH E W S\n", "{rows:?}");
            assert_eq!(puzzle.words, ["hew"]);
        }
    }
}

#[test]
fn a_header_may_have_a_number_on_each_line_and_the_words_before_the_grid() {
    let rows = grid("", "\n");
    assert_reads(&format!("5\n5\n2\nCAT\nHORSE\n{rows}"), None, &["CAT", "HORSE"]);
    assert_reads(&format!("5 5 2\ncat\ncow\n{rows}"), None, &["cat", "cow"]);
    assert_reads(&format!("5\n5\n2\n{rows}HORSE\nCAT\n"), None, &["HORSE", "CAT"]);
}

#[test]
fn ipuz_has_its_own_marks_for_gaps_and_html_in_its_texts() {
    let read = |fields: &str| {
        Puzzle::read(format!(r##"{{{fields} "puzzle": [["0", 0, "#", "?", 7]]}}"##)).unwrap()
    };
    assert_eq!(read("").grid.to_string(), ". . . ? 7\n");
    assert_eq!(read(r#""empty": "?", "block": 7,"#).grid.to_string(), "0 0 # . .\n");
    let puzzle = read(r#""title": "<i>Caf&eacute;</i> 1 < 2 &lt;b&gt;", "intro": "Up<br/>down","#);
    assert_eq!(puzzle.title.unwrap(), "Café 1 < 2 <b>");
    assert_eq!(puzzle.instructions.unwrap(), "Up down");
}

#[test]
fn ipuz_of_the_first_release_keeps_its_zeros_and_its_plain_title() {
    let json = r#"{"origin": "gridsleuth", "title": "<b> &amp;", "puzzle": [["0", "7"]]}"#;
    let puzzle = Puzzle::read(json).unwrap();
    assert_eq!((&*puzzle.grid.to_string(), &*puzzle.title.unwrap()), ("0 7\n", "<b> &amp;"));
}

#[test]
fn a_column_of_figures_is_no_column_of_words() {
    for table in [
        "Animal,Legs\ncat,4\nhen,2",
        "No.;Animal\n1;cat\n2;hen",
        "cat,4\nhen,2",
        "Word,Legs\ncat,4\nhen,2\nTotal,6",
    ] {
        let list = WordList::read(table, None).unwrap();
        assert!(list.words == ["cat", "hen"] && list.notes.len() == 1, "{list:?}");
    }
    assert_eq!(WordList::read("123,456\n789,246", None).unwrap().words.len(), 4);
}

#[test]
fn a_table_is_a_list_or_a_mask() {
    let mut table = Table::default();
    table.push_row([Value::Text("Words: a, b"), Value::Empty, Value::Number(2.5)]);
    table.push_row([Value::Text("polar\r\nbear"), Value::Bool(false), Value::Number(0.0)]);
    let list = WordList::read_input(Input::table(&table), Entries::Lines, &Budget::unlimited());
    assert_eq!(list.unwrap().words, ["Words: a, b", "2.5", "polar bear", "FALSE", "0"]);
    let inside = Grid::from_vec(2, 3, vec![true, false, true, true, false, false]);
    assert_eq!(Shape::read_mask_input(Input::table(&table)), Ok(Shape::Mask(inside)));
}

#[test]
fn a_stop_at_any_poll_gives_no_other_reading() {
    let text = format!("CAT\nCOW\n{}HORSE\n", grid("", "\n"));
    for stop_at in 0.. {
        let polls = Arc::new(AtomicUsize::new(0));
        let count = Arc::clone(&polls);
        let budget =
            Budget::unlimited().stop_when(move || count.fetch_add(1, Ordering::Relaxed) == stop_at);
        let outcome = Puzzle::read_input(Input::text(&text), &budget);
        if polls.load(Ordering::Relaxed) <= stop_at {
            assert!(stop_at > 2, "the searches for evidence do not poll");
            return assert_eq!(outcome, Puzzle::read(&text));
        }
        assert_eq!(outcome.unwrap_err().stopped(), Some(Stopped::Cancelled));
    }
}
