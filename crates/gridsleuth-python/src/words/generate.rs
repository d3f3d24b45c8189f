use gridsleuth_render::drawing::Page;
use gridsleuth_render::words::{WorksheetOptions, Worksheets, word_list};
use pyo3::prelude::*;

use super::reading::ListInput;
use crate::answer::{Answer, Forms, to_python};
use crate::error::Result;
use crate::options::Options;
use crate::work::Limits;

#[pyfunction]
pub(crate) fn generate_sheet(
    py: Python,
    words: ListInput,
    secret: ListInput,
    block: ListInput,
    mut options: Options,
) -> Result<Answer> {
    let mut notes = Vec::new();
    let settings = WorksheetOptions {
        width: options.number("width")?,
        height: options.number("height")?,
        level: options.text("level")?,
        directions: options.text("directions")?,
        shape: options.text("shape")?,
        mask: options.get("mask", "bytes")?,
        message: options.text("message")?,
        secret: secret.read_alone(&mut notes)?,
        pick: options.number("pick")?,
        lower_case: options.flag("lower_case")?,
        ignore_accents: options.flag("ignore_accents")?,
        keep_letters: options.text("keep_letters")?,
        block: block.read_alone(&mut notes)?,
        allow_rude: options.flag("allow_rude")?,
        title: options.text("title")?,
        instructions: options.text("instructions")?,
        language: options.text("language")?,
        ..WorksheetOptions::default()
    };
    let column = options.column()?;
    let (seed, index) = options.seed_and("index")?;
    Limits::finish(options)?.run_on_threads(py, 1, |watch| {
        let words = words.read(&mut notes, |bytes| word_list(bytes, column.as_deref(), None))?;
        let worksheets = Worksheets::new(&words, settings)?;
        notes.extend_from_slice(worksheets.notes());
        let sheet = worksheets.make(seed, index, &watch.budget()?)?;
        let fields = Python::attach(|py| to_python(py, &sheet.report()))?;
        Ok(Answer::new(Sheet { fields, text: sheet.text(), pages: sheet.pages() }, notes))
    })
}

/// Every form is made at once, since a worksheet cannot outlive its generator.
struct Sheet {
    fields: Py<PyAny>,
    text: String,
    pages: Vec<Page>,
}

impl Forms for Sheet {
    fn fields(&self, py: Python) -> Result<Py<PyAny>> {
        Ok(self.fields.clone_ref(py))
    }

    fn text(&self, _: Python) -> Result<String> {
        Ok(self.text.clone())
    }

    fn picture(&self, _: Python) -> Result<Vec<Page>> {
        Ok(self.pages.clone())
    }
}
