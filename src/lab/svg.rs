//! A painter that writes SVG.

use std::cell::{Cell, RefCell};
use std::fmt::Write;

use crate::graphics::{Colour, Gradient, Paint, Path, Verb};
use crate::physics::Vec2;
use crate::view::{Align, Brush, CacheMode, Drawing, Painter, Placement, SpriteKey, Text};

#[derive(Debug, Default)]
pub struct SvgPainter {
    body: RefCell<String>,
    gradients: Cell<u32>,
}

impl SvgPainter {
    /// A whole document, of `size`, that shows `drawing`.
    pub fn document(title: &str, size: Vec2, drawing: Drawing) -> String {
        let painter = Self::default();
        drawing(Brush::new(&painter, Placement::default()));
        let Vec2 { x, y } = size;
        let title = escaped(title);
        let body = painter.into_body();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{x}\" height=\"{y}\" viewBox=\"0 0 {x} {y}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"sans-serif\" font-weight=\"bold\">\n\
             <title>{title}</title>\n{body}</svg>\n"
        )
    }

    /// The elements so far, one to a line.
    pub fn into_body(self) -> String {
        self.body.into_inner()
    }

    fn write(&self, element: &str) {
        writeln!(self.body.borrow_mut(), "{element}").expect("a String takes any write");
    }

    /// The attributes that fill or stroke with `paint`.
    fn paint(&self, role: &str, paint: &Paint) -> String {
        let Gradient { from, to, radius, stops } = match paint {
            Paint::Solid(colour) => {
                return colour_attributes(role, &format!("{role}-opacity"), *colour);
            }
            Paint::Gradient(gradient) => gradient,
        };
        let id = self.gradients.replace(self.gradients.get() + 1);
        let (tag, place) = if *radius > 0.0 {
            (
                "radialGradient",
                format!(
                    "cx=\"{}\" cy=\"{}\" r=\"{}\"",
                    short(from.x),
                    short(from.y),
                    short(*radius)
                ),
            )
        } else {
            let [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(short);
            ("linearGradient", format!("x1=\"{x1}\" y1=\"{y1}\" x2=\"{x2}\" y2=\"{y2}\""))
        };
        let stop = |&(offset, colour)| {
            format!(
                "<stop offset=\"{offset}\" {}/>",
                colour_attributes("stop-color", "stop-opacity", colour)
            )
        };
        let stops: String = stops.iter().map(stop).collect();
        self.write(&format!(
            "<{tag} id=\"g{id}\" gradientUnits=\"userSpaceOnUse\" {place}>{stops}</{tag}>"
        ));
        format!("{role}=\"url(#g{id})\"")
    }
}

impl Painter for SvgPainter {
    fn fill(&self, place: &Placement, path: &Path, paint: &Paint) {
        self.write(&format!(
            "<path d=\"{}\" {}{}/>",
            data(path),
            self.paint("fill", paint),
            placed(place)
        ));
    }

    fn stroke(&self, place: &Placement, path: &Path, paint: &Paint, width: f64) {
        let data = data(path);
        let paint = self.paint("stroke", paint);
        let width = short(width);
        let place = placed(place);
        self.write(&format!(
            "<path d=\"{data}\" fill=\"none\" {paint} stroke-width=\"{width}\"{place}/>"
        ));
    }

    fn text(&self, place: &Placement, text: &Text) {
        let anchor = match text.align {
            Align::Left => "start",
            Align::Centre => "middle",
            Align::Right => "end",
        };
        let outline = text.outline.map_or(String::new(), |colour| {
            format!(
                " {} stroke-width=\"{}\" paint-order=\"stroke\"",
                self.paint("stroke", &colour.into()),
                text.outline_width()
            )
        });
        let y = short(text.baseline());
        let size = text.size;
        let fill = self.paint("fill", &text.paint);
        let place = placed(place);
        let words = escaped(text.words);
        self.write(&format!("<text y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\" {fill}{outline}{place}>{words}</text>"));
    }

    fn sprite(&self, place: &Placement, _: SpriteKey, _: CacheMode, drawing: Drawing) {
        drawing(Brush::new(self, *place));
    }
}

fn short(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0 + 0.0
}

fn colour_attributes(name: &str, opacity_name: &str, colour: Colour) -> String {
    match colour.0 {
        [.., 255] => format!("{name}=\"{colour}\""),
        [red, green, blue, alpha] => {
            format!(
                "{name}=\"{}\" {opacity_name}=\"{}\"",
                Colour([red, green, blue, 255]),
                short(f64::from(alpha) / 255.0)
            )
        }
    }
}

fn placed(place: &Placement) -> String {
    let mut attributes = String::new();
    if place.transform != glam::DAffine2::IDENTITY {
        let matrix = place.transform.to_cols_array().map(|number| short(number).to_string());
        attributes += &format!(" transform=\"matrix({})\"", matrix.join(" "));
    }
    if place.opacity < 1.0 {
        attributes += &format!(" opacity=\"{}\"", short(place.opacity));
    }
    attributes
}

fn data(path: &Path) -> String {
    let pair = |point: Vec2| format!("{} {}", short(point.x), short(point.y));
    let command = |verb: &Verb| match *verb {
        Verb::Move(to) => format!("M{}", pair(to)),
        Verb::Line(to) => format!("L{}", pair(to)),
        Verb::Curve(points) => format!("C{}", points.map(pair).join(" ")),
        Verb::Close => "Z".to_owned(),
    };
    path.0.iter().map(command).collect()
}

/// Keeps a user's text as text. XML cannot hold control characters even as references.
fn escaped(text: &str) -> String {
    let printable = text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        " ",
    );
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
