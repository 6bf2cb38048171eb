//! The forces and materials that most bodies do without. They are kept apart so that a body stays
//! small.

use super::Body;
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Fields, Key, Slot, Value};
use crate::json::{number, quote};
use crate::shape::Shape;
use glam::Vec2;
use std::sync::Arc;

/// The fields that [`Extras`] holds.
pub(crate) const EXTRAS: [Key; 13] = [
    Key::Inertia,
    Key::StaticFriction,
    Key::RollingFriction,
    Key::SpinDamping,
    Key::LinearDrag,
    Key::QuadraticDrag,
    Key::Force,
    Key::Torque,
    Key::GravityScale,
    Key::Charge,
    Key::Fluid,
    Key::OneWay,
    Key::SurfaceSpeed,
];

/// How a circle's mass may be laid out, and its moment of inertia as a share of `m·r²`.
pub(crate) const MASS_LAYOUTS: &[&str] = &["hoop", "disc", "sphere", "shell"];
const SHARES: [f64; 4] = [1.0, 1.0 / 2.0, 2.0 / 5.0, 2.0 / 3.0];

/// What fills a sensor.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Fluid {
    /// Mass per unit of area.
    pub density: f32,
    /// Per second: a body is held back by this × the displaced mass × its velocity.
    pub drag: f32,
}

impl Fluid {
    pub(super) fn given(value: &Value) -> Option<Self> {
        let fields = value.record()?.lookup();
        Some(Self {
            density: fields.number(Key::FluidDensity),
            drag: fields.number(Key::FluidDrag),
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Extras {
    /// The moment of inertia as it was given: a number, or an index of [`MASS_LAYOUTS`].
    inertia: Option<f32>,
    layout: Option<usize>,
    pub static_friction: Option<f32>,
    pub rolling_friction: f32,
    pub spin_damping: Option<f32>,
    pub linear_drag: f32,
    pub quadratic_drag: f32,
    pub force: Option<Vec2>,
    pub torque: Option<f32>,
    pub gravity_scale: f32,
    pub charge: f32,
    pub fluid: Option<Fluid>,
    pub one_way: Option<Vec2>,
    pub surface_speed: f32,
}

impl Extras {
    const NONE: Self = Self {
        inertia: None,
        layout: None,
        static_friction: None,
        rolling_friction: 0.0,
        spin_damping: None,
        linear_drag: 0.0,
        quadratic_drag: 0.0,
        force: None,
        torque: None,
        gravity_scale: 1.0,
        charge: 0.0,
        fluid: None,
        one_way: None,
        surface_speed: 0.0,
    };

    pub(super) fn slot(&mut self, key: Key) -> Option<Slot<'_>> {
        Some(match key {
            Key::Inertia => Slot::OptionalNumber(&mut self.inertia),
            Key::StaticFriction => Slot::OptionalNumber(&mut self.static_friction),
            Key::RollingFriction => Slot::Number(&mut self.rolling_friction),
            Key::SpinDamping => Slot::OptionalNumber(&mut self.spin_damping),
            Key::LinearDrag => Slot::Number(&mut self.linear_drag),
            Key::QuadraticDrag => Slot::Number(&mut self.quadratic_drag),
            Key::Force => Slot::OptionalVector(&mut self.force),
            Key::Torque => Slot::OptionalNumber(&mut self.torque),
            Key::GravityScale => Slot::Number(&mut self.gravity_scale),
            Key::Charge => Slot::Number(&mut self.charge),
            Key::OneWay => Slot::OptionalVector(&mut self.one_way),
            Key::SurfaceSpeed => Slot::Number(&mut self.surface_speed),
            _ => return None,
        })
    }
}

impl Body {
    #[inline]
    pub(crate) fn extras(&self) -> &Extras {
        self.extras.as_deref().unwrap_or(&Extras::NONE)
    }

    /// Writes a checked value of one of the [`EXTRAS`].
    pub(super) fn store_extra(&mut self, key: Key, value: &Value) {
        let mut extras = *self.extras();
        if let Some(slot) = extras.slot(key) {
            slot.set(value);
        }
        if key == Key::Inertia {
            extras.layout = MASS_LAYOUTS.iter().position(|&name| Some(name) == value.text());
        } else if key == Key::Fluid {
            extras.fluid = Fluid::given(value);
        }
        if extras != *self.extras() {
            self.extras = (extras != Extras::NONE).then(|| Arc::new(extras));
        }
    }

    pub(super) fn describe_extras(&self, fields: &mut Fields) {
        let (mut extras, shape) = (*self.extras(), self.shape.shape_type() as usize);
        for key in EXTRAS.into_iter().filter(|key| key.belongs_to(shape)) {
            fields.set_from(key, extras.slot(key));
        }
        if let Some(layout) = extras.layout {
            fields.set(Key::Inertia, Value::Word(MASS_LAYOUTS[layout]));
        }
        if let Some(Fluid { density, drag }) = extras.fluid {
            let mut fluid = Fields::default();
            fluid.set_number(Key::FluidDensity, density);
            if drag != 0.0 {
                fluid.set_number(Key::FluidDrag, drag);
            }
            fields.set(Key::Fluid, Value::Record(fluid));
        }
    }

    /// The moment of inertia that was asked for, if one was.
    pub(super) fn given_inertia(&self) -> Option<f64> {
        match (self.extras().layout, &self.shape) {
            (Some(layout), Shape::Circle { radius }) => Some(
                SHARES[layout] * f64::from(self.mass) * f64::from(*radius) * f64::from(*radius),
            ),
            _ => self.extras().inertia.map(f64::from),
        }
    }

    /// Why one of its [`EXTRAS`] cannot apply to it, if it cannot.
    pub(super) fn conflict(&self, key: Key) -> Option<Error> {
        let (extras, text) = (self.extras(), |value: f32| number::text(value.into()));
        Some(match key {
            Key::Inertia if !matches!(self.shape, Shape::Circle { .. }) => {
                let name = quote(MASS_LAYOUTS[extras.layout?]);
                key.is(ErrorKind::Conflict, &[&name, ", which only a circle can be; use a number"])
            }
            Key::StaticFriction => {
                let own = extras.static_friction.filter(|&own| own < self.friction)?;
                below_friction(key, &text(own), &text(self.friction))
            }
            Key::Fluid if extras.fluid.is_some() && !self.sensor => {
                let problem = "given on a solid body; make it a sensor, or leave the fluid out";
                key.is(ErrorKind::Conflict, &[problem])
            }
            Key::OneWay if extras.one_way == Some(Vec2::ZERO) => {
                let advice =
                    "[0, 0], which points nowhere; point it to the solid side, or use null";
                key.is(ErrorKind::InvalidValue, &[advice])
            }
            _ => return None,
        })
    }

    /// Refuses extras that are each in range, but do not fit the body.
    pub(super) fn check_extras(&self) -> Result {
        let conflict =
            self.extras.as_ref().and_then(|_| EXTRAS.iter().find_map(|&key| self.conflict(key)));
        conflict.map_or(Ok(()), Err)
    }

    /// The coefficient of friction until the surfaces slip. A pair uses the geometric mean.
    pub fn static_friction(&self) -> f32 {
        self.extras().static_friction.unwrap_or(self.friction)
    }

    /// A torque of up to this × radius × normal force resists a circle's rolling.
    pub fn rolling_friction(&self) -> f32 {
        self.extras().rolling_friction
    }

    /// The share of its spin that the body loses in a second.
    pub fn spin_damping(&self) -> f32 {
        self.extras().spin_damping.unwrap_or(self.damping)
    }

    /// `b` in a drag of `−(b + c·|u|)·u`, where `u` is the body's velocity through the wind.
    pub fn linear_drag(&self) -> f32 {
        self.extras().linear_drag
    }

    /// `c` in the same [drag](Self::linear_drag).
    pub fn quadratic_drag(&self) -> f32 {
        self.extras().quadratic_drag
    }

    /// The lasting force at its centre of mass.
    pub fn force(&self) -> Option<Vec2> {
        self.extras().force
    }

    /// The lasting torque on it.
    pub fn torque(&self) -> Option<f32> {
        self.extras().torque
    }

    /// Its share of the world's gravity.
    pub fn gravity_scale(&self) -> f32 {
        self.extras().gravity_scale
    }

    /// Its electric charge.
    pub fn charge(&self) -> f32 {
        self.extras().charge
    }

    /// What fills it, if it is a sensor.
    pub fn fluid(&self) -> Option<Fluid> {
        self.extras().fluid
    }

    /// In its frame: it stops only bodies that come from the side that this points to.
    pub fn one_way(&self) -> Option<Vec2> {
        self.extras().one_way
    }

    /// The speed at which its outline runs, in the direction of growing angle.
    pub fn surface_speed(&self) -> f32 {
        self.extras().surface_speed
    }

    /// The mass that it attracts with. A fixed body has none unless it gave its own.
    pub(crate) fn gravitating_mass(&self) -> f32 {
        if self.fixed && !self.has_own_mass { 0.0 } else { self.mass }
    }
}

/// Refuses a static friction that is less than the kinetic.
pub(crate) fn below_friction(key: Key, value: &str, friction: &str) -> Error {
    let advice = "; use a staticFriction no less than the friction";
    key.is(ErrorKind::Conflict, &[value, ", below the friction of ", friction, advice])
}
