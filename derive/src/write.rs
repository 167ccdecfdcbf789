//! `#[derive(Write)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, Fields, Result};

use crate::names::{Key, variant_names};

pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let body = match &input.data {
        Data::Struct(data) => {
            let (pattern, keys, values) = take_apart(&data.fields)?;
            quote!(let Self #pattern = self; data::write_keys(#keys, #values))
        }
        Data::Enum(data) => {
            let (names, mut indices, mut details) = (variant_names(data), Vec::new(), Vec::new());
            for (index, variant) in data.variants.iter().enumerate() {
                let member = &variant.ident;
                indices.push(quote!(Self::#member { .. } => #index));
                if !variant.fields.is_empty() {
                    let (pattern, keys, values) = take_apart(&variant.fields)?;
                    details
                        .push(quote!(Self::#member #pattern => data::write_keys(#keys, #values)));
                }
            }
            let name = quote!(data::write_name(#names, match self { #(#indices),* }));
            if details.is_empty() {
                name
            } else {
                quote!(match self { #(#details,)* _ => data::write_keys("", &[]) }.with("type", #name))
            }
        }
        Data::Union(_) => return Err(Error::new_spanned(input, "expected a struct or an enum")),
    };
    let name = &input.ident;
    Ok(quote! {
        impl crate::data::Write for #name {
            fn write(&self) -> crate::data::Json {
                use crate::data;
                #body
            }
        }
    })
}

/// A pattern that binds the fields, their keys with spaces between, and a slice of the bindings.
fn take_apart(fields: &Fields) -> Result<(TokenStream, String, TokenStream)> {
    let (mut members, mut keys) = (Vec::new(), Vec::new());
    for field in fields {
        let key = Key::of(field)?;
        if !key.is_skipped {
            members.push(&field.ident);
            keys.push(key.name);
        }
    }
    Ok((quote!({ #(#members,)* .. }), keys.join(" "), quote!(&[#(#members),*])))
}
