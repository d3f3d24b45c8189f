use gridsleuth::words::WordList;
use gridsleuth_render::drawing::Page;
use gridsleuth_render::words::{WorksheetOptions, Worksheets};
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
    let mut settings = WorksheetOptions::default();
    settings.width = options.number("width")?;
    settings.height = options.number("height")?;
    settings.level = options.text("level")?;
    settings.directions = options.text("directions")?;
    settings.shape = options.text("shape")?;
    settings.mask = options.get("mask", "bytes")?;
    settings.message = options.text("message")?;
    settings.secret = secret.read_alone(&mut notes)?;
    settings.pick = options.number("pick")?;
    settings.lower_case = options.flag("lower_case")?;
    settings.ignore_accents = options.flag("ignore_accents")?;
    settings.keep_letters = options.text("keep_letters")?;
    settings.block = block.read_alone(&mut notes)?;
    settings.allow_rude = options.flag("allow_rude")?;
    settings.title = options.text("title")?;
    settings.instructions = options.text("instructions")?;
    settings.language = options.text("language")?;
    let column = options.text("column")?;
    let (seed, index) = options.seed_and("index")?;
    Limits::finish(options)?.run_on_threads(py, 1, |watch| {
        let words = match &column {
            Some(column) => words.read(&mut notes, |bytes| WordList::read_column(bytes, column))?,
            None => words.read_alone(&mut notes)?,
        };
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
