//! Describing a body, or a change to one.

use super::Fluid;
use crate::fields::{BODY, FLUID, Fields, Key, Value, read};
use crate::json::Cursor;
use crate::{Error, ShapeType};
use glam::Vec2;
use std::sync::Arc;

/// Some of a body's fields. They are checked when a world takes them.
///
/// A field that is left out comes from the scene's defaults when the body is
/// [added](crate::World::add), and stays as it is when the body is [edited](crate::World::edit).
/// Its `get_` method gives `None`.
///
/// ```
/// use korokoro::{BodyDef, World};
///
/// let mut world = World::default();
/// let ball = world.add(&BodyDef::circle(20.0).at(100.0, 50.0).restitution(0.8))?;
/// world.edit(ball, &BodyDef::new().radius(30.0).color("tomato"))?;
/// assert_eq!(world.body(ball)?.restitution(), 0.8);
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct BodyDef(pub(crate) Fields);

impl BodyDef {
    /// No fields at all: the start of an edit, or of a scene's defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a body as it is written in a scene. `null` takes away a name, a colour or the like.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        read(text, "the body", BODY).map(Self)
    }

    /// A uniform disc.
    pub fn circle(radius: f32) -> Self {
        Self::shaped(ShapeType::Circle).radius(radius)
    }

    /// A rectangle, centred on the body's position.
    pub fn rect(width: f32, height: f32) -> Self {
        Self::shaped(ShapeType::Rect).width(width).height(height)
    }

    /// A fixed segment that is solid from both sides.
    pub fn line(x1: f32, y1: f32, x2: f32, y2: f32) -> Self {
        Self::shaped(ShapeType::Line).x1(x1).y1(y1).x2(x2).y2(y2)
    }

    /// An outline of 3 to 256 points, relative to the body's position. It may wind either way and
    /// be concave, but must not cross itself.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::shaped(ShapeType::Polygon).points(points)
    }

    /// A polygon with 3 to 256 equal sides, whose first corner is at `radius` along +x.
    pub fn regular_polygon(sides: u32, radius: f32) -> Self {
        Self::shaped(ShapeType::Polygon).sides(sides).radius(radius)
    }

    /// A rectangle whose shorter sides are half circles.
    pub fn capsule(width: f32, height: f32) -> Self {
        Self::rect(width, height).round(width.min(height) / 2.0)
    }

    /// A fixed arc about the body's position, from one angle up to the other.
    pub fn arc(radius: f32, from: f32, to: f32) -> Self {
        Self::ring(radius).start_angle(from).end_angle(to)
    }

    /// The same, all the way round.
    pub fn ring(radius: f32) -> Self {
        Self::shaped(ShapeType::Arc).radius(radius)
    }

    /// A fixed track through 2 to 100,000 points, relative to the body's position.
    pub fn path(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::shaped(ShapeType::Path).points(points)
    }

    /// One rigid body of 1 to 256 circles, rectangles and polygons, placed in its frame.
    ///
    /// ```
    /// use korokoro::{BodyDef, World};
    ///
    /// let head = BodyDef::rect(20.0, 40.0).at(50.0, 0.0).density(8.0);
    /// let mut world = World::default();
    /// let hammer = world.add(&BodyDef::compound([BodyDef::rect(100.0, 8.0), head]))?;
    /// assert_eq!(world.body(hammer)?.mass(), 800.0 + 6400.0);
    /// # Ok::<(), korokoro::Error>(())
    /// ```
    pub fn compound(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::shaped(ShapeType::Compound).parts(parts)
    }

    /// The points of a polygon or a path.
    pub fn points(mut self, points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let points = Value::from_points(points.into_iter().map(Into::into).collect());
        self.0.set(Key::Points, points.unwrap_or_else(Value::Refused));
        self
    }

    /// The number of a regular polygon's sides.
    pub fn sides(mut self, sides: u32) -> Self {
        self.0.set(Key::Sides, Value::Number(sides.into()));
        self
    }

    /// The parts of a compound.
    pub fn parts(mut self, parts: impl IntoIterator<Item = Self>) -> Self {
        self.0.set(Key::Parts, Value::Records(parts.into_iter().map(|part| part.0).collect()));
        self
    }

    /// The position: the centre of a circle or a rectangle, or the origin of a polygon's points.
    pub fn at(self, x: f32, y: f32) -> Self {
        self.x(x).y(y)
    }

    /// The velocity of the centre of mass, per second.
    pub fn velocity(self, vx: f32, vy: f32) -> Self {
        self.vx(vx).vy(vy)
    }

    /// Gives a circle the moment of inertia of a `"hoop"`, a `"disc"`, a `"sphere"` or a `"shell"`.
    pub fn inertia_of(mut self, layout: &str) -> Self {
        self.0.set(Key::Inertia, Key::Inertia.keywords(&[layout]));
        self
    }

    /// Fills a sensor with a [fluid](crate::Fluid).
    pub fn fluid(mut self, density: f32, drag: f32) -> Self {
        let mut fluid = Fields::default();
        fluid.set_numbers(FLUID, &[density, drag]);
        self.0.set(Key::Fluid, Value::Record(fluid));
        self
    }

    /// Any JSON text of your own, kept and saved with the body.
    pub fn data(mut self, json: &str) -> Self {
        self.0.set(Key::Data, json_value(json).unwrap_or_else(Value::Refused));
        self
    }

    /// The kind of shape, unless it was left out.
    pub fn get_shape(&self) -> Option<ShapeType> {
        self.0.lookup().choice(Key::Shape).ok().map(|index| ShapeType::ALL[index])
    }

    /// What [`Self::points`] sets, unless they were left out or make no polygon for one.
    pub fn get_points(&self) -> Option<&[Vec2]> {
        let given = self.0.given(Key::Points);
        let is_refused = self.get_shape() == Some(ShapeType::Polygon) && given.polygon().is_err();
        given.points().filter(|_| !is_refused).map(Arc::as_ref)
    }

    /// What [`Self::sides`] sets, unless it was left out.
    pub fn get_sides(&self) -> Option<u32> {
        self.0.given(Key::Sides).number().map(|sides| sides as u32)
    }

    /// A copy of each part that [`Self::parts`] sets.
    pub fn get_parts(&self) -> impl ExactSizeIterator<Item = Self> {
        self.0.given(Key::Parts).records().iter().cloned().map(Self)
    }

    /// What [`Self::inertia_of`] sets, unless it was left out.
    pub fn get_inertia_of(&self) -> Option<&str> {
        self.0.given(Key::Inertia).text()
    }

    /// What [`Self::fluid`] sets, unless it was left out.
    pub fn get_fluid(&self) -> Option<Fluid> {
        Fluid::given(self.0.given(Key::Fluid))
    }

    /// What [`Self::data`] sets, as compact JSON text, unless it was left out or is not JSON.
    pub fn get_data(&self) -> Option<&str> {
        self.0.given(Key::Data).text()
    }

    fn shaped(shape: ShapeType) -> Self {
        let mut def = Self::new();
        def.0.set(Key::Shape, Value::Word(shape.name()));
        def
    }
}

fn json_value(text: &str) -> Result<Value, Error> {
    let mut cursor = Cursor::new(text);
    let json = cursor.any_value()?;
    cursor.end()?;
    Ok(Value::Text(json.into()))
}
