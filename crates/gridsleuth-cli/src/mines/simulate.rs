use std::time::Instant;

use gridsleuth_app::{Failure, Limits, Series, mines};
use gridsleuth_render::mines::SimulateReport;

use crate::flags::Flags;
use crate::limits::budget;
use crate::series::{make_each, seed_or_drawn};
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
    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    flags: Flags<mines::Simulate>,
    #[command(flatten, next_help_heading = "Run")]
    series: Flags<Series>,
}

impl Simulate {
    pub(crate) fn run(self, limits: Limits) -> Status {
        self.simulate(limits).unwrap_or_else(|failure| console::fail_run(self.json, &failure))
    }

    fn simulate(&self, limits: Limits) -> Result<Status, Failure> {
        let (request, series) = (self.flags.request()?, self.series.request()?);
        request.deal.size.size()?;
        let seed = seed_or_drawn(series.seed);
        let play = |item| {
            if interrupt::is_requested() {
                return Err(gridsleuth::Stopped::Cancelled.into());
            }
            let (is_won, report) = request.run(item, &budget(limits))?;
            let line = report
                .map(|report| if self.json { console::json_line(report) } else { report.text() });
            Ok((is_won, line))
        };
        interrupt::wind_down();
        let (started, mut games, mut wins) = (Instant::now(), 0, 0);
        let outcome = make_each(series, seed, play, |round| {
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
                seed,
                series.first,
            );
            console::print_bytes(
                if self.json { console::json_line(report) } else { report.text() }.as_bytes(),
            );
        }
        if interrupt::is_requested() {
            console::note(
                None,
                format_args!("interrupted; go on with --first {}", series.first + games),
            );
            return Ok(Status::Interrupted);
        }
        outcome.map(|()| Status::Answered)
    }
}
