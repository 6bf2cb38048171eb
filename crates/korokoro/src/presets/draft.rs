//! Writes a scene's JSON a field at a time.

use crate::error::join;
use crate::json::number;
use crate::math::Random;
use glam::Vec2;

/// A scene being written. Fields go to the newest body or joint, or to the scene before any.
pub(super) struct Draft {
    /// The scene's own object, then its bodies and its joints, each followed by a comma.
    sections: [String; 3],
    open: usize,
    bodies: usize,
    random: Random,
}

const BODIES: usize = 1;
const JOINTS: usize = 2;

// Each method is called from many places, and a copy in each would swell the wasm.
impl Draft {
    pub fn new() -> Self {
        let sections = [r#"{"version":1},"#.into(), String::new(), String::new()];
        Self { sections, open: 0, bodies: 0, random: Random(1) }
    }

    pub fn finish(self) -> String {
        let [scene, bodies, joints] = &self.sections;
        let scene = scene.strip_suffix("},").unwrap_or_default();
        let bodies = bodies.strip_suffix(',').unwrap_or_default();
        let joints = joints.strip_suffix(',').unwrap_or_default();
        join(&[scene, r#","bodies":["#, bodies, r#"],"joints":["#, joints, "]}"])
    }

    /// Adds fields that are already JSON, such as `"fixed":true`.
    #[inline(never)]
    pub fn with(&mut self, fields: &str) -> &mut Self {
        let section = &mut self.sections[self.open];
        section.truncate(section.len() - "},".len());
        section.push_str(&join(&[",", fields, "},"]));
        self
    }

    #[inline(never)]
    pub fn text(&mut self, field: &str, value: &str) -> &mut Self {
        self.field(field, &join(&["\"", value, "\""]))
    }

    #[inline(never)]
    pub fn set(&mut self, field: &str, value: f32) -> &mut Self {
        self.field(field, &number(value))
    }

    #[inline(never)]
    pub fn point(&mut self, field: &str, x: f32, y: f32) -> &mut Self {
        self.field(field, &pair(x, y))
    }

    #[inline(never)]
    pub fn about(&mut self, title: &str, description: &str) -> &mut Self {
        self.text("title", title).text("description", description)
    }

    #[inline(never)]
    pub fn walls(&mut self) -> &mut Self {
        self.with(r#""walls":true"#)
    }

    #[inline(never)]
    pub fn fixed(&mut self) -> &mut Self {
        self.with(r#""fixed":true"#)
    }

    #[inline(never)]
    pub fn name(&mut self, name: &str) -> &mut Self {
        self.text("name", name)
    }

    #[inline(never)]
    pub fn velocity(&mut self, x: f32, y: f32) -> &mut Self {
        self.set("vx", x).set("vy", y)
    }

    #[inline(never)]
    pub fn circle(&mut self, x: f32, y: f32, radius: f32) -> &mut Self {
        self.body("circle").set("x", x).set("y", y).set("radius", radius)
    }

    #[inline(never)]
    pub fn rect(&mut self, x: f32, y: f32, width: f32, height: f32) -> &mut Self {
        self.body("rect").set("x", x).set("y", y).set("width", width).set("height", height)
    }

    #[inline(never)]
    pub fn line(&mut self, x1: f32, y1: f32, x2: f32, y2: f32) -> &mut Self {
        self.body("line").set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2)
    }

    /// `points` is the inside of the JSON list, such as `[0,0],[9,0],[0,9]`.
    #[inline(never)]
    pub fn polygon(&mut self, x: f32, y: f32, points: &str) -> &mut Self {
        self.body("polygon").set("x", x).set("y", y).field("points", &join(&["[", points, "]"]))
    }

    /// Starts a joint from the newest body to the body at index `b`, or to the world.
    #[inline(never)]
    pub fn joint(&mut self, kind: &str, b: Option<usize>) -> &mut Self {
        let a = self.newest();
        self.begin(JOINTS, "type", kind).set("a", a as f32);
        match b {
            Some(b) => self.set("b", b as f32),
            None => self,
        }
    }

    /// The index of the newest body.
    pub fn newest(&self) -> usize {
        self.bodies - 1
    }

    /// A seeded draw from `low` to `high`.
    #[inline(never)]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.random.between(low, high)
    }

    /// The place of item `index` in rows of `columns`, `pitch` apart from (`x`, `y`), shaken a
    /// little so that nothing lands in perfect balance.
    #[inline(never)]
    pub fn grid(&mut self, index: u32, columns: u32, x: f32, y: f32, pitch: f32) -> Vec2 {
        let cell = Vec2::new((index % columns) as f32, (index / columns) as f32);
        let shake = Vec2::new(self.between(-0.03, 0.03), self.between(-0.03, 0.03));
        Vec2::new(x, y) + (cell + shake) * pitch
    }

    /// A ball of a random size, from `small` to `large`.
    #[inline(never)]
    pub fn ball(&mut self, at: Vec2, small: f32, large: f32) -> &mut Self {
        let radius = self.between(small, large);
        self.circle(at.x, at.y, radius)
    }

    #[inline(never)]
    fn body(&mut self, shape: &str) -> &mut Self {
        self.bodies += 1;
        self.begin(BODIES, "shape", shape)
    }

    #[inline(never)]
    fn begin(&mut self, section: usize, field: &str, word: &str) -> &mut Self {
        self.open = section;
        self.sections[section].push_str(&join(&["{\"", field, "\":\"", word, "\"},"]));
        self
    }

    #[inline(never)]
    fn field(&mut self, field: &str, json: &str) -> &mut Self {
        self.with(&join(&["\"", field, "\":", json]))
    }
}

/// `value` to four decimals, which keeps saved scenes readable.
fn number(value: f32) -> String {
    let rounded = (f64::from(value) * 1e4).round_ties_even() / 1e4;
    number::text(f64::from(rounded as f32))
}

/// A point as JSON.
pub(super) fn pair(x: f32, y: f32) -> String {
    join(&["[", &number(x), ",", &number(y), "]"])
}
