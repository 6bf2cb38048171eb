//! A busy world, far from an experiment, which must make no difference to it.

use super::{Frame, Random, Run, Scene, Spec, circle, walls};
use serde_json::Value;

/// Two sealed boxes: one with 121 resting balls, and one with 576 elastic balls at a pitch of 1.55
/// diameters and 60 diameters a second. They are too light to attract anything.
fn bystanders() -> Vec<Spec> {
    let mut random = Random::new(1);
    let resting = (0..121).map(|index| {
        let at = Random::new(index as u64).in_cell(index, 11, 20.5, 0.2);
        circle(at.x, at.y, 10.0).material(0.0, 0.4)
    });
    let gas = (0..576).map(|index| {
        let (at, velocity) = (random.in_cell(index, 24, 31.0, 1.0), 1200.0 * random.heading());
        circle(at.x, at.y, 10.0).moving(velocity.x, velocity.y).material(1.0, 0.0)
    });
    let resting = resting.chain(walls(225.5, 225.5)).map(|body| body.shifted(6000.0, 0.0));
    let gas = gas.chain(walls(744.0, 744.0)).map(|body| body.shifted(8000.0, 0.0));
    resting.chain(gas).map(|body| body.density(1e-12)).collect()
}

impl Scene {
    pub fn beside_bystanders(&self) -> Self {
        self.clone().and(bystanders())
    }

    /// Runs in metres: alone, and beside bystanders that stay awake.
    pub fn alone_and_beside(&self) -> [Run; 2] {
        [
            self.start_in(Frame::METRES),
            self.beside_bystanders().start_in(Frame { sleep: false, ..Frame::METRES }),
        ]
    }

    /// The same, and alone in pixels too: upright, and tilted.
    pub fn everywhere(&self) -> impl Iterator<Item = Run> + use<> {
        let in_pixels = [Frame::DEFAULT, Frame::TILTED].map(|frame| self.start_in(frame));
        in_pixels.into_iter().chain(self.alone_and_beside())
    }
}

/// The same two runs, of a scene that is written out in metres, as one with formulas must be.
pub fn alone_and_beside(mut scene: Value) -> [Run; 2] {
    let alone = Run::new(scene.to_string(), Frame::METRES);
    let others = bystanders().into_iter().map(|body| body.json(Frame::METRES));
    let bodies = scene["bodies"].as_array_mut().expect("a list of bodies");
    bodies.extend(others.map(|body| serde_json::from_str::<Value>(&body).unwrap()));
    scene["sleep"] = false.into();
    [alone, Run::new(scene.to_string(), Frame { sleep: false, ..Frame::METRES })]
}
