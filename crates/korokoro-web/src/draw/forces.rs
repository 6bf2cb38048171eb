//! Gathers the forces for the free-body diagram, which `js/view/free-body.js` lays out and draws.

use super::Frame;
use super::color::Theme;
use super::motion::unit;
use super::sprite::Sprite;
use korokoro::{Body, Force, ForceKind, Item, Scene, World};

/// More diagrams than this could not be read. A crowd has half as many.
const MAX_BODIES: usize = 24;
/// Reading one body's forces is a pass over the whole world. A drawing may visit this many bodies.
const MAX_VISITS: usize = 30_000;
/// More pulls of one kind than this, from other masses or charges, are drawn as their sum.
const MAX_PULLS: usize = 3;

/// A copy of a world, one step on. Its forces are those that are about to act.
pub fn preview(world: &World) -> Option<World> {
    let mut copy = World::new(&Scene::new()).ok()?;
    copy.adopt(&world.snapshot());
    copy.step();
    Some(copy)
}

/// Picks the bodies that get a diagram: all of them, or a sample of a crowd, and any that is being
/// dragged. They are made paler, so that their arrows stand out.
pub fn subjects<'a>(world: &World, moving: &mut [Sprite<'a>], theme: &Theme) -> Vec<Sprite<'a>> {
    let count = world.body_count().max(1);
    // Where every body pulls on every other, each of the pulls is looked for among the rest.
    let all_pull = world.gravitation() != 0.0 || world.coulomb() != 0.0;
    let visits = count * if all_pull { 1 + count / 32 } else { 1 };
    let legible = if moving.len() > MAX_BODIES { MAX_BODIES / 2 } else { MAX_BODIES };
    let most = (MAX_VISITS / visits).clamp(1, legible);
    // The sample goes by id, with a coarse stride, so that it holds as bodies come and go.
    let mut stride = 1;
    while moving.len() > most * stride {
        stride *= 3;
    }
    let (mut subjects, held) = (Vec::new(), world.grabbed());
    for (index, sprite) in moving.iter_mut().enumerate() {
        let is_due = index == 0 || (sprite.body.id().to_bits() as usize).is_multiple_of(stride);
        if (is_due && subjects.len() < most) || Some(sprite.body.id()) == held {
            sprite.paint.color = sprite.paint.color.halfway_to(theme.background);
            sprite.pale = true;
            subjects.push(*sprite);
        }
    }
    subjects
}

impl Frame<'_> {
    /// `source` is the world that is drawn, or its [`preview`].
    pub fn forces(&self, source: &World, subjects: &[Sprite]) {
        for sprite in subjects {
            let (id, reach) = (sprite.body.id(), sprite.half.max_element());
            let (Ok(read), Ok(mut forces)) = (source.body(id), source.forces(id)) else { continue };
            for kind in [ForceKind::Gravitation, ForceKind::Electric] {
                sum_if_many(&mut forces, kind);
            }
            let center = self.blend.center(sprite.body);
            let turn = unit(self.blend.pose(sprite.body).angle - read.angle());
            for force in &forces {
                // The body is drawn a little away from where it was read, and takes its forces along.
                let arm = force.point - read.center();
                let turns = !sprite.round || is_anchored(source, read, force);
                let at = self.viewport.point(center + if turns { turn.rotate(arm) } else { arm });
                let pull = self.viewport.direction(force.force);
                // A couple is measured by the force that would give it at the body's edge.
                let twist = force.torque * self.viewport.scale() * self.viewport.handedness();
                let numbers = [at.x, at.y, pull.x, pull.y, twist / reach, reach];
                self.page.force(id.to_bits(), force.kind.name(), &numbers);
            }
        }
    }
}

/// Whether a force acts at a joint's anchor. A contact or a rope stays behind as a circle turns.
fn is_anchored(world: &World, body: &Body, force: &Force) -> bool {
    let Some(Item::Joint(id)) = force.by else { return false };
    world.joint(id).is_ok_and(|joint| joint.a() == body.id() || joint.b() == Some(body.id()))
}

fn sum_if_many(forces: &mut Vec<Force>, kind: ForceKind) {
    let mut parts = forces.iter().filter(|force| force.kind == kind);
    if parts.clone().count() > MAX_PULLS
        && let Some(mut sum) = parts.next().copied()
    {
        parts.for_each(|part| sum.force += part.force);
        forces.retain(|force| force.kind != kind);
        forces.push(sum);
    }
}
