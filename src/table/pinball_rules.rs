//! A pinball table's rules, as data.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::event::PartId;
use crate::format::{Fault, whole, within};
use crate::parts::{Kind, Part};

/// Sets of lanes and shots are kept as the bits of a `u32`.
const MAX_SET: usize = 32;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct PinballRules {
    pub ball_save: Option<BallSave>,
    pub lanes: Vec<Lanes>,
    pub bonus: Option<Bonus>,
    pub shots: Vec<Shot>,
    pub combo: Option<Combo>,
    pub jackpot: Option<Jackpot>,
}

/// A part, named in the file and found as the table loads.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Link {
    name: String,
    #[serde(skip)]
    pub part: PartId,
}

/// A ball that drains soon after its launch comes back, once.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BallSave {
    #[serde(deserialize_with = "whole::<1, 60, _>")]
    pub seconds: u32,
    pub lamp: Link,
}

/// Lanes that each light a lamp. The flippers move the lit lamps along, and lighting them all
/// raises the bonus multiplier.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lanes {
    /// From left to right.
    pub parts: Vec<Link>,
    pub lamps: Vec<Link>,
    #[serde(deserialize_with = "whole::<0, 1_000_000, _>")]
    pub points: u32,
}

/// Paid at the end of a ball: a share of what that ball scored, times the multiplier.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    #[serde(deserialize_with = "within::<0, 1, _>")]
    pub share: f64,
    /// For 2×, 3× and so on. The last is the most that the multiplier reaches.
    pub lamps: Vec<Link>,
}

/// Something to aim at. It is made by hitting its part, or for a bank by dropping every target.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub part: Link,
    pub lamp: Link,
    #[serde(deserialize_with = "whole::<0, 1_000_000, _>")]
    pub points: u32,
}

/// Different shots, each soon after the last. The second scores `points`, the third twice that.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combo {
    #[serde(deserialize_with = "whole::<1, 60, _>")]
    pub seconds: u32,
    #[serde(deserialize_with = "whole::<0, 1_000_000, _>")]
    pub points: u32,
}

/// Each of the other shots lights one of `lamps`. With all lit, `part` pays `points`; the next
/// jackpot is worth twice that, and so on.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Jackpot {
    pub part: Link,
    pub lamps: Vec<Link>,
    #[serde(deserialize_with = "whole::<0, 1_000_000, _>")]
    pub points: u32,
    /// What the display says while lamps are still to be lit, and once they all are.
    pub hint: String,
    pub ready_hint: String,
}

impl PinballRules {
    /// Finds every part and lamp that the rules name, and checks that the rules can be met.
    pub(super) fn link(
        &mut self,
        parts: &[Part],
        ids: &BTreeMap<String, PartId>,
    ) -> Result<(), Fault> {
        let find = |links: &mut [Link], wants_lamp: bool, place: &str| {
            links.iter_mut().try_for_each(|link| {
                let found = ids
                    .get(&link.name)
                    .filter(|&&part| matches!(parts[part].kind, Kind::Lamp(_)) == wants_lamp);
                let what = if wants_lamp { "lamp" } else { "part" };
                link.part = *found.ok_or_else(|| {
                    Fault::new(format!("there is no {what} `{}`", link.name)).at(place)
                })?;
                Ok(())
            })
        };
        let one = std::slice::from_mut;

        if let Some(save) = &mut self.ball_save {
            find(one(&mut save.lamp), true, "ballSave")?;
        }
        for (index, lanes) in self.lanes.iter_mut().enumerate() {
            let place = format!("lanes[{index}]");
            find(&mut lanes.parts, false, &place)?;
            find(&mut lanes.lamps, true, &place)?;
            if lanes.lamps.len() != lanes.parts.len() || !(1..MAX_SET).contains(&lanes.parts.len())
            {
                return Err(Fault::new("expected 1 to 31 parts, and a lamp for each").at(&place));
            }
        }
        if let Some(bonus) = &mut self.bonus {
            find(&mut bonus.lamps, true, "bonus")?;
        }
        super::part_list::check_limit(self.shots.len(), MAX_SET, "shots")?;
        for (index, shot) in self.shots.iter_mut().enumerate() {
            let place = format!("shots[{index}]");
            find(one(&mut shot.part), false, &place)?;
            find(one(&mut shot.lamp), true, &place)?;
        }
        if let Some(jackpot) = &mut self.jackpot {
            find(one(&mut jackpot.part), false, "jackpot")?;
            find(&mut jackpot.lamps, true, "jackpot")?;
            let others =
                self.shots.iter().filter(|shot| shot.part.part != jackpot.part.part).count();
            if others == self.shots.len() || !(1..=others).contains(&jackpot.lamps.len()) {
                let problem = "expected its part to be one of the shots, and another shot for each of its lamps";
                return Err(Fault::new(problem).at("jackpot"));
            }
        }
        Ok(())
    }
}
