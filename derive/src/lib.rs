//! Derives the traits of the engine's `data` module, which says what each is for.

mod names;
mod read;
mod state;
mod write;

use proc_macro::TokenStream;
use syn::{DeriveInput, Error, Result};

/// `Read`, `Describe` and `Default`. An enum's default is its first variant.
///
/// A field's key is its name in camelCase, and a file must give it unless it is an `Option`.
///
/// - `#[key(1..=9)]`: every number in it is in this range.
/// - `#[key(default)]`: it may be left out. On a struct, every field may.
/// - `#[key(default = 13)]`: it may be left out, and is then this.
/// - `#[key(name = "type")]`: it has this key.
/// - `#[key(skip)]`: it is not in files. Nor is a `#[state]`, though a `#[state(from_file)]` is.
#[proc_macro_derive(Read, attributes(key))]
pub fn derive_read(input: TokenStream) -> TokenStream {
    expand(input, read::derive)
}

/// `Write`. An enum is its variant's name, or if it has fields an object with that as its `type`.
#[proc_macro_derive(Write, attributes(key))]
pub fn derive_write(input: TokenStream) -> TokenStream {
    expand(input, write::derive)
}

/// `State`, over the fields marked `#[state]`; or if none is, over all that are not `#[fixed]`.
///
/// The order of those fields, and of an enum's variants, is part of the format of saved games.
#[proc_macro_derive(State, attributes(state, fixed))]
pub fn derive_state(input: TokenStream) -> TokenStream {
    expand(input, state::derive)
}

fn expand(
    input: TokenStream,
    derive: fn(&DeriveInput) -> Result<proc_macro2::TokenStream>,
) -> TokenStream {
    syn::parse(input)
        .and_then(|input| derive(&input))
        .unwrap_or_else(Error::into_compile_error)
        .into()
}
