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
    /// Whether the phone shakes with it.
    pub is_felt: bool,
}

/// Something that only some hosts have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Sharing,
    /// Douyin's list of games to come back to.
    Sidebar,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareCard {
    pub title: String,
    /// What the friend's copy is launched with.
    pub query: String,
}

pub trait Host {
    fn play(&self, cue: &Cue);

    /// Loops the named music, or none, with a second loop in time with it. Naming what is already
    /// playing changes nothing.
    fn set_music(&self, name: Option<&str>, lift: Option<&str>);

    /// Asks for a table, which the host hands to [`super::App::add_table`] some time later.
    fn request_table(&self, id: &str);

    fn load(&self, key: &str) -> Option<String>;

    fn store(&self, key: &str, text: &str);

    /// A short tap on the hand, where the host can give one.
    fn vibrate(&self) {}

    fn offers(&self, _service: Service) -> bool {
        false
    }

    fn share(&self, _card: &ShareCard) {}

    fn open_sidebar(&self) {}

    /// A different number each time.
    fn fresh_seed(&self) -> u32;
}
