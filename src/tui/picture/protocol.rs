//! The three ways in which terminals take an image. Each puts it at the cursor.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Kitty,
    Iterm,
    Sixel,
}

pub(super) struct Image {
    pub width: u32,
    pub height: u32,
    /// Three bytes a pixel, row after row.
    pub rgb: Vec<u8>,
}

impl Protocol {
    /// How many patches may lie over a picture before it is sent whole again. xterm keeps only sixteen images.
    pub(super) const fn most_patches(self) -> usize {
        if matches!(self, Self::Sixel) { 10 } else { 40 }
    }
}

fn png(image: &Image) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width, image.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    encoder.set_filter(png::Filter::Sub);
    encoder.write_header()?.write_image_data(&image.rgb)?;
    Ok(bytes)
}

/// Of two images that overlap, kitty draws the one with the higher `id` on top.
pub(super) fn write_kitty(image: &Image, cells: Rect, id: u32, out: &mut Vec<u8>) -> io::Result<()> {
    const LONGEST_CHUNK: usize = 4096;
    let payload = STANDARD.encode(png(image)?);
    let mut chunks = payload.as_bytes().chunks(LONGEST_CHUNK).peekable();
    // `q=2` asks for no reply, and `C=1` leaves the cursor where it is.
    let mut keys = format!("a=T,f=100,i={id},c={},r={},C=1,q=2,", cells.width, cells.height);
    while let Some(chunk) = chunks.next() {
        write!(out, "\x1b_G{}m={};", std::mem::take(&mut keys), u8::from(chunks.peek().is_some()))?;
        out.extend([chunk, b"\x1b\\"].concat());
    }
    Ok(())
}

pub(super) fn delete_kitty(id: u32, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\")
}

pub(super) fn write_iterm(image: &Image, cells: Rect, out: &mut Vec<u8>) -> io::Result<()> {
    let (bytes, Rect { width, height, .. }) = (png(image)?, cells);
    write!(out, "\x1b]1337;File=inline=1;size={};width={width};height={height};", bytes.len())?;
    write!(out, "preserveAspectRatio=0;doNotMoveCursor=1:{}\x07", STANDARD.encode(&bytes))
}
