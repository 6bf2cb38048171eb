//! Points, rays and areas. `js/queries.js` has checked the form of their options.

use super::readout::part_number;
use super::{Result, WorldCell};
use korokoro::{Area, BodyId, QueryOptions, RayHit, Vec2};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl WorldCell {
    pub fn bodies_at(&self, x: f32, y: f32) -> Result<Vec<u32>> {
        Ok(self.world().bodies_at(Vec2::new(x, y))?.into_iter().map(BodyId::to_bits).collect())
    }

    /// `area` is x, y, width and height, or x, y and radius.
    pub fn bodies_in(
        &self,
        area: &[f32],
        layers: Option<Vec<String>>,
        ignore: &[u32],
        sensors: bool,
    ) -> Result<Vec<u32>> {
        let area = match *area {
            [x, y, w, h] => Area::Rect { corner: Vec2::new(x, y), size: Vec2::new(w, h) },
            [x, y, radius] => Area::Circle { center: Vec2::new(x, y), radius },
            _ => return Ok(Vec::new()),
        };
        let found =
            filtered(layers, ignore, sensors, |options| self.world().bodies_in(area, options))?;
        Ok(found.into_iter().map(BodyId::to_bits).collect())
    }

    /// `ray` is x1, y1, x2, y2 and radius. Each hit is the body's id, x, y, nx, ny, fraction and part.
    pub fn raycast(
        &self,
        ray: &[f32],
        only_first: bool,
        layers: Option<Vec<String>>,
        ignore: &[u32],
        sensors: bool,
    ) -> Result<Vec<f64>> {
        let (&[x1, y1, x2, y2, radius], world) = (ray, self.world()) else { return Ok(Vec::new()) };
        let (from, to, mut numbers) = (Vec2::new(x1, y1), Vec2::new(x2, y2), Vec::new());
        let hits = filtered(layers, ignore, sensors, |options| {
            if only_first {
                world.raycast_with(from, to, options.radius(radius)).map(Vec::from_iter)
            } else {
                world.raycast_all(from, to, options.radius(radius))
            }
        })?;
        for RayHit { body, part, point, normal, fraction, .. } in hits {
            numbers.push(body.to_bits().into());
            numbers.extend([point.x, point.y, normal.x, normal.y, fraction].map(f64::from));
            numbers.push(part_number(part));
        }
        Ok(numbers)
    }
}

fn filtered<T>(
    layers: Option<Vec<String>>,
    ignore: &[u32],
    sensors: bool,
    ask: impl FnOnce(QueryOptions) -> T,
) -> T {
    let names: Vec<_> = layers.iter().flatten().map(String::as_str).collect();
    let ignore: Vec<_> = ignore.iter().copied().map(BodyId::from_bits).collect();
    let options = QueryOptions::new().ignore(&ignore).sensors(sensors);
    ask(if layers.is_some() { options.layers(&names) } else { options })
}
