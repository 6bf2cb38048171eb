//! Seeded randomness.

use super::{DVec2, Spec, TAU, capsule, circle, compound, polygon, rect, regular};

/// A 64-bit linear congruential generator.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    pub fn uniform(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        low + (high - low) * (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.uniform(0.0, choices.len() as f64) as usize]
    }

    pub fn heading(&mut self) -> DVec2 {
        DVec2::from_angle(self.uniform(0.0, TAU))
    }

    /// A point near the centre of one of a grid's square cells, counted row by row.
    pub fn in_cell(&mut self, index: usize, columns: usize, pitch: f64, jitter: f64) -> DVec2 {
        let cell = DVec2::new((index % columns) as f64, (index / columns) as f64);
        (cell + 0.5) * pitch
            + DVec2::new(self.uniform(-jitter, jitter), self.uniform(-jitter, jitter))
    }

    /// A capsule, a rounded box or triangle, or a compound, within `reach` of a point.
    pub fn rounded_or_compound(&mut self, DVec2 { x, y }: DVec2, reach: f64) -> Spec {
        let size = reach * self.uniform(0.5, 1.0);
        let body = match self.pick(&["capsule", "box", "triangle", "hammer", "dumbbell"]) {
            "capsule" => capsule(x, y, 2.0 * size, size * self.uniform(0.5, 1.2)),
            "box" => rect(x, y, 1.4 * size, 1.2 * size).round(size * self.uniform(0.05, 0.5)),
            "triangle" => regular(x, y, 3, size).round(size * self.uniform(0.05, 0.4)),
            "hammer" => {
                let head = rect(0.5 * size, 0.0, 0.5 * size, 1.2 * size);
                compound(x, y, [rect(-0.2 * size, 0.0, 1.4 * size, 0.5 * size), head])
            }
            _ => {
                let ends = [-0.6, 0.6].map(|at| circle(at * size, 0.0, 0.4 * size));
                compound(x, y, ends.into_iter().chain([capsule(0.0, 0.0, 1.4 * size, 0.5 * size)]))
            }
        };
        body.angle(self.uniform(0.0, TAU))
    }

    /// A circle, a rect, a regular polygon or a concave one, within `reach` of a point.
    pub fn body(&mut self, DVec2 { x, y }: DVec2, reach: f64) -> Spec {
        let size = reach * self.uniform(0.5, 1.0);
        let body = match self.pick(&["circle", "circle", "rect", "regular", "dart"]) {
            "circle" => circle(x, y, size),
            "rect" => rect(x, y, 1.4 * size, size * self.uniform(0.5, 1.4)),
            "regular" => regular(x, y, self.pick(&[3, 5, 6, 7]), size),
            _ => {
                let dart = [[1.0, 0.0], [-0.7, 0.7], [-0.3, 0.0], [-0.7, -0.7]];
                polygon(x, y, &dart.map(|point| point.map(|part| part * size)))
            }
        };
        body.angle(self.uniform(0.0, TAU))
    }
}
