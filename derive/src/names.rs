//! What a type's names, doc comments and `#[key]` attributes say of its place in a file.

use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, Field, Ident, Lit, Meta, Result, Token};

#[derive(Default)]
pub struct Key {
    pub name: String,
    pub range: Option<[Box<Expr>; 2]>,
    pub is_optional: bool,
    pub default: Option<Expr>,
    pub is_skipped: bool,
}

impl Key {
    pub fn of(field: &Field) -> Result<Self> {
        let mut key = Self::read(&field.attrs)?;
        if key.name.is_empty() {
            key.name = field.ident.as_ref().map(camel_case).unwrap_or_default();
        }
        key.is_skipped |= field
            .attrs
            .iter()
            .any(|it| matches!(&it.meta, Meta::Path(path) if path.is_ident("state")));
        key.is_optional |=
            matches!(&field.ty, syn::Type::Path(ty) if ty.path.segments[0].ident == "Option");
        Ok(key)
    }

    pub fn read(attributes: &[Attribute]) -> Result<Self> {
        let mut key = Self::default();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("key")) {
            for term in
                attribute.parse_args_with(Punctuated::<Expr, Token![,]>::parse_terminated)?
            {
                key.take(&term).ok_or_else(|| Error::new_spanned(term, "not a term of `key`"))?;
            }
        }
        Ok(key)
    }

    fn take(&mut self, term: &Expr) -> Option<()> {
        let is = |term: &Expr, word| matches!(term, Expr::Path(it) if it.path.is_ident(word));
        match term {
            Expr::Range(range) => self.range = Some([range.start.clone()?, range.end.clone()?]),
            Expr::Assign(it) if is(&it.left, "name") => self.name = text(&it.right)?,
            Expr::Assign(it) if is(&it.left, "default") => {
                (self.is_optional, self.default) = (true, Some(*it.right.clone()));
            }
            _ if is(term, "default") => self.is_optional = true,
            _ if is(term, "skip") => self.is_skipped = true,
            _ => return None,
        }
        Some(())
    }
}

pub fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

/// A doc comment, as one line.
pub fn doc(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(it) if it.path.is_ident("doc") => text(&it.value),
        _ => None,
    });
    lines.collect::<String>().trim().to_owned()
}

/// From `snake_case` or `PascalCase`.
pub fn camel_case(name: &Ident) -> String {
    let name = name.to_string();
    let word = |(index, word): (usize, &str)| match word.split_at(word.len().min(1)) {
        (first, rest) if index == 0 => first.to_lowercase() + rest,
        (first, rest) => first.to_uppercase() + rest,
    };
    name.split('_').enumerate().map(word).collect()
}

/// Every variant's name in files, with spaces between. That is smaller than a list of them.
pub fn variant_names(data: &syn::DataEnum) -> String {
    data.variants.iter().map(|variant| camel_case(&variant.ident)).collect::<Vec<_>>().join(" ")
}

fn text(value: &Expr) -> Option<String> {
    match value {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}
