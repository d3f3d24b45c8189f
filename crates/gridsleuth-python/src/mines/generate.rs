use gridsleuth::mines::Notation;
use gridsleuth_app::Notes;
use gridsleuth_app::mines::{Generate, NewBoard, Writable};
use gridsleuth_render::drawing::Page;
use gridsleuth_render::mines::Sight;
use pyo3::prelude::*;

use crate::answer::{Answer, COLUMNS, Forms, check_drawable, to_python};
use crate::error::Result;
use crate::options::{Options, wrong};
use crate::work;

#[pyfunction]
pub(crate) fn generate_board(py: Python, mut options: Options) -> Result<Answer> {
    let (request, item): (Generate, _) = (options.request()?, options.request()?);
    if request.to == Some(Writable(Notation::Mbf)) {
        return Err(wrong("to", "a notation that is text, and mbf is binary"));
    }
    work::run(options.last()?, py, |budget| {
        let mut notes = Notes::default();
        Ok(Answer::new(request.run(item, budget, &mut notes)?, &notes))
    })
}

impl Forms for NewBoard {
    fn fields(&self, py: Python) -> Result<Py<PyAny>> {
        to_python(py, &self.report())
    }

    fn text(&self, _: Python) -> Result<String> {
        Ok(Sight::from(&self.generated).text(COLUMNS))
    }

    fn picture(&self, _: Python) -> Result<Vec<Page>> {
        check_drawable(self.generated.board.position())?;
        Ok(vec![Sight::from(&self.generated).picture()])
    }
}
