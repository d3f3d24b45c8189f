//! `cargo xtask web` builds the web page, `dist/gridsleuth.html`.

mod toolchain;

use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;

const MODULES: [&str; 2] = ["engine", "pdf"];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments != ["web"] {
        eprintln!("usage: cargo xtask web    builds dist/gridsleuth.html");
        return ExitCode::from(2);
    }
    match build_page() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn build_page() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent")?;
    let (web, target) = (root.join("web"), root.join("target"));
    toolchain::install_packages(&web)?;

    let mut cargo = toolchain::cargo_for_wasm(&target)?;
    cargo.current_dir(root).args(["build", "--locked", "--package", "gridsleuth-web"]);
    cargo.args(["--examples", "--profile", "web", "--target", toolchain::WASM]);
    run(cargo.arg("--target-dir").arg(&target))?;

    let built = target.join(toolchain::WASM).join("web/examples");
    for module in MODULES {
        Bindgen::new()
            .input_path(built.join(module).with_extension("wasm"))
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(web.join("generated"))?;
    }
    run(Command::new("node").arg("build.js").current_dir(web))
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let Ok(status) = command.status() else { bail!("cannot start {program}") };
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
