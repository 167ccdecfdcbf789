//! The models of the parts that can move, kept from one frame to the next.

use std::collections::HashMap;

use super::Mesh;
use crate::physics::Vec2;

/// A part's id, and a hash of all that its model depends on.
type Key = (u32, u32);

/// Where a rigid model stands on the playfield, and which way its x axis points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub at: Vec2,
    pub axis: Vec2,
}

impl Stance {
    pub const AS_BUILT: Self = Self::at(Vec2::ZERO);

    pub const fn at(at: Vec2) -> Self {
        Self { at, axis: Vec2::X }
    }
}

#[derive(Debug)]
struct Model {
    mesh: Mesh,
    stance: Stance,
    /// A copy from before it first moved.
    as_built: Option<Mesh>,
    last_frame: u32,
}

#[derive(Debug, Default)]
pub struct Models {
    kept: HashMap<Key, Model>,
    /// In the order that they were added.
    keys: Vec<Key>,
    frame: u32,
    has_changed: bool,
}

impl Models {
    pub(super) fn begin_frame(&mut self) {
        self.keys.clear();
        self.frame = self.frame.wrapping_add(1);
        self.has_changed = false;
    }

    pub(super) fn add(&mut self, key: Key, stance: Stance, build: &dyn Fn(&mut Mesh)) {
        self.keys.push(key);
        let model = self.kept.entry(key).or_insert_with(|| {
            let mut mesh = Mesh::default();
            build(&mut mesh);
            self.has_changed = true;
            Model { mesh, stance: Stance::AS_BUILT, as_built: None, last_frame: 0 }
        });
        model.last_frame = self.frame;
        if model.stance != stance {
            model.stance = stance;
            let as_built = model.as_built.get_or_insert_with(|| model.mesh.clone());
            stand(&mut model.mesh, as_built, stance);
            self.has_changed = true;
        }
    }

    /// Drops the models that the frame did not add.
    pub(super) fn end_frame(&mut self) {
        let count = self.kept.len();
        self.kept.retain(|_, model| model.last_frame == self.frame);
        self.has_changed |= self.kept.len() < count;
    }

    /// Whether the meshes differ from the last frame's.
    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    pub fn meshes(&self) -> Vec<&Mesh> {
        self.keys.iter().map(|key| &self.kept[key].mesh).collect()
    }
}

/// In plain arithmetic, since with no JIT a call for each vertex would cost more than the sums.
fn stand(mesh: &mut Mesh, as_built: &Mesh, Stance { at, axis }: Stance) {
    let [x, y, cos, sin] = [at.x as f32, at.y as f32, axis.x as f32, axis.y as f32];
    for (to, from) in mesh.vertices.iter_mut().zip(&as_built.vertices) {
        to[0] = x + cos * from[0] - sin * from[1];
        to[1] = y + sin * from[0] + cos * from[1];
        to[3] = cos * from[3] - sin * from[4];
        to[4] = sin * from[3] + cos * from[4];
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use glam::DVec3;

    use super::*;
    use crate::physics::vec2;
    use crate::view::solid::Material;

    #[test]
    fn a_rigid_model_is_built_once_and_uploaded_only_when_it_moves_or_goes() {
        let builds = Cell::new(0);
        let build = |mesh: &mut Mesh| {
            builds.set(builds.get() + 1);
            mesh.vertices.push(Material::STEEL.vertex(DVec3::new(10.0, 2.0, 5.0), DVec3::X));
        };
        let mut models = Models::default();
        let mut frame = |stance: Option<Stance>| {
            models.begin_frame();
            if let Some(stance) = stance {
                models.add((1, 0), stance, &build);
            }
            models.end_frame();
            let first = models.meshes().first().map(|mesh| mesh.vertices[0][..6].to_vec());
            (models.has_changed(), first)
        };
        let turned = Some(Stance { at: vec2(100.0, 200.0), axis: Vec2::Y });
        let (built, moved) = ([10.0, 2.0, 5.0, 1.0, 0.0, 0.0], [98.0, 210.0, 5.0, 0.0, 1.0, 0.0]);

        assert_eq!(frame(turned), (true, Some(moved.to_vec())));
        assert_eq!(frame(turned), (false, Some(moved.to_vec())));
        assert_eq!(frame(Some(Stance::AS_BUILT)), (true, Some(built.to_vec())));
        assert_eq!(frame(None), (true, None));
        assert_eq!(frame(None), (false, None));
        assert_eq!(builds.get(), 1);
    }
}
