//! The colliders, flippers and captive balls that a table's parts put into its world.

use std::ops::Range;

use super::Motion;
use crate::event::PartId;
use crate::physics::{
    Collider, ColliderId, Flipper, Level, Material, Role, Segment, Shape, Vec2, direction,
};

#[derive(Clone, Debug, Default)]
pub struct Fixtures {
    /// The part being fitted.
    pub owner: PartId,
    pub level: Level,
    /// In the order of their owners.
    pub colliders: Vec<Collider>,
    pub flippers: Vec<Flipper>,
    /// Where each captive ball starts, and how fast.
    pub captives: Vec<(Vec2, Vec2)>,
    /// The parts that are stepped from the start.
    pub always_awake: Vec<PartId>,
    /// The parts that have a motion.
    pub movers: Vec<PartId>,
}

impl Fixtures {
    pub const MAX_COLLIDERS: usize = 100_000;

    pub fn add(&mut self, shape: Shape, role: Role) -> ColliderId {
        self.colliders
            .push(Collider { level: self.level, ..Collider::new(shape, role, self.owner) });
        self.colliders.len() - 1
    }

    pub fn solid(&mut self, shape: Shape, material: Material) -> ColliderId {
        self.add(shape, Role::Solid(material))
    }

    /// Lets a collider of a part whose place is `home` follow its motion, if it has one.
    pub fn set_motion(&mut self, collider: ColliderId, motion: Option<&Motion>, home: Vec2) {
        self.colliders[collider].range = motion.map(|motion| motion.range(home));
        if motion.is_some() && self.movers.last() != Some(&self.owner) {
            self.movers.push(self.owner);
        }
    }

    /// A line sensor, `width` long, across a lane that runs through `at` at `angle`.
    pub fn tripwire(&mut self, at: Vec2, angle: f64, width: f64) {
        let half = direction(angle).perp() * (width / 2.0);
        let line = Segment { from: at - half, to: at + half, radius: 0.0 };
        self.add(Shape::Segment(line), Role::Sensor);
    }

    pub fn colliders_of(&self, part: PartId) -> Range<ColliderId> {
        let start = self.colliders.partition_point(|collider| collider.owner < part);
        let end = self.colliders.partition_point(|collider| collider.owner <= part);
        start..end
    }
}
