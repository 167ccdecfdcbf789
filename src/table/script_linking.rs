//! Ties the names in a rule to a table's parts, counters and modes, and refuses a rule that could not work.

use super::Mode;
use super::limits::check_limit;
use super::pinball_rules::{Link, Linker};
use super::script::{Counter, CounterSource, Deed, Gauge, Group, Rule, Subject, Trigger};
use crate::error::Error;
use crate::event::PartId;
use crate::json::{self, Value};
use crate::parts::{Kind, Part};

/// Of a rule's conditions, and of its actions.
const MAX_STEPS: usize = 8;

impl Counter {
    /// For one that has to be the table's own.
    pub(super) fn link_own(&mut self, own: &[String]) -> Result<(), Error> {
        if let CounterSource::Game(_) = self.source {
            return Err(Error::new(format!("only the game can change `{}`", self.name)));
        }
        self.link(own)
    }

    fn link(&mut self, own: &[String]) -> Result<(), Error> {
        let CounterSource::Own(index) = &mut self.source else { return Ok(()) };
        *index = own.iter().position(|name| *name == self.name).ok_or_else(|| {
            let known: Vec<&str> = own.iter().map(String::as_str).chain(Gauge::NAMES).collect();
            json::unknown("counter", &self.name, &known)
        })?;
        Ok(())
    }
}

impl Rule {
    /// Finds what it names, and checks that it can fire and cannot set itself off for ever.
    pub(super) fn link(
        &mut self,
        linker: &Linker,
        counters: &[String],
        own_parts: &[PartId],
    ) -> Result<(), Error> {
        check_limit(
            self.conditions.len().max(self.then.len()),
            MAX_STEPS,
            "conditions or actions",
        )?;
        self.when.check(linker.mode).map_err(|error| error.in_key("when"))?;
        if !matches!(self.when, Trigger::Hit | Trigger::Break)
            && (self.on.is_some() || self.by.is_some())
        {
            return Err(Error::new("`on` and `by` go only with `hit` and `break`"));
        }
        if let Some(name) = &self.on {
            self.subject = find_subject(name, linker, own_parts).map_err(|it| it.in_key("on"))?;
        }
        let can_break = match self.subject {
            Subject::Anything => true,
            Subject::Group(group) => group.can_break(),
            Subject::Parts(ref parts) => parts.iter().all(|&part| linker.is_bank(part)),
        };
        if self.when == Trigger::Break && !can_break {
            return Err(Error::new("that never breaks: use `hit`").in_key("on"));
        }
        for condition in &mut self.conditions {
            if condition.at_least.zip(condition.at_most).is_some_and(|(least, most)| least > most) {
                return Err(Error::new("`atLeast` is more than `atMost`").in_key("if"));
            }
            condition.counter.link(counters).map_err(|error| error.in_key("if"))?;
        }
        if let Some(counter) = &mut self.per {
            counter.link(counters).map_err(|error| error.in_key("per"))?;
        }
        for (index, deed) in self.then.iter_mut().enumerate() {
            let linked = deed.check_trigger(self.when).and_then(|()| deed.link(linker, counters));
            linked.map_err(|error| error.in_item(index).in_key("then"))?;
        }
        Ok(())
    }
}

fn find_subject(name: &str, linker: &Linker, own_parts: &[PartId]) -> Result<Subject, Error> {
    if let Some(group) = json::try_read(&Value::from(name)) {
        return Ok(Subject::Group(group));
    }
    if name == "this" && !own_parts.is_empty() {
        return Ok(Subject::Parts(own_parts.to_vec()));
    }
    let mut link = Link::from(name.to_owned());
    linker.find(&mut link, "group or part", |_| true).map_err(|error| {
        let group = json::nearest(name, &Group::NAMES);
        group.map_or(error, |group| json::unknown("group or part", name, &[group]))
    })?;
    Ok(Subject::Parts(vec![link.index]))
}

/// Refuses what belongs to another mode.
fn require_mode(only: Mode, mode: Mode) -> Result<(), Error> {
    match only {
        _ if only == mode => Ok(()),
        Mode::Run => Err(Error::new("that is only for a run")),
        Mode::Volley => Err(Error::new("that is only for Volley")),
        _ => Err(Error::new("that is only for a pinball table")),
    }
}

fn require_flippers(mode: Mode) -> Result<(), Error> {
    if mode.has_flippers() { Ok(()) } else { Err(Error::new("that is not for Volley")) }
}

impl Trigger {
    /// Whether it is heard only by the rules of the mode that it happens to.
    pub fn is_modes_own(self) -> bool {
        matches!(self, Self::Start | Self::Made | Self::Done)
    }

    pub fn check(self, mode: Mode) -> Result<(), Error> {
        match self {
            Self::Take | Self::Shot | Self::Wave if mode == Mode::Volley => Ok(()),
            Self::Take | Self::Night | Self::Shot | Self::Miss | Self::Coin | Self::Wave => {
                require_mode(Mode::Run, mode)
            }
            _ if self.is_modes_own() => require_mode(Mode::Pinball, mode),
            _ => Ok(()),
        }
    }
}

impl Deed {
    /// Only coins and new balls are triggers that an action raises at once. A ball may bring coins,
    /// and coins bring neither, so those chains are at most two long.
    fn check_trigger(&self, when: Trigger) -> Result<(), Error> {
        match (self, when) {
            (Self::Coins(_), Trigger::Coin)
            | (Self::Split(_) | Self::Drop(_), Trigger::Coin | Trigger::NewBall) => {
                Err(Error::new("with this trigger it could set itself off for ever"))
            }
            _ => Ok(()),
        }
    }

    /// Refuses one that belongs to another mode of play.
    pub fn check(&self, mode: Mode) -> Result<(), Error> {
        use Deed::*;
        match self {
            Count(_) | Reset(_) | Points(_) => Ok(()),
            Mult(_) | Seconds(_) | Threads(_) => require_flippers(mode),
            Damage(_) | Beam(_) | Balls(_) | Freeze(_) => require_mode(Mode::Volley, mode),
            Alight(_) | Fling(_) | Split(_) | Drop(_) | Ignite(_) | Lightning(_) | Toughen(_)
            | Blast(_) | Rocket(_) | Heal(_)
                if mode == Mode::Volley =>
            {
                Ok(())
            }
            Multiball(_) | ExtraBall | Save(_) | Star(_) | Start(_) | Stop(_) | Finish(_)
            | Choose(_) | Mystery(_) | Lock(_) | Light(_) | Add(_) | Remove(_) => {
                require_mode(Mode::Pinball, mode)
            }
            _ => require_mode(Mode::Run, mode),
        }
    }

    pub(super) fn link(&mut self, linker: &Linker, counters: &[String]) -> Result<(), Error> {
        self.check(linker.mode)?;
        match self {
            Self::Count(counter) | Self::Reset(counter) => counter.link_own(counters),
            Self::Start(task) | Self::Stop(task) | Self::Finish(task) => linker.task(task),
            Self::Choose(tasks) if tasks.len() != 2 => {
                Err(Error::new("expected two modes to `choose` from"))
            }
            Self::Mystery(tasks) if tasks.is_empty() => Err(Error::new("expected a mode or more")),
            Self::Choose(tasks) | Self::Mystery(tasks) => {
                tasks.iter_mut().try_for_each(|task| linker.task(task))
            }
            Self::Lock(link) => {
                linker.find(link, "lock", |part| matches!(part.kind, Kind::Lock(_)))
            }
            Self::Light(link) => {
                linker.find(link, "kickback, diverter or turntable", |part| part.kind.can_be_lit())
            }
            Self::Add(link) | Self::Remove(link) => linker.find(link, "spare part", Part::is_spare),
            _ => Ok(()),
        }
    }
}
