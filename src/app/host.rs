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
    /// The latest launch was from Douyin's sidebar.
    CameFromSidebar,
    HasPrivacyPolicy,
    /// The publisher's members. An ad may be there at one moment and not at the next.
    GivesSeeds,
    HasRewardedAd,
    HasInterlude,
    /// The portal has turned the sound off.
    IsMuted,
    HasEditor,
    /// No second copy of the game can be running, as one can in another tab.
    RunsAlone,
}

/// What a rewarded ad is watched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Reward {
    Continue,
    Reroll,
}

/// A game that has ended, as the page and the publisher are told of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outcome {
    pub table: String,
    /// JavaScript has no 64-bit integer on every host.
    pub score: f64,
    pub replay: String,
}

/// Something that the host answers later, if at all. www/requests.js has the answer to each.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    Seed {
        table: String,
    },
    Reward {
        kind: Reward,
    },
    Interlude,
    Results(Outcome),
    /// To the leaderboard's server. An empty token or body is not sent.
    Http {
        method: &'static str,
        url: String,
        token: String,
        body: String,
    },
}

/// What the page around the game is told, besides the game's own events.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum AppEvent {
    Start {
        table: String,
        resumed: bool,
    },
    Screen {
        name: &'static str,
    },
    /// Only once no continue can follow.
    GameOver {
        time_ms: u32,
        won: bool,
        #[serde(flatten)]
        outcome: Outcome,
    },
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

    /// Shares a few lines of text, with or without the picture of `App::result_card`.
    fn share_result(&self, _text: &str, _has_picture: bool) {}

    /// Asks the player for a name, which the host hands to `App::set_name`.
    fn ask_name(&self, _question: &str, _name: &str) {}

    /// Hands a file to the player.
    fn export(&self, _name: &str, _text: &str) {}

    /// Asks the player for a file, which the host hands to `App::open`.
    fn import(&self) {}

    /// On the table that is under a key in storage, or else where the player left it.
    fn open_editor(&self, _key: Option<&str>) {}

    fn open_sidebar(&self) {}

    fn open_privacy_policy(&self) {}

    /// Whether the host has a board of the player's friends for a table.
    fn has_friends(&self, _table: &str) -> bool {
        false
    }

    fn show_friends(&self, _table: &str) {}

    /// The host hands the answer to `App::reply`, with the same id.
    fn ask(&self, _id: u32, _request: &Request) {}

    /// The player has pressed one of the buttons that the publisher put on the results.
    fn run_button(&self, _index: usize) {}

    fn notify(&self, _event: &AppEvent) {}

    fn describe(&self, _screen: &Description) {}
}
