//! `#[derive(State)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DataEnum, DeriveInput, Error, Fields, Result};

use crate::names::has;

pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let (save, load) = match &input.data {
        Data::Struct(data) => of_struct(&data.fields),
        Data::Enum(data) => of_enum(data),
        Data::Union(_) => return Err(Error::new_spanned(input, "expected a struct or an enum")),
    };
    let name = &input.ident;
    Ok(quote! {
        impl crate::data::State for #name {
            fn save(&self, sink: &mut dyn crate::data::Sink) { #save }

            fn load(&mut self, source: &mut crate::data::Source) { #load }
        }
    })
}

fn of_struct(fields: &Fields) -> (TokenStream, TokenStream) {
    let is_by_mark = fields.iter().any(|field| has(&field.attrs, "state"));
    let kept = fields.iter().zip(fields.members()).filter(|(field, _)| {
        if is_by_mark { has(&field.attrs, "state") } else { !has(&field.attrs, "fixed") }
    });
    let members: Vec<_> = kept.map(|(_, member)| member).collect();
    (quote!(#(self.#members.save(sink);)*), quote!(#(self.#members.load(source);)*))
}

fn of_enum(data: &DataEnum) -> (TokenStream, TokenStream) {
    let [mut indices, mut saves, mut loads] = [const { Vec::new() }; 3];
    for (index, variant) in data.variants.iter().enumerate() {
        let (name, members) = (&variant.ident, variant.fields.members().collect::<Vec<_>>());
        let bindings: Vec<_> = (0..members.len()).map(|n| format_ident!("field_{n}")).collect();
        indices.push(quote!(Self::#name { .. } => #index as u64));
        saves.push(
            quote!(Self::#name { #(#members: #bindings),* } => { #(#bindings.save(sink);)* }),
        );
        loads.push(quote!(#index => Self::#name { #(#members: source.take()),* }));
    }
    let count = data.variants.len();
    (
        quote!(sink.put(match self { #(#indices),* }); match self { #(#saves)* }),
        quote!(*self = match source.below(#count) { #(#loads,)* _ => return };),
    )
}
