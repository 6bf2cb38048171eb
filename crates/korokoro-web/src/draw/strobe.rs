//! Ghosts of the moving bodies at equal times, as a stroboscope would photograph them. They are
//! drawn from the past that the trails keep.

use super::Frame;
use super::color::Palette;
use super::edges::Edge;
use super::motion::find_sample;
use super::sprite::Sprite;
use super::trails::Trails;
use korokoro::World;

/// Seconds between flashes, before they are rounded to a whole number of steps.
const PERIOD: f64 = 0.2;
/// Only the first so many moving bodies leave ghosts.
const MAX_BODIES: usize = 50;

/// The number of the flash that falls on the step at `time`, if one does. They are counted from
/// time zero, so a run that is rewound and repeated has the same ones.
pub fn flash_at(world: &World, time: f64) -> Option<f64> {
    let steps = |seconds: f64| (seconds / world.time_step()).round_ties_even();
    let flash = steps(time) / steps(PERIOD).max(1.0);
    (flash == flash.floor()).then_some(flash)
}

impl Frame<'_> {
    pub fn strobe(&self, Trails(moments): &Trails, palette: &mut Palette) {
        let mut flashes = Vec::new();
        let mut last = None;
        for moment in moments.iter().filter(|moment| moment.time <= self.blend.time()) {
            let flash = flash_at(self.world, moment.time);
            if flash.is_some() && flash != last {
                flashes.push(&moment.samples);
                last = flash;
            }
        }
        let shown = self.world.bodies().filter(|body| !body.is_fixed() && body.is_visible());
        for body in shown.take(MAX_BODIES) {
            let sprite_at = |pose| Sprite::new(body, pose, &self.viewport, &self.theme);
            let mut later = sprite_at(self.blend.pose(body));
            let color = self.color_of(body, palette);
            let mut edges = Vec::new();
            self.brush.begin();
            for samples in flashes.iter().rev() {
                let Some(sample) = find_sample(samples, body.id()) else { continue };
                let Some(ghost) = sprite_at(sample.pose(body)) else { continue };
                // A body at rest leaves no ghosts.
                let corner = |sprite: &Sprite| sprite.at(sprite.half);
                if later.is_none_or(|later| corner(&later).distance(corner(&ghost)) > 1.0) {
                    let parts = self.parts(&ghost, palette);
                    parts.iter().for_each(|part| self.plain_outline(part));
                    let pivot = self.viewport.point(sample.pivot);
                    self.brush.circle(pivot, 0.8);
                    if parts.len() > 1 {
                        edges.extend(self.edges(&parts));
                        edges.push(Edge { start: pivot, end: pivot + 0.5, is_straight: false });
                    }
                    later = Some(ghost);
                }
            }
            self.brush.fill(color.faded(0.14));
            // A compound's ghost has no inner lines.
            if !edges.is_empty() {
                self.trace_edges(&edges);
            }
            self.brush.stroke(color.faded(0.65), 1.2);
        }
    }
}
