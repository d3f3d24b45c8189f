//! The sheets of both kinds of workbook. The input is their XML, which is zipped here.
#![no_main]

use std::io::{Cursor, Write};

use gridsleuth::mines::{self, ReadOptions};

libfuzzer_sys::fuzz_target!(|xml: &[u8]| {
    let xlsx: [(&str, &[u8]); 4] = [
        ("xl/workbook.xml", br#"<sheet id="a"/>"#),
        ("xl/_rels/workbook.xml.rels", br#"<Relationship Id="a" Target="s.xml"/>"#),
        ("xl/sharedStrings.xml", xml),
        ("xl/s.xml", xml),
    ];
    for parts in [&xlsx[..], &[("content.xml", xml)]] {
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
