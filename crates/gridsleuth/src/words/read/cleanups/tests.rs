use crate::words::{Entries, LetterGrid, Puzzle, WordList};
use crate::{Budget, Input};

/// `words` has a slash between the entries, and some note must have `noted` in it.
#[track_caller]
fn assert_reads(text: &str, words: &str, noted: &str) {
    for text in [text.to_owned(), text.replace('\n', " \r\n") + "\r\n"] {
        let list = WordList::read(&text, None).unwrap();
        assert_eq!(list.words.join("/"), words, "{text}");
        assert!(list.notes.concat().contains(noted), "{text}\n{:?}", list.notes);
    }
}

#[test]
fn titles_go() {
    for title in [
        "Week 9",
        "Spelling test",
        "Mrs Lee, 3rd grade",
        "Semana 4 - Los animales",
        "Week 6: Frogs and Newts",
        "Topic: Ponds",
        "Pond life\n",
        "PONDS\n-----",
        "Pond life\nWords:",
        "Long a, Long e\n",
        "Down by the Pond",
        "Word Search\nby Mrs Lee\n",
        "Learn these for Friday.",
        "Name: ______   Date: ______",
        "Find the animals",
    ] {
        for list in ["frog\nnewt\nreed", "frog, newt, reed", "1. frog\n2. newt\n3. reed"] {
            assert_reads(
                &format!("{title}\n{list}"),
                "frog/newt/reed",
                &format!("`{}", &title[..5]),
            );
        }
    }
}

#[test]
fn the_names_of_sections_go() {
    for text in [
        "Week 1\ncat\ndog\nWeek 2\nrun\nhop",
        "cat\ndog\n-\nSet B (harder ones)\nrun\nhop",
        "cat\ndog\nChallenge Words\nrun\nhop",
        "Nouns\n1. cat\n2. dog\nVerbs\n1. run\n2. hop",
        "NOUNS\ncat\ndog\n\nVERBS\nrun\nhop",
        "Nouns:\ncat\ndog\nVerbs:\nrun\nhop",
        "cat\nThe cat sat on the mat.\ndog\nrun\nhop",
    ] {
        assert_reads(text, "cat/dog/run/hop", "not read as");
    }
}

#[test]
fn labels_go() {
    for text in [
        "Nouns: cat, dog\nVerbs: run, hop.",
        "cat, dog, run\nBonus: hop",
        "Week 1,cat,dog\nWeek 2,run,hop",
        "Mixed: cat dog run hop",
        "Spelling Words:1. cat\n2. dog\n3. run\n4. hop",
        "Week of May 7: Short vowels\nSpelling words (a, o, u): cat, dog\nWe also learn these new words: run, hop",
    ] {
        assert_reads(text, "cat/dog/run/hop", "label");
    }
}

#[test]
fn definitions_go() {
    for joint in [" — ", "—", " - ", ": ", " = ", "\t", ",", " (n.) "] {
        for (one, two) in [("", ""), ("1. ", "2. "), ("• ", "• ")] {
            let text =
                format!("{one}owl{joint}a night bird\n{two}red fox{joint}a wild dog, and sly");
            assert_reads(&text, "owl/red fox", "definitions");
        }
    }
    assert_reads(
        "cat\ndog\nhen\nowl - it hunts at night\nfox - it has a den",
        "cat/dog/hen/owl/fox",
        "definitions",
    );
    assert_reads("cat = gato, dog = perro", "cat/dog", "definitions");
    assert_reads("owl - a bird\n  of the night\nfox - a dog", "owl/fox", "`of the night`");
}

#[test]
fn marks_beside_the_entries_go() {
    assert_reads("said*\nwere\ncome\n* = tricky word", "said/were/come", "`said*`");
    assert_reads("go - went - gone", "go/went/gone", "dashes");
    assert_reads("Red\n1 said\n2 were\n3 come\n4 go", "said/were/come/go", "numbers");
    for text in [
        "a) red\nb) tan\nc) blue",
        "1 - red\n2 - tan\n3 - blue",
        "● red\n● tan\n● blue",
        "red ____\ntan ____\nblue ____",
    ] {
        assert_eq!(WordList::read(text, None).unwrap().words, ["red", "tan", "blue"]);
    }
}

#[test]
fn entries_that_look_like_something_else_stay() {
    for text in [
        "Star Wars: A New Hope\nJaws\nToy Story 2\nUp",
        "Year 1\nYear 2\nYear 3",
        "Apollo 11\nGemini 4",
        "Mr.\nMrs.\nDr.",
        "Name\nDate\nClass",
        "-ing\n-ed\nx-ray",
        "Santa Claus\nelf\nsnow",
        "Monday\nMay Day\n\nspring\nsummer",
        "A*\nC++\nCatch 22.",
    ] {
        let lines = Vec::from_iter(text.lines().filter(|line| !line.is_empty()));
        assert_eq!(WordList::read(text, None).unwrap().words, lines);
    }
    assert_reads("Mon., Tue., Wed.\nword", "Mon./Tue./Wed./word", "");
    assert_reads("101 dalmatians\n102 minutes", "101 dalmatians/102 minutes", "numbers");
    assert_reads("find the lady\nsnap", "find the lady/snap", "is read as a word");
    assert_reads("word\nwork\nworm", "word/work/worm", "is read as a word");
    assert_reads("word\ncat\ndog", "cat/dog", "is not read as a word");
    assert_reads("a b c d\ne f g h", "a b c d/e f g h", "each line is read as one entry");
}

#[test]
fn quotes_and_the_grid_overrule_a_guess() {
    assert_eq!(
        WordList::read("\"Week 9\"\ncat\ndog", None).unwrap().words,
        ["Week 9", "cat", "dog"]
    );
    let grid = LetterGrid::from_rows(["WEEK9GOWENTGONECAT"]).unwrap();
    let list = WordList::read("Week 9\ngo - went - gone\ncat", Some(&grid)).unwrap();
    assert_eq!(list.words, ["Week 9", "go - went - gone", "cat"]);
}

#[test]
fn as_typed_nothing_is_guessed() {
    let (lines, budget) = (["Week 9", "1. cat, dog", "owl: a bird"], Budget::unlimited());
    let text = lines.join("\n");
    let list = WordList::read_input(Input::text(&text), Entries::AsTyped, &budget).unwrap();
    assert!(list.words == lines && list.notes.is_empty(), "{list:?}");
    let text = format!("C A T\nD O G\n\nWords:\n{text}");
    assert_eq!(Puzzle::read_as_typed(Input::text(&text), &budget).unwrap().words, lines);
}
