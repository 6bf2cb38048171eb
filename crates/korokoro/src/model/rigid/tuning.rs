//! The model's tolerances and bounds, each with its reason.
//!
//! None is a length, so a scene behaves the same in pixels and in metres. A *size* is the radius of
//! the largest circle inside a body, and a pair's size is the smaller of the two. None depends on
//! how much else the world holds.

// Time.

/// Seconds. A longer step is taken as several, since paths within a step are only parabolas.
pub const LONGEST_STEP: f32 = 0.02;

/// The fewest substeps in one slice. With four, a pile sinks 3.4 times as far.
pub const SUBSTEPS: u32 = 8;

/// Times closer together than this share of a step are one instant.
pub const INSTANT: f32 = 1e-4;

/// Radians. A corner that turns less than this is taken to move on a parabola.
pub const SMALL_TURN: f32 = 0.1;

/// Radians. A contact that turns more than this in a step is tracked: in a heap, and elsewhere.
pub const TRACKED_TURN: [f32; 2] = [0.2, 1e-4];

// Distances, as shares of a size.

/// Bodies this close get a contact before they touch, so that the solver can stop them in time.
pub const SPECULATIVE_DISTANCE: f32 = 0.06;

/// Bodies this close touch. It covers rounding.
pub const TOUCHING: f32 = 1e-3;

/// How far a resting body may have sunk, beyond the share that its weight explains.
pub const LINEAR_SLOP: f32 = 0.005;

/// A manifold is reused until its bodies have moved this far. Its error is the square of that.
pub const REUSE_DISTANCE: f32 = 0.015;

/// An overlap beyond this is deep. No load may press a body this far into a wall.
pub const DEEP_OVERLAP: f32 = 0.2;

/// A body that would sink this far into a wall by the end of the step is stopped by an impact.
pub const WALL_SINK: f32 = 0.05;

/// New overlap of this much, which no load explains, is removed by moving the bodies. Less is left
/// to the contact's spring, or a heap would pass it from body to body for ever. Outside a heap it
/// is divided by the effort, since a stiffer spring would throw a wedged body out.
pub const PUSHED_IN: f32 = 0.02;

/// How far overlapping bodies are moved apart in a step.
pub const DEPENETRATION_RATE: f32 = 0.1;

/// The share of that move which a jointed heap hands to its contacts' springs, if the move fails. It
/// is small enough that they throw nothing.
pub const TANGLE_RELEASE: f32 = 0.02;

/// A body that moves less than this in a step moves by rounding alone.
pub const NEGLIGIBLE_MOVE: f32 = 2e-4;

/// The share of a speed by which the solver's substeps may miss free flight, through rounding.
pub const SPEED_ROUNDING: f32 = 1e-4;

// One-way surfaces.

/// A body that nothing holds is on its way through such a surface if it is this many sizes deep. One
/// that lands on it sinks by less.
pub const ONE_WAY_DEPTH: f32 = 0.06;

/// The least cosine between a surface's direction and a normal that it is solid along. So its sides,
/// which are at right angles, let bodies pass.
pub const ONE_WAY_COSINE: f32 = 0.05;

// Bounces.

/// From this restitution up, bodies in flight meet by an impact however they approach.
pub const BOUNCY: f32 = 0.5;

/// A collision with no bounce still gets its exact time if it would be worth a bounce at this
/// restitution.
pub const LEAST_RESTITUTION: f32 = 0.1;

/// The share of a body's own acceleration that counts against a bounce at right angles to it.
pub const SIDEWAYS: f32 = 0.02;

/// The cosine of the greatest angle, 8°, at which two walls are taken to press a body the same way.
pub const SAME_WAY: f32 = 0.99;

/// An island with more touching pairs than this is a heap. It absorbs bounces, and its collisions
/// hide small errors, so it is solved for speed.
pub const HEAP: f32 = 32.0;

// Stiffness.

/// `ω·h` of a contact's spring. The spring acts in only one of a substep's two passes. From
/// `(ω·h)² = 2` up, that adds more energy to the slow oscillations of a tall pile than the softness
/// removes. The passes' own damping allows only a little more.
pub const CONTACT_STIFFNESS: f32 = 1.5;

/// `ζ` of that spring. It is high, so that pushing out an overlap never throws a body. Any higher,
/// and the contact is too rigid to damp those oscillations.
pub const CONTACT_DAMPING_RATIO: f32 = 10.0;

/// The share of a stiff joint's error that is corrected in a substep. More makes it springy.
pub const BAUMGARTE: f32 = 0.1;

/// The largest position correction of a joint in one usual substep, as a share of a size.
pub const MAX_CORRECTION: f32 = 0.25;

/// A stiff joint's softness, as a share of its inverse effective mass. It keeps the tension finite
/// in a chain that is pulled straight, and lets joints that contradict each other find a
/// compromise.
pub const COMPLIANCE: f32 = 2e-4;

/// Joints are solved directly when taking them in turn is out by this share of a size in a substep.
pub const JOINT_RESIDUAL: f32 = 1e-5;

// Effort. An island's step is cut more finely until it meets these.

/// The share of a size by which a load may press in any one contact, or stretch a soft joint.
pub const WORST_SINK: f32 = 0.004;

/// The same in a heap. For the mean over an island, it holds however large the island is.
pub const HEAP_SINK: f32 = 0.1;

/// The same for the mean under a load that lasts. Effort grows toward it by half in a second, so the
/// brief load of a landing costs little.
pub const LASTING_SINK: f32 = 0.026;

/// Sizes by which a heap may move in a slice. If it landed faster, its bodies would overlap deeply
/// before the shock had passed up through it.
pub const HEAP_TRAVEL: f32 = 4.0;

/// Sizes by which a body may slide in a slice, when it is about to leave a face or a corner.
pub const SLIDE_OFF: f32 = 0.1;

/// The most that `g·dt²` of a slice may be, in sizes, when a contact is new. On a slope the body
/// slips by about a fortieth of that before friction has taken hold.
pub const FIRST_SLIP: f32 = 0.03;

/// The shock load that a net is made stiff for, in multiples of its weight.
pub const NET_SHOCK_LOAD: f32 = 20.0;

/// Effort falls only when it is this many times the need.
pub const EFFORT_MARGIN: f32 = 1.25;

/// Radians by which a joint may swing in a slice. Its error in energy is the square of that.
pub const JOINT_TURN: f32 = 0.05;

/// The same for a body that goes round a track, and in the slice in which it comes onto one.
pub const TRACK_TURN: f32 = 0.02;
pub const ENTRY_TURN: f32 = 0.005;

/// Radians of a spring's cycle in a substep. Its period is out by a twelfth of the square.
pub const SPRING_PHASE: f32 = 0.1;

/// Radians by which a varying force may turn a motion in a substep. An orbit's energy is out by
/// about half the square.
pub const LAW_PHASE: f32 = 0.01;

/// The error allowed in a step of flight under formulas, as a share of the speed: less than an f32's
/// rounding. A swing may then turn by 0.1 rad in one piece.
pub const FLIGHT_ERROR: f32 = f32::EPSILON / 4.0;

/// A flight that needs more pieces of a step is left to the solver, which stays stable when it is coarse.
pub const MAX_FLIGHT_PIECES: u32 = 64;

/// Radians of their orbit in a step, beyond which two bodies' pull is followed in substeps.
pub const ENCOUNTER_PHASE: f32 = 0.01;

// Friction.

/// Surfaces are sliding if they pass at this share of the speed that a step of free fall gives. A
/// contact that has only just taken its load slips at less.
pub const SLIDING: f32 = 0.25;

/// Radians of its cycle in a step. A face that would rock on a track any faster gets `ROCKING_ARM`
/// sizes of rolling friction, or a box on a gentle hill would vibrate for ever.
pub const FASTEST_ROCKING: f32 = 0.5;
pub const ROCKING_ARM: f32 = 0.005;

// Sleep.

/// A sleeper wakes if other bodies' pull on it changes by this share of its own acceleration. A body
/// that gained speed more slowly would still count as at rest.
pub const WAKING_PULL: f32 = 5e-4;

/// Seconds for which a whole island must be at rest.
pub const TIME_TO_SLEEP: f32 = 0.5;

/// Seconds for which a body that trembles must stay within the slop of one place.
pub const TIME_IN_PLACE: f32 = 3.0;

/// Sizes a second. A slower body is at rest, if its speed is steady too.
pub const REST_SPEED: f32 = 0.02;

// Bounds on work. Each is a last resort, charged to the body or island that reaches it.

/// The most slices of one step, and the most that an island of any size may take for its mean load.
pub const MAX_SLICES: f32 = 32.0;

/// The most effort that is kept up after passing on to another face or curve. Hundreds of substeps
/// would each change a fast body's velocity by too little for an f32 to hold, and the losses add up.
pub const MAX_LASTING_PASSAGE: f32 = 8.0;
pub const MAX_HEAP_EFFORT: f32 = 8.0;

/// The most slices times constraints that an island may spend on holding its joints together, on
/// its worst contact or varying force, and on the last digits of its energy.
pub const STABILITY_WORK: f32 = 4096.0;
pub const CONTACT_WORK: f32 = 512.0;
pub const ACCURACY_WORK: f32 = 32.0;

/// The most passes over an island's constraints in a substep, and the most passes times constraints.
pub const MAX_PASSES: f32 = 6.0;
pub const PASS_WORK: f32 = 96.0;

/// The most neighbours of its own size that a collider finds. Only bodies that lie inside each
/// other have more.
pub const MAX_NEIGHBOURS: usize = 64;

/// The most bodies whose pull on one body is followed in substeps. They are the strongest.
pub const MAX_ENCOUNTERS: usize = 4;

/// The most joints that take part in one impact.
pub const MAX_STRUCK_JOINTS: usize = 64;

/// The most deep overlaps that a body is moved out of at once.
pub const MAX_DEEP_OVERLAPS: u8 = 8;

/// The impacts in a step that each body may have, and the further ones that bodies which have
/// struck each other share, as a light block does between a heavy one and a wall.
pub const IMPACTS_PER_BODY: u32 = 16;
pub const SHARED_IMPACTS: u32 = 8192;
