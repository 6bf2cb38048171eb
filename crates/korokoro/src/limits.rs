//! The most that a world accepts.

/// Bodies in a world, and as many joints.
pub(crate) const MAX_ITEMS: usize = 200_000;
/// Corners of a polygon.
pub(crate) const MAX_POINTS: usize = 256;
/// Points of a path.
pub(crate) const MAX_PATH_POINTS: usize = 100_000;
/// Parts of a compound.
pub(crate) const MAX_PARTS: usize = 256;
/// Names in one list, such as the layers that a body collides with.
pub(crate) const MAX_TEXTS: usize = 1024;
/// Pulleys of one rope.
pub(crate) const MAX_PULLEYS: usize = 64;
/// Pairs of bodies with a material of their own.
pub(crate) const MAX_PAIRS: usize = 10_000;
/// Bodies that attract each other, and as many that are charged. Every pair of them is summed.
pub(crate) const MAX_SOURCES: usize = 5000;
/// Bytes of scene text.
pub(crate) const MAX_TEXT: usize = 128 << 20;
/// Lists and objects inside each other, in a body's `data`.
pub(crate) const MAX_DEPTH: usize = 128;
/// The size of a coordinate or a length.
pub(crate) const MAX_COORDINATE: f32 = 1e9;
/// The size of a velocity, a spin or gravity, along each axis. Its square is still finite in f32.
pub(crate) const MAX_RATE: f64 = 1e12;
/// Characters of a formula, and brackets inside each other in it.
pub(crate) const MAX_FORMULA: usize = 1000;
pub(crate) const MAX_FORMULA_DEPTH: usize = 64;
/// Parameters of a scene.
pub(crate) const MAX_PARAMETERS: usize = 1000;
/// A scene's values, its graphs, and the series of one graph.
pub(crate) const MAX_READOUTS: usize = 64;
