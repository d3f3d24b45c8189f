use gridsleuth::mines::{self, Difficulty, Generated, Generator, Notation, Rules};
use gridsleuth_render::drawing::Page;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::options::KindName;
use gridsleuth_render::mines::{GenerateReport, Sight};
use pyo3::prelude::*;

use crate::answer::{Answer, COLUMNS, Forms, check_drawable, to_python};
use crate::error::Result;
use crate::options::{Options, wrong};
use crate::work::Limits;

#[pyfunction]
pub(crate) fn generate_board(py: Python, mut options: Options) -> Result<Answer> {
    let kind = options.choice("kind")?.unwrap_or(KindName::Random);
    let generator = Generator::new(kind.into(), super::size(&mut options)?)
        .start(options.cell("start")?)
        .difficulty(options.one_of("difficulty", Difficulty::ALL, Difficulty::name)?)
        .uniform(options.flag("uniform")?)
        .rules(options.one_of("rules", Rules::ALL, Rules::name)?.unwrap_or_default())
        .wrap(options.flag("wrap")?)
        .no_total(options.flag("no_total")?);
    let notation = options.one_of("to", Notation::ALL, Notation::name)?;
    if notation == Some(Notation::Mbf) {
        return Err(wrong("to", "a notation that is text, and mbf is binary"));
    }
    let (seed, index) = options.seed_and("index")?;
    Limits::finish(options)?.run(py, |budget| {
        let generated = generator.generate(seed, index, budget).map_err(Failure::from)?;
        let (mut report, mut notes) = (GenerateReport::new(&generated, seed, index), Vec::new());
        if let Some(notation) = notation {
            let written = mines::write(&generated.board, notation).map_err(Failure::from)?;
            (report.text, notes) = (String::from_utf8(written.bytes).ok(), written.notes);
        }
        Ok(Answer::new(NewBoard { generated, report }, notes))
    })
}

struct NewBoard {
    generated: Generated,
    report: GenerateReport,
}

impl Forms for NewBoard {
    fn fields(&self, py: Python) -> Result<Py<PyAny>> {
        to_python(py, &self.report)
    }

    fn text(&self, _: Python) -> Result<String> {
        Ok(Sight::from(&self.generated).text(COLUMNS))
    }

    fn picture(&self, _: Python) -> Result<Vec<Page>> {
        check_drawable(self.generated.board.position())?;
        Ok(vec![Sight::from(&self.generated).picture()])
    }
}
