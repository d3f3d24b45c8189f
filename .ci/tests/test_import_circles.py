from pathlib import Path

import pytest

from import_circles import circles, main

# `a` uses `b`, so any way from `b` to `a` closes a circle.
CRATE = {
    "lib.rs": "mod a; mod b; mod c; pub use a::{A, inner::Deep as Renamed}; pub struct Root;",
    "a/mod.rs": "pub mod inner; use crate::b::B; pub struct A;",
    "a/inner.rs": "use super::A; pub struct Deep;",
    "c.rs": "pub use crate::a::*; pub struct C;",
}


def crate_with(folder: Path, b: str) -> Path:
    for name, code in (CRATE | {"b.rs": f"pub struct B; {b}"}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(code, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    "code",
    [
        "use crate::a::A;",
        "use super::{Root, a::{self, inner}};",
        "use crate::A;",
        "use crate::Renamed as Again;",
        "use crate::c::C;",
        "use crate::c::A;",
        "use super::*; fn f(_: A) {}",
        "fn f() { super::a::inner::Deep::new(); }",
        "fn f<'a>(_: &'a u8) { let _ = '\"'; crate::A::new(\"\"); }",
        "mod inline { use super::super::A; }",
    ],
)
def test_a_circle_is_found_however_it_is_written(tmp_path: Path, code: str) -> None:
    assert "a uses crate::b::B of b" in circles(crate_with(tmp_path, code))[0]
    with pytest.raises(SystemExit, match="import each other"):
        main([str(tmp_path)])


@pytest.mark.parametrize(
    "code",
    [
        "use crate::Root;",
        "use super::*; fn f(_: Root) {}",
        "use other::a::A; use regex::regex; use x::*; use y::*;",
        "/// See [`crate::A`].\nfn f() -> impl Sized + use<> { /* crate::A */ }",
        'const TEXT: [&str; 2] = ["\\" crate::A", r#"" crate::A"#];',
        "#[cfg(test)] mod tests { use crate::A; fn f() {} }",
    ],
)
def test_parents_other_crates_prose_and_tests_make_no_circle(tmp_path: Path, code: str) -> None:
    assert circles(crate_with(tmp_path, code)) == []


def test_a_folder_that_is_no_crate_does_not_pass(tmp_path: Path) -> None:
    with pytest.raises(SystemExit, match="has no lib.rs"):
        main([str(tmp_path)])
