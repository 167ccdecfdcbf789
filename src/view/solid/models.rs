//! The models of the parts that can move, kept from one frame to the next.

use glam::DAffine2;
use rustc_hash::FxHashMap;

use super::Mesh;

/// A part's id, and a hash of all that its model depends on.
type Key = (u32, u32);

#[derive(Debug)]
struct Model {
    mesh: Mesh,
    place: DAffine2,
    /// A copy from before it first moved.
    as_built: Option<Mesh>,
    is_in_frame: bool,
}

#[derive(Debug, Default)]
pub struct Models {
    kept: FxHashMap<Key, Model>,
    /// In the order that they were added.
    keys: Vec<Key>,
    has_changed: bool,
}

impl Models {
    pub(super) fn begin_frame(&mut self) {
        self.keys.clear();
        self.has_changed = false;
    }

    pub(super) fn add(&mut self, key: Key, place: DAffine2, build: &dyn Fn(&mut Mesh)) {
        self.keys.push(key);
        let model = self.kept.entry(key).or_insert_with(|| {
            let mut mesh = Mesh::default();
            build(&mut mesh);
            self.has_changed = true;
            Model { mesh, place: DAffine2::IDENTITY, as_built: None, is_in_frame: true }
        });
        model.is_in_frame = true;
        if model.place != place {
            model.place = place;
            let as_built = model.as_built.get_or_insert_with(|| model.mesh.clone());
            transform(&mut model.mesh, as_built, place);
            self.has_changed = true;
        }
    }

    /// Drops the models that the frame did not add.
    pub(super) fn end_frame(&mut self) {
        let count = self.kept.len();
        self.kept.retain(|_, model| std::mem::take(&mut model.is_in_frame));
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
fn transform(mesh: &mut Mesh, as_built: &Mesh, place: DAffine2) {
    let [a, b, c, d, x, y] = place.to_cols_array().map(|number| number as f32);
    for (to, from) in mesh.vertices.iter_mut().zip(&as_built.vertices) {
        to[0] = a * from[0] + c * from[1] + x;
        to[1] = b * from[0] + d * from[1] + y;
        to[3] = a * from[3] + c * from[4];
        to[4] = b * from[3] + d * from[4];
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use glam::DVec3;

    use super::*;
    use crate::physics::{Vec2, vec2};
    use crate::view::solid::Material;

    #[test]
    fn a_rigid_model_is_built_once_and_uploaded_only_when_it_moves_or_goes() {
        let builds = Cell::new(0);
        let build = |mesh: &mut Mesh| {
            builds.set(builds.get() + 1);
            mesh.vertices.push(Material::STEEL.vertex(DVec3::new(10.0, 2.0, 5.0), DVec3::X));
        };
        let mut models = Models::default();
        let mut frame = |place: Option<DAffine2>| {
            models.begin_frame();
            if let Some(place) = place {
                models.add((1, 0), place, &build);
            }
            models.end_frame();
            let first = models.meshes().first().map(|mesh| mesh.vertices[0][..6].to_vec());
            (models.has_changed(), first)
        };
        let turned = Some(DAffine2::from_cols(Vec2::Y, Vec2::NEG_X, vec2(100.0, 200.0)));
        let (built, moved) = ([10.0, 2.0, 5.0, 1.0, 0.0, 0.0], [98.0, 210.0, 5.0, 0.0, 1.0, 0.0]);

        assert_eq!(frame(turned), (true, Some(moved.to_vec())));
        assert_eq!(frame(turned), (false, Some(moved.to_vec())));
        assert_eq!(frame(Some(DAffine2::IDENTITY)), (true, Some(built.to_vec())));
        assert_eq!(frame(None), (true, None));
        assert_eq!(frame(None), (false, None));
        assert_eq!(builds.get(), 1);
    }
}
