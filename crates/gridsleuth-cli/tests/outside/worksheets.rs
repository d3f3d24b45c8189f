//! Generated files, read by other people's programs.

use std::process::Command;

use crate::run::gridsleuth;

const CLASSROOM: &str = "tests/cases/words/classroom.txt";

/// Writes a sheet of the classroom list, and returns what the program prints about the file.
fn read_with(name: &str, options: &[&str], program: &[&str], after: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let path = path.to_str().unwrap();
    let run = gridsleuth(
        &[&["words", "generate", "--words", CLASSROOM, "-o", path], options].concat(),
        "",
    );
    assert_eq!(run.status, 0, "{run:?}");
    let output =
        Command::new(program[0]).args(&program[1..]).arg(path).args(after).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_ipuz_package_accepts_a_shaped_puzzle() {
    let script = "import ipuz, sys; print(len(ipuz.read(open(sys.argv[1], encoding='utf-8').read())['solution']))";
    let options = ["C#", "--shape", "heart", "--title", "Love"];
    assert_eq!(read_with("sheet.ipuz", &options, &["python3", "-c", script], &[]), "26\n");
}

#[test]
fn poppler_reads_the_text_of_a_pdf_in_every_script() {
    let text = read_with("sheet.pdf", &["--title", "Week 3"], &["pdftotext", "-l", "1"], &["-"]);
    for expected in ["Name", "Week 3", "ice cream", "Straße", "θάλασσα", "привет", "שלום", "किताब"]
    {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
}

#[test]
fn poppler_sees_the_paper_size() {
    assert!(read_with("sheet.pdf", &[], &["pdfinfo"], &[]).contains("(A4)"));
    assert!(read_with("sheet.pdf", &["--paper", "letter"], &["pdfinfo"], &[]).contains("(letter)"));
}
