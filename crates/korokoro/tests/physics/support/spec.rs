//! Bodies and joints, as fields that know how they change from frame to frame.

use super::{DVec2, Frame, TAU, dvec2};
use std::fmt::Display;

/// A JSON object of the scene format.
#[derive(Clone, Default)]
pub struct Spec(Vec<Field>);

#[derive(Clone)]
enum Field {
    /// The same JSON in every frame.
    Plain(&'static str, String),
    /// A number whose unit holds length to the given power.
    Scaled(&'static str, f64, i32),
    Angle(f64),
    /// A vector in the world, written as two numbers.
    Split([&'static str; 2], DVec2),
    /// A vector in the world, written as an array.
    World(&'static str, DVec2),
    /// A vector in a body's frame.
    Local(&'static str, DVec2),
    Points(Vec<DVec2>),
    Object(&'static str, Spec),
    /// Shapes in a body's frame.
    Parts(Vec<Spec>),
    /// Pulleys: the index of a wheel, or a point of the world.
    Over(Vec<Result<usize, DVec2>>),
}

fn shape(name: &str, x: f64, y: f64) -> Spec {
    Spec::default().text("shape", name).with(Field::Split(["x", "y"], dvec2(x, y))).angle(0.0)
}

pub fn circle(x: f64, y: f64, radius: f64) -> Spec {
    shape("circle", x, y).length("radius", radius)
}

pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Spec {
    shape("rect", x, y).length("width", width).length("height", height)
}

pub fn square(x: f64, y: f64, side: f64) -> Spec {
    rect(x, y, side, side)
}

pub fn polygon(x: f64, y: f64, points: &[[f64; 2]]) -> Spec {
    shape("polygon", x, y).with(Field::Points(points.iter().copied().map(DVec2::from).collect()))
}

/// A regular polygon with a corner on its +x axis.
pub fn regular(x: f64, y: f64, sides: u32, radius: f64) -> Spec {
    let corner = |index| DVec2::from_angle(TAU * f64::from(index) / f64::from(sides)) * radius;
    shape("polygon", x, y).with(Field::Points((0..sides).map(corner).collect()))
}

/// A rect whose ends are half circles.
pub fn capsule(x: f64, y: f64, length: f64, thickness: f64) -> Spec {
    rect(x, y, length, thickness).round(thickness / 2.0)
}

pub fn ring(x: f64, y: f64, radius: f64) -> Spec {
    shape("arc", x, y).length("radius", radius)
}

pub fn arc(x: f64, y: f64, radius: f64, from: f64, to: f64) -> Spec {
    ring(x, y, radius).set("from", from).set("to", to)
}

/// A path through `count + 1` points of a curve, whose argument goes from 0 to 1.
pub fn path(count: u32, curve: impl Fn(f64) -> DVec2) -> Spec {
    let points = (0..=count).map(|index| curve(f64::from(index) / f64::from(count)));
    shape("path", 0.0, 0.0).with(Field::Points(points.collect()))
}

pub fn smooth_path(count: u32, curve: impl Fn(f64) -> DVec2) -> Spec {
    path(count, curve).set("smooth", true)
}

pub fn compound(x: f64, y: f64, parts: impl IntoIterator<Item = Spec>) -> Spec {
    shape("compound", x, y).with(Field::Parts(parts.into_iter().collect()))
}

pub fn line(x1: f64, y1: f64, x2: f64, y2: f64) -> Spec {
    let first = Field::Split(["x1", "y1"], dvec2(x1, y1));
    Spec::default()
        .text("shape", "line")
        .with(first)
        .with(Field::Split(["x2", "y2"], dvec2(x2, y2)))
}

/// A joint between two bodies, given by their indices.
pub fn joint(kind: &str, a: usize, b: usize) -> Spec {
    Spec::default().text("type", kind).set("a", a).set("b", b)
}

/// A joint between a body and a point of the world.
pub fn tie(kind: &str, a: usize, x: f64, y: f64) -> Spec {
    Spec::default().text("type", kind).set("a", a).vector("anchorB", dvec2(x, y))
}

impl Spec {
    /// Adds a field, in place of an earlier one of the same name.
    fn with(mut self, field: Field) -> Self {
        self.0.retain(|earlier| earlier.key() != field.key());
        self.0.push(field);
        self
    }

    pub fn set(self, key: &'static str, json: impl Display) -> Self {
        self.with(Field::Plain(key, json.to_string()))
    }

    pub fn text(self, key: &'static str, text: &str) -> Self {
        self.set(key, format!("\"{text}\""))
    }

    /// A length, or anything else that grows as lengths do, such as a speed or a force.
    pub fn length(self, key: &'static str, pixels: f64) -> Self {
        self.with(Field::Scaled(key, pixels, 1))
    }

    pub fn torque(self, key: &'static str, torque: f64) -> Self {
        self.scaled(key, torque, 2)
    }

    /// A number whose unit holds length to the given power.
    pub fn scaled(self, key: &'static str, value: f64, power: i32) -> Self {
        self.with(Field::Scaled(key, value, power))
    }

    pub fn force(self, x: f64, y: f64) -> Self {
        self.vector("force", dvec2(x, y))
    }

    /// Makes it a fixed sensor that is full of a fluid.
    pub fn fluid(self, density: f64, drag: f64) -> Self {
        let fluid = Self::default().density(density).set("drag", drag);
        self.fixed().set("sensor", true).with(Field::Object("fluid", fluid))
    }

    /// Leads a rope on over the body with this index.
    pub fn over_wheel(self, wheel: usize) -> Self {
        self.over(Ok(wheel))
    }

    pub fn over_point(self, x: f64, y: f64) -> Self {
        self.over(Err(dvec2(x, y)))
    }

    fn over(mut self, pulley: Result<usize, DVec2>) -> Self {
        match self.0.iter_mut().find(|field| field.key() == "over") {
            Some(Field::Over(pulleys)) => pulleys.push(pulley),
            _ => self.0.push(Field::Over(vec![pulley])),
        }
        self
    }

    /// A mass per square pixel.
    pub fn density(self, density: f64) -> Self {
        self.with(Field::Scaled("density", density, -2))
    }

    pub fn vector(self, key: &'static str, vector: DVec2) -> Self {
        self.with(Field::World(key, vector))
    }

    pub fn local(self, key: &'static str, x: f64, y: f64) -> Self {
        self.with(Field::Local(key, dvec2(x, y)))
    }

    pub fn angle(self, radians: f64) -> Self {
        self.with(Field::Angle(radians))
    }

    pub fn shifted(mut self, x: f64, y: f64) -> Self {
        for field in &mut self.0 {
            if let Field::Split(["x" | "x1" | "x2", _], place) = field {
                *place += dvec2(x, y);
            }
        }
        self
    }

    pub fn moving(self, vx: f64, vy: f64) -> Self {
        self.with(Field::Split(["vx", "vy"], dvec2(vx, vy)))
    }

    pub fn round(self, radius: f64) -> Self {
        self.length("round", radius)
    }

    pub fn spin(self, spin: f64) -> Self {
        self.set("spin", spin)
    }

    pub fn mass(self, mass: f64) -> Self {
        self.set("mass", mass)
    }

    pub fn fixed(self) -> Self {
        self.set("fixed", true)
    }

    pub fn material(self, restitution: f64, friction: f64) -> Self {
        self.set("restitution", restitution).set("friction", friction)
    }

    /// The fields as JSON, without the braces around them.
    pub fn fields(&self, frame: Frame) -> String {
        self.0.iter().map(|field| field.json(frame)).collect::<Vec<_>>().join(",")
    }

    pub fn json(&self, frame: Frame) -> String {
        format!("{{{}}}", self.fields(frame))
    }
}

impl Field {
    fn key(&self) -> &'static str {
        match self {
            Self::Plain(key, _) | Self::Scaled(key, ..) | Self::Split([key, _], _) => key,
            Self::World(key, _) | Self::Local(key, _) | Self::Object(key, _) => key,
            Self::Over(_) => "over",
            Self::Parts(_) => "parts",
            Self::Angle(_) => "angle",
            Self::Points(_) => "points",
        }
    }

    fn json(&self, frame: Frame) -> String {
        let number = |value: f64| format!("{:?}", value as f32);
        let array = |vector: DVec2| format!("[{},{}]", number(vector.x), number(vector.y));
        let value = match self {
            Self::Plain(_, json) => json.clone(),
            Self::Scaled(_, value, power) => number(value * frame.scale.powi(*power)),
            Self::Angle(angle) => number(angle + frame.turn),
            Self::Split([_, second], vector) => {
                let DVec2 { x, y } = frame.to_engine(*vector);
                format!("{},\"{second}\":{}", number(x), number(y))
            }
            Self::World(_, vector) => array(frame.to_engine(*vector)),
            Self::Local(_, vector) => array(vector * frame.scale),
            Self::Object(_, fields) => fields.json(frame),
            Self::Parts(parts) => {
                let parts: Vec<_> =
                    parts.iter().map(|part| part.json(Frame { turn: 0.0, ..frame })).collect();
                format!("[{}]", parts.join(","))
            }
            Self::Over(pulleys) => {
                let text = |pulley: &Result<usize, DVec2>| {
                    pulley.map_or_else(|point| array(frame.to_engine(point)), |at| at.to_string())
                };
                format!("[{}]", pulleys.iter().map(text).collect::<Vec<_>>().join(","))
            }
            Self::Points(points) => {
                let points: Vec<_> =
                    points.iter().map(|point| array(point * frame.scale)).collect();
                format!("[{}]", points.join(","))
            }
        };
        format!("\"{}\":{value}", self.key())
    }
}
