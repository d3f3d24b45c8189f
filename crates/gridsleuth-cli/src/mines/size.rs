//! The options that give the size of a new board.

use gridsleuth::mines::Size;
use gridsleuth_render::failure::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "The board")]
pub(super) struct SizeArgs {
    /// A standard size [default: expert]
    #[arg(long)]
    preset: Option<Preset>,

    /// The number of columns
    #[arg(long, value_name = "W")]
    width: Option<usize>,

    /// The number of rows
    #[arg(long, value_name = "H")]
    height: Option<usize>,

    /// The number of mines
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Preset {
    /// 9×9 with 10 mines
    Beginner,
    /// 16×16 with 40 mines
    Intermediate,
    /// 30×16 with 99 mines
    Expert,
}

impl SizeArgs {
    pub(super) fn size(&self) -> Result<Size, Failure> {
        let measures = [self.width, self.height, self.mines];
        if self.preset.is_none() && self.width.or(self.height).is_some() && measures.contains(&None)
        {
            return Err(Failure::usage("a size takes --width, --height and --mines")
                .with_help("give all three, or a --preset"));
        }
        let preset = match self.preset {
            Some(Preset::Beginner) => Size::BEGINNER,
            Some(Preset::Intermediate) => Size::INTERMEDIATE,
            Some(Preset::Expert) | None => Size::EXPERT,
        };
        let (height, width) =
            (self.height.unwrap_or(preset.height()), self.width.unwrap_or(preset.width()));
        Ok(Size::new(height, width, self.mines.unwrap_or(preset.mines()))?)
    }
}
