//! What the app needs from the place where it runs, besides a painter.

use serde::Serialize;

use crate::physics::Vec2;
use crate::view::estimate_width;

/// A sound effect to start now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Its name in the resource manifest.
    pub name: &'static str,
    /// What to play if the manifest lacks that.
    pub stand_in: Option<&'static str>,
    /// From 0 to 1.
    pub volume: f64,
    /// 2 is an octave up.
    pub rate: f64,
    /// From -1, left, to 1, right.
    pub pan: f64,
    /// Whether the phone shakes with it.
    pub vibrates: bool,
}

/// Something that is so of only some hosts, or only some of the time. www/services.js has
/// them in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    HasTouch,
    Vibrates,
    /// Douyin's list of games to come back to.
    HasSidebar,
    /// The system's setting for reduced motion is on.
    PrefersReducedMotion,
    /// The address that it was opened by is from before, and no new request of the player's.
    WasReloaded,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ShareCard {
    pub title: String,
    /// What the friend's copy is launched with.
    pub query: String,
}

/// What is on the screen, for a screen reader.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub language: String,
    pub lines: Vec<String>,
    pub buttons: Vec<DescribedButton>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alert: Option<String>,
    /// Whether the system's Back belongs to the game. At the home screen it does not.
    pub has_way_back: bool,
}

/// Its box is in shares of the stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DescribedButton {
    pub label: String,
    pub corner: Vec2,
    pub size: Vec2,
}

pub trait Host {
    fn is(&self, _capability: Capability) -> bool {
        false
    }

    /// Such as `zh-Hans-CN` or `en_US`.
    fn language(&self) -> String;

    /// Since 1970, in ms.
    fn now(&self) -> u64;

    /// How far the local time is ahead of that, in minutes.
    fn zone(&self) -> i32 {
        0
    }

    /// A different number each time.
    fn fresh_seed(&self) -> u32;

    /// Whether the resource manifest has this name.
    fn has(&self, name: &str) -> bool;

    /// Asks for a resource, which the host hands to `App::deliver` some time later, or else
    /// reports to `App::fail`.
    fn request(&self, name: &str);

    /// Begins to load the sounds that are a table's own.
    fn fetch_voices(&self, _table_id: &str) {}

    /// All that storage has.
    fn keys(&self) -> Vec<String>;

    fn load(&self, key: &str) -> Option<String>;

    /// Stores some text whole or not at all, and returns which. With no text it removes the key.
    fn store(&self, key: &str, text: Option<&str>) -> bool;

    /// Plays the named sound in the cue's way.
    fn play(&self, name: &str, cue: &Cue);

    /// Loops the sound of a rolling ball, or none. Naming the same one changes only how it plays.
    fn set_rolling(&self, _cue: Option<&Cue>) {}

    /// Loops the named music, or none, with a second loop in time with it. Naming what is already
    /// playing changes only its volume, which is from 0 to 1.
    fn set_music(&self, name: Option<&str>, lift: Option<&str>, volume: f64);

    /// How wide some text is in the painter's font. A host with no fonts has an estimate.
    fn text_width(&self, text: &str, size: u32) -> f64 {
        estimate_width(text, size)
    }

    /// A short tap on the hand.
    fn vibrate(&self) {}

    /// The longest query that a link or a card can have. Zero where nothing can be shared.
    fn share_room(&self) -> usize {
        0
    }

    fn share(&self, _card: &ShareCard) {}

    /// Shares a few lines of text, with or without the picture that `App::paint_result_card` paints.
    fn share_result(&self, _text: &str, _has_picture: bool) {}

    /// Asks the player for a name, which the host hands to `App::set_name`.
    fn ask_name(&self, _question: &str, _name: &str) {}

    /// Hands a file to the player.
    fn export(&self, _name: &str, _text: &str) {}

    /// Asks the player for a file, which the host hands to `App::open`.
    fn import(&self) {}

    fn open_sidebar(&self) {}

    fn describe(&self, _screen: &Description) {}
}
