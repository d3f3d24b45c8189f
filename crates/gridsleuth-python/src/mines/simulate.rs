use gridsleuth_app::mines::Simulate;
use gridsleuth_app::{Item, Notes};
use gridsleuth_render::drawing::Page;
use gridsleuth_render::mines::SimulateReport;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::answer::{Answer, Forms, to_python};
use crate::error::Result;
use crate::options::{Options, wrong};
use crate::work;

/// Lets the solver play. Returns its wins, and each game if those are asked for.
#[pyfunction]
pub(crate) fn play_games(
    py: Python,
    seed: u64,
    first: u64,
    count: u64,
    mut options: Options,
) -> Result<(u64, Py<PyAny>)> {
    let request: Simulate = options.request()?;
    request.deal.size.size()?;
    let end = first.checked_add(count).ok_or_else(|| wrong("first + count", "under 2**64"))?;
    let (wins, games) = work::run_on_threads(options.last()?, py, count as usize, |watch| {
        let play = |index| -> Result<_> {
            let (is_won, report) =
                request.run(Item { seed, index }, &watch.budget()?.one_thread())?;
            Ok((u64::from(is_won), Vec::from_iter(report)))
        };
        let games = (first..end).into_par_iter().map(play);
        games.try_reduce(Default::default, |(wins, mut games), (more_wins, more_games)| {
            games.extend(more_games);
            Ok((wins + more_wins, games))
        })
    })?;
    Ok((wins, to_python(py, &games)?))
}

/// The result of a run, whoever played it.
#[pyfunction]
pub(crate) fn simulation(games: u64, wins: u64, seconds: f64, seed: u64, first: u64) -> Answer {
    Answer::new(SimulateReport::new(games, wins, seconds, seed, first), &Notes::default())
}

impl Forms for SimulateReport {
    fn fields(&self, py: Python) -> Result<Py<PyAny>> {
        to_python(py, self)
    }

    fn text(&self, _: Python) -> Result<String> {
        Ok(self.text())
    }

    fn picture(&self, _: Python) -> Result<Vec<Page>> {
        Ok(vec![self.picture()])
    }
}
