use super::formats::matrix;
use super::legend::described;
use super::marks::{Proposals, marks_in};
use super::symbols::cell_symbol;
use super::typed::{has_marks, read_as_declared, with_legend};
use crate::mines::{Board, Legend, Notation, Reading, Tile};
use crate::phrases::listed;
use crate::text::Document;
use crate::{Budget, Input, Note, Stopped};

/// For a board that no layout fits, a note on how its marks were read. If other meanings are proven
/// to fit, its remedy declares the likeliest.
///
/// There is none for a board that was not typed in marks, or whose text is over 1 MiB.
///
/// ```
/// use gridsleuth::mines::{self, ReadOptions};
/// use gridsleuth::{Budget, Setting};
///
/// let reading = mines::read(b"1*1\n***", &ReadOptions::default())?;
/// let note = mines::misreading(&reading, &Budget::unlimited())?.unwrap();
/// assert_eq!(note.remedies[0].options, [("symbols", Setting::Text("hidden=*".into()))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the budget runs out.
pub fn misreading(reading: &Reading, budget: &Budget) -> Result<Option<Note>, Stopped> {
    let Some((text, options)) = reading.source.0.as_deref() else { return Ok(None) };
    let unlimited = Budget::unlimited();
    let document = Document::new(Input::text(text), &unlimited).ok();
    let Some(document) = document.filter(|it| has_marks(it, options)) else { return Ok(None) };
    let Ok(typed) = read_as_declared(&document, options, &mut Vec::new()) else { return Ok(None) };

    let marks = marks_in(&document, &options.symbols);
    let meaning = |mark: &str| {
        let as_symbol = || typed.meanings.iter().find(|it| Some(it.0) == cell_symbol(mark));
        let is_number = typed.notation == Notation::Matrix || mark.len() == 1;
        let as_number = || matrix::tile(mark).filter(|_| is_number);
        options.symbols.meaning(mark).or(as_symbol().map(|it| it.1)).or_else(as_number)
    };
    let with_meaning = |mark: &String| Some((mark.clone(), meaning(mark)?));
    let mut as_read = Legend { marks: marks.iter().filter_map(with_meaning).collect() };

    // A legend must not seem to fit because it changes something else than the marks.
    let may_resize = marks.iter().any(|mark| mark.chars().count() != 1);
    let frame = |board: &Board| {
        let position = board.position();
        let size = (position.tiles().height(), position.tiles().width());
        (Some(size).filter(|_| !may_resize), position.rules(), position.total())
    };
    let proposals = Proposals {
        marks: &marks,
        declared: &options.symbols,
        as_read: &as_read,
        size: text.len(),
        read: &|legend| {
            with_legend(&document, options, legend).filter(|it| frame(it) == frame(&reading.board))
        },
    };
    let remedy = proposals.fitting(budget)?;

    as_read.marks.retain(|(mark, tile)| (mark.as_str(), *tile) != ("0", Tile::Clue(0)));
    let marks = match (&as_read.marks[..], &remedy) {
        ([], None) => return Ok(None),
        ([], Some(_)) => "every digit as a number".to_owned(),
        (marks, _) => listed(marks.iter().map(|(mark, tile)| described(mark, *tile))),
    };
    let other = if remedy.is_some() { ", but one does with other meanings" } else { "" };
    let note = Note::new(format!("no layout fits with {marks}{other}"));
    Ok(Some(remedy.into_iter().fold(note, Note::with)))
}
