//! Solves many rows at once, exactly.
//!
//! Solving rows one at a time, as the contacts are, needs hundreds of iterations to carry a heavy
//! load up a light chain. Here the impulses `λ` come straight from `K λ = residuals`, where
//! `K[i][j]` is row i's response to row j. Only rows that share a body respond to each other, so K
//! is a narrow band, and its factors `L D Lᵀ` cost little.

use super::{Motions, Row};
use crate::math::max;

/// How often the rows are solved again after some have met their bounds.
const ROUNDS: usize = 10;

#[derive(Debug, Default)]
pub struct Direct {
    lines: Vec<Line>,
    /// The lines of L, end to end.
    band: Vec<f64>,
    /// The first line that moves each slot.
    first_lines: Vec<usize>,
}

/// A row that is being solved for, and its line of the matrix.
#[derive(Debug, Clone, Copy)]
struct Line {
    row: usize,
    /// The column of its first entry, and where that entry is in the band.
    first: usize,
    start: usize,
    /// Its entry on the diagonal.
    response: f32,
    /// `1 / D`
    inverse_pivot: f64,
    /// Its residual, and then its change of impulse.
    value: f64,
}

impl Direct {
    /// An active-set method. A rope can only pull and a motor has a greatest force, so a row at
    /// such a bound is left out, unless its residual would move it off the bound.
    ///
    /// Returns the greatest speed that one row's impulse alone would have given along the way.
    pub fn solve(&mut self, rows: &mut [Row], motions: &mut Motions) -> f32 {
        let (mut settled, mut greatest) = (false, 0.0);
        for round in 1..=ROUNDS {
            self.lines.clear();
            for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.low < row.high) {
                let residual = row.residual(motions);
                let inside = row.low < row.impulse && row.impulse < row.high;
                let leaving = !inside && (residual > 0.0) == (row.impulse <= row.low);
                let unbounded = row.low == f32::MIN && row.high == f32::MAX;
                if unbounded || (inside || leaving) && round < ROUNDS {
                    settled &= !leaving;
                    let value = f64::from(residual);
                    self.lines.push(Line {
                        row: index,
                        first: 0,
                        start: 0,
                        response: 0.0,
                        inverse_pivot: 0.0,
                        value,
                    });
                }
            }
            if settled {
                break;
            }
            self.factor(rows, motions);
            self.substitute();
            settled = true;
            for line in &self.lines {
                let row = &mut rows[line.row];
                settled &= row.add_impulse(line.value as f32, motions);
                greatest =
                    max(greatest, row.impulse.abs() * line.response * row.axis.length_squared());
            }
        }
        greatest
    }

    /// `K = L D Lᵀ`, line by line.
    fn factor(&mut self, rows: &[Row], motions: &Motions) {
        let Self { lines, band, first_lines } = self;
        band.clear();
        first_lines.resize(motions.bodies.len(), 0);
        let slots = |line: &Line| rows[line.row].whole(motions).flat_map(|piece| piece.slots);
        lines.iter().flat_map(slots).for_each(|slot| first_lines[slot as usize] = usize::MAX);
        for index in 0..lines.len() {
            let (row, start, mut first) = (&rows[lines[index].row], band.len(), index);
            slots(&lines[index]).filter(|&slot| motions.inverse_mass(slot) > 0.0).for_each(
                |slot| {
                    first_lines[slot as usize] = first_lines[slot as usize].min(index);
                    first = first.min(first_lines[slot as usize]);
                },
            );
            // The entries hold `L·D` until the line is whole.
            for (column, earlier) in lines.iter().enumerate().take(index).skip(first) {
                let from = first.max(earlier.first);
                let shared = dot(
                    &band[start + from - first..],
                    &band[earlier.start + from - earlier.first..],
                );
                debug_assert_eq!(band.len() - start, column - first);
                band.push(f64::from(row.response(&rows[earlier.row], motions)) - shared);
            }
            let diagonal = f64::from(row.response(row, motions)) + f64::from(row.softness);
            let mut pivot = diagonal;
            for (entry, earlier) in band[start..].iter_mut().zip(&lines[first..]) {
                pivot -= *entry * *entry * earlier.inverse_pivot;
                *entry *= earlier.inverse_pivot;
            }
            // A redundant row, or one that moves no body, gets no impulse.
            let inverse_pivot = if pivot > 1e-6 * diagonal { 1.0 / pivot } else { 0.0 };
            lines[index] =
                Line { first, start, response: diagonal as f32, inverse_pivot, ..lines[index] };
        }
    }

    /// Turns the residuals into impulses: forward through L, then D, then back through Lᵀ.
    fn substitute(&mut self) {
        let Self { lines, band, .. } = self;
        for index in 0..lines.len() {
            let Line { first, start, .. } = lines[index];
            let earlier = band[start..].iter().zip(&lines[first..index]);
            lines[index].value -= earlier.map(|(entry, line)| entry * line.value).sum::<f64>();
        }
        for line in lines.iter_mut() {
            line.value *= line.inverse_pivot;
        }
        for index in (0..lines.len()).rev() {
            let Line { first, start, value, .. } = lines[index];
            for (entry, line) in band[start..].iter().zip(&mut lines[first..index]) {
                line.value -= entry * value;
            }
        }
    }
}

/// The sum of products, as far as the shorter goes.
fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}
