//! What a game's rules are doing, for the editor's play-test.

use serde::Serialize;

use crate::game::Game;
use crate::game::script::Script;
use crate::table::{CounterSource, Deed, Owner, Rule};

#[derive(Debug, Default, Serialize)]
pub struct RuleWatch {
    /// Those that are running, from the highest down.
    pub modes: Vec<RunningMode>,
    /// Those that hold now.
    pub rules: Vec<RuleInForce>,
    /// The table's own, by name.
    pub counters: Vec<(String, u32)>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RunningMode {
    pub id: String,
    pub made: u32,
    pub needed: Option<u32>,
    pub seconds_left: Option<u32>,
    /// An exclusive mode is above it.
    pub is_waiting: bool,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleInForce {
    /// The list in `rules` that has its owner, and the owner's place there. `always` has no owners.
    pub list: &'static str,
    pub owner: usize,
    /// Its place among its owner's rules.
    pub index: usize,
    /// On the game's clock.
    pub fired_at_ms: Option<u32>,
}

fn place_of(owner: Owner) -> (&'static str, usize) {
    match owner {
        Owner::Table => ("always", 0),
        Owner::Pick(index) => ("picks", index),
        Owner::Boss(index) => ("bosses", index),
        Owner::Difficulty(index) => ("difficulties", index),
    }
}

impl RuleWatch {
    pub fn of(game: &Game) -> Self {
        let mut watch = Self::default();
        if let Some(pinball) = game.pinball() {
            let (rules, awake) = (&pinball.rules, pinball.tasks.awake(&pinball.rules));
            for &index in &rules.stack {
                let Some(run) = pinball.tasks.runs[index] else { continue };
                let task = &rules.tasks[index];
                watch.modes.push(RunningMode {
                    id: task.id.clone(),
                    made: run.made,
                    needed: Some(task.needed())
                        .filter(|&it| it < u32::MAX && !task.shots.is_empty()),
                    seconds_left: (task.seconds > 0)
                        .then(|| task.seconds.saturating_sub(run.elapsed_ms / 1000)),
                    is_waiting: awake >> index & 1 == 0,
                });
            }
            let place = |task: Option<usize>| task.map_or(("always", 0), |index| ("modes", index));
            let holds =
                |index: usize| rules.rulebook[index].0.is_none_or(|it| awake >> it & 1 == 1);
            watch.add_rules(&rules.rulebook, place, &holds, &pinball.script);
            watch.add_counters(rules.deeds(), &pinball.script);
        }
        let run = game.run().map(|it| (&it.rules.rulebook, &it.active_rules, &it.script));
        let volley = game.volley().map(|it| (&it.rules.rulebook, &it.active_rules, &it.script));
        if let Some((rulebook, active, script)) = run.or(volley) {
            watch.add_rules(rulebook, place_of, &|index| active.contains(&index), script);
            watch.add_counters(active.iter().flat_map(|&it| &rulebook[it].1.then), script);
        }
        watch
    }

    fn add_rules<O: Copy + PartialEq>(
        &mut self,
        rulebook: &[(O, Rule)],
        place: fn(O) -> (&'static str, usize),
        holds: &dyn Fn(usize) -> bool,
        script: &Script,
    ) {
        for (number, (owner, rule)) in rulebook.iter().enumerate().filter(|it| holds(it.0)) {
            let index = rulebook[..number].iter().filter(|(other, _)| other == owner).count();
            let (list, owner) = place(*owner);
            let rests_until = Some(script.states[number].rests_until).filter(|&time| time > 0);
            let fired_at_ms = rests_until.map(|time| time.saturating_sub(rule.rest_ms));
            self.rules.push(RuleInForce { list, owner, index, fired_at_ms });
        }
    }

    fn add_counters<'a>(&mut self, deeds: impl Iterator<Item = &'a Deed>, script: &Script) {
        for deed in deeds {
            if let Deed::Count(counter) = deed
                && let CounterSource::Own(index) = counter.source
                && self.counters.iter().all(|(name, _)| *name != counter.name)
            {
                self.counters.push((counter.name.clone(), script.counters[index]));
            }
        }
    }
}
