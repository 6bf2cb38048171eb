//! One circular arc of a track.
//!
//! It is defined by its start, its tangent there and its curvature `κ`, and never by its centre. So
//! every formula holds for a straight line too, where `κ = 0`.

use glam::DVec2;

/// It turns by less than half a turn. Its *left* is its tangent turned from +x toward +y.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Bend {
    pub start: DVec2,
    pub end: DVec2,
    pub tangent: DVec2,
    /// One over its radius: positive if it turns to the left.
    pub curvature: f64,
}

impl Bend {
    pub fn straight(start: DVec2, end: DVec2) -> Self {
        Self { start, end, tangent: (end - start).normalize_or(DVec2::X), curvature: 0.0 }
    }

    /// The arc that leaves `start` along `tangent` and comes to `end`.
    pub fn toward(start: DVec2, tangent: DVec2, end: DVec2) -> Self {
        let curvature = 2.0 * tangent.perp_dot(end - start) / start.distance_squared(end);
        Self { start, end, tangent, curvature }
    }

    /// The tangent at one of its points.
    #[inline]
    pub fn tangent_at(&self, point: DVec2) -> DVec2 {
        self.tangent + (point - self.start).perp() * self.curvature
    }

    /// The radians by which it turns.
    pub fn turn(&self) -> f64 {
        let chord = self.end - self.start;
        2.0 * libm::atan2(self.tangent.perp_dot(chord), self.tangent.dot(chord))
    }

    /// Its length up to one of its points, from the series of the arc sine.
    pub fn length_to(&self, point: DVec2) -> f64 {
        let chord = self.start.distance(point);
        let square = chord * self.curvature * chord * self.curvature;
        chord * (1.0 + square / 24.0 + 3.0 * square * square / 640.0)
    }

    /// A little more than its greatest distance from its chord, `κ · chord² / 8`.
    pub fn sagitta(&self) -> f64 {
        self.curvature.abs() * self.start.distance_squared(self.end) / 7.0
    }

    /// `2 d − κ d²` for a point that lies `d` to the left of its circle, and half the gradient of that.
    #[inline]
    fn level(&self, point: DVec2) -> (f64, DVec2) {
        let (from, left) = (point - self.start, self.tangent.perp());
        (
            2.0 * left.dot(from) - self.curvature * from.length_squared(),
            left - from * self.curvature,
        )
    }

    /// How far a point lies within the normals at its two ends.
    #[inline]
    fn room(&self, point: DVec2) -> f64 {
        let (after, before) =
            (self.tangent.dot(point - self.start), self.tangent_at(self.end).dot(self.end - point));
        if after < before { after } else { before }
    }

    /// Its point that is nearest to another. An end is given exactly.
    #[inline]
    pub fn nearest(&self, point: DVec2) -> DVec2 {
        if self.room(point) <= 0.0 {
            let is_start = point.distance_squared(self.start) <= point.distance_squared(self.end);
            return if is_start { self.start } else { self.end };
        }
        let (level, gradient) = self.level(point);
        let steepness = gradient.length();
        point - gradient * (level / (steepness * (1.0 + steepness)))
    }

    /// Its point that lies farthest against the unit vector `up`.
    pub fn lowest(&self, up: DVec2) -> DVec2 {
        let (first, last) = (up.dot(self.tangent), up.dot(self.tangent_at(self.end)));
        if first < 0.0 && last > 0.0 {
            let level = up.perp() * up.perp_dot(self.tangent).signum();
            self.start + (self.tangent - level).perp() / self.curvature
        } else if up.dot(self.end - self.start) < 0.0 {
            self.end
        } else {
            self.start
        }
    }

    /// The least `t ≥ 0` at which a disc about `origin + t · ray` comes to touch it, or infinity.
    ///
    /// The centre is then at a known [level](Self::level), which is a quadratic in `t`.
    pub fn sweep(&self, origin: DVec2, ray: DVec2, radius: f64) -> f64 {
        let ((level, gradient), mut first) = (self.level(origin), f64::INFINITY);
        let (a, b) = (-self.curvature * ray.length_squared(), gradient.dot(ray));
        // A ray through the very point where two bends join must not slip between them.
        let rounding =
            1e-12 * ((self.end - self.start).abs() + self.start.abs() + origin.abs()).element_sum();
        for (side, end) in [(1.0, self.start), (-1.0, self.end)] {
            let height = side * radius;
            let c = level - height * (2.0 - self.curvature * height);
            let root = side * (b * b - a * c).sqrt();
            let t = if side * b < 0.0 { c / (root - b) } else { -(b + root) / a };
            if 0.0 <= t
                && t < first
                && self.curvature * height < 1.0
                && self.room(origin + ray * t) >= -rounding
            {
                first = t;
            }
            first = first.min(sweep_point(origin - end, ray, radius));
        }
        first
    }
}

/// The same for a disc and the origin. The ray comes closest at `t = −origin·ray / ray²`, and
/// touches half a chord earlier.
pub(crate) fn sweep_point(origin: DVec2, ray: DVec2, radius: f64) -> f64 {
    let closest = -origin.dot(ray) / ray.length_squared();
    let half_chord_squared = radius * radius - (origin + ray * closest).length_squared();
    if closest >= 0.0 && half_chord_squared >= 0.0 && origin.length() >= radius {
        (closest - (half_chord_squared / ray.length_squared()).sqrt()).max(0.0)
    } else {
        f64::INFINITY
    }
}
