use std::cell::Cell;

use crate::{Budget, ReadError, Stopped};

/// A budget that remembers having run out.
///
/// Some work cannot hand a stop on: a test for a row is only true or false, and a library wraps or
/// drops the errors of its input. Such work ends early, and the next [`Self::poll`] fails.
pub(crate) struct Watch<'a> {
    budget: &'a Budget,
    stopped: Cell<Option<Stopped>>,
}

impl<'a> Watch<'a> {
    pub(crate) fn new(budget: &'a Budget) -> Self {
        Self { budget, stopped: Cell::new(None) }
    }

    /// Does the work, unless the budget has run out before.
    pub(crate) fn run<T>(
        &self,
        work: impl FnOnce(&Budget) -> Result<T, Stopped>,
    ) -> Result<T, ReadError> {
        let outcome = self.stopped.get().map_or_else(|| work(self.budget), Err);
        outcome.inspect_err(|&reason| self.stopped.set(Some(reason))).map_err(ReadError::at_stop)
    }

    pub(crate) fn poll(&self) -> Result<(), ReadError> {
        self.run(Budget::check)
    }
}
