//! What a scene tells of itself, beyond the getters that the table of fields makes.

use super::{Scene, View};
use crate::fields::{Key, Value};
use crate::{BodyDef, JointDef, Model, PairDef};
use glam::Vec2;

impl Scene {
    /// What [`Self::model`] sets, unless it was left out.
    pub fn get_model(&self) -> Option<Model> {
        let name = self.0.given(Key::Model).text()?;
        Model::ALL.into_iter().find(|model| model.name() == name)
    }

    /// What [`Self::time_step`] sets, unless it was left out.
    pub fn get_time_step(&self) -> Option<f64> {
        self.0.given(Key::TimeStep).exact_number()
    }

    /// A copy of what [`Self::view`] sets, unless it was left out.
    pub fn get_view(&self) -> Option<View> {
        self.0.given(Key::View).record().cloned().map(View)
    }

    /// What [`Self::walls`] sets, unless it was left out. A file's object, such as
    /// `{"top": false}`, counts as `true`.
    pub fn get_walls(&self) -> Option<bool> {
        match self.0.given(Key::Walls) {
            Value::Record(_) => Some(true),
            other => other.flag(),
        }
    }

    /// A copy of what [`Self::defaults`] sets, unless it was left out.
    pub fn get_defaults(&self) -> Option<BodyDef> {
        self.0.given(Key::Defaults).record().cloned().map(BodyDef)
    }

    /// The lowest corner and the size of the [bounds](Self::bounds), unless they were left out.
    /// A part that a file leaves out reads as 0.
    pub fn get_bounds(&self) -> Option<(Vec2, Vec2)> {
        let bounds = self.0.given(Key::Bounds).record()?.lookup();
        let pair = |x, y| Vec2::new(bounds.number(x), bounds.number(y));
        Some((pair(Key::BoundsX, Key::BoundsY), pair(Key::BoundsWidth, Key::BoundsHeight)))
    }

    /// What [`Self::seed`] sets, unless it was left out. A file may give a larger or negative one.
    pub fn get_seed(&self) -> Option<i64> {
        self.0.given(Key::Seed).exact_number().map(|seed| seed as i64)
    }

    /// A copy of each body as it was given, without the defaults or the walls.
    pub fn bodies(&self) -> impl ExactSizeIterator<Item = BodyDef> + DoubleEndedIterator {
        self.0.given(Key::Bodies).records().iter().cloned().map(BodyDef)
    }

    /// A copy of each joint as it was given.
    pub fn joints(&self) -> impl ExactSizeIterator<Item = JointDef> + DoubleEndedIterator {
        self.0.given(Key::Joints).records().iter().cloned().map(JointDef)
    }

    /// A copy of each pair as it was given.
    pub fn pairs(&self) -> impl ExactSizeIterator<Item = PairDef> + DoubleEndedIterator {
        self.0.given(Key::Pairs).records().iter().cloned().map(PairDef)
    }
}
