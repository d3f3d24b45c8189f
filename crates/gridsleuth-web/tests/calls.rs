//! The calls that change a board, on more boards than a browser has time for.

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
            assert!(["width", "total", "is_mosaic"].iter().all(|&key| now[key] == first[key]));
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
