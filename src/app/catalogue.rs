//! games.json: the title, the languages and the games on offer.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::error::Error;
use crate::graphics::Picture;
use crate::json::{self, Limit, Value};
use crate::stored::Profile;
use crate::table::Theme;
use crate::view::{Mascot, TextId};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Catalogue {
    #[serde(rename = "$schema", default)]
    _schema: String,
    pub title: String,
    #[serde(default)]
    pub subtitle: String,
    /// For a browser's tab. Without this, the title.
    pub page_title: Option<String>,
    /// For the menus.
    #[serde(default)]
    pub theme: Theme,
    /// In place of the title and the subtitle.
    pub logo: Option<Picture>,
    /// For the shell to load, by its name in the resource manifest.
    pub font: Option<String>,
    #[serde(default, deserialize_with = "Mascot::read")]
    pub mascot: Option<Mascot>,
    #[serde(default)]
    hide: Vec<MenuEntry>,
    /// The first serves a player whose own is not among them.
    pub languages: Vec<LanguageInfo>,
    /// Lines to show at start-up, under the first as a heading.
    #[serde(default)]
    pub notice: Vec<String>,
    pub games: Vec<GameListing>,
    /// The resource that has the daily challenges. Without it, the open tables take turns.
    pub daily: Option<String>,
    /// The resource that has the looks and the achievements.
    pub rewards: Option<String>,
    /// For the shell to load: the name of a portal, or the path of a module.
    #[serde(default, deserialize_with = "one_or_more")]
    pub publisher: Vec<String>,
    /// The address of the leaderboard's server.
    pub leaderboard: Option<String>,
}

/// What `hide` can take out of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum MenuEntry {
    Daily,
    Editor,
    Export,
    Import,
    Keys,
    Language,
    MyTables,
    Players,
    Practice,
    Progress,
    Scores,
    Settings,
    Share,
    Watch,
}

impl MenuEntry {
    /// The one that a button with these words belongs to.
    fn of(text: TextId) -> Option<Self> {
        Some(match text {
            TextId::Daily => Self::Daily,
            TextId::OpenEditor | TextId::Edit => Self::Editor,
            TextId::ExportProfile => Self::Export,
            TextId::Import => Self::Import,
            TextId::Keys => Self::Keys,
            TextId::Language => Self::Language,
            TextId::MyTables => Self::MyTables,
            TextId::Players => Self::Players,
            TextId::Practice => Self::Practice,
            TextId::Progress => Self::Progress,
            TextId::Scores => Self::Scores,
            TextId::Settings => Self::Settings,
            TextId::ChallengeFriend | TextId::ShareText | TextId::SharePicture => Self::Share,
            TextId::Watch => Self::Watch,
            _ => return None,
        })
    }
}

fn one_or_more<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let list = match Value::deserialize(deserializer)? {
        Value::Array(list) => list,
        one => vec![one],
    };
    let names: Option<Vec<_>> = list.iter().map(|name| name.as_str().map(str::to_owned)).collect();
    names.ok_or_else(|| D::Error::custom("expected a name or a path, or a list of them"))
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LanguageInfo {
    /// Its file is `lang-<code>_json` in the manifest.
    pub code: String,
    pub name: String,
}

/// One game on the home screen.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameListing {
    pub name: String,
    #[serde(default)]
    pub blurb: String,
    /// The table whose picture stands for the game.
    pub cover: String,
    /// Each is unlocked by winning the one before.
    #[serde(default)]
    pub levels: Vec<String>,
    /// Their names. The levels are shared equally among them.
    #[serde(default)]
    pub chapters: Vec<String>,
    /// These are always open.
    #[serde(default)]
    pub tables: Vec<String>,
}

impl Catalogue {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let catalogue: Self = json::read(&json::parse(text, Limit::FILE)?)?;
        if catalogue.languages.is_empty() {
            return Err(Error::new("expected at least one").in_key("languages"));
        }
        catalogue.theme.images.check()?;
        Ok(catalogue)
    }

    /// Whether the menus have the button with these words. With no Import, a player has no tables.
    pub fn shows(&self, button: TextId) -> bool {
        let is_hidden = |entry| self.hide.contains(&entry);
        match MenuEntry::of(button) {
            Some(MenuEntry::MyTables) if is_hidden(MenuEntry::Import) => false,
            entry => !entry.is_some_and(is_hidden),
        }
    }

    /// The name of every image that it has.
    pub fn image_names(&self) -> impl Iterator<Item = &String> {
        let mascot = self.mascot.iter().flat_map(Mascot::pictures);
        self.theme.images.all().chain(&self.logo).chain(mascot).flat_map(Picture::frames)
    }

    /// Its table, if it has only one.
    pub fn only_table(&self) -> Option<&String> {
        let mut ids = self.games.iter().flat_map(GameListing::ids);
        ids.next().filter(|_| ids.next().is_none())
    }

    /// The place in the list of the language that suits a tag such as `zh-TW` or `en_GB`.
    pub fn language_for(&self, tag: &str) -> usize {
        let codes = || self.languages.iter().map(|language| language.code.as_str());
        let is_same_language =
            |code: &str| primary_tag(code).eq_ignore_ascii_case(primary_tag(tag));
        codes()
            .position(|code| code == tag)
            .or_else(|| codes().position(is_same_language))
            .unwrap_or(0)
    }
}

/// `zh` of `zh-Hans-CN`.
fn primary_tag(tag: &str) -> &str {
    tag.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or(tag)
}

impl GameListing {
    /// Its levels, and then its tables.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.levels.iter().chain(&self.tables)
    }

    pub fn count(&self) -> usize {
        self.levels.len() + self.tables.len()
    }

    /// How many levels each has, if there are chapters.
    pub fn chapter_length(&self) -> Option<usize> {
        (!self.chapters.is_empty()).then(|| self.levels.len().div_ceil(self.chapters.len()).max(1))
    }

    /// `index` counts through [`Self::ids`].
    pub fn is_level(&self, index: usize) -> bool {
        index < self.levels.len()
    }

    pub fn is_unlocked(&self, index: usize, profile: &Profile) -> bool {
        let is_won = |index: usize| profile.stars(&self.levels[index]) > 0;
        index == 0 || !self.is_level(index) || is_won(index - 1) || is_won(index)
    }
}
