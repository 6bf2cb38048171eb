//! A circle between two nearly opposite walls gets a third contact, which is the sum of the two.
//!
//! It forbids nothing new, but it stops the circle at once. The two walls alone would pass it back
//! and forth for hundreds of rounds, while it sank into the wedge.

use super::super::contact::Contact;
use crate::collide::{Manifold, Point};

/// Finds a wedge among the contacts of the body `circle` with still walls.
pub(super) fn find<'a>(
    circle: u32,
    walls: impl Iterator<Item = &'a Contact> + Clone,
) -> Option<Contact> {
    let side = |wall: &Contact| if wall.key.bodies()[1] == circle { 1.0 } else { -1.0 };
    let gap = |wall: &Contact| wall.manifold.separation() + wall.slack;
    for (index, one) in walls.clone().take(8).enumerate() {
        for other in walls.clone().take(index) {
            let sum = one.manifold.normal + other.manifold.normal * (side(one) * side(other));
            let length = sum.length();
            if 0.002 < length && length < 0.5 {
                let point =
                    Point { separation: (gap(one) + gap(other)) / length, ..Point::default() };
                let manifold = Manifold::single(sum / length, [0.0; 2], point, 0.0);
                return Some(Contact { key: one.key.wedge(), manifold, ..Contact::default() });
            }
        }
    }
    None
}
