//! The materials that a table file can name.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::physics::Material;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum MaterialName {
    #[default]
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
