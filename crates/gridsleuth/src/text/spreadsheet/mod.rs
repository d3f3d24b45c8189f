//! From a workbook to the CSV that its visible sheets would be saved as.
//!
//! The XML is streamed here, not handed to a spreadsheet library, because those build the whole
//! rectangle of cells first: a few bytes that name a far corner would then take gigabytes.

mod archive;
mod csv;
mod ods;
mod xlsx;

use self::archive::Archive;
use self::csv::Csv;
use super::decode::Decoded;
use crate::{ReadError, ReadErrorKind};

pub(super) fn to_csv(bytes: &[u8]) -> Result<Decoded<'static>, ReadError> {
    let mut archive = Archive::open(bytes)?;
    let mut csv = Csv::default();
    if archive.has(xlsx::WORKBOOK) {
        xlsx::read(&mut archive, &mut csv)?;
    } else if archive.has(ods::CONTENT) {
        ods::read(&mut archive, &mut csv)?;
    } else {
        return Err(ReadError::syntax("this archive is neither an .xlsx nor an .ods spreadsheet")
            .with_help("save the grid as plain text or CSV"));
    }
    Ok(csv.finish())
}

fn damaged(cause: impl std::fmt::Display) -> ReadError {
    ReadError::syntax(format!("the spreadsheet is damaged: {cause}")).with_help("save it again")
}

fn past_limit(what: &str, bytes: usize) -> ReadError {
    let message = format!("the spreadsheet {what} more than the limit of {} MiB", bytes >> 20);
    ReadError::new(ReadErrorKind::TooLarge, message).with_help("save just the grid, as CSV")
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use super::*;
    use crate::words::WordList;

    fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, xml) in parts {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(xml.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn xlsx(sheet: &str) -> Result<String, ReadError> {
        to_csv(&zipped(&[
            (xlsx::WORKBOOK, r#"<w><sheet state="hidden" r:id="x"/><sheet r:id="a"/></w>"#),
            ("xl/_rels/workbook.xml.rels", r#"<r><Relationship Id="a" Target="s.xml"/></r>"#),
            ("xl/sharedStrings.xml", "<s><si><t>a&amp;</t><t>,</t><rPh><t>no</t></rPh></si></s>"),
            ("xl/s.xml", sheet),
        ]))
        .map(|csv| csv.text.into())
    }

    fn ods(rows: &str) -> Result<String, ReadError> {
        to_csv(&zipped(&[(ods::CONTENT, &format!("<t:table>{rows}</t:table>"))]))
            .map(|csv| csv.text.into())
    }

    #[test]
    fn cells_keep_their_places() {
        let sheet = r#"<s><row r="2"><c r="B2" t="s"><v>0</v></c><c><f>1+1</f><v>2.0</v></c></row>
                       <row><c t="inlineStr"><is><t>&#233;</t></is></c></row></s>"#;
        assert_eq!(xlsx(sheet).unwrap(), ",,\n,\"a&,\",2\né,,\n");
        let rows = r#"<t:table-row t:number-rows-repeated="2"><t:table-cell/>
            <t:table-cell t:number-columns-repeated="2"><x:p>?</x:p></t:table-cell>
            <t:table-cell t:number-columns-repeated="16000"/></t:table-row>
            <t:table-row t:number-rows-repeated="1000000"><t:table-cell/></t:table-row>"#;
        assert_eq!(ods(rows).unwrap(), ",?,?\n,?,?\n");
    }

    #[test]
    fn a_word_list_is_only_the_first_sheet() {
        let row = |text| {
            format!("<t:table-row><t:table-cell><x:p>{text}</x:p></t:table-cell></t:table-row>")
        };
        let sheets = [vec![], vec!["Animals", "cat", "dog"], vec!["Pupils", "Ana"]].map(|rows| {
            format!("<t:table>{}</t:table>", String::from_iter(rows.into_iter().map(row)))
        });
        let book = zipped(&[(ods::CONTENT, &format!("<b>{}</b>", sheets.concat()))]);
        let list = WordList::read_column(&book, "Animals").unwrap();
        assert!(list.words == ["cat", "dog"] && list.notes[0].contains("first sheet"), "{list:?}");
        assert_eq!(WordList::read(&book, None).unwrap().words.last().unwrap(), "dog");
    }

    #[test]
    fn a_small_file_cannot_ask_for_a_huge_sheet() {
        let far_corner = xlsx(r#"<s><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></s>"#);
        let repeated = ods(r#"<t:table-row t:number-rows-repeated="999999999">
            <t:table-cell t:number-columns-repeated="9999"><x:p>1</x:p></t:table-cell></t:table-row>"#);
        for outcome in [far_corner, repeated] {
            assert_eq!(outcome.unwrap_err().kind(), ReadErrorKind::TooLarge);
        }
    }
}
