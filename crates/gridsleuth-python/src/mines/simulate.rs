use gridsleuth::mines::Progress;
use gridsleuth_render::drawing::Page;
use gridsleuth_render::mines::options::EffortName;
use gridsleuth_render::mines::{GameReport, SimulateReport, Simulation};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::answer::{Answer, Forms, to_python};
use crate::error::Result;
use crate::options::{Options, wrong};
use crate::work::Limits;

/// Lets the solver play. Returns its wins, and each game if those are asked for.
#[pyfunction]
pub(crate) fn play_games(py: Python, mut options: Options) -> Result<(u64, Py<PyAny>)> {
    let (seed, first) = options.seed_and("first")?;
    let simulation = Simulation {
        size: super::size(&mut options)?,
        first_click: super::first_click(&mut options)?,
        start: options.cell("start")?,
        effort: options.choice("effort")?.unwrap_or(EffortName::Best).into(),
        seed,
    };
    let (count, each) = (options.number("count")?.unwrap_or(0), options.flag("each")?);
    let end = first.checked_add(count).ok_or_else(|| wrong("first + count", "under 2**64"))?;
    let (wins, games) = Limits::finish(options)?.run_on_threads(py, count as usize, |watch| {
        let play = |index| -> Result<_> {
            let game = simulation.play(index, &watch.budget()?)?;
            let report = each.then(|| GameReport::new(index, &game));
            Ok((u64::from(game.progress() == Progress::Won), Vec::from_iter(report)))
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
    Answer::new(SimulateReport::new(games, wins, seconds, seed, first), Vec::new())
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
