//! Makes worksheets from a list of words.

use gridsleuth::words::WordList;
use gridsleuth_render::drawing::Page;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::terminal::counted;
use gridsleuth_render::words::{WorksheetOptions, Worksheets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::open;
use super::save::Printable;
use crate::{budget, field};

const MOST_SHEETS: u64 = 100;

/// More SVG than this would hold up the page.
const MOST_PREVIEW_BYTES: usize = 2 << 20;

/// The options of `words generate`.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct WorksheetForm {
    words: String,
    column: String,
    language: String,
    title: String,
    instructions: String,
    level: String,
    directions: String,
    width: String,
    height: String,
    /// The name of a shape, or `mask`.
    shape: String,
    mask: String,
    message: String,
    secret: String,
    pick: String,
    lower_case: bool,
    ignore_accents: bool,
    keep_letters: String,
    block: String,
    allow_rude: bool,
    paper: String,
    large_print: bool,
    key: bool,
    seed: String,
    count: String,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Preview {
    /// Each page as SVG: the worksheets, and then their keys.
    pages: Vec<String>,
    /// Whether those are all the pages.
    is_whole: bool,
    summary: String,
    notes: Vec<String>,
}

struct Run {
    pages: Vec<Page>,
    summary: String,
    notes: Vec<String>,
}

impl WorksheetForm {
    pub(crate) fn preview(&self) -> Result<Preview, Failure> {
        let Run { pages, summary, mut notes } = self.run()?;
        let mut bytes = 0;
        let fits = |svg: &String| {
            bytes += svg.len();
            bytes <= MOST_PREVIEW_BYTES
        };
        let shown: Vec<String> = pages.iter().map(Page::to_svg).take_while(fits).collect();
        let is_whole = shown.len() == pages.len();
        if !is_whole {
            notes
                .push("this is too much to show or print here, but a PDF has all of it".to_owned());
        }
        Ok(Preview { pages: shown, is_whole, summary, notes })
    }

    fn run(&self) -> Result<Run, Failure> {
        let WordList { words, mut notes, .. } = open::list(self.words.as_bytes(), &self.column)?;
        let seed = field::required(&self.seed, "--seed")?;
        let count = field::number(&self.count, "--count")?.unwrap_or(1);
        if !(1..=MOST_SHEETS).contains(&count) {
            return Err(Failure::usage(format!("--count goes from 1 to {MOST_SHEETS}")));
        }
        let worksheets = Worksheets::new(&words, self.options()?)?;
        notes.extend_from_slice(worksheets.notes());
        let sheets: Vec<_> = (0..count)
            .map(|index| worksheets.make(seed, index, &budget()))
            .collect::<Result<_, _>>()?;
        for warning in
            sheets.iter().flat_map(|it| it.warnings().into_iter().chain(it.print_warning()))
        {
            if !notes.contains(&warning) {
                notes.push(warning);
            }
        }
        let keys = sheets.iter().filter(|_| self.key).flat_map(|sheet| sheet.key_pages());
        let pages: Vec<Page> = sheets.iter().flat_map(|sheet| sheet.pages()).chain(keys).collect();
        let first = sheets[0].report();
        let (words, length) =
            (counted(first.placements.len(), "word"), counted(pages.len(), "page"));
        let summary = format!("{words} in {} × {} letters, on {length}", first.width, first.height);
        Ok(Run { pages, summary, notes })
    }

    fn options(&self) -> Result<WorksheetOptions, Failure> {
        let list = |text: &str| WordList::read(text, None).map(|list| list.words);
        let has_mask = self.shape == "mask";
        Ok(WorksheetOptions {
            width: field::number(&self.width, "--width")?,
            height: field::number(&self.height, "--height")?,
            level: field::text(&self.level),
            directions: field::text(&self.directions),
            shape: field::text(&self.shape).filter(|_| !has_mask),
            mask: has_mask.then(|| self.mask.clone().into_bytes()),
            message: field::text(&self.message),
            secret: list(&self.secret)?,
            pick: field::number(&self.pick, "--pick")?,
            lower_case: self.lower_case,
            ignore_accents: self.ignore_accents,
            keep_letters: field::text(&self.keep_letters),
            block: list(&self.block)?,
            allow_rude: self.allow_rude,
            title: field::text(&self.title),
            instructions: field::text(&self.instructions),
            language: field::text(&self.language),
            paper: field::parsed(&self.paper)?.unwrap_or_default(),
            large_print: self.large_print,
        })
    }
}

impl Printable for WorksheetForm {
    fn pages(&self) -> Result<Vec<Page>, Failure> {
        Ok(self.run()?.pages)
    }
}
