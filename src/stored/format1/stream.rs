//! Format 1's run of numbers. One description of a value serves both to read it and to hash it.

use crate::digest::Digest;
use crate::physics::Vec2;
use crate::stored::game_state::LARGEST_FLOAT;

pub trait Stream {
    /// A reader replaces the number, and a digest adds it.
    fn number(&mut self, number: &mut u64);

    /// Marks the stream as damaged unless this holds.
    fn require(&mut self, _condition: bool) {}

    /// No list is longer than this.
    fn longest_list(&self) -> usize {
        usize::MAX
    }
}

impl Stream for Digest {
    fn number(&mut self, number: &mut u64) {
        self.add(*number);
    }
}

/// After damage it gives zeros, so it is checked once, at the end.
pub struct Reader<'a> {
    /// `None` once it is damaged.
    rest: Option<&'a [u8]>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: Some(bytes) }
    }

    pub fn take<T: Field + Default>(&mut self) -> T {
        let mut value = T::default();
        value.visit(self);
        value
    }

    /// The bytes that are left, unless it is damaged.
    pub fn finish(self) -> Option<&'a [u8]> {
        self.rest
    }
}

impl Stream for Reader<'_> {
    fn number(&mut self, number: &mut u64) {
        let taken = self.rest.and_then(|bytes| postcard::take_from_bytes(bytes).ok());
        *number = taken.map_or(0, |(number, _)| number);
        self.rest = taken.map(|(_, rest)| rest);
    }

    fn require(&mut self, condition: bool) {
        if !condition {
            self.rest = None;
        }
    }

    fn longest_list(&self) -> usize {
        self.rest.map_or(0, <[u8]>::len)
    }
}

impl dyn Stream + '_ {
    pub fn fields(&mut self, fields: &mut [&mut dyn Field]) {
        for field in fields {
            field.visit(self);
        }
    }

    /// A number from 0 to `last`.
    pub fn up_to(&mut self, last: usize, value: usize) -> usize {
        let mut number = value as u64;
        self.number(&mut number);
        self.require(number <= last as u64);
        if number <= last as u64 { number as usize } else { 0 }
    }

    /// One of some values, by its place among them.
    pub fn choice<T: Copy + PartialEq>(&mut self, choices: &[T], value: &mut T) {
        let place = choices.iter().position(|choice| choice == value).unwrap_or(0);
        *value = choices[self.up_to(choices.len() - 1, place)];
    }

    /// Its length, and then its items.
    pub fn list<T: Field + Default>(&mut self, items: &mut Vec<T>) {
        let length = self.up_to(self.longest_list(), items.len());
        self.row(length, items);
    }

    /// So many items, with no length before them.
    pub fn row<T: Field + Default>(&mut self, length: usize, items: &mut Vec<T>) {
        items.resize_with(length, T::default);
        for item in items {
            item.visit(self);
        }
    }
}

pub trait Field {
    fn visit(&mut self, stream: &mut dyn Stream);
}

impl Field for u64 {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.number(self);
    }
}

impl Field for u32 {
    fn visit(&mut self, stream: &mut dyn Stream) {
        let mut number = u64::from(*self);
        stream.number(&mut number);
        *self = number as Self;
    }
}

impl Field for usize {
    fn visit(&mut self, stream: &mut dyn Stream) {
        *self = stream.up_to(u32::MAX as Self, *self);
    }
}

impl Field for bool {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.choice(&[false, true], self);
    }
}

/// Zigzag coding: the sign is the lowest bit.
impl Field for i32 {
    fn visit(&mut self, stream: &mut dyn Stream) {
        let mut zigzag = ((*self << 1) ^ (*self >> 31)) as u32;
        zigzag.visit(stream);
        *self = (zigzag >> 1) as Self ^ -((zigzag & 1) as Self);
    }
}

/// Its bytes are reversed, so that round numbers are short.
impl Field for f64 {
    fn visit(&mut self, stream: &mut dyn Stream) {
        let mut bits = self.to_bits().swap_bytes();
        stream.number(&mut bits);
        *self = Self::from_bits(bits.swap_bytes());
        stream.require(self.abs() < LARGEST_FLOAT);
    }
}

impl Field for Vec2 {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [&mut self.x, &mut self.y]);
    }
}

impl<A: Field, B: Field> Field for (A, B) {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [&mut self.0, &mut self.1]);
    }
}

impl<T: Field + Default> Field for Option<T> {
    fn visit(&mut self, stream: &mut dyn Stream) {
        let mut is_some = self.is_some();
        is_some.visit(stream);
        if is_some {
            self.get_or_insert_default().visit(stream);
        } else {
            *self = None;
        }
    }
}
