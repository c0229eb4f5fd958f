//! Keeps the picture on the terminal in step with the screen, and sends only the cells of it that have changed.

use std::io::{self, Write};
use std::ops::Range;

use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::layout::Layout;
use super::paint::paint;
use super::protocol::{self, Image, Protocol};
use super::{sixel, wood};
use crate::tui::figure::Figure;
use crate::tui::theme::Theme;

/// A board that is to be shown as an image.
#[derive(Clone, Debug)]
pub(in crate::tui) struct Picture {
    pub figure: Figure,
    pub layout: Layout,
    pub theme: Theme,
}

#[derive(Default)]
pub(in crate::tui) struct Display {
    shown: Option<(Picture, Pixmap)>,
    empty_board: Option<(Layout, Pixmap)>,
    /// The numbers of the images that make up what is shown: the whole one, then its patches.
    images: Range<u32>,
    sixel: Option<sixel::Encoder>,
}

impl Display {
    /// Takes the picture away. Text that is written over an image erases it, except in kitty's protocol.
    pub(in crate::tui) fn clear(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        let was_kitty = self.shown.take().is_some_and(|(shown, _)| shown.layout.graphics.protocol == Protocol::Kitty);
        let gone = std::mem::replace(&mut self.images, 0..0);
        self.images = gone.end..gone.end;
        gone.filter(|_| was_kitty).try_for_each(|number| protocol::delete_kitty(number + 1, out))
    }

    pub(in crate::tui) fn show(&mut self, picture: Option<&Picture>, out: &mut Vec<u8>) -> io::Result<()> {
        let Some(picture @ Picture { figure, layout, theme }) = picture else { return self.clear(out) };
        let is_in_place = self.shown.as_ref().is_some_and(|(shown, _)| shown.layout == *layout);
        let is_unchanged = |(shown, _): &(Picture, _)| shown.figure == *figure && shown.theme.wrong() == theme.wrong();
        if is_in_place && self.shown.as_ref().is_some_and(is_unchanged) {
            return Ok(());
        }
        let Some(pixmap) = self.empty_board(layout).and_then(|board| paint(figure, layout, *theme, board)) else {
            return self.clear(out);
        };
        let whole = Rect { x: 0, y: 0, ..layout.area };
        let before =
            self.shown.as_ref().filter(|_| is_in_place && self.images.len() <= layout.graphics.protocol.most_patches());
        let cells = before.map_or(whole, |(_, before)| changed_cells(before, &pixmap, layout));
        if !cells.is_empty() {
            // The new image goes up before the old ones come down, so nothing flickers.
            self.send(&crop(&pixmap, cells, layout), cells, layout, out)?;
            if cells == whole {
                self.clear(out)?;
            }
            self.images.end += 1;
        }
        self.shown = Some((picture.clone(), pixmap));
        Ok(())
    }

    fn empty_board(&mut self, layout: &Layout) -> Option<Pixmap> {
        if self.empty_board.as_ref().is_none_or(|(known, _)| known != layout) {
            self.empty_board = Some((*layout, wood::empty_board(layout)?));
        }
        self.empty_board.as_ref().map(|(_, pixmap)| pixmap.clone())
    }

    fn send(&mut self, image: &Image, cells: Rect, layout: &Layout, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "\x1b[{};{}H", layout.area.y + cells.y + 1, layout.area.x + cells.x + 1)?;
        match layout.graphics.protocol {
            Protocol::Kitty => protocol::write_kitty(image, cells, self.images.end + 1, out),
            Protocol::Iterm => protocol::write_iterm(image, cells, out),
            Protocol::Sixel => self.sixel.get_or_insert_with(sixel::Encoder::new).write(image, out),
        }
    }
}

/// The smallest block of cells outside which two pictures of one size are alike.
fn changed_cells(before: &Pixmap, after: &Pixmap, layout: &Layout) -> Rect {
    let (cell_bytes, cell_height) = (4 * usize::from(layout.graphics.cell.0), usize::from(layout.graphics.cell.1));
    let row_bytes = 4 * before.width() as usize;
    let mut block: Option<Rect> = None;
    for (y, (old, new)) in before.data().chunks(row_bytes).zip(after.data().chunks(row_bytes)).enumerate() {
        if old == new {
            continue;
        }
        for (x, _) in (0..).zip(old.chunks(cell_bytes).zip(new.chunks(cell_bytes))).filter(|(_, (old, new))| old != new)
        {
            let cell = Rect::new(x, (y / cell_height) as u16, 1, 1);
            block = Some(block.map_or(cell, |block| block.union(cell)));
        }
    }
    block.unwrap_or_default()
}

fn crop(pixmap: &Pixmap, cells: Rect, layout: &Layout) -> Image {
    let pixels = |count: u16, cell: u16| usize::from(count) * usize::from(cell);
    let (cell_width, cell_height) = layout.graphics.cell;
    let (left, width) = (pixels(cells.x, cell_width), pixels(cells.width, cell_width));
    let (top, height) = (pixels(cells.y, cell_height), pixels(cells.height, cell_height));
    let mut rgb = vec![[0; 3]; width * height];
    for (row, source) in rgb.chunks_mut(width).zip(pixmap.pixels().chunks(pixmap.width() as usize).skip(top)) {
        row.iter_mut().zip(&source[left..]).for_each(|(to, from)| *to = [from.red(), from.green(), from.blue()]);
    }
    Image { width: width as u32, height: height as u32, rgb: rgb.into_flattened() }
}
