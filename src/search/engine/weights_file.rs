//! The file that holds the weights. All numbers are little-endian.
//!
//! ```text
//! | MAGIC | the number of weights: u32 | the CRC-32 of all that follows: u32 | each weight: i16, in UNITs |
//! ```

use thiserror::Error;

/// Its last byte is the version of the format.
const MAGIC: [u8; 8] = *b"GTWEIGH1";
const UNIT: f32 = 1.0 / 4096.0;

/// Why a file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(crate) enum Fault {
    #[error("it does not start as a weights file of this version does")]
    NoHeader,
    #[error("it was fitted for a layout of {found} weights, and this engine has {wanted}")]
    OtherLayout { found: usize, wanted: usize },
    #[error("its checksum is wrong, so it is cut short or damaged")]
    Damaged,
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

#[cfg(any(test, feature = "workbench"))]
pub(crate) fn encode(weights: &[f32]) -> Vec<u8> {
    let body: Vec<_> = weights.iter().flat_map(|weight| ((weight / UNIT).round() as i16).to_le_bytes()).collect();
    [&MAGIC[..], &(weights.len() as u32).to_le_bytes(), &checksum(&body), &body].concat()
}

/// The weights of a file that holds just so many.
pub(super) fn decode(bytes: &[u8], wanted: usize) -> Result<Vec<f32>, Fault> {
    let (count, rest) = bytes.strip_prefix(&MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(Fault::NoHeader)?;
    let (sum, body) = rest.split_first_chunk().ok_or(Fault::NoHeader)?;
    let found = u32::from_le_bytes(*count) as usize;
    if found != wanted {
        return Err(Fault::OtherLayout { found, wanted });
    }
    if body.len() != 2 * wanted || *sum != checksum(body) {
        return Err(Fault::Damaged);
    }
    Ok(body.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * UNIT).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WEIGHTS: [f32; 3] = [0.5, -1.25, 0.0];

    #[test]
    fn what_is_written_is_read_back_but_not_for_another_layout() {
        assert_eq!(decode(&encode(&WEIGHTS), 3).unwrap(), WEIGHTS);
        assert_eq!(decode(&encode(&WEIGHTS), 4), Err(Fault::OtherLayout { found: 3, wanted: 4 }));
    }

    #[test]
    fn a_file_that_is_cut_short_or_changed_anywhere_is_refused() {
        let file = encode(&WEIGHTS);
        for place in 0..file.len() {
            let mut changed = file.clone();
            changed[place] ^= 1;
            assert!(decode(&changed, 3).is_err() && decode(&file[..place], 3).is_err(), "byte {place}");
        }
    }
}
