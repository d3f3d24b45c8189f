//! Game IDs, against the programs that define them: Debian's `sgt-puzzles`.

use std::process::Command;

use gridsleuth::mines::{self, Board, Edges, Layout, Notation, ReadOptions, Tile};
use gridsleuth::{Budget, Cell, Grid};

/// The ID that the game makes of this specification. It refuses one that is malformed.
fn id_from(game: &str, specification: &str) -> String {
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap());
    let mut command = Command::new(game);
    let output = command.env("PATH", path).args(["--generate", "1", specification]).output();
    let output = output.unwrap_or_else(|error| panic!("{game} of sgt-puzzles: {error}"));
    assert!(output.status.success(), "{specification}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn read(id: &str) -> Board {
    mines::read(id.as_bytes(), &ReadOptions::default()).unwrap().board
}

fn written(board: &Board, notation: Notation) -> String {
    String::from_utf8(mines::write(board, notation).unwrap().bytes).unwrap()
}

/// With every remainder of the cells by 8, and with more than one block of the mask.
const SIZES: [(usize, usize); 9] =
    [(9, 9), (6, 7), (5, 7), (6, 6), (7, 11), (5, 6), (9, 7), (30, 16), (49, 22)];

#[test]
fn ids_of_mines_are_read_and_written_as_the_game_does() {
    for (width, height) in SIZES {
        let total = width * height / 6;
        let id = id_from("sgt-mines", &format!("{width}x{height}n{total}#1"));
        let board = read(&id);
        assert_eq!(board.position().total(), Some(total), "{id}");
        assert_eq!(board.position().tiles()[board.start().unwrap()], Tile::Clue(0), "{id}");
        assert_eq!(written(&board, Notation::Tatham), id);
    }
}

#[test]
fn mines_accepts_the_ids_of_our_own_layouts() {
    for (width, height) in SIZES {
        let layout =
            Layout::new(Grid::from_fn(height, width, |at| (at.row * 3 + at.column) % 7 == 6));
        let opened = Board::opened(layout.clone(), Cell::new(1, 0), Edges::Closed).unwrap();
        for board in [opened, layout.into()] {
            let id = written(&board, Notation::Tatham);
            assert_eq!(id_from("sgt-mines", id.trim()), id);
        }
    }
}

#[test]
fn ids_of_mosaic_are_unique_puzzles_that_the_game_takes_back() {
    for size in ["3x3", "5x8", "12x7", "15x15"] {
        let board = read(&id_from("sgt-mosaic", &format!("{size}#1")));
        assert!(mines::solve(board.position(), &Budget::unlimited()).unwrap().is_unique());
        let id = written(&board, Notation::MosaicId);
        assert_eq!(read(&id_from("sgt-mosaic", id.trim())), board);
    }
}
