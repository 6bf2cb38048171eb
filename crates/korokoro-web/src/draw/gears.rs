//! Teeth for the circles that gear joints couple. Gears that touch share a size of tooth, and mesh.

use super::Frame;
use super::motion::{Blend, unit};
use super::sprite::Sprite;
use glam::Vec2;
use korokoro::{Body, BodyId, Joint, JointType, Shape};
use std::f32::consts::{PI, TAU};
use std::ops::Range;

/// The smallest gear of a train has one of these numbers of teeth.
const FEWEST_TEETH: Range<u16> = 12..24;
/// The share by which two gears may miss touching, or their ratio that of their radii, and mesh.
const TOLERANCE: f32 = 0.03;
/// One tooth: the share of the pitch from its middle, and the height above the pitch circle in
/// modules. A module is the diameter over the number of teeth.
const PROFILE: [(f32, f32); 6] =
    [(-0.31, -1.1), (-0.23, 0.0), (-0.125, 0.85), (0.125, 0.85), (0.23, 0.0), (0.31, -1.1)];

#[derive(Debug, Clone, Copy)]
pub struct Gear {
    id: BodyId,
    center: Vec2,
    radius: f32,
    teeth: f32,
    /// The world's angle to the middle of one tooth.
    phase: f32,
}

/// In the order of their ids.
#[derive(Debug, Default)]
pub struct Gears(Vec<Gear>);

impl Gears {
    pub fn new(blend: &Blend) -> Self {
        let mut gears = Self::default();
        for joint in blend.world.joints().filter(|joint| joint.joint_type() == JointType::Gear) {
            [Some(joint.a()), joint.b()].into_iter().flatten().for_each(|id| {
                gears.add_train(blend, id);
            });
        }
        gears
    }

    pub fn find(&self, id: BodyId) -> Option<&Gear> {
        self.0.get(self.place(id)).filter(|gear| gear.id == id)
    }

    fn place(&self, id: BodyId) -> usize {
        self.0.partition_point(|gear| gear.id < id)
    }

    /// Adds a body, unless it is known or is no circle.
    fn add(&mut self, blend: &Blend, id: BodyId) -> Option<Gear> {
        let body = blend.world.body(id).ok().filter(|_| self.find(id).is_none())?;
        let (pose, radius) = (blend.pose(body), radius(body)?);
        let gear = Gear { id, center: pose.position, radius, teeth: 0.0, phase: pose.angle };
        self.0.insert(self.place(id), gear);
        Some(gear)
    }

    /// Adds a gear, and all that mesh with it directly or through others.
    fn add_train(&mut self, blend: &Blend, first: BodyId) -> Option<()> {
        // Each with the index of the gear that it was reached from.
        let mut train = vec![(self.add(blend, first)?, 0)];
        let mut next = 0;
        while let Some(&(gear, _)) = train.get(next) {
            for joint in blend.world.joints_on(gear.id).ok()?.filter(|it| meshes(blend, it)) {
                let other = if joint.a() == gear.id { joint.b()? } else { joint.a() };
                train.extend(self.add(blend, other).map(|other| (other, next)));
            }
            next += 1;
        }
        let per_length = teeth_per_radius(&train);
        for index in 0..train.len() {
            let (mut gear, from) = train[index];
            gear.teeth = (gear.radius * per_length).round_ties_even();
            if index > 0 {
                // To mesh, a gap of this gear must be as far past the line of centres as the
                // driver's tooth is.
                let driver = train[from].0;
                let line = gear.center - driver.center;
                let toward = libm::atan2f(line.y, line.x);
                let past = driver.teeth * (driver.phase - toward);
                gear.phase = toward + PI + (PI - past) / gear.teeth;
            }
            let place = self.place(gear.id);
            (train[index].0, self.0[place]) = (gear, gear);
        }
        Some(())
    }
}

fn radius(body: &Body) -> Option<f32> {
    if let Shape::Circle { radius } = *body.shape() { Some(radius) } else { None }
}

/// Whether a joint gears two circles that touch, in the ratio of their radii.
fn meshes(Blend { world, .. }: &Blend, joint: &Joint) -> bool {
    let misfit = || {
        let ratio = joint.ratio()?;
        let (a, b) = (world.body(joint.a()).ok()?, world.body(joint.b()?).ok()?);
        let (first, second) = (radius(a)?, radius(b)?);
        let apart = a.position().distance(b.position()) / (first + second);
        Some((apart - 1.0).abs().max((ratio * second / first - 1.0).abs()))
    };
    misfit().is_some_and(|misfit| misfit < TOLERANCE)
}

/// The size of tooth that comes nearest to giving every gear a whole number of them.
fn teeth_per_radius(train: &[(Gear, usize)]) -> f32 {
    let smallest = train.iter().fold(f32::MAX, |least, (gear, _)| least.min(gear.radius));
    let mut best = (f32::MAX, 0.0);
    for count in FEWEST_TEETH {
        let per_length = f32::from(count) / smallest;
        let counts = train.iter().map(|(gear, _)| gear.radius * per_length);
        let misfit: f32 = counts.map(|count| (count - count.round_ties_even()).abs()).sum();
        // Rounding alone is no reason for finer teeth.
        if misfit < best.0 - 0.01 {
            best = (misfit, per_length);
        }
    }
    best.1
}

impl Frame<'_> {
    /// Adds a gear's outline to the path, unless its teeth are too fine to see or too many to draw.
    pub fn teeth(&self, sprite: &Sprite) -> Option<()> {
        let gear = self.gears.find(sprite.body.id())?;
        let module = 2.0 * sprite.half.x / gear.teeth;
        if module < 0.7 || gear.teeth > 1000.0 {
            return None;
        }
        // It must wind as circles do, with which it shares a path.
        let pitch = if self.viewport.mirrors() { -TAU } else { TAU } / gear.teeth;
        for index in 0..=gear.teeth as usize * PROFILE.len() {
            let (aside, height) = PROFILE[index % PROFILE.len()];
            let angle = gear.phase + ((index / PROFILE.len()) as f32 + aside) * pitch;
            let reach = sprite.half.x - 0.5 + height * module;
            let point = sprite.center + self.viewport.direction(unit(angle)) * reach;
            if index == 0 { self.brush.move_to(point) } else { self.brush.line_to(point) }
        }
        Some(())
    }

    /// A dashed line between geared bodies whose teeth do not show that they are coupled.
    pub fn gear_links(&self) {
        self.brush.begin();
        let mut any = false;
        for joint in self.world.joints().filter(|joint| joint.joint_type() == JointType::Gear) {
            if !meshes(self.blend, joint) {
                let ends = [Some(joint.a()), joint.b()].map(|end| self.frame_of(end).position);
                self.brush.path(&ends.map(|end| self.viewport.point(end)));
                any = true;
            }
        }
        if any {
            self.brush.stroke_dashed(self.theme.muted, 1.5);
        }
    }
}
