//! Adding and changing what has formulas. Each writes the numbers first, which forgets any earlier
//! formulas of those fields, and then keeps the new ones.

use super::resolve::{Resolved, VELOCITY};
use super::{Binding, Owner, World};
use crate::error::{ErrorKind, Result};
use crate::fields::{Fields, Key, Lookup, Value};
use crate::scene::Environment;
use crate::{Body, BodyId, JointId, JointType, Scene, Shape, ShapeType};

/// A field and another that it takes the place of.
const ALTERNATIVES: [[Key; 2]; 3] =
    [[Key::Mass, Key::Density], [Key::Points, Key::Sides], [Key::Points, Key::Radius]];
/// Each coordinate of a line's position, and those of its ends along the same axis.
const LINE_AXES: [[Key; 2]; 4] =
    [[Key::X, Key::X1], [Key::X, Key::X2], [Key::Y, Key::Y1], [Key::Y, Key::Y2]];

/// The index of a body's shape, and whether it is fixed.
fn kind_of(fields: Lookup) -> Result<(usize, bool)> {
    let shape = fields.choice(Key::Shape)?;
    Ok((shape, fields.flag(Key::Fixed) || ShapeType::ALL[shape].is_always_fixed()))
}

impl World {
    /// Adds a body whose fields or defaults have formulas. Unless the world `is_open`, they may name
    /// bodies that are yet to come.
    pub(in crate::world) fn add_with_formulas(
        &mut self,
        fields: &Fields,
        is_open: bool,
    ) -> Result<BodyId> {
        let mut defaults = self.settings.defaults().clone();
        let (shape, is_fixed) = kind_of(fields.over(&defaults))?;
        defaults.0.retain(|(key, _)| !fields.has(*key) && key.belongs_to(shape));
        let mut own = self.resolve(fields, is_fixed)?;
        let inherited = self.resolve(&defaults, is_fixed).map_err(|at| Key::Defaults.holds(at))?;
        if is_open {
            self.check_live(&own.bindings, fields.given(Key::Name).text())?;
        }
        let id = self.add_numbers(&own.numbers, &inherited.numbers)?;
        let body = self.body(id)?;
        let taken =
            inherited.bindings.into_iter().filter(|binding| body.takes_default(binding.key));
        own.bindings.extend(taken.map(|binding| Binding { is_inherited: true, ..binding }));
        self.keep(Owner::Body(id), own.bindings);
        Ok(id)
    }

    pub(in crate::world) fn edit_with_formulas(&mut self, id: BodyId, changes: &Fields) -> Result {
        let (_, is_fixed) = kind_of(changes.over(&self.body(id)?.fields()))?;
        let Resolved { numbers, mut bindings } = self.resolve(changes, is_fixed)?;
        bindings.iter_mut().for_each(|binding| binding.owner = Owner::Body(id));
        self.check_live(&bindings, changes.given(Key::Name).text().or(self.body(id)?.name()))?;
        self.edit_numbers(id, &numbers)?;
        self.keep(Owner::Body(id), bindings);
        Ok(())
    }

    /// Forgets the formulas that some `changes` to a body have replaced.
    #[cold]
    pub(in crate::world) fn unbind_body(
        &mut self,
        index: usize,
        was_fixed: bool,
        changes: &[(Key, Value)],
    ) {
        let Body { id, fixed, shape, .. } = &self.state.store.bodies[index];
        let axes: &[_] = if let Shape::Line { .. } = shape { &LINE_AXES } else { &[] };
        let is_listed = |pair| ALTERNATIVES.contains(&pair) || axes.contains(&pair);
        self.state.bindings.unbind(Owner::Body(*id), &|key| {
            let replaces = |by: Key| by == key || is_listed([by, key]) || is_listed([key, by]);
            *fixed != was_fixed && VELOCITY.contains(&key)
                || changes
                    .iter()
                    .any(|(by, value)| replaces(*by) && (*by == key || !value.is_null()))
                || !key.belongs_to(shape.shape_type() as usize)
        });
    }

    /// Forgets the formulas of a body's velocity.
    pub(in crate::world) fn unbind_velocity(&mut self, id: BodyId) {
        self.state.bindings.unbind(Owner::Body(id), &|key| VELOCITY.contains(&key));
    }

    pub(in crate::world) fn join_with_formulas(
        &mut self,
        fields: &Fields,
        is_open: bool,
    ) -> Result<JointId> {
        let is_rope = fields.given(Key::Type).text() == Some(JointType::Rope.name());
        let Resolved { numbers, bindings } = self.resolve(fields, is_rope)?;
        if is_open {
            self.check_live(&bindings, None)?;
        }
        let id = self.join_fields(&numbers)?;
        self.keep(Owner::Joint(id), bindings);
        Ok(id)
    }

    pub(in crate::world) fn edit_joint_with_formulas(
        &mut self,
        id: JointId,
        changes: &Fields,
    ) -> Result {
        let is_rope = self.joint(id)?.joint_type() == JointType::Rope;
        let Resolved { numbers, bindings } = self.resolve(changes, is_rope)?;
        self.check_live(&bindings, None)?;
        self.write_joint(id, &numbers)?;
        self.keep(Owner::Joint(id), bindings);
        Ok(())
    }

    pub(in crate::world) fn pair_with_formulas(
        &mut self,
        [a, b]: [BodyId; 2],
        fields: &Fields,
    ) -> Result {
        let Resolved { numbers, bindings } = self.resolve(fields, false)?;
        self.write_pair(a, b, Some(&numbers))?;
        self.keep(Owner::Pair([a.min(b), a.max(b)]), bindings);
        Ok(())
    }

    /// Changes gravity and the other fields of force to the numbers or the formulas that `changes`
    /// gives them: all of them, or none if one is refused.
    ///
    /// ```
    /// use korokoro::{ParameterDef, Scene, World};
    ///
    /// let mut world = World::new(&Scene::new().parameter("g", ParameterDef::new(9.8)))?;
    /// world.edit_environment(&Scene::new().formulas("gravity", "0", "-g"))?;
    /// world.set_parameter("g", 1.5)?;
    /// assert_eq!(world.gravity().y, -1.5);
    /// # Ok::<(), korokoro::Error>(())
    /// ```
    pub fn edit_environment(&mut self, changes: &Scene) -> Result {
        let is_read_only = |key: &Key| *key != Key::Gravity && !Environment::KEYS.contains(key);
        if let Some((key, _)) = changes.0.0.iter().find(|field| is_read_only(&field.0)) {
            let advice = "read-only; only gravity and the fields of force can be changed";
            return Err(key.is(ErrorKind::ReadOnly, &[advice]));
        }
        let Resolved { numbers, bindings } = self.resolve(&changes.0, false)?;
        numbers.check()?;
        self.write_environment(&numbers)?;
        self.state.gravity = numbers.given(Key::Gravity).vector().unwrap_or(self.state.gravity);
        self.state.bindings.unbind(Owner::Scene, &|key| numbers.has(key));
        self.keep(Owner::Scene, bindings);
        Ok(())
    }

    /// Keeps an owner's new formulas, and gives the live ones their present numbers.
    pub(super) fn keep(&mut self, owner: Owner, mut bindings: Vec<Binding>) {
        if self.time() > 0.0 {
            bindings.retain(|binding| !binding.is_start);
        }
        self.state.bindings.bind(owner, bindings);
        self.refresh_live(self.bindings().range(owner), true);
    }
}
