use std::collections::HashSet;

use gridsleuth::mines::Rules;
use serde_json::{Value, json};

use crate::call;

pub(crate) fn board(text: &str) -> Value {
    let mut board = call("blank_board", json!({"width": "1", "height": "1", "mines": ""}));
    (board["text"], board["format"]) = (json!(text), json!(""));
    board
}

pub(crate) fn view(board: &Value) -> Value {
    call("view", json!({"board": board, "depth": "tiles"}))
}

pub(crate) fn names(view: &Value) -> Vec<String> {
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
