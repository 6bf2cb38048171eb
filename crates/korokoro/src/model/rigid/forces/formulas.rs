//! The laws of live formulas.

use super::super::context::StepContext;
use super::super::live::FormulaForce;
use super::super::sim::{Law, LawKind, NONE, Sim};
use super::act;

/// Gives each awake body the force of its formulas, in place of their present numbers.
#[inline(never)]
pub(super) fn add_laws(sim: &mut Sim, context: StepContext) {
    for at in 0..sim.active.len() {
        let body = sim.active[at];
        let Some(formula_force) =
            FormulaForce::of(body, &sim.live).filter(|_| sim.is_dynamic(body))
        else {
            continue;
        };
        let estimate = formula_force.estimate(&sim.live, &sim.bodies, context.dt);
        act(sim, Law { estimate, ..Law::new([NONE, body], LawKind::Formula(formula_force)) });
        formula_force.formulas().for_each(|formula| add_dependencies(formula, body, sim));
    }
    for index in 0..if sim.live.has_joints() { sim.joints.len() } else { 0 } {
        let (joint, body) = (&sim.joints[index], sim.moving_end(sim.joints[index].bodies));
        if let Some(formula) = joint.id().and_then(|id| sim.live.of_joint(id))
            && sim.is_awake(body)
        {
            add_dependencies(formula, body, sim);
        }
    }
}

/// Brings the moving bodies that a formula names into the island of the `body` that it acts on, so
/// that the solver knows where they are in each substep.
fn add_dependencies(formula: usize, body: u32, sim: &mut Sim) {
    for at in 0.. {
        let Some(named) = sim.live.named_bodies(formula).nth(at) else { return };
        let is_listed = sim.laws.last().is_some_and(|last| last.bodies == [named, body]);
        if named != body && sim.is_awake(named) && !is_listed {
            act(sim, Law::new([named, body], LawKind::Dependency));
        }
    }
}
