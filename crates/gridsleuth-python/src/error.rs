use gridsleuth_app::Failure;
use pyo3::prelude::*;
use pythonize::pythonize;

use crate::spelling::KEYWORDS;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a call has no answer.
pub(crate) enum Error {
    /// It becomes one of the package's own exceptions.
    Ours(Failure),
    Python(PyErr),
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Ours(failure) => Python::attach(|py| {
                exception(py, &failure).map_or_else(|error| error, PyErr::from_value)
            }),
            Error::Python(error) => error,
        }
    }
}

pub(crate) fn exception<'py>(py: Python<'py>, failure: &Failure) -> PyResult<Bound<'py, PyAny>> {
    let report = pythonize(py, &failure.report(KEYWORDS))?;
    py.import("gridsleuth._errors")?.call_method1("from_failure", (report,))
}

/// Lets `?` pass these errors on.
macro_rules! errors {
    ($variant:ident through $middle:ty: $($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::$variant(<$middle>::from(error))
            }
        }
    )*};
}

errors!(Python through PyErr: PyErr, pythonize::PythonizeError);
errors!(Ours through Failure: Failure, gridsleuth::ReadError, gridsleuth::Stopped);
