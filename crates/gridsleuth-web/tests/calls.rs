//! The calls, on more inputs than a browser has time for.

use std::collections::HashSet;

use gridsleuth::mines::Rules;
use serde_json::{Value, json};

fn call(name: &str, input: Value) -> Value {
    let output = gridsleuth_web::answer(name, &input.to_string(), &[]);
    serde_json::from_str(&output.unwrap_or_else(|failure| panic!("{input}: {failure:?}"))).unwrap()
}

fn board(text: &str) -> Value {
    let mut board = call("blank_board", json!({"width": "1", "height": "1", "mines": ""}));
    (board["text"], board["format"]) = (json!(text), json!(""));
    board
}

fn view(board: &Value) -> Value {
    call("view", json!({"board": board, "depth": "tiles"}))
}

fn names(view: &Value) -> Vec<String> {
    let name = |look: &Value| view["looks"][look.as_u64().unwrap() as usize]["name"].as_str();
    view["cells"].as_array().unwrap().iter().map(|look| name(look).unwrap().to_owned()).collect()
}

/// An edit rewrites the text, in which rows of digits can pass for a header or a ruler.
#[test]
fn an_edit_changes_its_cell_and_nothing_else() {
    let contents = [
        (json!({"clue": 0}), "0"),
        (json!({"clue": 1}), "1"),
        (json!({"clue": 2}), "2"),
        (json!({"clue": 3}), "3"),
        (json!("hidden"), "hidden"),
        (json!("mine"), "mine"),
    ];
    let link = "https://puzz.link/p?mines/4/3/001g00110000";
    let texts =
        ["?", "???", "?\n?\n?", "??\n??", "2 2\n1\n??\n??", "4x3:0,0,m66b", "3x3:4c9d", link];
    let mut random = 1_usize;
    for text in texts {
        let mut board = board(text);
        let first = view(&board);
        let (mut expected, width) = (names(&first), first["width"].as_u64().unwrap() as usize);
        for _ in 0..300 {
            random = random * 75 % 65537;
            let (place, (to, name)) = (random % expected.len(), &contents[random / 99 % 6]);
            let cell = [place / width, place % width];
            board = call("edit", json!({"board": board, "cell": cell, "to": to}));
            expected[place] = (*name).to_owned();
            let now = view(&board);
            assert_eq!(names(&now), expected, "{board}");
            assert!(["width", "total", "highest_clue"].iter().all(|&key| now[key] == first[key]));
        }
    }
}

#[test]
fn hints_alone_win_a_game() {
    for (seed, difficulty) in ["", "single", "pair", "group", "count"].iter().enumerate() {
        let mut deal = json!({"width": "12", "height": "9", "mines": "22"});
        (deal["seed"], deal["difficulty"]) = (json!(seed.to_string()), json!(difficulty));
        let dealt = call("new_game", deal);
        let mut game = dealt.clone();
        while view(&game)["progress"] == "playing" {
            let hint = call("hint", json!({"board": game, "show": "why"}));
            assert_eq!(hint["is_guess"], false);
            game = call("play", json!({"board": game, "cell": hint["cell"], "flag": false}));
        }
        assert_eq!(view(&game)["progress"], "won");
        assert_eq!(call("start_game", game), dealt);
    }
}

#[test]
fn every_choice_of_rules_is_taken_and_no_other() {
    let mut board = board("1??\n???");
    let menus = call("blanks", Value::Null);
    let analyses = menus["rules"].as_array().unwrap().iter().map(|rules| {
        board["rules"] = rules.clone();
        call("view", json!({"board": board, "depth": "chances"})).to_string()
    });
    assert_eq!(analyses.collect::<HashSet<_>>().len(), Rules::ALL.len());
    for field in ["rules", "format"] {
        let mut board = board.clone();
        board[field] = json!("of-a-later-version");
        let input = json!({"board": board, "depth": "chances"}).to_string();
        let failure = gridsleuth_web::answer("view", &input, &[]).unwrap_err();
        assert!(failure.option == Some(field) && failure.message.contains(" or "), "{failure:?}");
    }
}

fn opened_list(text: &str) -> Value {
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    serde_json::from_str(&gridsleuth_web::answer("open_words", "{}", &utf16).unwrap()).unwrap()
}

#[test]
fn a_list_is_opened_with_its_notes() {
    let table = opened_list("Palabra;Traducción\noso polar;polar bear\nel niño;the boy\n");
    assert_eq!(table["words"], "oso polar\nel niño\n");
    assert!(table["notes"].to_string().contains("Traducción"), "{table}");
}

#[test]
fn the_entries_of_a_file_stay_whole_among_what_is_typed() {
    let words = |mut form: Value, more: &str| -> Vec<String> {
        form["words"] = json!(form["words"].as_str().unwrap().to_owned() + more);
        let form = json!({"puzzle": "AB\nCD", "words": form["words"], "entries": form["entries"]});
        let solved = call("solve", form);
        let word = |entry: &Value| entry["word"].as_str().unwrap().to_owned();
        solved["entries"].as_array().unwrap().iter().map(word).collect()
    };
    for (file, entries) in [
        ("ice cream\n\"yes, please\"", &["ice cream", "yes, please"][..]),
        ("Words:\npalabra\nfrase", &["palabra", "frase"]),
        ("\"a long and winding road\"", &["a long and winding road"]),
        ("\"1. e4\", cat", &["1. e4", "cat"]),
    ] {
        assert_eq!(words(opened_list(file), ""), entries);
        assert_eq!(words(opened_list(file), "owl, emu"), [entries, &["owl", "emu"]].concat());
    }
}
