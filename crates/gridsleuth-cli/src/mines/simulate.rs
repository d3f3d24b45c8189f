use std::time::Instant;

use gridsleuth::Cell;
use gridsleuth::mines::Progress;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::options::{EffortName, FirstClickName, SizeOptions};
use gridsleuth_render::mines::{GameReport, SimulateReport, Simulation};

use crate::limits::Limits;
use crate::series::Series;
use crate::status::Status;
use crate::{console, interrupt};

/// How often does the best play win?
///
/// Plays seeded games with the strategy of `hint`. Ctrl-C prints the result so far.
#[derive(clap::Args)]
#[command(mut_arg("count", |count| count.default_value("1000").help("The number of games")), after_help = "\
Examples:
  gridsleuth mines simulate --preset expert --count 10000
  gridsleuth mines simulate --first-click opening --effort fast --count 100000 --seed 1
  gridsleuth mines simulate --preset beginner --count 5 --each --json")]
pub(crate) struct Simulate {
    /// What the first click is spared
    #[arg(long, default_value = "safe")]
    first_click: FirstClickName,

    /// The first click [default: a corner if it is only safe, and else r4c4]
    #[arg(long, value_name = "CELL")]
    start: Option<Cell>,

    /// How hard to think about a guess
    #[arg(long, default_value = "best")]
    effort: EffortName,

    /// First print a line for each game
    #[arg(long)]
    each: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    size: SizeOptions,

    #[command(flatten)]
    series: Series,
}

impl Simulate {
    pub(crate) fn run(self, limits: &Limits) -> Status {
        self.simulate(limits).unwrap_or_else(|failure| console::fail_run(self.json, &failure))
    }

    fn simulate(&self, limits: &Limits) -> Result<Status, Failure> {
        let first_click = self.first_click.into();
        let (size, start, effort) = (self.size.size()?, self.start, self.effort.into());
        let simulation = Simulation { size, first_click, start, effort, seed: self.series.seed() };
        let play = |index| {
            if interrupt::is_requested() {
                return Err(gridsleuth::Stopped::Cancelled.into());
            }
            let game = simulation.play(index, &limits.budget())?;
            let report = self.each.then(|| GameReport::new(index, &game));
            let line = report
                .map(|report| if self.json { console::json_line(report) } else { report.text() });
            Ok((game.progress() == Progress::Won, line))
        };

        interrupt::wind_down();
        let (started, mut games, mut wins) = (Instant::now(), 0, 0);
        let outcome = self.series.run(play, |round| {
            games += round.len() as u64;
            wins += round.iter().filter(|(won, _)| *won).count() as u64;
            console::print_bytes(
                round.into_iter().filter_map(|(_, line)| line).collect::<String>().as_bytes(),
            );
            Ok(())
        });
        if games > 0 || interrupt::is_requested() {
            let report = SimulateReport::new(
                games,
                wins,
                started.elapsed().as_secs_f64(),
                simulation.seed,
                self.series.first,
            );
            console::print_bytes(
                if self.json { console::json_line(report) } else { report.text() }.as_bytes(),
            );
        }
        if interrupt::is_requested() {
            console::note(
                None,
                format_args!("interrupted; go on with --first {}", self.series.first + games),
            );
            return Ok(Status::Interrupted);
        }
        outcome.map(|()| Status::Answered)
    }
}
