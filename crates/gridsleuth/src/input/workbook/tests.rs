use std::io::{Cursor, Write};

use crate::mines::{self, ReadOptions};
use crate::text::Document;
use crate::words::{Puzzle, WordList};
use crate::{Budget, Input, Location, ReadError, ReadErrorKind, Stopped};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook with these rows, after a hidden sheet that has them too.
fn xlsx_with(rows: &str, styles: &str) -> Vec<u8> {
    let relation = |kind, target| {
        let attributes = format!(r#"Id="a" Type="x/relationships/{kind}" Target="{target}""#);
        format!("<Relationships><Relationship {attributes}/></Relationships>")
    };
    let sheets = r#"<sheet name="h" state="hidden" r:id="a"/><sheet name="v" r:id="a"/>"#;
    let shared = "<r><t>a&amp;</t></r><r><t>,</t></r><rPh><t>no</t></rPh>";
    zipped(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", &format!("<workbook>{sheets}</workbook>")),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "s.xml")),
        ("xl/sharedStrings.xml", &format!("<sst><si>{shared}</si></sst>")),
        ("xl/styles.xml", &format!("<styleSheet>{styles}</styleSheet>")),
        ("xl/s.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

fn xlsx(rows: &str) -> Vec<u8> {
    xlsx_with(rows, "")
}

/// A workbook of these rows, with `/` between their cells.
fn xlsx_of(rows: &[&str]) -> Vec<u8> {
    let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row = |row: &&str| format!("<row>{}</row>", String::from_iter(row.split('/').map(cell)));
    xlsx(&String::from_iter(rows.iter().map(row)))
}

fn ods(sheets: &[&str]) -> Vec<u8> {
    let sheet = |(name, rows)| format!(r#"<table:table table:name="{name}">{rows}</table:table>"#);
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &String::from_iter(sheets.iter().enumerate().map(sheet))),
    ])
}

/// One run of cells with this text, in a run of rows.
fn ods_block(rows: u64, columns: u64, text: &str) -> String {
    let kind = if text.is_empty() { "" } else { r#"office:value-type="string""# };
    format!(
        r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell/>
        <table:table-cell {kind} table:number-columns-repeated="{columns}"><text:p>{text}</text:p>
        </table:table-cell></table:table-row>"#
    )
}

fn cells(book: &[u8]) -> Result<String, ReadError> {
    let budget = Budget::unlimited();
    Ok(Document::new(Input::file(book), &budget)?.text().replace(super::super::CELL_END, "/"))
}

#[test]
fn cells_keep_their_places() {
    let rows = r#"<row r="2"><c r="B2" t="s"><v>0</v></c><c><f>1+1</f><v>2.0</v></c></row>
                  <row><c t="inlineStr"><is><t>&#233;</t></is></c></row>"#;
    assert_eq!(cells(&xlsx(rows)).unwrap(), "//\n/a&,/2\né//\n");
    let rows = ods_block(2, 2, "?") + &ods_block(1_000_000, 16_000, "");
    assert_eq!(cells(&ods(&[&rows])).unwrap(), "/?/?\n/?/?\n");
}

#[test]
fn a_formatted_cell_of_an_ods_file_is_what_it_shows() {
    let cell = |attributes: &str, content: &str| {
        format!("<table:table-cell office:value-type={attributes}>{content}</table:table-cell>")
    };
    let comment = "<office:annotation><text:p>half</text:p></office:annotation>";
    let row = [
        cell(r#""percentage" office:value="0.5""#, &format!("{comment}<text:p>50%</text:p>")),
        cell(
            r#""float" office:value="7" table:number-columns-repeated="2""#,
            "<text:p>007</text:p>",
        ),
        cell(r#""date" office:date-value="2024-05-04""#, "<text:p>4<text:s/>May</text:p>"),
        cell(r#""float" office:value="3""#, ""),
    ];
    let rows =
        format!("{}<table:table-row>{}</table:table-row>", ods_block(1, 1, "a"), row.concat());
    assert_eq!(cells(&ods(&["", &rows])).unwrap(), "/a///\n50%/007/007/4 May/3\n");
}

#[test]
fn a_formatted_cell_of_an_xlsx_file_is_what_it_shows() {
    for (code, value, shown) in [
        ("mmmm d", "45416", "May 4"),
        ("dd/mm/yyyy", "45416", "04/05/2024"),
        ("d ss.000000000000000000000000000000", "45416", "2024-05-04"),
        ("h:mm", "0.75", "18:00"),
        ("0%", "0.5", "50%"),
        ("000", "7", "007"),
        ("0.00", "1", "1"),
        ("General", "2.5", "2.5"),
        ("yyyy", "1e300", &1e300.to_string()),
    ] {
        let styles = format!(
            r#"<numFmts><numFmt numFmtId="164" formatCode="{code}"/></numFmts>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs>"#
        );
        let book = xlsx_with(&format!(r#"<row><c s="1"><v>{value}</v></c></row>"#), &styles);
        assert_eq!(cells(&book).unwrap().trim_end(), shown, "{code}");
    }
}

#[test]
fn no_text_in_a_cell_is_taken_for_a_separator_or_a_number() {
    let entries = ["Web 2.0", "yes; no", "salt, pepper", "say \"hi\"", "a|b"];
    assert_eq!(WordList::read(xlsx_of(&entries), None).unwrap().words, entries);
    assert_eq!(WordList::read_column(xlsx_of(&entries), "A").unwrap().words, entries);
    let grid = Puzzle::read(xlsx_of(&["A/;/C", "D/E/F"])).unwrap().grid;
    assert_eq!(grid.to_string(), "A ; C\nD E F\n");
}

#[test]
fn csv_that_was_opened_as_one_column_is_still_read() {
    let list = WordList::read(xlsx_of(&["Word;Meaning", "cat;gato", "dog;perro"]), None);
    assert_eq!(list.unwrap().words, ["cat", "dog"]);
    let reading = mines::read(&xlsx_of(&["0,1,?", "0,1,1"]), &ReadOptions::default());
    assert_eq!(reading.unwrap().board.plain_rows(), [".1?", ".11"]);
}

#[test]
fn an_error_names_the_row_and_the_cell() {
    let error = mines::read(&xlsx_of(&["0/1/?", "0/1/z"]), &ReadOptions::default()).unwrap_err();
    assert_eq!(error.location(), Some(Location { line: 2, column: 3 }));
    assert_eq!(error.excerpt().unwrap().before(), "0,1,");
}

#[test]
fn a_word_list_is_only_the_first_sheet() {
    let sheet = |texts: &[&str]| String::from_iter(texts.iter().map(|text| ods_block(1, 1, text)));
    let book = ods(&["", &sheet(&["Animals", "cat", "dog"]), &sheet(&["Pupils", "Ana"])]);
    let list = WordList::read_column(&book, "Animals").unwrap();
    assert!(list.words == ["cat", "dog"] && list.notes[0].contains("first sheet"), "{list:?}");
    assert_eq!(WordList::read(&book, None).unwrap().words.last().unwrap(), "dog");
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    let font = format!(r#"<fonts><font><name val="{}"/></font></fonts>"#, "a".repeat(1 << 20));
    let styles = format!("{font}<cellXfs>{}</cellXfs>", r#"<xf fontId="0"/>"#.repeat(1000));
    for book in [
        xlsx(r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#),
        xlsx_with("", &styles),
        ods(&[&ods_block(999_999_999, 9999, "1")]),
        ods(&[&(ods_block(5000, 1, "") + &ods_block(1, 16_000, "1"))]),
        ods(&[&ods_block(300, 300, r#"<text:s text:c="30000"/>1"#)]),
        ods(&[&*ods_block(1000, 1000, "1"); 100]),
    ] {
        assert_eq!(cells(&book).unwrap_err().kind(), ReadErrorKind::TooLarge);
    }
}

#[test]
fn a_part_cannot_hide_its_size() {
    let mut book = xlsx_of(&["cat"; 100]);
    // The size unpacked is 24 bytes into the last part's entry in the directory.
    let entry = book.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    book[entry + 24..][..4].copy_from_slice(&100u32.to_le_bytes());
    assert!(cells(&book).unwrap_err().message().contains("damaged"));
    book[entry + 24..][..4].copy_from_slice(&(300u32 << 20).to_le_bytes());
    assert_eq!(cells(&book).unwrap_err().kind(), ReadErrorKind::TooLarge);
}

#[test]
fn a_spent_budget_is_not_called_damage() {
    let spent = Budget::unlimited().stop_when(|| true);
    let error = Puzzle::read_input(Input::file(&xlsx_of(&["A/B"])), &spent).unwrap_err();
    assert_eq!(error.stopped(), Some(Stopped::Cancelled));
}
