//! The inputs that come as options: lists of words, and masks.

use gridsleuth::words::{Entries, Shape, WordList};
use gridsleuth::{Budget, Encoding, Input, ReadError};

use crate::{Failure, Notes};

/// An input besides the job's main one, in the form in which the user gave it.
#[derive(Clone, Debug)]
pub enum Document {
    /// The content of a file, and its name for notes and failures.
    File(Vec<u8>, Option<String>),
    /// Text as it was typed.
    Text(String),
    /// Entries that are apart already, and so are taken as they stand.
    Entries(Vec<String>),
}

/// Reads the documents of one job.
pub(crate) struct Reader<'a> {
    pub(crate) encoding: Option<Encoding>,
    /// Nothing is guessed about the entries of a list.
    pub(crate) as_typed: bool,
    pub(crate) budget: &'a Budget,
    pub(crate) notes: &'a mut Notes,
}

impl Reader<'_> {
    /// The words of all the documents, in order.
    pub(crate) fn words(
        &mut self,
        documents: &[Document],
        entries: Entries,
    ) -> Result<Vec<String>, Failure> {
        let is_overruled = self.as_typed && matches!(entries, Entries::Guessed(_));
        let entries = if is_overruled { Entries::AsTyped } else { entries };
        let mut words = Vec::new();
        for document in documents {
            if let Document::Entries(own) = document {
                words.extend_from_slice(own);
                continue;
            }
            let list =
                self.read(document, |input| WordList::read_input(input, entries, self.budget))?;
            self.notes.add_about(document.name(), list.remarks);
            words.extend(list.words);
        }
        Ok(words)
    }

    pub(crate) fn mask(&self, document: &Document) -> Result<Shape, Failure> {
        self.read(document, Shape::read_mask_input)
    }

    fn read<T>(
        &self,
        document: &Document,
        read: impl FnOnce(Input) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let input = match document {
            Document::File(bytes, _) => Input::file(bytes).encoding(self.encoding),
            Document::Text(text) => Input::text(text),
            Document::Entries(_) => return Err(Failure::usage("expected a text or a file")),
        };
        read(input).map_err(|error| match document.name() {
            Some(name) => Failure::from(error).in_file(name),
            None => error.into(),
        })
    }
}

impl Document {
    fn name(&self) -> Option<&str> {
        let Self::File(_, name) = self else { return None };
        name.as_deref()
    }
}
