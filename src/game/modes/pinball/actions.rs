//! Tells a pinball table's rules what has happened, and carries out what they and its tasks do.

use super::Pinball;
use super::tasks::Turn;
use crate::event::{Event, EventKind};
use crate::game::machine::Machine;
use crate::game::scoring::{Award, Scoreboard};
use crate::game::script::Occasion;
use crate::parts::Kind;
use crate::physics::Vec2;
use crate::table::{Deed, Gauge, Group, Trigger};

fn group_of(kind: &Kind) -> Option<Group> {
    match kind {
        Kind::Bumper(_) => Some(Group::Bumper),
        Kind::Character(_) => Some(Group::Boss),
        Kind::Diverter(_) | Kind::Ramp(_) => Some(Group::Ramp),
        Kind::Slingshot(_) => Some(Group::Slingshot),
        Kind::Spinner(_) => Some(Group::Spinner),
        _ => None,
    }
}

/// An event as the rules see it, if it is a trigger.
pub(super) fn occasion_of(event: &Event, machine: &Machine) -> Option<Occasion> {
    let trigger = match event.kind {
        EventKind::Hit { .. } => Trigger::Hit,
        EventKind::BankDown => Trigger::Break,
        EventKind::BossDown => Trigger::BossDown,
        EventKind::Drain => Trigger::Drain,
        _ => return None,
    };
    let groups = group_of(&machine.parts[event.part?].kind).map_or(0, Group::bit);
    let Event { at, ball, part, .. } = *event;
    Some(Occasion { at, ball, part, groups, ..Occasion::of(trigger) })
}

impl Pinball {
    /// Fires the rules that an occasion sets off: the table's, and then those of each task that is
    /// awake, from the highest down. With a `task`, only that one's.
    pub(super) fn announce(
        &mut self,
        occasion: Occasion,
        task: Option<usize>,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) {
        let rules = self.rules.clone();
        let awake = self.tasks.awake(&rules);
        for (index, (owner, rule)) in rules.rulebook.iter().enumerate() {
            let is_listening = match task {
                Some(_) => task == *owner,
                None => owner.is_none_or(|owner| awake >> owner & 1 == 1),
            };
            if !is_listening || !occasion.concerns(rule) {
                continue;
            }
            let gauge = |gauge| match gauge {
                Gauge::Balls => machine.player_balls().count() as u32,
                Gauge::Seconds => owner.map_or(0, |task| self.tasks.left_ms(task, &rules) / 1000),
                Gauge::Streak => self.scorer.shots.combo,
                Gauge::Score => scoreboard.score().try_into().unwrap_or(u32::MAX),
                Gauge::Coins | Gauge::Night | Gauge::Turn | Gauge::Burning | Gauge::Alight => 0,
            };
            let Some(scale) = self.script.scale(rule, &gauge) else { continue };
            if self.script.takes_turn(index, rule, machine.events.now, &mut machine.random) {
                for deed in &rule.then {
                    self.perform(deed, scale, &occasion, scoreboard, machine);
                }
            }
        }
    }

    /// Does what a task has to do as it starts, counts a shot or ends.
    pub(super) fn follow_up(
        &mut self,
        (index, turn): (usize, Turn),
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) {
        let rules = self.rules.clone();
        let task = &rules.tasks[index];
        let (deeds, trigger) = match turn {
            Turn::Started => (&task.first[..], Some(Trigger::Start)),
            Turn::Made => (&[][..], Some(Trigger::Made)),
            Turn::Done => (&task.then[..], Some(Trigger::Done)),
            Turn::RanOut => (&task.otherwise[..], None),
        };
        // The tasks have already started and stopped each other.
        for deed in deeds.iter().filter(|deed| !matches!(deed, Deed::Start(_) | Deed::Stop(_))) {
            self.perform(deed, 1.0, &Occasion::of(Trigger::Done), scoreboard, machine);
        }
        if let Some(trigger) = trigger {
            self.announce(Occasion::of(trigger), Some(index), scoreboard, machine);
        }
    }

    fn perform(
        &mut self,
        deed: &Deed,
        scale: f64,
        occasion: &Occasion,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) {
        let Self { rules, tasks, scorer, script, multiball, stars, .. } = self;
        let events = &mut machine.events;
        match deed {
            Deed::Points(points) => {
                let Occasion { at, ball, part, .. } = *occasion;
                let kind = EventKind::Hit { speed: 0.0 };
                let cause = Event { kind, time_ms: events.now, part, at, ball };
                scoreboard.award(Award::of((points * scale) as u32, &cause), events);
            }
            Deed::Mult(more) => {
                let times = scorer.raise_multiplier((more * scale) as u32);
                events.raise(EventKind::Multiplier { times });
            }
            Deed::Seconds(seconds) => tasks.wind_clocks((seconds * scale) as i32, rules),
            Deed::Count(counter) => script.change(counter, |count| count + 1),
            Deed::Reset(counter) => script.change(counter, |_| 0),
            Deed::Threads(count) => scoreboard.gain_threads(*count),
            Deed::Start(task) => tasks.starting |= 1 << task.index,
            Deed::Stop(task) => tasks.stop_now(task.index, rules),
            Deed::Finish(task) => tasks.finishing |= 1 << task.index,
            Deed::Choose(options) => tasks.offer([options[0].index, options[1].index]),
            Deed::Mystery(options) => {
                let drawn = machine.random.rand_range(0..options.len() as u32);
                tasks.starting |= 1 << options[drawn as usize].index;
            }
            Deed::Multiball(balls) => multiball.start(*balls, machine),
            Deed::ExtraBall => {
                scoreboard.gain_life();
                events.raise(EventKind::ExtraBall);
            }
            Deed::Save(seconds) => multiball.save_for(seconds * 1000, events.now),
            Deed::Lock(part) => machine.with_part(part.index, |kind, playfield| {
                if let Kind::Lock(lock) = kind
                    && lock.keep(playfield)
                {
                    multiball.owed = multiball.owed.saturating_add(1);
                }
            }),
            Deed::Light(part) => machine.with_part(part.index, |kind, _| {
                if let Some(lit) = kind.lit_mut() {
                    *lit = true;
                }
            }),
            Deed::Add(part) => machine.add_part(part.index, Vec2::ZERO),
            Deed::Remove(part) => machine.remove_part(part.index),
            Deed::Star(star) if *stars >> (star - 1) & 1 == 0 => {
                *stars |= 1 << (star - 1);
                events.raise(EventKind::Star { goal: star - 1 });
            }
            // The rest are a run's, and a pinball table that has one is refused.
            _ => {}
        }
    }
}
