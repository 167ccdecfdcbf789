//! The rules of a table's picks, bosses and difficulties, gathered into one list.

use super::limits::check_limit;
use super::pinball_rules::{Link, Linker};
use super::script::{MAX_RULES, Rule, own_counters};
use crate::error::Error;
use crate::event::PartId;

/// What has to be in play for a rule to hold, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Table,
    Pick(usize),
    Boss(usize),
    Difficulty(usize),
}

/// Takes each owner's rules, and finds what they name. An owner comes with the parts that its rules
/// call `this`. Returns the rules, and how many counters they have.
pub(super) fn gather(
    owners: Vec<(Owner, &mut Vec<Rule>, &[Link])>,
    linker: &Linker,
) -> Result<(Vec<(Owner, Rule)>, usize), Error> {
    check_limit(owners.iter().map(|(_, rules, _)| rules.len()).sum(), MAX_RULES, "rules")?;
    let counters = own_counters(
        owners.iter().flat_map(|(_, rules, _)| rules.iter()).flat_map(|rule| &rule.then),
    )?;
    let mut rulebook = Vec::new();
    for (owner, rules, parts) in owners {
        let parts: Vec<PartId> = parts.iter().map(|link| link.index).collect();
        for (index, mut rule) in rules.drain(..).enumerate() {
            let linked = rule.link(linker, &counters, &parts);
            linked.map_err(|error| owner.locate(error.in_item(index)))?;
            rulebook.push((owner, rule));
        }
    }
    Ok((rulebook, counters.len()))
}

impl Owner {
    fn locate(self, error: Error) -> Error {
        let (key, index) = match self {
            Self::Table => return error.in_key("always"),
            Self::Pick(index) => ("picks", index),
            Self::Boss(index) => ("bosses", index),
            Self::Difficulty(index) => ("difficulties", index),
        };
        error.in_key("rules").in_item(index).in_key(key)
    }
}
