//! Colours. The page works out what a CSS colour means; here each is four bytes.

use super::Page;
use korokoro::{Body, Shape};
use std::collections::HashMap;

/// A page that makes up new colours in every frame must not fill the memory with them.
const MAX_COLORS: usize = 50_000;

/// 0xRRGGBBAA, not premultiplied.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rgba(pub u32);

impl Rgba {
    /// The same colour, with a share of its opacity.
    pub fn faded(self, share: f32) -> Self {
        let [red, green, blue, alpha] = self.0.to_be_bytes();
        Self(u32::from_be_bytes([red, green, blue, (f32::from(alpha) * share) as u8]))
    }

    /// From 0 to 1.
    pub fn opacity(self) -> f32 {
        f32::from(self.0 as u8) / 255.0
    }

    /// The colour halfway to another, at its own opacity.
    pub fn halfway_to(self, other: Self) -> Self {
        let half = |color: Self| (color.0 >> 1) & 0x7f7f_7f00;
        Self((half(self) + half(other)) | (self.0 & 0xff))
    }

    /// A darker shade, for a body's edge. The vertex shader does the same.
    pub fn rim(self) -> Self {
        let [red, green, blue, alpha] = self.0.to_be_bytes();
        let darken = |channel: u8| channel - channel / 5;
        Self(u32::from_be_bytes([darken(red), darken(green), darken(blue), alpha]))
    }

    /// Whether black shows on it better than white: its Rec. 601 luma is over 60%.
    fn is_light(self) -> bool {
        let [red, green, blue, _] = self.0.to_be_bytes().map(u32::from);
        299 * red + 587 * green + 114 * blue > 153_000
    }

    /// What shows on this colour.
    pub fn contrast(self) -> Self {
        Self(if self.is_light() { 0x1b1f_27ff } else { 0xffff_ffff })
    }

    /// The dot that shows a circle's spin: white, unless the circle is nearly white itself.
    pub fn mark(self) -> Self {
        let [red, green, blue, alpha] = self.0.to_be_bytes();
        let is_pale = red.min(green).min(blue) > 180;
        Self(if is_pale { 0 } else { 0xffff_ff00 } | u32::from(alpha)).faded(if is_pale {
            0.25
        } else {
            0.6
        })
    }

    /// As `#rrggbbaa`.
    pub fn css(self) -> [u8; 9] {
        let mut text = [b'#'; 9];
        for (place, digit) in text[1..].iter_mut().enumerate() {
            *digit = b"0123456789abcdef"[(self.0 >> (28 - 4 * place)) as usize & 15];
        }
        text
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Theme {
    pub background: Rgba,
    pub ink: Rgba,
    pub muted: Rgba,
    pub fixed: Rgba,
    /// For moving bodies that have no colour, in turn. The first two are red and blue.
    pub bodies: [Rgba; 6],
}

impl Theme {
    pub fn red(&self) -> Rgba {
        self.bodies[0]
    }

    /// The colour of a body that has none of its own.
    pub fn body(&self, body: &Body) -> Rgba {
        let is_line = matches!(body.shape(), Shape::Line { .. } | Shape::Track(_));
        self.part(body, is_line || body.is_sensor())
    }

    /// The same for a part of it. What is drawn as a thin line needs a stronger grey.
    pub fn part(&self, body: &Body, is_thin: bool) -> Rgba {
        match body.charge() {
            charge if charge > 0.0 => self.red(),
            charge if charge < 0.0 || (is_thin && body.fluid().is_some()) => self.bodies[1],
            _ if body.is_fixed() && (is_thin || body.one_way().is_some()) => self.muted,
            _ if body.is_fixed() => self.fixed,
            _ => self.bodies[body.id().to_bits() as usize % self.bodies.len()],
        }
    }
}

/// The theme, and the CSS colours that the page has been asked about.
#[derive(Debug, Default)]
pub struct Palette {
    theme: Option<Theme>,
    known: HashMap<Box<str>, Option<Rgba>>,
}

impl Palette {
    pub fn theme(&mut self, page: &Page) -> Theme {
        *self.theme.get_or_insert_with(|| {
            let named = |name| Rgba(page.themed(name));
            Theme {
                background: named("background"),
                ink: named("ink"),
                muted: named("muted"),
                fixed: named("fixed"),
                bodies: ["red", "blue", "yellow", "green", "purple", "orange"].map(named),
            }
        })
    }

    /// What a CSS colour means, if it is one.
    pub fn look_up(&mut self, page: &Page, css: &str) -> Option<Rgba> {
        if let Some(&color) = self.known.get(css) {
            return color;
        }
        if self.known.len() >= MAX_COLORS {
            self.known.clear();
        }
        let color = page.rgba(css).map(Rgba);
        self.known.insert(css.into(), color);
        color
    }
}
