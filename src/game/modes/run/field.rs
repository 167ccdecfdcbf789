//! A night's pegs and bricks: which stand, which are about to be struck, and which will grow again.

use oorandom::Rand32;

use crate::digest::Digest;
use crate::event::PartId;
use crate::game::machine::Machine;
use crate::parts::Kind;
use crate::physics::Vec2;
use crate::table::{Boss, Cause, Group, Plant, RunRules};

/// A piece that has broken grows again after this long, in ms.
const REGROW_MS: u32 = 13_000;
/// With no more than one piece in this many left, they all do, in a wave that takes this long, in ms.
const WAVE_SHARE: usize = 4;
const WAVE_MS: u32 = 1100;
/// A part in a socket leaves no piece this near the socket, in px.
const SOCKET_ROOM: f64 = 68.0;

/// Fire, lightning or a blast that is on its way to a piece.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub cause: Cause,
    pub due: u32,
    pub chain: u32,
}

/// A place of the field, or a part of the boss.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub part: PartId,
    pub at: Vec2,
    /// `None` for a part of the boss.
    pub plant: Option<Plant>,
    pub is_weak: bool,
    /// How many more it will take from a ball. Zero while it is empty.
    pub hits: u32,
    pub is_gold: bool,
    pub is_sprout: bool,
    pub blow: Option<Blow>,
    pub grows_at: Option<u32>,
    /// When it last grew, and when a ball last hit it.
    pub grew_at: u32,
    pub hit_at: u32,
}

impl Spot {
    fn new(part: PartId, at: Vec2, plant: Option<Plant>, now: u32) -> Self {
        Self {
            part,
            at,
            plant,
            is_weak: false,
            hits: full_hits(plant),
            is_gold: false,
            is_sprout: false,
            blow: None,
            grows_at: None,
            grew_at: now,
            hit_at: 0,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.hits > 0
    }

    pub fn is_burning(&self) -> bool {
        self.blow.is_some_and(|blow| blow.cause == Cause::Fire)
    }

    pub fn is_brick(&self) -> bool {
        self.plant.is_some_and(Plant::is_brick)
    }

    pub fn groups(&self) -> u32 {
        let is_boss = self.plant.is_none();
        let memberships = [
            (Group::Boss, is_boss),
            (Group::WeakPoint, self.is_weak),
            (Group::Piece, !is_boss),
            (Group::Peg, !is_boss && !self.is_brick()),
            (Group::Brick, self.is_brick()),
            (Group::Gold, self.is_gold),
            (Group::Sprout, self.is_sprout),
        ];
        memberships.iter().filter(|(_, is_in)| *is_in).map(|(group, _)| group.bit()).sum()
    }

    /// What is already on its way keeps its cause, and comes no later than this would.
    pub fn doom(&mut self, blow: Blow) {
        let pending = self.blow.get_or_insert(blow);
        pending.due = pending.due.min(blow.due);
    }

    pub fn clear(&mut self, machine: &mut Machine) {
        self.hits = 0;
        self.is_gold = false;
        self.is_sprout = false;
        self.blow = None;
        let regrows = self.plant.is_some_and(|plant| plant != Plant::Bed);
        self.grows_at = regrows.then_some(machine.events.now.saturating_add(REGROW_MS));
        machine.set_piece_solid(self.part, false);
    }

    /// It waits for any ball that is over it.
    fn grow(&mut self, machine: &mut Machine) {
        if machine.set_piece_solid(self.part, true) {
            self.hits = full_hits(self.plant).max(1);
            self.grows_at = None;
            self.grew_at = machine.events.now;
        }
    }
}

fn full_hits(plant: Option<Plant>) -> u32 {
    match plant {
        Some(Plant::Bed) => 0,
        Some(Plant::ToughBrick) => 2,
        _ => 1,
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub spots: Vec<Spot>,
    /// For each part of the table, its place among the spots.
    by_part: Vec<Option<u32>>,
    /// No wave starts before this time.
    pub(crate) calm_until: u32,
}

impl Field {
    pub fn new(part_count: usize) -> Self {
        let spots = Vec::with_capacity(part_count);
        Self { spots, by_part: vec![None; part_count], calm_until: 0 }
    }

    pub fn index_of(&self, part: PartId) -> Option<usize> {
        self.by_part[part].map(|index| index as usize)
    }

    pub fn spot_of(&self, part: PartId) -> Option<&Spot> {
        self.spots.get(self.index_of(part)?)
    }

    pub(crate) fn push(&mut self, spot: Spot) {
        self.by_part[spot.part] = Some(self.spots.len() as u32);
        self.spots.push(spot);
    }

    pub(crate) fn forget(&mut self) {
        self.spots.clear();
        self.by_part.fill(None);
    }

    /// Replaces the field. `is_taken` says which sockets have a part.
    pub fn deal(
        &mut self,
        places: &[(Plant, Vec2)],
        rules: &RunRules,
        is_taken: &dyn Fn(usize) -> bool,
        machine: &mut Machine,
    ) {
        for spot in &self.spots {
            machine.remove_part(spot.part);
        }
        self.forget();
        let mut pegs = rules.pegs.iter();
        let mut bricks = rules.bricks.iter();
        for &(plant, at) in places {
            let mut sockets = rules.sockets.iter().enumerate();
            if sockets.any(|(index, socket)| is_taken(index) && socket.distance(at) < SOCKET_ROOM) {
                continue;
            }
            let pool = if plant.is_brick() { &mut bricks } else { &mut pegs };
            let Some(&part) = pool.next() else { continue };
            let Kind::Piece(spare) = &machine.table.parts[part].kind else { continue };
            machine.add_part(part, at - spare.at);
            if plant == Plant::Bed {
                machine.set_piece_solid(part, false);
            }
            self.push(Spot::new(part, at, Some(plant), machine.events.now));
        }
    }

    pub fn add_boss(&mut self, boss: &Boss, machine: &mut Machine) {
        for limb in &boss.body {
            machine.add_part(limb.part.index, Vec2::ZERO);
            let spot = Spot::new(limb.part.index, Vec2::ZERO, None, machine.events.now);
            self.push(Spot { is_weak: limb.weak, ..spot });
        }
    }

    /// Follows the boss, and grows what is due. Returns whether a wave has begun.
    pub fn advance(&mut self, machine: &mut Machine) -> bool {
        let now = machine.events.now;
        let mut planted = 0;
        let mut standing = 0;
        for spot in &mut self.spots {
            if spot.grows_at.is_some_and(|time| now >= time) {
                spot.grow(machine);
            }
            match (spot.plant, &machine.parts[spot.part].kind) {
                (None, Kind::Piece(piece)) => spot.at = piece.centre(),
                (None | Some(Plant::Bed), _) => {}
                _ => {
                    planted += 1;
                    standing += usize::from(spot.is_standing());
                }
            }
        }
        let is_wave =
            now >= self.calm_until && standing < planted && standing <= planted / WAVE_SHARE;
        if is_wave {
            self.calm_until = now.saturating_add(WAVE_MS);
            for spot in &mut self.spots {
                let delay = (0.8 * spot.at.y / machine.table.size.y * f64::from(WAVE_MS)) as u32;
                spot.grows_at = spot.grows_at.map(|time| time.min(now.saturating_add(delay)));
            }
        }
        is_wave
    }

    /// Of the spots that suit, the nearest to a point. With no point, any.
    pub fn choose(
        &self,
        near: Option<Vec2>,
        suits: fn(&Spot) -> bool,
        random: &mut Rand32,
    ) -> Option<usize> {
        let Some(near) = near else {
            let suitable = || (0..self.spots.len()).filter(|&index| suits(&self.spots[index]));
            return suitable().nth(random.rand_range(0..suitable().count().max(1) as u32) as usize);
        };
        let mut nearest = None;
        let mut least = f64::INFINITY;
        for (index, spot) in self.spots.iter().enumerate() {
            let (across, down) = (spot.at.x - near.x, spot.at.y - near.y);
            let distance = across * across + down * down;
            if distance < least && suits(spot) {
                least = distance;
                nearest = Some(index);
            }
        }
        nearest
    }

    pub fn hash(&self, digest: &mut Digest) {
        for spot in &self.spots {
            digest.add(spot.hits);
            digest.add(spot.groups());
            digest.add_option(spot.blow.map(|blow| blow.due));
            digest.add_option(spot.grows_at);
        }
    }
}
