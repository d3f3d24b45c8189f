//! The sheets of both kinds of workbook. The input is their XML, which is zipped here.
#![no_main]

use std::io::{Cursor, Write};

use gridsleuth::mines::{self, ReadOptions};

libfuzzer_sys::fuzz_target!(|xml: &[u8]| {
    let relation = |kind, target| {
        let attributes = format!(r#"Id="a" Type="x/relationships/{kind}" Target="{target}""#);
        format!("<Relationships><Relationship {attributes}/></Relationships>")
    };
    let (book, sheet) = (relation("officeDocument", "xl/workbook.xml"), relation("worksheet", "s"));
    let within =
        |name| [format!("<{name}>").as_bytes(), xml, format!("</{name}>").as_bytes()].concat();
    let xlsx: [(&str, &[u8]); 6] = [
        ("_rels/.rels", book.as_bytes()),
        ("xl/workbook.xml", br#"<workbook><sheet name="s" r:id="a"/></workbook>"#),
        ("xl/_rels/workbook.xml.rels", sheet.as_bytes()),
        ("xl/sharedStrings.xml", &within("sst")),
        ("xl/styles.xml", &within("styleSheet")),
        ("xl/s", &within("sheetData")),
    ];
    let ods: [(&str, &[u8]); 3] = [
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b""),
        ("content.xml", &[br#"<table:table table:name="s">"#, xml, b"</table:table>"].concat()),
    ];
    for parts in [&xlsx[..], &ods] {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let stored = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        for (name, content) in parts {
            zip.start_file(*name, stored).unwrap();
            zip.write_all(content).unwrap();
        }
        let _ = mines::read(zip.finish().unwrap().get_ref(), &ReadOptions::default());
    }
});
