//! The materials that a table file can name.

use crate::data::Read;
use crate::physics::Material;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Read)]
pub enum MaterialName {
    Metal,
    Plastic,
    Rubber,
    Elastic,
}

impl MaterialName {
    pub fn material(self) -> Material {
        match self {
            Self::Metal => Material::METAL,
            Self::Plastic => Material::PLASTIC,
            Self::Rubber => Material::RUBBER,
            Self::Elastic => Material::ELASTIC,
        }
    }
}
