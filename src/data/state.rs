//! Whatever changes as a game is played, as a run of whole numbers that keeps every bit.

use std::collections::VecDeque;

use glam::DVec2;
use oorandom::Rand32;

use super::{Sink, Source};

/// No length or speed in a game comes near this.
const LARGEST: f64 = 1e12;

/// A type that never changes keeps both defaults.
pub trait State {
    fn save(&self, _sink: &mut dyn Sink) {}

    /// Takes back what was saved, into a value as it is at the start of a game.
    fn load(&mut self, _source: &mut Source) {}
}

/// Each is one number, by way of the two conversions.
macro_rules! scalars {
    ($($scalar:ty: |$value:ident| $to:expr, |$source:ident| $from:expr;)*) => {
        $(impl State for $scalar {
            fn save(&self, sink: &mut dyn Sink) {
                let $value = *self;
                sink.put($to);
            }

            fn load(&mut self, $source: &mut Source) {
                *self = $from;
            }
        })*
    };
}

scalars! {
    bool: |it| it.into(), |source| source.below(2) == 1;
    u8: |it| it.into(), |source| source.number() as u8;
    u32: |it| it.into(), |source| source.number() as u32;
    u64: |it| it, |source| source.number();
    usize: |it| it as u64, |source| source.below(source.index_limit);
    // The sign goes lowest, and a float's bytes are turned round, so that plain numbers are short.
    i32: |it| ((it << 1 ^ it >> 31) as u32).into(), |source| {
        let folded = source.number() as u32;
        (folded >> 1) as i32 ^ -((folded & 1) as i32)
    };
    f64: |it| it.to_bits().swap_bytes(), |source| {
        let number = f64::from_bits(source.number().swap_bytes());
        source.require(number.abs() < LARGEST);
        number
    };
}

impl State for DVec2 {
    fn save(&self, sink: &mut dyn Sink) {
        (self.x, self.y).save(sink);
    }

    fn load(&mut self, source: &mut Source) {
        (self.x, self.y) = source.take();
    }
}

impl State for Rand32 {
    fn save(&self, sink: &mut dyn Sink) {
        self.state().save(sink);
    }

    fn load(&mut self, source: &mut Source) {
        let (state, step): (u64, u64) = source.take();
        // With an even step the generator could stick, and a draw from a range would never end.
        *self = Self::from_state((state, step | 1));
    }
}

impl<A: State, B: State> State for (A, B) {
    fn save(&self, sink: &mut dyn Sink) {
        self.0.save(sink);
        self.1.save(sink);
    }

    fn load(&mut self, source: &mut Source) {
        self.0.load(source);
        self.1.load(source);
    }
}

impl<T: State + Default> State for Option<T> {
    fn save(&self, sink: &mut dyn Sink) {
        self.is_some().save(sink);
        self.iter().for_each(|value| value.save(sink));
    }

    fn load(&mut self, source: &mut Source) {
        if source.take() {
            self.get_or_insert_default().load(source);
        } else {
            *self = None;
        }
    }
}

/// Its length is fixed by the table, and is not saved.
impl<T: State> State for [T] {
    fn save(&self, sink: &mut dyn Sink) {
        self.iter().for_each(|item| item.save(sink));
    }

    fn load(&mut self, source: &mut Source) {
        self.iter_mut().for_each(|item| item.load(source));
    }
}

/// Lists that grow and shrink. They keep their room, because a step must not allocate.
macro_rules! lists {
    ($($list:ident::$push:ident),*) => {
        $(impl<T: State + Default> State for $list<T> {
            fn save(&self, sink: &mut dyn Sink) {
                self.len().save(sink);
                self.iter().for_each(|item| item.save(sink));
            }

            fn load(&mut self, source: &mut Source) {
                self.clear();
                for _ in 0..source.below(source.rest.len() + 1) {
                    self.$push(source.take());
                }
            }
        })*
    };
}

lists!(Vec::push, VecDeque::push_back);

impl<T: State, const N: usize> State for [T; N] {
    fn save(&self, sink: &mut dyn Sink) {
        self[..].save(sink);
    }

    fn load(&mut self, source: &mut Source) {
        self[..].load(source);
    }
}
