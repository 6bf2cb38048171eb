//! The paths that moving bodies have lately taken.

use super::Frame;
use super::color::Palette;
use super::motion::{Sample, find_sample};
use super::strobe::flash_at;
use korokoro::World;

/// Seconds of the world's time that a trail covers.
const DURATION: f64 = 4.0;
/// Seconds between its points, at least: a little under a step of the usual length.
const INTERVAL: f64 = 0.016;
/// Only the first so many moving bodies leave trails. More would be a tangle.
const MAX_BODIES: usize = 200;
/// A trail fades in this many bands.
const BANDS: usize = 8;

/// The bodies that leave trails, at one time, in the order of their ids.
#[derive(Debug)]
pub struct Moment {
    pub time: f64,
    pub samples: Vec<Sample>,
}

/// Oldest first.
#[derive(Debug, Default)]
pub struct Trails(pub Vec<Moment>);

impl Trails {
    /// Notes the present. If time has gone back, what came after it is dropped.
    pub fn extend(&mut self, world: &World) {
        let time = world.time();
        self.0.retain(|moment| moment.time < time && moment.time > time - DURATION);
        let is_due = self.0.last().is_none_or(|last| time - last.time >= INTERVAL);
        if is_due || flash_at(world, time).is_some() {
            self.0.push(Moment { time, samples: samples(world) });
        }
    }

    /// The present, for [`Self::recall`]. It is empty unless the last step started a new interval,
    /// or the strobe flashed.
    pub fn remember(world: &World) -> Vec<u32> {
        let interval_at = |time: f64| (time / INTERVAL).floor();
        let mut bits = Vec::new();
        let is_due = interval_at(world.time()) != interval_at(world.time() - world.time_step());
        if is_due || flash_at(world, world.time()).is_some() {
            samples(world).iter().for_each(|sample| bits.extend_from_slice(&sample.to_bits()));
        }
        bits
    }

    /// Adds a remembered moment as the newest.
    pub fn recall(&mut self, time: f64, bits: &[u32]) {
        let samples =
            bits.chunks_exact(5).map(|it| Sample::from_bits([it[0], it[1], it[2], it[3], it[4]]));
        self.0.push(Moment { time, samples: samples.collect() });
    }
}

#[inline(never)]
fn samples(world: &World) -> Vec<Sample> {
    world.bodies().filter(|body| !body.is_fixed()).take(MAX_BODIES).map(Sample::of).collect()
}

impl Frame<'_> {
    pub fn trails(&self, Trails(moments): &Trails, palette: &mut Palette) {
        let Some((newest, older)) = moments.split_last() else { return };
        let brush = self.brush;
        for &head in &newest.samples {
            let Some(body) = self.world.body(head.id).ok().filter(|body| body.is_visible()) else {
                continue;
            };
            let color = self.color_of(body, palette);
            // It starts from where the body is drawn, which is a little behind the newest point.
            let mut pen = self.viewport.point(self.blend.center(body));
            let (mut later, mut later_time) = (head, newest.time);
            let mut rest = older.iter().rev().peekable();
            for band in 1..=BANDS {
                let age = band as f64 / BANDS as f64;
                brush.begin();
                brush.move_to(pen);
                while let Some(moment) =
                    rest.next_if(|moment| newest.time - moment.time <= age * DURATION)
                {
                    let Some(&sample) = find_sample(&moment.samples, head.id) else { continue };
                    let point = self.viewport.point(sample.pivot);
                    if !later.follows(&sample, (later_time - moment.time) as f32) {
                        brush.move_to(point);
                        pen = point;
                    } else if point.distance_squared(pen) > 1.0 {
                        brush.line_to(point);
                        pen = point;
                    }
                    (later, later_time) = (sample, moment.time);
                }
                brush.stroke(color.faded(0.75 - 0.68 * age as f32), 2.0);
            }
        }
    }
}
