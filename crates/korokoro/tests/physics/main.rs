//! The `rigid` model against closed-form answers, through the public API alone.
//!
//! Experiments are written in pixels, with y down and a step of 1/60 s. Most run in several
//! [frames](support::Frame), because a law holds in any unit and at any angle, with sleep on or
//! off. A failure prints what was measured, and the scene as JSON.

mod assemblies;
mod attraction;
mod blows;
mod body_options;
mod classroom;
mod compounds;
mod concave;
mod dragging;
mod editing;
mod events;
mod flight;
mod fluids;
mod force_properties;
mod friction;
mod games;
mod gases;
mod hard_scenes;
mod impacts;
mod joints;
mod lasting_forces;
mod live_drives;
mod live_forces;
mod live_properties;
mod locality;
mod machines;
mod materials;
mod mechanics;
mod moving_walls;
mod oscillators;
mod pressure;
mod properties;
mod pulleys;
mod readings;
mod readouts;
mod resting;
mod rounded;
mod seams;
mod settling;
mod sleep;
mod standstill;
mod support;
mod surfaces;
mod track_joins;
mod tracks;
mod tunnelling;
