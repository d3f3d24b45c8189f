//! Makes puzzles in which every word lies exactly once.
//!
//! A [`Draft`] holds one choice of words. For a given size it has [`pack`] place them and [`fill`]
//! do the rest, while [`strays`] keeps both from spelling anything by accident. This module picks
//! the words and the sizes, and [`density`] the size for a given fill.

mod alphabet;
mod canvas;
mod density;
mod draft;
mod error;
mod fill;
mod lettering;
mod pack;
mod scripts;
mod settings;
mod shape;
mod strays;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::OnceLock;

use self::draft::{Draft, Patience};
pub use self::error::{GenerateError, Misfit};
use self::lettering::Lettering;
pub use self::settings::{Level, Settings};
pub use self::shape::Shape;
use super::limits::{MAX_GENERATED_ON_A_SIDE, MAX_GENERATED_WORDS};
use super::{Direction, Directions, LetterGrid, Match, Nested, is_right_to_left, letters};
use crate::random::Random;
use crate::{Budget, Cell, Stopped};

/// A puzzle, with its key.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The letters.
    pub grid: LetterGrid,
    /// The hidden words as they were typed: those of the list, then the secret ones.
    pub words: Vec<String>,
    /// How many of the words are on the list.
    pub listed: usize,
    /// The place of each word, ordered by start and direction.
    pub placements: Vec<Match>,
    /// The words that also lie inside another, which cannot be helped.
    pub nested: Vec<Nested>,
    /// The cells of the hidden message, in reading order.
    pub message: Vec<Cell>,
    /// The words that [`Settings::pick`] passed over.
    pub left_out: Vec<String>,
}

/// Makes word searches from one list of words.
///
/// Every word gets a place of its own and appears nowhere else, except inside another word, and
/// nothing on the blocklist appears outside a word. [`check`](super::check) confirms each puzzle
/// before it is handed over.
///
/// ```
/// use gridsleuth::Budget;
/// use gridsleuth::words::{Generator, Level, Settings, find};
///
/// let settings = Settings::default().height(8).width(10).level(Level::Easy);
/// let generator = Generator::new(&["ice cream", "café", "level"], settings)?;
/// let sheet = generator.sheet(7, 0, &Budget::unlimited())?;
/// assert_eq!(find(&sheet.grid, &sheet.words), sheet.placements);
/// # Ok::<(), gridsleuth::words::GenerateError>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    entries: Vec<Entry>,
    merged: Vec<(String, String)>,
    settings: Settings,
    lettering: Lettering,
    blocked: Vec<Vec<String>>,
    /// The free side, found once so that a class gets sheets of one size.
    shared_side: OnceLock<usize>,
}

#[derive(Debug)]
struct Entry {
    text: String,
    length: usize,
    is_secret: bool,
}

impl Entry {
    fn directions(&self, settings: &Settings) -> Directions {
        let of_level = settings.level.directions();
        settings.directions.unwrap_or_else(|| match is_right_to_left(&self.text) {
            true => of_level.iter().map(Direction::mirrored).collect(),
            false => of_level,
        })
    }
}

impl Generator {
    /// Checks the words and the settings, and merges entries that have the same letters.
    ///
    /// # Errors
    ///
    /// If there is no word, an entry has fewer than two letters, or the settings are unsound.
    pub fn new(words: &[impl AsRef<str>], mut settings: Settings) -> Result<Self, GenerateError> {
        let extras = settings.secret.iter().chain(&settings.message).map(String::as_str);
        let texts: Vec<&str> = words.iter().map(AsRef::as_ref).chain(extras).collect();
        let lettering = Lettering::new(&texts, &settings);
        let listed = words.iter().map(|word| (word.as_ref(), false));
        let (mut entries, mut merged, mut too_short) = (Vec::new(), Vec::new(), Vec::new());
        let mut first_with: HashMap<String, &str> = HashMap::new();
        for (text, is_secret) in listed.chain(settings.secret.iter().map(|word| (&**word, true))) {
            let folded = lettering.as_compared(text);
            if letters(text).nth(1).is_none() || folded.len() < 2 {
                too_short.push(text.to_owned());
            } else if let Some(first) = first_with.get(&folded.concat()) {
                merged.push((text.to_owned(), (*first).to_owned()));
            } else {
                first_with.insert(folded.concat(), text);
                entries.push(Entry { text: text.to_owned(), length: folded.len(), is_secret });
            }
        }
        if !too_short.is_empty() {
            return Err(GenerateError::TooShort(too_short));
        }
        check_fill(&settings)?;
        take_size_of_mask(&mut settings)?;
        let folding = lettering.folding().with_one_i();
        let blocked = settings.blocklist.words().iter().map(|word| folding.entry(word));
        let blocked = blocked.filter(|word| !word.is_empty()).collect();
        let generator =
            Self { entries, merged, settings, lettering, blocked, shared_side: OnceLock::new() };
        generator.validate().map(|()| generator)
    }

    fn validate(&self) -> Result<(), GenerateError> {
        let Settings { height, width, pick, directions, ref message, .. } = self.settings;
        let listed = self.entries.iter().filter(|entry| !entry.is_secret).count();
        let placed = self.entries.len() - listed + pick.unwrap_or(listed).min(listed);
        let longest = self.entries.iter().map(|entry| entry.length).max();
        let fault = match pick {
            _ if self.entries.is_empty() => "there are no words to hide".to_owned(),
            Some(pick) if pick == 0 || pick > listed => {
                format!("cannot pick {pick} words from a list of {listed}")
            }
            _ if height == Some(0) || width == Some(0) => {
                "a grid needs at least one cell".to_owned()
            }
            _ if directions.is_some_and(Directions::is_empty) => {
                "no direction is allowed".to_owned()
            }
            _ if message.as_deref().is_some_and(|message| letters(message).next().is_none()) => {
                "the message has no letters".to_owned()
            }
            _ if height.max(width).max(longest) > Some(MAX_GENERATED_ON_A_SIDE)
                || placed > MAX_GENERATED_WORDS =>
            {
                return Err(GenerateError::TooLarge);
            }
            _ => return Ok(()),
        };
        Err(GenerateError::Settings(fault))
    }

    /// Each entry that was dropped because an earlier one has the same letters, with that one.
    pub fn merged(&self) -> &[(String, String)] {
        &self.merged
    }

    /// Sheet number `index` of the run with this seed. It is the same on every platform.
    ///
    /// # Errors
    ///
    /// If no way is found to fit the words, or the budget runs out.
    pub fn sheet(&self, seed: u64, index: u64, budget: &Budget) -> Result<Sheet, GenerateError> {
        let mut random = Random::new(seed, index);
        let (picked, left_out) = self.pick(&mut random);
        let draft = self.draft(picked, random, budget)?;
        let made = match self.fixed_size(budget) {
            Ok(Some(size)) => draft.attempt(size, Patience::Thorough)?,
            Ok(None) => {
                let side = self.free_side(&draft, budget)?;
                grow(&draft, side, |side| self.size(side), Patience::Thorough)?.map(|made| made.1)
            }
            Err(GenerateError::DoesNotFit(misfit)) => Err(misfit),
            Err(error) => return Err(error),
        };
        let sheet = made.map_err(|misfit| self.with_advice(&draft, misfit))?;
        Ok(Sheet { left_out, ..sheet })
    }

    fn draft<'a>(
        &'a self,
        entries: Vec<&'a Entry>,
        random: Random,
        budget: &'a Budget,
    ) -> Result<Draft<'a>, GenerateError> {
        Draft::new(entries, &self.settings, &self.lettering, &self.blocked, random, budget)
    }

    /// The entries of one sheet in their order, and the others.
    fn pick(&self, random: &mut Random) -> (Vec<&Entry>, Vec<String>) {
        let mut is_picked = vec![true; self.entries.len()];
        if let Some(pick) = self.settings.pick {
            let mut pool: Vec<usize> =
                (0..self.entries.len()).filter(|&entry| !self.entries[entry].is_secret).collect();
            random.shuffle(&mut pool);
            let room = self
                .settings
                .height
                .zip(self.settings.width)
                .map_or(usize::MAX, |(height, width)| height.max(width));
            // Words that are too long for the grid are picked only if the others run out.
            pool.sort_by_key(|&entry| self.entries[entry].length > room);
            pool[pick..].iter().for_each(|&entry| is_picked[entry] = false);
        }
        let (picked, others): (Vec<_>, Vec<_>) =
            self.entries.iter().zip(is_picked).partition(|&(_, is_picked)| is_picked);
        (
            picked.into_iter().map(|(entry, _)| entry).collect(),
            others.into_iter().map(|(entry, _)| entry.text.clone()).collect(),
        )
    }

    /// The size at which whatever the settings leave open is this long.
    fn size(&self, side: usize) -> (usize, usize) {
        (self.settings.height.unwrap_or(side), self.settings.width.unwrap_or(side))
    }

    /// The size that no sheet may outgrow, if the settings name or imply one.
    fn fixed_size(&self, budget: &Budget) -> Result<Option<(usize, usize)>, GenerateError> {
        let Settings { height, width, fill, .. } = self.settings;
        let Some(percent) = fill else { return Ok(height.zip(width)) };
        Ok(Some(self.size(self.side_of_run(|| self.side_for_fill(percent, budget))?)))
    }

    fn free_side(&self, draft: &Draft, budget: &Budget) -> Result<usize, GenerateError> {
        if self.settings.pick.is_some() {
            return Ok(self.smallest_free_side(draft)?);
        }
        self.side_of_run(|| {
            // A fixed seed, so that the side does not depend on which sheet is made first.
            let everything = self.entries.iter().collect();
            let trial = self.draft(everything, Random::new(0, 0), budget)?;
            Ok(self.smallest_free_side(&trial)?)
        })
    }

    /// Keeps only a success, since a later sheet may come with a larger budget.
    fn side_of_run(
        &self,
        find: impl FnOnce() -> Result<usize, GenerateError>,
    ) -> Result<usize, GenerateError> {
        if let Some(&side) = self.shared_side.get() {
            return Ok(side);
        }
        let side = find()?;
        Ok(*self.shared_side.get_or_init(|| side))
    }

    fn smallest_free_side(&self, draft: &Draft) -> Result<usize, Stopped> {
        let size = |side| self.size(side);
        Ok(smallest_side(draft, 1, size)?.unwrap_or_else(|| roomy_side(draft, 1, size)))
    }

    /// Adds a size that would do, if one turns up within the budget.
    fn with_advice(&self, draft: &Draft, mut misfit: Misfit) -> GenerateError {
        let (height, width) = self.size(misfit.size.0.min(misfit.size.1));
        let size = |side: usize| (height.max(side), width.max(side));
        if !matches!(self.settings.shape, Shape::Mask(_)) {
            let side = smallest_side(draft, height.min(width) + 1, size);
            misfit.would_fit = side.ok().flatten().map(size);
        }
        misfit.into()
    }
}

/// Grows until the words fit, then shrinks until they do not: a fit is far cheaper to find than a
/// misfit.
fn smallest_side(
    draft: &Draft,
    least: usize,
    size: impl Fn(usize) -> (usize, usize) + Copy,
) -> Result<Option<usize>, Stopped> {
    let Ok((mut side, _)) = grow(draft, roomy_side(draft, least, size), size, Patience::Quick)?
    else {
        return Ok(None);
    };
    while side > least && draft.attempt(size(side - 1), Patience::Quick)?.is_ok() {
        side -= 1;
    }
    Ok(Some(side))
}

/// The first side at which the grid has a cell for every letter.
fn roomy_side(draft: &Draft, least: usize, size: impl Fn(usize) -> (usize, usize)) -> usize {
    let letters = draft.letters();
    let has_room = |&side: &usize| size(side).0 * size(side).1 >= letters;
    (least..MAX_GENERATED_ON_A_SIDE).find(has_room).unwrap_or(MAX_GENERATED_ON_A_SIDE)
}

/// The first side from this one on at which the words fit, with its sheet.
fn grow(
    draft: &Draft,
    mut side: usize,
    size: impl Fn(usize) -> (usize, usize),
    patience: Patience,
) -> Result<Result<(usize, Sheet), Misfit>, Stopped> {
    /// A grid that fails this often for the same cause will not be saved by more room.
    const MOST_TRIES_WITH_STRAYS: usize = 4;
    let mut tries_with_strays = 0;
    loop {
        let misfit = match draft.attempt(size(side), patience)? {
            Ok(sheet) => return Ok(Ok((side, sheet))),
            Err(misfit) => misfit,
        };
        tries_with_strays += usize::from(misfit.obstacle == error::Obstacle::Strays);
        if side == MAX_GENERATED_ON_A_SIDE || tries_with_strays == MOST_TRIES_WITH_STRAYS {
            return Ok(Err(misfit));
        }
        // Large grids grow by 3% at a time, or the attempts would be too many.
        side = (side + 1 + side / 32).min(MAX_GENERATED_ON_A_SIDE);
    }
}

fn check_fill(
    &Settings { fill, height, width, ref shape, .. }: &Settings,
) -> Result<(), GenerateError> {
    let fault = match fill {
        Some(0 | 101..) => "the fill is a percentage from 1 to 100",
        Some(_) if matches!(shape, Shape::Mask(_)) => {
            "a fill chooses the size, and a mask has its own: give one or the other"
        }
        Some(_) if height.is_some() && width.is_some() => {
            "a fill chooses the size, so give it with a width or a height, not both"
        }
        _ => return Ok(()),
    };
    Err(GenerateError::Settings(fault.to_owned()))
}

fn take_size_of_mask(settings: &mut Settings) -> Result<(), GenerateError> {
    let Shape::Mask(mask) = &settings.shape else { return Ok(()) };
    let (height, width) = (mask.height(), mask.width());
    if (*settings.height.get_or_insert(height), *settings.width.get_or_insert(width))
        != (height, width)
    {
        let fault = format!("the mask is {width} wide and {height} high, and sets the size itself");
        return Err(GenerateError::Settings(fault));
    }
    Ok(())
}
