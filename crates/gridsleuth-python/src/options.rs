//! Keyword arguments, read so that a wrong one is named.

use std::num::NonZeroUsize;

use gridsleuth::Cell;
use gridsleuth_render::failure::Failure;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};

use crate::error::{Error, Result};

/// The options of one call that have not been read yet. `None` is the same as leaving one out.
pub(crate) struct Options<'py>(Vec<(String, Bound<'py, PyAny>)>);

impl<'py> FromPyObject<'_, 'py> for Options<'py> {
    type Error = PyErr;

    fn extract(options: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let named = |(name, value): (Bound<'py, PyAny>, _)| Ok((name.extract()?, value));
        options.cast::<PyDict>()?.iter().map(named).collect::<PyResult<_>>().map(Self)
    }
}

impl<'py> Options<'py> {
    pub(crate) fn take(&mut self, name: &str) -> Option<Bound<'py, PyAny>> {
        let place = self.0.iter().position(|(given, _)| given == name)?;
        Some(self.0.swap_remove(place).1).filter(|value| !value.is_none())
    }

    pub(crate) fn get<T: FromPyObjectOwned<'py>>(
        &mut self,
        name: &str,
        expected: &str,
    ) -> Result<Option<T>> {
        self.take(name).map(|value| extract(&value, name, expected)).transpose()
    }

    pub(crate) fn flag(&mut self, name: &str) -> Result<bool> {
        Ok(self.take(name).map_or(Ok(false), |value| value.is_truthy())?)
    }

    pub(crate) fn number<T: FromPyObjectOwned<'py>>(&mut self, name: &str) -> Result<Option<T>> {
        self.take(name).map(|value| number(&value, name)).transpose()
    }

    pub(crate) fn positive(&mut self, name: &str) -> Result<Option<NonZeroUsize>> {
        Ok(self.get(name, "a whole number above 0")?.map(|Whole(number)| number))
    }

    pub(crate) fn text(&mut self, name: &str) -> Result<Option<String>> {
        self.get(name, "a string")
    }

    /// A column of a table, by its heading, its letter or its number.
    pub(crate) fn column(&mut self) -> Result<Option<String>> {
        let name = |value: Bound<PyAny>| match value.extract::<usize>() {
            Ok(0) => Err(wrong("column", "a number from 1, as in a spreadsheet")),
            Ok(number) => Ok(number.to_string()),
            Err(_) => extract(&value, "column", "a heading, a letter or a number"),
        };
        self.take("column").map(name).transpose()
    }

    pub(crate) fn cell(&mut self, name: &str) -> Result<Option<Cell>> {
        self.take(name).map(|value| cell(&value, name)).transpose()
    }

    /// The seed of a run, and a place in it.
    pub(crate) fn seed_and(&mut self, place: &str) -> Result<(u64, u64)> {
        Ok((self.number("seed")?.unwrap_or(0), self.number(place)?.unwrap_or(0)))
    }

    /// A variant of an enum, by the name that the command has for it.
    pub(crate) fn choice<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        self.text(name)?.map(|text| variant(&text, name)).transpose()
    }

    /// One of a list of the library's, by its name.
    pub(crate) fn one_of<T: Copy>(
        &mut self,
        name: &str,
        all: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Result<Option<T>> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        let found = all.iter().copied().find(|&one| name_of(one).eq_ignore_ascii_case(&text));
        let names = || all.iter().map(|&one| name_of(one)).collect::<Vec<_>>().join(", ");
        found.map(Some).ok_or_else(|| wrong(name, &format!("one of {}", names())))
    }

    /// Fails if an option is left that nothing has asked for.
    pub(crate) fn finish(self) -> Result<()> {
        let Some((name, _)) = self.0.first() else { return Ok(()) };
        Err(PyTypeError::new_err(format!("got an unexpected keyword argument '{name}'")).into())
    }
}

/// An integer, or another number with no fraction, such as `1e6` or the sum of an array of floats.
pub(crate) struct Whole<T>(pub(crate) T);

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Whole<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let mut value = value.to_owned();
        if !value.hasattr("__index__")? && value.hasattr("is_integer")? {
            if !value.call_method0("is_integer")?.is_truthy()? {
                return Err(PyValueError::new_err("not a whole number"));
            }
            value = value.py().get_type::<PyInt>().call1((value,))?;
        }
        value.extract().map(Self).map_err(Into::into)
    }
}

fn number<'py, T: FromPyObjectOwned<'py>>(value: &Bound<'py, PyAny>, name: &str) -> Result<T> {
    extract(value, name, "a whole number from 0 to 2**64 - 1").map(|Whole(number)| number)
}

/// Checks an option that the Python half reckons with itself.
#[pyfunction]
pub(crate) fn whole(value: &Bound<PyAny>, name: &str) -> Result<u64> {
    number(value, name)
}

pub(crate) fn wrong(name: &str, expected: &str) -> Error {
    Failure::usage(format!("{name}: expected {expected}")).into()
}

pub(crate) fn extract<'py, T: FromPyObjectOwned<'py>>(
    value: &Bound<'py, PyAny>,
    name: &str,
    expected: &str,
) -> Result<T> {
    value.extract::<T>().map_err(Into::<PyErr>::into).map_err(|error| {
        if error.is_instance_of::<PyTypeError>(value.py()) {
            let found = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
            PyTypeError::new_err(format!("{name}: expected {expected}, found {found}")).into()
        } else if let Ok(found) = value.repr() {
            wrong(name, &format!("{expected}, found {:.40}", found.to_string()))
        } else {
            wrong(name, expected)
        }
    })
}

pub(crate) fn variant<T: DeserializeOwned>(text: &str, name: &str) -> Result<T> {
    T::deserialize(StrDeserializer::<de::value::Error>::new(&text.to_ascii_lowercase())).map_err(
        |error| {
            let error = error.to_string();
            wrong(name, &error.rsplit(", expected ").next().unwrap_or_default().replace('`', ""))
        },
    )
}

pub(crate) fn cell(value: &Bound<PyAny>, name: &str) -> Result<Cell> {
    const EXPECTED: &str = "(row, column) counted from 0, or a name such as 'r3c5'";
    if let Ok(text) = value.extract::<&str>() {
        return text.parse().map_err(|_| wrong(name, EXPECTED));
    }
    let [Whole(row), Whole(column)]: [Whole<u32>; 2] = extract(value, name, EXPECTED)?;
    Ok(Cell::new(row as usize, column as usize))
}
