//! Cuts a concave outline into a few convex parts.
//!
//! Every reflex corner, one that points inward, must be the end of a cut. So take one, make the
//! best cut from it to another corner, and do the same in both halves.

use super::polygon::{corner, intersection, turn};
use glam::DVec2;

/// Splits a simple ring that winds from +x toward +y. A convex ring stays whole.
pub(super) fn convex_parts(ring: Vec<DVec2>) -> Vec<Vec<DVec2>> {
    let (mut waiting, mut parts) = (vec![ring], Vec::new());
    while let Some(mut ring) = waiting.pop() {
        let Some(reflex) = (0..ring.len()).find(|&index| is_reflex(corner(&ring, index))) else {
            parts.push(ring);
            continue;
        };
        // A reflex corner always sees another. Only a piece that is flat to within rounding
        // can fail to show it, and such a piece is dropped.
        if let Some(other) = best_cut(&ring, reflex) {
            let (low, high) = (reflex.min(other), reflex.max(other));
            waiting.push(ring[low..=high].to_vec());
            ring.drain(low + 1..high);
            waiting.push(ring);
        }
    }
    parts
}

fn is_reflex([before, point, after]: [DVec2; 3]) -> bool {
    turn(before, point, after) < 0.0
}

/// The corner to cut to from the corner `from`: a near one, that leaves no reflex or sharp corner.
fn best_cut(ring: &[DVec2], from: usize) -> Option<usize> {
    let mut best = (f64::INFINITY, None);
    for (to, &end) in ring.iter().enumerate() {
        let Some(near) = cost(corner(ring, from), end) else { continue };
        let Some(far) = cost(corner(ring, to), ring[from]) else { continue };
        let total = near * far * end.distance(ring[from]);
        if total < best.0 && is_clear(ring, from, to) {
            best = (total, Some(to));
        }
    }
    best.1
}

/// How poor a cut from this corner toward `end` is, or `None` if it does not head inside.
fn cost(corner: [DVec2; 3], end: DVec2) -> Option<f64> {
    let [before, point, after] = corner;
    let (back, cut, ahead) = (before - point, end - point, after - point);
    // The cut divides the corner in two: from the edge ahead to it, and from it to the edge behind.
    let halves = [(ahead, cut), (cut, back)];
    let [first, second] = halves.map(|(from, to)| from.perp_dot(to));
    let reflex = is_reflex(corner);
    let inside = if reflex { first > 0.0 || second > 0.0 } else { first > 0.0 && second > 0.0 };
    if !inside {
        return None;
    }
    // Curing a reflex corner saves a later cut.
    let mut cost = if reflex && first >= 0.0 && second >= 0.0 { 0.1 } else { 1.0 };
    for (from, to) in halves {
        // An acute angle θ costs 1 / sin θ, which keeps slivers away.
        if from.dot(to) > 0.0 {
            cost *= from.length() * to.length() / from.perp_dot(to).abs();
        }
    }
    Some(cost)
}

/// Whether the cut between two corners meets none of the edges that end elsewhere.
fn is_clear(ring: &[DVec2], from: usize, to: usize) -> bool {
    (0..ring.len()).all(|start| {
        let end = (start + 1) % ring.len();
        let shares_corner = [start, end].iter().any(|&index| index == from || index == to);
        shares_corner || intersection([ring[from], ring[to]], [ring[start], ring[end]]).is_none()
    })
}

#[cfg(test)]
mod tests {
    use crate::math::Random;
    use crate::shape::Polygon;
    use glam::Vec2;

    /// Checks that the parts are strictly convex and fill the outline, and counts them.
    fn count_parts(points: Vec<Vec2>) -> usize {
        let polygon = Polygon::new(points.into()).unwrap();
        let mut area = 0.0;
        for part in &polygon.parts {
            for (index, corner) in part.iter().enumerate() {
                let at = |ahead: usize| part[(index + ahead) % part.len()].point.as_dvec2();
                assert!(super::turn(at(0), at(1), at(2)) > 0.0, "{:?}", polygon.points);
                assert!(corner.normal.as_dvec2().dot(at(2) - at(0)) < 1e-4);
                area += at(0).perp_dot(at(1)) / 2.0;
            }
        }
        assert!((area / polygon.area - 1.0).abs() < 1e-5, "{:?}", polygon.points);
        polygon.parts.len()
    }

    fn outline(coordinates: &[i8]) -> Vec<Vec2> {
        coordinates.chunks(2).map(|pair| Vec2::new(pair[0].into(), pair[1].into())).collect()
    }

    fn star(count: usize, mut radius: impl FnMut(usize) -> f32) -> Vec<Vec2> {
        let angle = std::f32::consts::TAU / count as f32;
        (0..count).map(|i| Vec2::from_angle(i as f32 * angle) * radius(i)).collect()
    }

    #[test]
    fn everyday_shapes_take_few_parts() {
        assert_eq!(count_parts(star(256, |_| 50.0)), 1);
        assert_eq!(count_parts(outline(&[0, 0, 4, 0, 4, 1, 1, 1, 1, 3, 0, 3])), 2);
        assert_eq!(count_parts(outline(&[0, 0, 1, 0, 1, 3, 5, 3, 5, 0, 6, 0, 6, 4, 0, 4])), 3);
        assert_eq!(count_parts(outline(&[0, 0, 3, 0, 3, 1, 2, 1, 2, 4, 1, 4, 1, 1, 0, 1])), 2);
        assert!(count_parts(star(10, |i| [50.0, 20.0][i % 2])) <= 5);
    }

    #[test]
    fn random_stars_and_skylines_are_filled_exactly() {
        let mut random = Random(1);
        for count in (4..=256).step_by(3) {
            assert!(count_parts(star(count, |_| random.between(5.0, 100.0))) <= count - 2);

            // Whole-numbered heights put many corners on one line, and turning rounds them off it.
            let mut skyline = vec![Vec2::new((count / 2 - 1) as f32, -1.0), Vec2::NEG_Y];
            for x in 0..count / 2 - 1 {
                let height = random.between(0.0, 4.0).floor();
                skyline.extend([x, x + 1].map(|x| Vec2::new(x as f32, height)));
            }
            let turn = Vec2::from_angle(random.between(0.0, 6.0));
            count_parts(skyline.iter().map(|&point| turn.rotate(point)).collect());
            count_parts(skyline);
        }
    }
}
