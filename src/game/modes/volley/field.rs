//! The shapes on the table: dealing them, raising them and counting them down.

use super::Volley;
use super::actions::gain_balls;
use crate::event::{EventKind, PartId};
use crate::game::machine::Machine;
use crate::game::modes::Context;
use crate::game::scoring::Award;
use crate::game::script::Occasion;
use crate::parts::{Kind, Numbered, Part};
use crate::physics::{Vec2, vec2};
use crate::table::{Cause, Group, Trigger, VolleyBoss, VolleyRules};

const FIRST_ROWS: u32 = 2;
/// A pick-up gives one more ball after every so many turns.
const TURNS_PER_BALL: u32 = 14;
/// A shape's number is from this share of its turn's to this.
const SPREAD: (f64, f64) = (0.55, 1.45);
const MAX_NUMBER: f64 = 1e8;

/// Those that are on the table, pick-ups too.
pub fn numbered_parts(parts: &[Part]) -> impl Iterator<Item = (PartId, &Numbered)> {
    parts.iter().enumerate().filter_map(|(id, part)| match &part.kind {
        Kind::Numbered(numbered) if part.is_on_table() => Some((id, numbered)),
        _ => None,
    })
}

pub fn shapes(parts: &[Part]) -> impl Iterator<Item = (PartId, &Numbered)> {
    numbered_parts(parts).filter(|(_, numbered)| !numbered.pickup)
}

/// A part, if it is a numbered one that is on the table.
pub(super) fn numbered(part: PartId, machine: &mut Machine) -> Option<&mut Numbered> {
    let is_on_table = machine.parts[part].is_on_table();
    match &mut machine.parts[part].kind {
        Kind::Numbered(numbered) if is_on_table => Some(numbered),
        _ => None,
    }
}

fn put(part: PartId, at: Vec2, number: u32, is_burning: bool, machine: &mut Machine) {
    let Kind::Numbered(pristine) = &machine.table.parts[part].kind else { return };
    machine.add_part(part, at - pristine.at);
    if let Some(numbered) = numbered(part, machine) {
        numbered.number = number;
        numbered.is_burning = is_burning;
    }
}

/// The first of a pool that is off the table, from `start` on and round again.
fn free_in(pool: &[PartId], start: usize, machine: &Machine) -> Option<PartId> {
    let mut parts = pool.iter().cycle().skip(start).take(pool.len()).copied();
    parts.find(|&part| !machine.parts[part].is_on_table())
}

impl Volley {
    /// That of a middling shape which comes now.
    pub fn usual_number(&self) -> f64 {
        let (numbers, turn) = (&self.rules.numbers, f64::from(self.turn - 1));
        (numbers.first + numbers.growth * turn + numbers.curve * turn * turn).min(MAX_NUMBER)
    }

    /// Whether a shape will end the game when it next rises.
    pub fn is_at_top(&self, shape: &Numbered) -> bool {
        let rows = &self.rules.rows;
        let reach = (shape.radius - rows.step.y / 2.0).max(0.0);
        !shape.pickup && shape.at.y - reach - rows.step.y < rows.top()
    }

    pub(super) fn deal_first_rows(&mut self, machine: &mut Machine) {
        for row in (0..FIRST_ROWS).rev() {
            self.deal_row(row, machine);
        }
    }

    /// Each has one pick-up and a shape at least. The lowest row is 0.
    fn deal_row(&mut self, row: u32, machine: &mut Machine) {
        let rules = &self.rules;
        let rows = &rules.rows;
        let mut random = self.dealer(self.rows_dealt, 1);
        let stagger = self.rows_dealt % 2;
        let columns = rows.columns - stagger;
        let pickup = random.rand_range(0..columns);
        let certain = (pickup + random.rand_range(1..columns)) % columns;
        for column in 0..columns {
            let across = f64::from(column) + f64::from(stagger) / 2.0;
            let at = rows.at + rows.step * vec2(across, -f64::from(row));
            let is_filled = f64::from(random.rand_float()) < rows.fill || column == certain;
            let share = SPREAD.0 + (SPREAD.1 - SPREAD.0) * f64::from(random.rand_float());
            let look = random.rand_range(0..rules.shapes.len() as u32) as usize;
            let (part, number) = if column == pickup {
                (free_in(&rules.pickups, 0, machine), 1 + self.turn / TURNS_PER_BALL)
            } else {
                let shape = free_in(&rules.shapes, look, machine).filter(|_| is_filled);
                (shape, (share * self.usual_number()).ceil() as u32)
            };
            if let Some(part) = part {
                put(part, at, number, false, machine);
            }
        }
        self.rows_dealt = self.rows_dealt.wrapping_add(1);
    }

    /// The one that comes at the start of a turn, if any does.
    pub fn boss_of_turn(&self, turn: u32) -> Option<&VolleyBoss> {
        let VolleyRules { bosses, boss_every, .. } = &*self.rules;
        let earlier =
            (turn / boss_every).checked_sub(1).filter(|_| turn.is_multiple_of(*boss_every))?;
        bosses.get((earlier as usize).checked_rem(bosses.len())?)
    }

    /// If one is due, it takes the middle of the two lowest rows, in place of what is there.
    pub(super) fn deal_boss(&self, machine: &mut Machine) {
        let rules = &self.rules;
        let Some(boss) = self.boss_of_turn(self.turn) else { return };
        let Kind::Numbered(body) = &machine.table.parts[boss.part.index].kind else { return };
        let at =
            rules.rows.at + rules.rows.step * vec2(f64::from(rules.rows.columns - 1), -1.0) / 2.0;
        let room = body.radius + 2.0 * machine.table.ball_radius;
        for part in 0..machine.parts.len() {
            if numbered(part, machine).is_some_and(|it| it.at.distance(at) < room + it.radius) {
                machine.remove_part(part);
            }
        }
        put(boss.part.index, at, (boss.health * self.usual_number()) as u32, false, machine);
    }

    /// Raises everything by a row, and deals the next. Returns false if a shape has reached the top.
    pub(super) fn rise(&mut self, context: &mut Context) -> bool {
        let has_room = !shapes(&context.machine.parts).any(|(_, shape)| self.is_at_top(shape));
        for part in 0..context.machine.parts.len() {
            let Some(&mut Numbered { at, number, is_burning, pickup, .. }) =
                numbered(part, context.machine)
            else {
                continue;
            };
            let at = at - vec2(0.0, self.rules.rows.step.y);
            if pickup && at.y < self.rules.rows.top() {
                context.machine.remove_part(part);
            } else {
                put(part, at, number, is_burning, context.machine);
            }
        }
        self.rose_at = Some(context.machine.events.now);
        if has_room {
            self.deal_row(0, context.machine);
        }
        has_room
    }

    pub(super) fn groups_of(&self, part: PartId, machine: &Machine) -> u32 {
        let Kind::Numbered(shape) = &machine.parts[part].kind else { return 0 };
        let group = match shape.sides {
            _ if self.rules.boss_of(part).is_some() => Group::Boss,
            None => Group::Circle,
            Some(3) => Group::Triangle,
            Some(4) => Group::Square,
            Some(_) => Group::Polygon,
        };
        Group::Piece.bit() | group.bit()
    }

    pub(super) fn collect(&mut self, part: PartId, hit: Occasion, context: &mut Context) {
        let Some(&mut Numbered { at, number, .. }) = numbered(part, context.machine) else {
            return;
        };
        context.machine.remove_part(part);
        context.machine.events.raise_at(EventKind::NewBall, Some(part), at, hit.ball);
        gain_balls(number.min(super::MAX_BALLS) as i32, context);
        self.announce(Occasion { trigger: Trigger::NewBall, at: Some(at), ..hit }, context);
    }

    /// Takes some off a shape's number. Each one that it takes scores the part's points.
    pub(super) fn hurt(
        &mut self,
        part: PartId,
        damage: u32,
        blow: &Occasion,
        context: &mut Context,
    ) {
        let Some(shape) = numbered(part, context.machine).filter(|it| !it.pickup) else { return };
        let taken = damage.min(shape.number);
        shape.number -= taken;
        let (at, is_broken) = (shape.at, shape.number == 0);
        let points = u64::from(taken) * u64::from(context.machine.parts[part].points);
        context.scoreboard.award(Award::Pot { points, at: None }, &mut context.machine.events);
        if !is_broken {
            return;
        }
        context.machine.remove_part(part);
        context.machine.events.raise_at(EventKind::Break, Some(part), at, blow.ball);
        let groups = self.groups_of(part, context.machine);
        let broken =
            Occasion { trigger: Trigger::Break, at: Some(at), part: Some(part), groups, ..*blow };
        self.announce(broken, context);
        if self.rules.boss_of(part).is_some() {
            context.raise(EventKind::BossDown, Some(at));
            self.announce(Occasion { trigger: Trigger::BossDown, ..broken }, context);
        }
    }

    /// Fire takes half as much as the player has balls.
    pub(super) fn burn(&mut self, context: &mut Context) {
        let fire = Occasion { cause: Cause::Fire, ..Occasion::of(Trigger::Hit) };
        for part in 0..context.machine.parts.len() {
            if numbered(part, context.machine).is_some_and(|shape| shape.is_burning) {
                self.hurt(part, context.scoreboard.lives.div_ceil(2), &fire, context);
            }
        }
    }
}
