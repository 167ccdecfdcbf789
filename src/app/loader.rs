//! Asks the host for tables, languages and images, each once, and tracks which are on their way.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::host::Host;

/// What a file is wanted as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resource {
    Table(String),
    /// By its place in games.json.
    Language(usize),
    Image,
    DailyPlan,
    Rewards,
}

pub struct Loader {
    host: Rc<dyn Host>,
    /// By their names in the resource manifest.
    awaited: HashMap<String, Resource>,
    /// Why each that will not come has failed. It is not asked for again until the player retries.
    failed: HashMap<String, String>,
    images: HashSet<String>,
    /// The language in use, once one has arrived.
    pub language: Option<usize>,
}

impl Loader {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self {
            host,
            awaited: HashMap::new(),
            failed: HashMap::new(),
            images: HashSet::new(),
            language: None,
        }
    }

    pub fn can_fetch_table(&self, id: &str) -> bool {
        self.host.has(&format!("{id}_json"))
    }

    pub fn fetch_table(&mut self, id: &str) {
        self.request(format!("{id}_json"), Resource::Table(id.to_owned()));
    }

    pub fn fetch_language(&mut self, index: usize, code: &str) {
        if self.language != Some(index) {
            self.request(format!("lang-{code}_json"), Resource::Language(index));
        }
    }

    pub fn fetch_image(&mut self, name: &str) {
        if !self.images.contains(name) {
            self.request(name.to_owned(), Resource::Image);
        }
    }

    pub fn request(&mut self, name: String, resource: Resource) {
        if !self.awaited.contains_key(&name) && !self.failed.contains_key(&name) {
            self.host.request(&name);
            self.awaited.insert(name, resource);
        }
    }

    pub fn awaited(&self, name: &str) -> Option<&Resource> {
        self.awaited.get(name)
    }

    pub fn mark_arrived(&mut self, name: &str) {
        if self.awaited.remove(name) == Some(Resource::Image) {
            self.images.insert(name.to_owned());
        }
    }

    pub fn mark_failed(&mut self, name: &str, reason: &str) -> Option<Resource> {
        self.failed.insert(name.to_owned(), reason.to_owned());
        self.awaited.remove(name)
    }

    pub fn table_failure(&self, id: &str) -> Option<&str> {
        self.failure(&format!("{id}_json"))
    }

    pub fn failure(&self, name: &str) -> Option<&str> {
        self.failed.get(name).map(String::as_str)
    }

    pub fn forget_failures(&mut self) {
        self.failed.clear();
    }

    pub fn awaits_images(&self) -> bool {
        self.awaited.values().any(|resource| *resource == Resource::Image)
    }

    /// How many have arrived.
    pub fn image_count(&self) -> usize {
        self.images.len()
    }
}
