//! The colours that mean one thing throughout a run: on the table, on the display and on the cards.

use crate::graphics::Colour;

pub const POINTS: Colour = Colour::hex(0x3d9bff);
pub const MULT: Colour = Colour::hex(0xf0403c);
pub const COIN: Colour = Colour::hex(0xffcf3a);
pub const FIRE: Colour = Colour::hex(0xff7a20);
pub const LIGHTNING: Colour = Colour::hex(0xc9a0ff);
pub const SPROUT: Colour = Colour::hex(0x4fe07a);
pub const LASER: Colour = Colour::hex(0xff6ad5);
