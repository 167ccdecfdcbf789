//! What the app needs from the place where it runs, besides a painter.

/// A sound effect to start now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Its name in the resource manifest.
    pub name: &'static str,
    /// From 0 to 1.
    pub volume: f64,
    /// 2 is an octave up.
    pub rate: f64,
    /// From -1, left, to 1, right.
    pub pan: f64,
}

pub trait Host {
    fn play(&self, cue: &Cue);

    /// Loops the named music, or none. Naming what is already playing changes nothing.
    fn set_music(&self, name: Option<&str>);

    /// Asks for a table, which the host hands to [`super::App::add_table`] some time later.
    fn request_table(&self, id: &str);

    fn load(&self, key: &str) -> Option<String>;

    fn store(&self, key: &str, text: &str);

    /// A different number each time.
    fn fresh_seed(&self) -> u32;
}
