//! A pinball table's rules, as data.

use super::part_list::PartList;
use super::tasks::{self, Missions, Task};
use crate::data::{self, Describe, Fault, Json, Read, Rule, Schema};
use crate::event::PartId;
use crate::parts::Kind;

/// Sets of lanes are kept as the bits of a `u32`.
const MAX_SET: usize = 32;

#[derive(Clone, Debug, Read)]
#[key(default)]
pub struct PinballRules {
    pub ball_save: Option<BallSave>,
    pub lanes: Vec<Lanes>,
    pub bonus: Option<Bonus>,
    pub shots: Vec<Shot>,
    pub combo: Option<Combo>,
    pub tasks: Vec<Task>,
    pub missions: Option<Missions>,
}

/// A part or a task, named in the file and found as the table loads.
#[derive(Clone, Debug, Default)]
pub struct Link {
    pub(super) name: String,
    pub index: usize,
}

impl Read for Link {
    fn read(&mut self, json: &Json, rule: &Rule) -> Result<(), Fault> {
        self.name.read(json, rule)
    }
}

impl Describe for Link {
    fn describe(schema: &mut Schema, _: &Rule) -> Json {
        schema.define("Link", "The id of a part or of a task.", |_| Schema::of_type("string"))
    }
}

/// A ball that drains soon after its launch comes back, once.
#[derive(Clone, Debug, Read)]
pub struct BallSave {
    #[key(1..=60)]
    pub seconds: u32,
    pub lamp: Link,
}

/// Lanes that each light a lamp. The flippers move the lit lamps along, and lighting them all
/// raises the bonus multiplier.
#[derive(Clone, Debug, Read)]
pub struct Lanes {
    /// From left to right.
    pub parts: Vec<Link>,
    pub lamps: Vec<Link>,
    #[key(0..=1_000_000)]
    pub points: u32,
}

/// Paid at the end of a ball: a share of what that ball scored, times the multiplier.
#[derive(Clone, Debug, Read)]
pub struct Bonus {
    #[key(0..=1)]
    pub share: f64,
    /// For 2×, 3× and so on. The last is the most that the multiplier reaches.
    pub lamps: Vec<Link>,
}

/// Something to aim at. It is made by hitting its part, or for a bank by dropping every target.
/// Its lamp shows when a task wants that part.
#[derive(Clone, Debug, Read)]
pub struct Shot {
    pub part: Link,
    pub lamp: Link,
    #[key(0..=1_000_000)]
    pub points: u32,
}

/// Different shots, each soon after the last. The second scores `points`, the third twice that.
#[derive(Clone, Debug, Read)]
pub struct Combo {
    #[key(1..=60)]
    pub seconds: u32,
    #[key(0..=1_000_000)]
    pub points: u32,
}

/// Finds what the rules name.
pub(super) struct Linker<'a> {
    list: &'a PartList,
    pub tasks: Vec<String>,
}

impl Linker<'_> {
    pub fn find(
        &self,
        link: &mut Link,
        what: &str,
        is_right: fn(&Kind) -> bool,
    ) -> Result<(), Fault> {
        let parts = &self.list.parts;
        link.index =
            self.list.find(&link.name).filter(|&part| is_right(&parts[part].kind)).ok_or_else(
                || {
                    link.missing(
                        what,
                        &mut parts.iter().filter(|part| is_right(&part.kind)).map(|part| &part.id),
                    )
                },
            )?;
        Ok(())
    }

    pub fn part(&self, link: &mut Link) -> Result<(), Fault> {
        self.find(link, "part", |kind| !matches!(kind, Kind::Lamp(_)))
    }

    pub fn lamp(&self, link: &mut Link) -> Result<(), Fault> {
        self.find(link, "lamp", |kind| matches!(kind, Kind::Lamp(_)))
    }

    pub fn task(&self, link: &mut Link) -> Result<(), Fault> {
        let found = self.tasks.iter().position(|id| *id == link.name);
        link.index = found.ok_or_else(|| link.missing("task", &mut self.tasks.iter()))?;
        Ok(())
    }
}

impl Link {
    fn missing(&self, what: &str, ids: &mut dyn Iterator<Item = &String>) -> Fault {
        let meant = data::nearest(&self.name, &ids.map(String::as_str).collect::<Vec<_>>());
        let advice = meant.map_or(String::new(), |id| format!(": did you mean `{id}`?"));
        Fault::new(&format!("there is no {what} `{}`{advice}", self.name))
    }
}

impl Lanes {
    fn link(&mut self, linker: &Linker) -> Result<(), Fault> {
        self.parts.iter_mut().try_for_each(|part| linker.part(part))?;
        self.lamps.iter_mut().try_for_each(|lamp| linker.lamp(lamp))?;
        let is_sound =
            self.lamps.len() == self.parts.len() && (1..MAX_SET).contains(&self.parts.len());
        if is_sound {
            Ok(())
        } else {
            Err(Fault::new("expected 1 to 31 parts, and a lamp for each"))
        }
    }
}

impl PinballRules {
    /// Finds every part, lamp and task that the rules name, and checks that the rules can be met.
    pub(super) fn link(&mut self, list: &PartList) -> Result<(), Fault> {
        let linker =
            Linker { list, tasks: self.tasks.iter().map(|task| task.id.clone()).collect() };
        self.ball_save
            .iter_mut()
            .try_for_each(|save| linker.lamp(&mut save.lamp))
            .map_err(|fault| fault.inside("ballSave"))?;
        self.bonus
            .iter_mut()
            .flat_map(|bonus| &mut bonus.lamps)
            .try_for_each(|lamp| linker.lamp(lamp))
            .map_err(|fault| fault.inside("bonus"))?;
        for (index, lanes) in self.lanes.iter_mut().enumerate() {
            lanes.link(&linker).map_err(|fault| fault.item(index).inside("lanes"))?;
        }
        for (index, Shot { part, lamp, .. }) in self.shots.iter_mut().enumerate() {
            linker
                .part(part)
                .and(linker.lamp(lamp))
                .map_err(|fault| fault.item(index).inside("shots"))?;
        }
        tasks::link(&mut self.tasks, self.missions.as_mut(), &linker)
    }

    /// The lamp that points at a part, as a shot or as a lane.
    pub fn lamp_of(&self, part: PartId) -> Option<PartId> {
        let shots = self.shots.iter().map(|shot| (&shot.part, &shot.lamp));
        let lanes = self.lanes.iter().flat_map(|lanes| lanes.parts.iter().zip(&lanes.lamps));
        shots.chain(lanes).find(|(link, _)| link.index == part).map(|(_, lamp)| lamp.index)
    }
}
