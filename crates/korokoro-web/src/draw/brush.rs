//! Canvas 2D in the terms that drawing needs: pixels as vectors, and colours as bytes.

use super::color::Rgba;
use glam::Vec2;
use std::f64::consts::TAU;
use web_sys::CanvasRenderingContext2d;

/// Gathers shapes into one path, until a fill or a stroke paints them all at once.
pub struct Brush(pub CanvasRenderingContext2d);

impl Brush {
    pub fn begin(&self) {
        self.0.begin_path();
    }

    pub fn move_to(&self, point: Vec2) {
        self.0.move_to(point.x.into(), point.y.into());
    }

    pub fn line_to(&self, point: Vec2) {
        self.0.line_to(point.x.into(), point.y.into());
    }

    #[inline(never)]
    pub fn path(&self, points: &[Vec2]) {
        let Some((&first, rest)) = points.split_first() else { return };
        self.move_to(first);
        rest.iter().for_each(|&point| self.line_to(point));
    }

    #[inline(never)]
    pub fn circle(&self, center: Vec2, radius: f32) {
        self.move_to(center + Vec2::X * radius);
        // Only a negative radius is refused.
        let _ = self.0.arc(center.x.into(), center.y.into(), radius.into(), 0.0, TAU);
    }

    /// A circle that winds the other way, and so cuts a hole in the shape around it.
    pub fn hole(&self, center: Vec2, radius: f32) {
        self.move_to(center + Vec2::X * radius);
        self.arc(center, center + Vec2::X * radius, -std::f32::consts::TAU);
    }

    /// Goes on from `start` round `center`, by `turn` radians clockwise.
    #[inline(never)]
    pub fn arc(&self, center: Vec2, start: Vec2, turn: f32) {
        let (arm, center) = (start - center, center.as_dvec2());
        let (radius, from) = (arm.length().into(), f64::from(libm::atan2f(arm.y, arm.x)));
        let to = from + f64::from(turn);
        let _ = self.0.arc_with_anticlockwise(center.x, center.y, radius, from, to, turn < 0.0);
    }

    #[inline(never)]
    pub fn set_fill(&self, color: Rgba) {
        self.0.set_fill_style_str(str::from_utf8(&color.css()).unwrap_or_default());
    }

    #[inline(never)]
    pub fn set_stroke(&self, color: Rgba, width: f32) {
        self.0.set_stroke_style_str(str::from_utf8(&color.css()).unwrap_or_default());
        self.0.set_line_width(width.into());
    }

    pub fn fill(&self, color: Rgba) {
        self.set_fill(color);
        self.0.fill();
    }

    pub fn stroke(&self, color: Rgba, width: f32) {
        self.set_stroke(color, width);
        self.0.stroke();
    }

    pub fn stroke_dashed(&self, color: Rgba, width: f32) {
        self.0.save();
        let _ = self.0.set_line_dash(&js_sys::Array::of1(&5.into()));
        self.stroke(color, width);
        self.0.restore();
    }
}
