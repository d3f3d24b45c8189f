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
            game = call("play", json!({"board": game, "cell": hint["cell"], "action": "open"}));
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

fn play(game: &Value, action: &str, cell: [usize; 2]) -> Value {
    call("play", json!({"board": game, "cell": cell, "action": action}))
}

/// Mines at r1c1 and r1c3, with the two rows below them open.
fn small_game() -> Value {
    let mut layout = board("*.*\n...\n...");
    (layout["format"], layout["start"]) = (json!("layout"), json!("r3c2"));
    call("start_game", layout)
}

#[test]
fn a_move_does_only_what_was_meant() {
    let flagged = play(&small_game(), "flag", [0, 0]);
    for (action, cell) in [("open", [1, 0]), ("flag", [1, 0]), ("open", [0, 0]), ("chord", [0, 1])]
    {
        assert_eq!(play(&flagged, action, cell), flagged, "{action} {cell:?}");
    }
    assert_eq!(view(&play(&flagged, "chord", [1, 0]))["progress"], "won");
}

#[test]
fn a_loss_is_put_down_to_its_cause() {
    let sentences = |game: &Value| call("explain_loss", game.clone())["sentences"].clone();
    let opened = play(&small_game(), "open", [0, 0]);
    assert_eq!(sentences(&opened), json!(["r1c1 was a proven mine.", "r1c2 was proven safe."]));
    assert_ne!(call("explain_loss", opened.clone())["steps"], json!([]));
    assert_eq!(play(&opened, "flag", [0, 2]), opened);

    let chorded = play(&play(&small_game(), "flag", [0, 1]), "chord", [1, 0]);
    let blame = "The flag at r1c2 was wrong, so the number at r2c1 opened r1c1.";
    let advice = "r1c2 was proven safe, under its flag.";
    assert_eq!(sentences(&chorded), json!([format!("{blame} r1c1 was a proven mine."), advice]));

    let mut layout = board("*.\n..\n..");
    (layout["format"], layout["start"]) = (json!("layout"), json!("r3c1"));
    let guessed = sentences(&play(&call("start_game", layout), "open", [0, 0]));
    assert_eq!(guessed[0], "r1c1 was a guess, with a risk of 50%.");
    assert!(guessed[1].as_str().unwrap().starts_with("No cell was proven safe"), "{guessed}");
}

/// The cell that a loss calls safe is safe, and the verdict is that of the analysis.
#[test]
fn every_mine_of_a_game_is_judged_as_the_analysis_has_it() {
    for seed in ["1", "2", "3"] {
        let game =
            call("new_game", json!({"width": "9", "height": "9", "mines": "14", "seed": seed}));
        let known = names(&call("view", json!({"board": game, "depth": "chances"})));
        let mut losses = 0;
        for (place, name) in known.iter().enumerate() {
            let lost = play(&game, "open", [place / 9, place % 9]);
            if view(&lost)["progress"] != "lost" {
                continue;
            }
            let loss = call("explain_loss", lost);
            let ending =
                if name == "mine" { "a proven mine.".into() } else { format!("of {name}.") };
            assert!(loss["sentences"][0].as_str().unwrap().ends_with(&ending), "{name}: {loss}");
            let [row, column] = [0, 1].map(|axis| loss["cell"][axis].as_u64().unwrap() as usize);
            assert_eq!(known[9 * row + column], "safe");
            losses += 1;
        }
        assert_eq!(losses, 14);
    }
}

const GRID: &str = "CATXS\nOWLQE\nEMUZA\nRRRRL\n";

fn recognised(text: &str, puzzle: &str, words: &str) -> Value {
    let at_hand = json!({"puzzle": puzzle, "words": words}).to_string();
    serde_json::from_str(&gridsleuth_web::answer("recognise", &at_hand, text.as_bytes()).unwrap())
        .unwrap()
}

#[test]
fn grids_are_told_from_lists() {
    for (text, at_hand, holds) in [
        ("C A T\nO W L", "", "grid"),
        ("C,A,T\nO,W,L", GRID, "grid"),
        ("C A T X\nO W\nE M U Z", "", "grid"),
        ("CATXS\nOWLQE\nEMUZA\n\nWords: cat, owl", GRID, "grid"),
        (GRID, "", "either"),
        (GRID, GRID, "either"),
        ("CATXS\nOWL\nEMUZA\nRRRRL", "", "either"),
        ("cat\nowl\nemu", "", "either"),
        ("cat\nowl\nemu", GRID, "list"),
        ("cat, owl, seal", "", "list"),
        ("otter\nheron\nbadger\nvole\nkingfisher\nnewt", GRID, "list"),
        ("vitamin C\nplan B\nX ray", "", "list"),
    ] {
        assert_eq!(recognised(text, at_hand, "")["holds"], holds, "{text:?} by {at_hand:?}");
    }
    assert_eq!(recognised("seal, cat, yak", GRID, "")["fits_grid"], true);
    assert_eq!(recognised("yak, gnu, cat", GRID, "")["fits_grid"], false);
    assert_eq!(recognised(GRID, "", "seal, cat")["fits_words"], true);
    assert_eq!(recognised(GRID, "", "yak, gnu")["fits_words"], false);
}

fn listed(form: Value) -> Vec<String> {
    let word = |entry: &Value| entry["word"].as_str().unwrap().to_owned();
    call("solve", form)["entries"].as_array().unwrap().iter().map(word).collect()
}

#[test]
fn words_are_added_to_the_list_of_a_puzzle_unless_the_form_is_an_old_one() {
    let mut form = json!({"puzzle": format!("{GRID}\nWords: cat, owl"), "words": "emu, owl"});
    assert_eq!(listed(form.clone()), ["emu", "owl"]);
    form["with_own_list"] = json!(true);
    assert_eq!(listed(form), ["cat", "owl", "emu"]);
}

#[test]
fn words_that_are_typed_among_cells_are_in_every_column() {
    for (words, expected) in [
        (
            "Home\tAway\ncat\tgato\ndog\tperro\nowl, emu\nyak",
            &["gato", "perro", "owl", "emu", "yak"][..],
        ),
        ("Pets\nHome;Away\ncat;gato\nowl\ndog;perro", &["gato", "owl", "perro"]),
        ("Home,Away\ncat,gato\ndog,\nice cream", &["gato", "ice cream"]),
        ("Home\tAway\tNote\ncat\tgato\t\"a small\nanimal\"\nowl", &["gato", "owl"]),
    ] {
        assert_eq!(listed(json!({"puzzle": GRID, "words": words, "column": "Away"})), expected);
    }
}

#[test]
fn the_summary_of_a_class_set_names_its_sizes() {
    let mut form = call("blanks", Value::Null)["worksheet"].take();
    assert_eq!(form["fill"], "");
    (form["words"], form["seed"]) = (json!("emu\nbadger\nporcupine"), json!("1"));
    (form["pick"], form["count"]) = (json!("1"), json!("20"));
    let mixed = call("worksheets", form.clone());
    assert_eq!(mixed["summary"], "1 word in 3 × 3 to 9 × 9 letters, on 20 pages");
    let change = &mixed["notes"][0]["remedies"][0]["changes"][0];
    assert_eq!(change["option"], "fill");

    form["fill"] = change["value"].clone();
    let even = call("worksheets", form);
    assert_eq!(even["summary"], "1 word in 9 × 9 letters, on 20 pages");
    assert_eq!(even["notes"], json!([]));
}
