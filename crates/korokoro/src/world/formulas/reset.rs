//! Opening a scene under some parameters, and starting a run again.

use super::resolve::POSE;
use super::{Binding, Owner, World};
use crate::error::{Error, Result};
use crate::fields::{Fields, Key, Value};
use crate::formula::{Parameters, Usage, compile};
use crate::scene::{Scene, Settings, walls};
use crate::world::ropes::over_field;
use crate::{Joint, Snapshot};
use std::sync::Arc;

/// The fields of a scene whose formulas are not bound to the scene itself.
const NOT_ITS_OWN: [Key; 6] =
    [Key::Parameters, Key::Walls, Key::Defaults, Key::Bodies, Key::Joints, Key::Pairs];

/// The fields besides its pose that move the points of a body which a joint may hold.
const OUTLINE: [Key; 6] = [Key::X1, Key::Y1, Key::X2, Key::Y2, Key::Points, Key::Parts];

impl World {
    /// Builds the world of a scene, with these `parameters` in place of its own.
    pub(in crate::world) fn open(origin: Arc<Scene>, parameters: Arc<Parameters>) -> Result<Self> {
        let (mut world, fields) = (Self::empty(origin.clone(), parameters)?, &origin.0);
        let own = fields.0.iter().filter(|field| !NOT_ITS_OWN.contains(&field.0));
        let mut own = world.resolve(&Fields(own.cloned().collect()), false)?;
        own.numbers.set(Key::Defaults, fields.given(Key::Defaults).clone());
        world.apply_settings(Settings::new(&Scene(own.numbers.clone()))?);
        world.write_environment(&own.numbers)?;
        world.keep(Owner::Scene, own.bindings);

        let placed = |list: Key, index| move |error: Error| list.holds(error.at_index(index));
        for (index, body) in fields.given(Key::Bodies).records().iter().enumerate() {
            world.add_fields(body, false).map_err(placed(Key::Bodies, index))?;
        }
        for wall in walls(fields.given(Key::Walls), world.view()) {
            world.add_fields(&wall, false).map_err(|error| Key::Walls.holds(error))?;
        }
        for (index, joint) in fields.given(Key::Joints).records().iter().enumerate() {
            world.join_any(joint, false).map_err(placed(Key::Joints, index))?;
        }
        for (index, pair) in fields.given(Key::Pairs).records().iter().enumerate() {
            world.add_pair(pair).map_err(placed(Key::Pairs, index))?;
        }
        world.check_opened()?;
        world.refresh_live(0..world.bindings().0.len(), true);
        world.record_scene()?;
        Ok(world)
    }

    /// Goes back to the scene that the world was opened with, under the present parameters.
    ///
    /// The ids of that scene's bodies and joints work again, and later ones count as removed.
    ///
    /// ```
    /// use korokoro::World;
    ///
    /// let mut world = World::from_json(
    ///     r#"{ "parameters": { "h": 100 },
    ///          "bodies": [{ "name": "ball", "shape": "circle", "radius": 5, "y": "=-h" }] }"#,
    /// )?;
    /// world.step();
    /// world.set_parameter("h", 250.0)?;
    /// world.reset()?;
    /// assert_eq!((world.time(), world.measure("ball.y")?), (0.0, -250.0));
    /// # Ok::<(), korokoro::Error>(())
    /// ```
    pub fn reset(&mut self) -> Result {
        let fresh = Self::open(self.origin.clone(), self.state.parameters.clone())?;
        (self.settings, self.state) = (fresh.settings, fresh.state);
        self.start_afresh();
        Ok(())
    }

    /// Goes back to `start`, if there is one, but keeps the parameters. If the world has then not
    /// stepped, it takes the starting values that they give. This is a view's reset.
    #[doc(hidden)]
    pub fn restart(&mut self, start: Option<&Snapshot>) {
        let (origin, parameters) = (self.origin.clone(), self.state.parameters.clone());
        start.inspect(|start| self.adopt(start));
        // A formula that has since been replaced may not take them. The old values then stand.
        if Arc::ptr_eq(&origin, &self.origin) {
            self.take_parameters(&parameters).ok();
        }
        if self.time() == 0.0 && !self.bindings().is_empty() {
            let before = self.state.clone();
            if self.follow_parameters(true).and_then(|()| self.rejoin()).is_err() {
                self.state = before;
            }
        }
        self.state.recordings.iter_mut().for_each(super::Recording::forget);
    }

    /// Derives the joints' omitted fields again, from the poses that have formulas.
    fn rejoin(&mut self) -> Result {
        for index in 0..self.state.store.joints.len() {
            let old = &self.state.store.joints[index];
            let derived = self.derived_keys(old);
            if derived.is_empty() {
                continue;
            }
            let mut fields = old.fields();
            fields.0.retain(|field| !derived.contains(&field.0));
            fields.set(Key::A, Value::Body(old.a));
            fields.set(Key::B, old.b.map_or(Value::Null, Value::Body));
            fields.0.extend(over_field(old, &Value::Body));
            let mut new = self.build_joint(old.id, &fields)?;
            (new.omitted, new.earlier) = (old.omitted, old.earlier);
            self.state.store.joints[index] = new;
            self.state.store.note_joint(index);
        }
        Ok(())
    }

    /// The fields that a joint left out and that follow from formulas, until the first step.
    pub(super) fn derived_keys(&self, joint: &Joint) -> Vec<Key> {
        let mut keys =
            if self.time() > 0.0 || joint.removed { vec![] } else { joint.omitted_keys() };
        keys.retain(|&key| self.sources_of(joint, key).next().is_some());
        keys
    }

    /// The formulas that one of a joint's omitted fields is worked out from.
    fn sources_of(&self, joint: &Joint, omitted: Key) -> impl Iterator<Item = &Binding> {
        let wheels = joint.over().iter().filter_map(|pulley| pulley.body());
        let bodies = [joint.a].into_iter().chain(joint.b).chain(wheels).map(Owner::Body);
        let all = bodies.chain([Owner::Joint(joint.id)]).flat_map(|at| self.bindings().of(at));
        all.filter(move |&&Binding { owner, key, .. }| match key {
            Key::Radius if omitted == Key::Ratio => true,
            _ if omitted == Key::Ratio => false,
            Key::Radius => matches!(owner, Owner::Body(id) if joint.runs_over(id)),
            Key::AnchorA | Key::AnchorB | Key::Over => true,
            _ => POSE.contains(&key) || OUTLINE.contains(&key),
        })
    }

    /// For each parameter, whether a starting value depends on it, so that a change shows only
    /// after a reset.
    #[doc(hidden)]
    pub fn starting_parameters(&self) -> Vec<bool> {
        let parameters = &self.state.parameters;
        let mut marks = self.state.starting_parameters.to_vec();
        marks.resize(parameters.names.len(), false);
        let mut mark = |binding: &Binding| {
            binding.given.clone().edit_formulas(&mut |text| {
                for program in compile(text, Usage::Field, &parameters.names).iter() {
                    program.parameters.iter().for_each(|used| marks[used.0] = true);
                }
            });
        };
        self.bindings().0.iter().filter(|binding| binding.is_start).for_each(&mut mark);
        for joint in self.joints().filter(|_| self.time() == 0.0) {
            for key in joint.omitted_keys() {
                self.sources_of(joint, key).for_each(&mut mark);
            }
        }
        parameters.mark_sources(&mut marks);
        marks
    }

    /// At the first step, the starting values become plain numbers.
    pub(in crate::world) fn freeze_starting_values(&mut self) {
        self.state.starting_parameters = self.starting_parameters().into();
        self.state.bindings.retain(&|binding| !binding.is_start);
    }
}
