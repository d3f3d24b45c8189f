//! The search for a board. Random bytes hold no lattice, so they are painted as one.
#![no_main]

use gridsleuth::mines::{self, ReadOptions};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[width, height, pitch, shift], shades)) = data.split_first_chunk() else { return };
    let (width, height) = (4 * (1 + u32::from(width) / 6), 1 + u32::from(height) * 2 / 3);
    let pitch = 10 + u32::from(pitch) % 30;
    let shade = |x: u32, y: u32| {
        let (x, y) = (x + u32::from(shift), y + u32::from(shift));
        let block = (y * 4 / pitch * 61 + x * 4 / pitch) as usize;
        if x % pitch == 0 || y % pitch == 0 {
            60
        } else {
            shades.get(block).copied().unwrap_or(192)
        }
    };
    // A BMP of 24 bits a pixel: the file's header, then the picture's.
    let mut file = b"BM".to_vec();
    let fields = [0, 0, 54, 40, width, height, 24 << 16 | 1, 0, 0, 0, 0, 0, 0];
    file.extend(fields.into_iter().flat_map(u32::to_le_bytes));
    file.extend((0..height).flat_map(|y| (0..width).flat_map(move |x| [shade(x, y); 3])));
    let _ = mines::read(&file, &ReadOptions::default());
});
