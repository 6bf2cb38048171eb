//! Tests that watch the heap. They are a program of their own, because they replace the allocator.

mod allocator;
mod soak;
mod steady;
