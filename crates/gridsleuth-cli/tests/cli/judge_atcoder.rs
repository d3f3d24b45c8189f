use crate::run::{Run, gridsleuth};

const INPUT: &str = "5 6\nabcdeq\nfghkij\nklumno\npnqrst\nsuvwxy\n";
const OUTPUT: &str = "5 1\n4 2\n3 3\n2 4\n1 5\n";

fn judge(input: &str) -> Run {
    gridsleuth(&["judge", "atcoder"], input)
}

fn validate(input: &str) -> Run {
    gridsleuth(&["judge", "atcoder", "--validate"], input)
}

#[test]
fn pasted_forms_give_the_same_bytes() {
    let numbered: String =
        (1..).zip(INPUT.lines()).map(|(n, line)| format!("  {n}. {line}\n")).collect();
    for input in [
        INPUT,
        &INPUT.replace('\n', " "),
        &INPUT.replace('\n', "\r\n"),
        &INPUT.to_uppercase(),
        &numbered,
    ] {
        let run = judge(input);
        assert_eq!((&*run.stdout, &*run.stderr, run.status), (OUTPUT, "", 0), "{input}");
    }
}

#[test]
fn of_several_the_editorials_first_is_printed() {
    let run = judge("1 9\nekunsnuke\n");
    assert_eq!((&*run.stdout, run.status), ("1 5\n1 4\n1 3\n1 2\n1 1\n", 0));
    assert!(run.stderr.contains("more than once"));
}

#[test]
fn a_grid_without_the_word_prints_nothing() {
    let run = judge(&INPUT.replace("kij", "xij"));
    assert_eq!((&*run.stdout, run.status), ("", 1));
}

#[test]
fn bad_input_is_located() {
    for (input, place) in [
        ("", "line 1, column 1"),
        ("5\n", "line 1, column 2"),
        ("5 99999999999999999999999\n", "line 1, column 3"),
        (&INPUT[..25], "line 4, column 7"),
        (&INPUT.replace("klumno", "klumn"), "line 4, column 6"),
        (&INPUT.replace("klumno", "kl?mno"), "line 4, column 3"),
        (&INPUT.replace("5 6", "4 6"), "line 6, column 1"),
    ] {
        let run = judge(input);
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(place), "{run:?}");
    }
}

#[test]
fn validation_names_the_broken_rule() {
    let run = validate(INPUT);
    assert_eq!((&*run.stdout, run.status), ("", 0));
    for (input, rule) in [
        (INPUT.trim_end(), "line end"),
        (&INPUT.to_uppercase(), "a to z"),
        ("1 5\nsnuke\n", "from 5 to 100"),
        (&INPUT.replace("kij", "xij"), "not in the grid"),
        (&INPUT.replace("suvwxy", "snukey"), "more than once"),
    ] {
        let run = validate(input);
        assert!(run.status == 1 && run.stderr.contains(rule), "{run:?}");
    }
}
