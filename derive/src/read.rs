//! `#[derive(Read)]`. It writes tables for the engine's one reader to follow, and next to no code.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DataEnum, DataStruct, DeriveInput, Error, Result};

use crate::names::{Key, doc, variant_names};

pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let (name, about) = (&input.ident, doc(&input.attrs));
    let Parts { items, default, read, describe } = match &input.data {
        Data::Struct(data) => of_struct(input, data)?,
        Data::Enum(data) => of_enum(input, data)?,
        Data::Union(_) => return Err(Error::new_spanned(input, "expected a struct or an enum")),
    };
    Ok(quote! {
        const _: () = {
            use crate::data::{self, Fault, Json, Rule, Schema};

            #items

            #[automatically_derived]
            impl Default for #name {
                fn default() -> Self { #default }
            }

            impl data::Read for #name {
                fn read(&mut self, json: &Json, rule: &Rule) -> Result<(), Fault> { #read }
            }

            impl data::Describe for #name {
                fn describe(schema: &mut Schema, _: &Rule) -> Json {
                    schema.define(stringify!(#name), #about, |schema| { #describe })
                }
            }
        };
    })
}

struct Parts {
    items: TokenStream,
    default: TokenStream,
    read: TokenStream,
    describe: TokenStream,
}

fn rule(key: &Key) -> TokenStream {
    match &key.range {
        Some([least, most]) => quote!(Rule::within(#least, #most)),
        None => quote!(Rule::PLAIN),
    }
}

fn of_struct(input: &DeriveInput, data: &DataStruct) -> Result<Parts> {
    let (name, whole) = (&input.ident, Key::read(&input.attrs)?);
    let [mut defaults, mut keys, mut slots, mut properties] = [const { Vec::new() }; 4];
    for field in &data.fields {
        let (key, member, ty, about) =
            (Key::of(field)?, &field.ident, &field.ty, doc(&field.attrs));
        let default = key.default.as_ref().map_or(quote!(Default::default()), |it| quote!(#it));
        defaults.push(quote!(#member: #default));
        if key.is_skipped {
            continue;
        }
        let (name, rule) = (&key.name, rule(&key));
        let is_required = !key.is_optional && !whole.is_optional;
        let shown = key
            .default
            .as_ref()
            .map_or(quote!(Json::Null), |it| quote!(<#ty as data::Write>::write(&#it)));
        keys.push(quote!(data::Key { name: #name, is_required: #is_required, rule: &#rule }));
        slots.push(quote!(&mut self.#member));
        properties
            .push(quote!((<#ty as data::Describe>::describe(schema, &#rule), #about, #shown)));
    }
    Ok(Parts {
        items: quote! {
            impl data::Keys for #name {
                const KEYS: &[data::Key] = &[#(#keys),*];
            }
        },
        default: quote!(Self { #(#defaults),* }),
        read: quote!(data::read_keys(json, rule, <Self as data::Keys>::KEYS, &mut [#(#slots),*])),
        describe: quote!(Schema::object(<Self as data::Keys>::KEYS, vec![#(#properties),*])),
    })
}

fn of_enum(input: &DeriveInput, data: &DataEnum) -> Result<Parts> {
    let (name, names) = (&input.ident, variant_names(data));
    let [mut choices, mut contents, mut described] = [const { Vec::new() }; 3];
    for (index, variant) in data.variants.iter().enumerate() {
        let member = &variant.ident;
        let Some(field) = variant.fields.iter().next() else {
            choices.push(quote!(#index => Self::#member));
            described.push(quote!(None));
            continue;
        };
        let (ty, rule) = (&field.ty, rule(&Key::of(field)?));
        choices.push(quote!(#index => Self::#member(Default::default())));
        contents.push(quote!(Self::#member(content) => Some((content, const { &#rule }))));
        described.push(quote!(Some(<#ty as data::Describe>::describe(schema, &#rule))));
    }
    Ok(Parts {
        items: quote! {
            impl data::Variants for #name {
                const NAMES: &str = #names;

                fn nth(index: usize) -> Self {
                    match index { #(#choices,)* _ => Self::nth(0) }
                }

                #[allow(unreachable_patterns)]
                fn content(&mut self) -> Option<(&mut dyn data::Read, &'static Rule)> {
                    match self { #(#contents,)* _ => None }
                }

                fn describe_contents(schema: &mut Schema) -> Vec<Option<Json>> {
                    vec![#(#described),*]
                }
            }
        },
        default: quote!(data::Variants::nth(0)),
        read: quote!(data::read_variant(self, json)),
        describe: quote!(schema.variants::<Self>()),
    })
}
