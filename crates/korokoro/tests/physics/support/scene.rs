//! An experiment, before it is run.

use super::{DVec2, Frame, G, Run, Spec, dvec2};

/// A scene that can be written out in any frame. Masses are the same in all of them.
#[derive(Clone)]
pub struct Scene {
    settings: Spec,
    defaults: Spec,
    bodies: Vec<Spec>,
    joints: Vec<Spec>,
    listening: bool,
}

impl Scene {
    pub fn new(bodies: impl IntoIterator<Item = Spec>) -> Self {
        Self {
            settings: Spec::default().vector("gravity", dvec2(0.0, G)),
            defaults: Spec::default().density(1.0),
            bodies: bodies.into_iter().collect(),
            joints: Vec::new(),
            listening: false,
        }
    }

    /// Adds bodies after the others.
    pub fn and(mut self, bodies: impl IntoIterator<Item = Spec>) -> Self {
        self.bodies.extend(bodies);
        self
    }

    pub fn joined(mut self, joints: impl IntoIterator<Item = Spec>) -> Self {
        self.joints.extend(joints);
        self
    }

    pub fn gravity(self, gravity: DVec2) -> Self {
        Self { settings: self.settings.vector("gravity", gravity), ..self }
    }

    pub fn weightless(self) -> Self {
        self.gravity(DVec2::ZERO)
    }

    pub fn set(self, key: &'static str, json: impl std::fmt::Display) -> Self {
        Self { settings: self.settings.set(key, json), ..self }
    }

    /// Changes the scene's own fields.
    pub fn with(self, change: impl FnOnce(Spec) -> Spec) -> Self {
        Self { settings: change(self.settings), ..self }
    }

    pub fn gravitation(self, constant: f64) -> Self {
        self.with(|scene| scene.scaled("gravitation", constant, 3))
    }

    pub fn coulomb(self, constant: f64) -> Self {
        self.with(|scene| scene.scaled("coulomb", constant, 3))
    }

    /// Gives two bodies their own material, from the JSON of its fields. A scene has one such pair.
    pub fn pair(self, a: usize, b: usize, fields: &str) -> Self {
        self.set("pairs", format!(r#"[{{"a":{a},"b":{b},{fields}}}]"#))
    }

    /// The material of every body that has none of its own.
    pub fn material(self, restitution: f64, friction: f64) -> Self {
        Self { defaults: self.defaults.material(restitution, friction), ..self }
    }

    pub fn elastic(self) -> Self {
        self.material(1.0, 0.0)
    }

    /// Makes its runs keep their events.
    pub fn listening(self) -> Self {
        Self { listening: true, ..self }
    }

    /// The scene file.
    pub fn json(&self, frame: Frame) -> String {
        let list = |specs: &[Spec]| {
            specs.iter().map(|spec| spec.json(frame)).collect::<Vec<_>>().join(",")
        };
        format!(
            r#"{{{},"sleep":{},"defaults":{},"joints":[{}],"bodies":[{}]}}"#,
            self.settings.fields(frame),
            frame.sleep,
            self.defaults.json(frame),
            list(&self.joints),
            list(&self.bodies),
        )
    }

    /// One run, with nothing changed from the defaults.
    pub fn start(&self) -> Run {
        self.start_in(Frame::DEFAULT)
    }

    pub fn start_in(&self, frame: Frame) -> Run {
        let mut run = Run::new(self.json(frame), frame);
        if self.listening {
            run.listen();
        }
        run
    }

    /// Runs with sleep off and on, for scenes too large to run in every frame.
    pub fn awake_and_asleep(&self) -> [Run; 2] {
        [Frame::AWAKE, Frame::DEFAULT].map(|frame| self.start_in(frame))
    }

    /// Runs in the frames that keep a balance exact, for experiments that rounding would tip over.
    pub fn upright_runs(&self) -> [Run; 4] {
        [Frame::AWAKE, Frame::DEFAULT, Frame::METRES, Frame::LARGE]
            .map(|frame| self.start_in(frame))
    }

    /// Runs in every frame.
    pub fn runs(&self) -> Vec<Run> {
        let turned = [Frame::SIDEWAYS, Frame::TILTED].map(|frame| self.start_in(frame));
        self.upright_runs().into_iter().chain(turned).collect()
    }
}
