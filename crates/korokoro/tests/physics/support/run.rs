//! A world that is read and changed in an experiment's own terms: pixels, and bodies by index.

use super::{DVec2, Frame, PI, Spec, TAU};
use glam::Vec2;
use korokoro::{
    Body, BodyDef, BodyId, Event, EventKind, Force, ForceKind, JointDef, JointId, JointReading,
    World,
};
use std::fmt;

/// A running experiment. Bodies and joints keep their indices when others are removed.
pub struct Run {
    pub world: World,
    /// Every hit so far, if the run is listening.
    pub hits: Vec<Hit>,
    /// Every pair that has parted so far, if the run is listening.
    pub parts: Vec<(usize, usize)>,
    bodies: Vec<BodyId>,
    joints: Vec<JointId>,
    frame: Frame,
    scene: String,
}

#[derive(Debug)]
pub struct Hit {
    pub pair: (usize, usize),
    pub time: f64,
    pub point: DVec2,
    pub normal: DVec2,
    pub impulse: f64,
    pub parts: [Option<usize>; 2],
}

impl Run {
    pub fn new(scene: String, frame: Frame) -> Self {
        let world = World::from_json(&scene).unwrap_or_else(|error| panic!("{error}\n{scene}"));
        let bodies = world.bodies().map(Body::id).collect();
        let joints = world.joints().map(|joint| joint.id()).collect();
        Self { world, hits: Vec::new(), parts: Vec::new(), bodies, joints, frame, scene }
    }

    pub fn listen(&mut self) {
        self.world.listen(EventKind::Hit, true);
        self.world.listen(EventKind::Part, true);
    }

    pub fn step(&mut self) {
        self.world.step();
        let index = |id| self.bodies.binary_search(&id).expect("a known body");
        for event in self.world.events() {
            match *event {
                Event::Hit(hit) => self.hits.push(Hit {
                    pair: (index(hit.a), index(hit.b)),
                    time: hit.time,
                    point: self.frame.to_pixels(hit.point),
                    normal: self.frame.to_pixels(hit.normal) * self.frame.scale,
                    impulse: f64::from(hit.impulse) / self.frame.scale,
                    parts: [hit.part_a, hit.part_b],
                }),
                Event::Part { a, b, .. } => self.parts.push((index(a), index(b))),
                _ => {}
            }
        }
    }

    pub fn time(&self) -> f64 {
        self.world.time()
    }

    #[track_caller]
    pub fn body(&self, body: usize) -> &Body {
        let found = self.world.body(self.bodies[body]);
        self.check(found.is_ok(), || format!("body {body} has left the world"));
        found.unwrap()
    }

    /// The bodies that are not fixed. One that has left the world is listed, so that reading it
    /// fails the test.
    pub fn moving_bodies(&self) -> impl Iterator<Item = usize> {
        let is_fixed = |body: &usize| self.world.body(self.bodies[*body]).is_ok_and(Body::is_fixed);
        (0..self.bodies.len()).filter(move |body| !is_fixed(body))
    }

    pub fn position(&self, body: usize) -> DVec2 {
        self.frame.to_pixels(self.body(body).position())
    }

    pub fn velocity(&self, body: usize) -> DVec2 {
        self.frame.to_pixels(self.body(body).velocity())
    }

    /// From −π to π.
    pub fn angle(&self, body: usize) -> f64 {
        (f64::from(self.body(body).angle()) - self.frame.turn + PI).rem_euclid(TAU) - PI
    }

    pub fn spin(&self, body: usize) -> f64 {
        self.body(body).spin().into()
    }

    pub fn mass(&self, body: usize) -> f64 {
        self.body(body).mass().into()
    }

    /// The total. Potential energy is zero at y = 600 only in an upright frame in pixels.
    pub fn energy(&self) -> f64 {
        self.world.energy().total / self.frame.scale.powi(2)
    }

    /// The energy of the first `count` bodies, with no potential energy at y = `level`.
    pub fn energy_of(&self, count: usize, level: f64) -> f64 {
        let gravity = self.frame.to_pixels(self.world.gravity());
        let energy = |body: usize| {
            let inertia = f64::from(self.body(body).inertia()) / self.frame.scale.powi(2);
            let height = level - self.frame.to_pixels(self.body(body).center()).y;
            self.mass(body) * (self.speed(body).powi(2) / 2.0 + gravity.y * height)
                + inertia * self.spin(body).powi(2) / 2.0
        };
        (0..count).map(energy).sum()
    }

    pub fn momentum(&self) -> DVec2 {
        let momentum = self.world.momentum();
        self.frame.to_pixels(DVec2::new(momentum.x, momentum.y).as_vec2())
    }

    pub fn angular_momentum(&self) -> f64 {
        self.world.momentum().angular / self.frame.scale.powi(2)
    }

    pub fn acceleration(&self, body: usize) -> DVec2 {
        self.frame.to_pixels(self.world.acceleration(self.bodies[body]).unwrap())
    }

    /// The forces of one kind on a body: where each acts, the force, and its couple.
    pub fn forces(&self, body: usize, kind: ForceKind) -> Vec<(DVec2, DVec2, f64)> {
        let forces = self.world.forces(self.bodies[body]).unwrap();
        let in_pixels = |at: Force| {
            let torque = f64::from(at.torque) / self.frame.scale.powi(2);
            (self.frame.to_pixels(at.point), self.frame.to_pixels(at.force), torque)
        };
        forces.into_iter().filter(|force| force.kind == kind).map(in_pixels).collect()
    }

    /// Their sum.
    pub fn force(&self, body: usize, kind: ForceKind) -> DVec2 {
        self.forces(body, kind).iter().map(|force| force.1).sum()
    }

    /// In the engine's units.
    pub fn joint(&self, joint: usize) -> JointReading {
        self.world.joint_reading(self.joints[joint]).unwrap()
    }

    pub fn joint_force(&self, joint: usize) -> f64 {
        f64::from(self.joint(joint).force) / self.frame.scale
    }

    pub fn joint_torque(&self, joint: usize) -> f64 {
        f64::from(self.joint(joint).torque) / self.frame.scale.powi(2)
    }

    /// The indices of the bodies that touch one.
    pub fn touching(&self, body: usize) -> Vec<usize> {
        let touching = self.world.touching(self.bodies[body]).unwrap();
        touching.iter().map(|id| self.bodies.binary_search(id).expect("a known body")).collect()
    }

    fn to_engine(&self, vector: DVec2) -> Vec2 {
        self.frame.to_engine(vector).as_vec2()
    }

    pub fn set_gravity(&mut self, gravity: DVec2) {
        self.world.set_gravity(self.to_engine(gravity)).unwrap();
    }

    pub fn add(&mut self, body: Spec) {
        let def = BodyDef::from_json(&body.json(self.frame)).unwrap();
        self.bodies.push(self.world.add(&def).unwrap());
    }

    pub fn remove(&mut self, body: usize) {
        assert!(self.world.remove(self.bodies[body]));
    }

    /// Writes fields, which reach the engine as they are.
    pub fn edit(&mut self, body: usize, json: &str) {
        self.world.edit(self.bodies[body], &BodyDef::from_json(json).unwrap()).unwrap();
    }

    pub fn set_position(&mut self, body: usize, position: DVec2) {
        let Vec2 { x, y } = self.to_engine(position);
        self.world.edit(self.bodies[body], &BodyDef::new().at(x, y)).unwrap();
    }

    pub fn move_to(&mut self, body: usize, position: DVec2, angle: Option<f64>) {
        let angle = angle.map(|angle| (angle + self.frame.turn) as f32);
        self.world.move_to(self.bodies[body], self.to_engine(position), angle).unwrap();
    }

    pub fn set_velocity(&mut self, body: usize, velocity: DVec2) {
        let Vec2 { x, y } = self.to_engine(velocity);
        self.world.edit(self.bodies[body], &BodyDef::new().velocity(x, y)).unwrap();
    }

    pub fn apply_impulse(&mut self, body: usize, impulse: DVec2) {
        self.world.apply_impulse(self.bodies[body], self.to_engine(impulse), None).unwrap();
    }

    pub fn apply_force(&mut self, body: usize, force: DVec2) {
        self.world.apply_force(self.bodies[body], self.to_engine(force), None).unwrap();
    }

    pub fn join(&mut self, joint: Spec) {
        let def = JointDef::from_json(&joint.json(self.frame)).unwrap();
        self.joints.push(self.world.join(&def).unwrap());
    }

    /// Writes fields, which reach the engine as they are.
    pub fn edit_joint(&mut self, joint: usize, json: &str) {
        self.world.edit_joint(self.joints[joint], &JointDef::from_json(json).unwrap()).unwrap();
    }

    pub fn remove_joint(&mut self, joint: usize) {
        assert!(self.world.remove_joint(self.joints[joint]));
    }

    pub fn grab(&mut self, body: usize, point: DVec2) {
        self.world.grab(self.bodies[body], self.to_engine(point)).unwrap();
    }

    pub fn drag_to(&mut self, target: DVec2) {
        self.world.drag_to(self.to_engine(target)).unwrap();
    }
}

/// What is needed to repeat a failure. A long scene is cut short, unless `KOROKORO_SCENES` is set.
impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { frame, scene, .. } = self;
        let shown = if std::env::var_os("KOROKORO_SCENES").is_some() { scene.len() } else { 700 };
        let text = &scene[..shown.min(scene.len())];
        write!(f, "  at {:.4} s in {frame:?}\n  {text}", self.time())
    }
}
