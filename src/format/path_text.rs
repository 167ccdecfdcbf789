//! The letters and numbers of SVG path data.

use crate::data::scan_decimal;
use crate::physics::{Vec2, vec2};

pub(super) struct PathText<'a> {
    rest: &'a [u8],
    /// Numbers with no letter in front of them repeat this.
    letter: u8,
}

impl<'a> PathText<'a> {
    pub fn new(data: &'a str) -> Self {
        Self { rest: data.as_bytes(), letter: 0 }
    }

    pub fn has_more(&mut self) -> bool {
        while let [b' ' | b'\t' | b'\r' | b'\n' | b',', rest @ ..] = self.rest {
            self.rest = rest;
        }
        !self.rest.is_empty()
    }

    /// The letter of the next command. A path starts with a move.
    pub fn command(&mut self) -> Option<u8> {
        self.letter = match (self.rest, self.letter) {
            ([letter @ (b'M' | b'm'), rest @ ..], _) | ([letter @ b'A'..=b'z', rest @ ..], 1..) => {
                self.rest = rest;
                *letter
            }
            (_, 0 | b'Z' | b'z') => return None,
            (_, b'M') => b'L',
            (_, b'm') => b'l',
            (_, same) => same,
        };
        Some(self.letter)
    }

    pub fn number(&mut self) -> Option<f64> {
        self.has_more();
        let (number, length) = scan_decimal(self.rest)?;
        self.rest = &self.rest[length..];
        Some(number)
    }

    pub fn pair(&mut self) -> Option<Vec2> {
        Some(vec2(self.number()?, self.number()?))
    }

    /// One digit, which needs nothing between it and what follows.
    pub fn flag(&mut self) -> Option<bool> {
        self.has_more();
        self.rest
            .split_off_first()
            .filter(|digit| matches!(digit, b'0' | b'1'))
            .map(|&digit| digit == b'1')
    }
}
