//! Refuses a fixed body's velocity that is a formula of itself.

use super::resolve::VELOCITY;
use super::{Binding, Owner, World};
use crate::BodyId;
use crate::error::Result;
use crate::formula::{Input, Program, Quantity, Term, Usage, formula_error, own_input};

/// A chain of more velocities than this is not followed to its end.
const MAX_FOLLOWED: usize = 64;

/// A body, or `None` for the one that is being checked, and an index of [`VELOCITY`].
type Velocity = (Option<BodyId>, usize);

impl World {
    /// `new` holds the formulas that a body is about to have, with `own_name`.
    pub(super) fn check_cycles(&self, new: &[Binding], own_name: Option<&str>) -> Result {
        for binding in new {
            let axis = VELOCITY.iter().position(|&key| key == binding.key);
            let Some((axis, program)) = axis.zip(binding.live[0].as_ref()) else { continue };
            let (mut found, mut next) = (Vec::new(), 0);
            self.add_velocities(program, None, own_name, &mut found);
            while let Some(&(body, part)) = found.get(next).filter(|_| next < MAX_FOLLOWED) {
                if (body, part) == (None, axis) {
                    let problem = "it depends on itself, which is a cycle; leave that velocity out";
                    return Err(binding.key.holds(formula_error(&program.text, 0, &[problem])));
                }
                let (first, owner) = body.map_or((new, binding.owner), |id| (&[], Owner::Body(id)));
                let kept = self.bindings().of(owner);
                let formula = first.iter().chain(kept).find(|at| at.key == VELOCITY[part]);
                if let Some(program) = formula.and_then(|at| at.live[0].as_ref()) {
                    self.add_velocities(program, body, own_name, &mut found);
                }
                next += 1;
            }
        }
        Ok(())
    }

    /// Adds the velocities that a formula of `body` uses, unless they have been `found`.
    fn add_velocities(
        &self,
        program: &Program,
        body: Option<BodyId>,
        own_name: Option<&str>,
        found: &mut Vec<Velocity>,
    ) {
        for input in program.code.inputs() {
            let (body, input) = match input {
                Input::Term(index) => {
                    let Term::Member { name, path } = &program.terms[usize::from(index)].0 else {
                        continue;
                    };
                    let named = self.body_slot_named(name).map(|at| self.state.store.bodies[at].id);
                    (named.filter(|_| Some(&*name.typed) != own_name), own_input(path, Usage::Live))
                }
                _ => (body, Some(input)),
            };
            let parts = match input {
                Some(Input::Own(Quantity::Vx)) => 0..1,
                Some(Input::Own(Quantity::Vy)) => 1..2,
                Some(Input::Own(Quantity::Speed)) => 0..2,
                Some(Input::Own(Quantity::Spin)) => 2..3,
                _ => continue,
            };
            for part in parts {
                if !found.contains(&(body, part)) {
                    found.push((body, part));
                }
            }
        }
    }
}
