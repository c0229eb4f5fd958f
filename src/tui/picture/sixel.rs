//! The sixel encoding, with a fixed palette that is made for the board.
//!
//! A general encoder would choose a palette for each frame, which takes time and makes patches differ from their
//! surroundings.

use std::io::{self, Write};

use super::protocol::Image;
use super::wood::{GRAIN, LINES};
use crate::tui::theme::Paint;

/// The rows of pixels that one character stands for.
const BAND: usize = 6;
/// Colours are looked up by so many bits of each of red, green and blue.
const BITS: u32 = 6;
const UNKNOWN: u8 = u8::MAX;

type Rgb = [u8; 3];

pub(super) struct Encoder {
    palette: Vec<Rgb>,
    /// The palette's nearest entry to each colour that has come up.
    nearest: Vec<u8>,
}

fn rgb(packed: u32) -> Rgb {
    let [_, red, green, blue] = packed.to_be_bytes();
    [red, green, blue]
}

/// So many colours on the way from one to another, without either.
fn between(from: u32, to: u32, count: i32) -> impl Iterator<Item = Rgb> {
    let mix = move |step, channel: usize| {
        let (from, to) = (i32::from(rgb(from)[channel]), i32::from(rgb(to)[channel]));
        (from + (to - from) * step / (count + 1)) as u8
    };
    (1..=count).map(move |step| [0, 1, 2].map(|channel| mix(step, channel)))
}

impl Encoder {
    pub(super) fn new() -> Self {
        let (wood, black, white) = (GRAIN[2], 0x000000, 0xffffff);
        let mut palette: Vec<_> = GRAIN.into_iter().chain([LINES, black, white]).map(rgb).collect();
        palette.extend(between(black, white, 50).chain(between(wood, LINES, 6)));
        palette.extend(between(wood, black, 24).chain(between(wood, white, 12)).chain(between(wood, 0xb8b8b8, 5)));
        palette.extend(
            between(0x202020, 0x8a6c3c, 6).chain(between(0xe0e0e0, 0xdcc8a0, 4)).chain(between(0x6c6c6c, wood, 6)),
        );
        for ink in Paint::picture_inks().map(Paint::rgb) {
            palette.push(rgb(ink));
            palette.extend([wood, black, white].into_iter().flat_map(|other| between(ink, other, 2)));
        }
        palette.truncate(UNKNOWN.into());
        Self { palette, nearest: vec![UNKNOWN; 1 << (3 * BITS)] }
    }

    fn index(&mut self, colour: Rgb) -> u8 {
        let key = colour.iter().fold(0, |key, &channel| key << BITS | usize::from(channel >> (8 - BITS)));
        if self.nearest[key] == UNKNOWN {
            let distance =
                |entry: &Rgb| entry.iter().zip(colour).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
            self.nearest[key] =
                (0..).zip(&self.palette).min_by_key(|(_, entry)| distance(entry)).map_or(0, |(index, _)| index);
        }
        self.nearest[key]
    }

    /// Pixels that are not set stay as they are, so the last band never spills over the image's lower edge.
    pub(super) fn write(&mut self, image: &Image, out: &mut Vec<u8>) -> io::Result<()> {
        let width = image.width as usize;
        write!(out, "\x1bP0;1;0q\"1;1;{width};{}", image.height)?;
        for (index, entry) in self.palette.iter().enumerate() {
            let [red, green, blue] = entry.map(|channel| (u32::from(channel) * 100 + 127) / 255);
            write!(out, "#{index};2;{red};{green};{blue}")?;
        }
        // For each colour, the bits of each column of the band, and the columns that have any.
        let mut planes = vec![0_u8; self.palette.len() * width];
        let mut spans: Vec<Option<(usize, usize)>> = vec![None; self.palette.len()];
        for (number, band) in image.rgb.chunks(3 * width * BAND).enumerate() {
            out.extend((number > 0).then_some(b'-'));
            for (bit, row) in band.chunks(3 * width).enumerate() {
                let mut x = 0;
                for run in row.as_chunks::<3>().0.chunk_by(|a, b| a == b) {
                    let (index, end) = (usize::from(self.index(run[0])), x + run.len());
                    planes[index * width..][x..end].iter_mut().for_each(|bits| *bits |= 1 << bit);
                    spans[index] = Some(spans[index].map_or((x, end), |(first, last)| (first.min(x), last.max(end))));
                    x = end;
                }
            }
            for (index, (plane, span)) in planes.chunks_mut(width).zip(&mut spans).enumerate() {
                let Some((first, end)) = span.take() else { continue };
                out.push(b'#');
                write_number(index, out);
                write_run(0, first, out);
                plane[first..end].chunk_by(|a, b| a == b).for_each(|run| write_run(run[0], run.len(), out));
                plane[first..end].fill(0);
                out.push(b'$');
            }
        }
        out.write_all(b"\x1b\\")
    }
}

fn write_run(bits: u8, length: usize, out: &mut Vec<u8>) {
    const SHORTEST_REPEAT: usize = 4;
    if length >= SHORTEST_REPEAT {
        out.push(b'!');
        write_number(length, out);
    }
    out.extend(std::iter::repeat_n(b'?' + bits, if length < SHORTEST_REPEAT { length } else { 1 }));
}

/// Far quicker than `write!`, which shows in a picture's tens of thousands of runs.
fn write_number(number: usize, out: &mut Vec<u8>) {
    if number >= 10 {
        write_number(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_band_has_one_row_of_runs_for_each_of_its_colours() {
        let (black, white) = ([0; 3], [255; 3]);
        let rgb = [[black; 5], [white, white, white, white, black]].concat().concat();
        let mut out = Vec::new();
        Encoder::new().write(&Image { width: 5, height: 2, rgb }, &mut out).unwrap();
        let text = String::from_utf8(out).unwrap();
        assert!(text.starts_with("\x1bP0;1;0q\"1;1;5;2#0;2;") && text.ends_with("#7!4@B$#8!4A$\x1b\\"), "{text}");
    }
}
