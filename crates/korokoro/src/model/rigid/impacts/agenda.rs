//! The meetings that are foreseen in the rest of the step, soonest first.

use super::super::path::Path;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The most meetings that are compared to find those that share a body.
const MOST_AT_ONCE: usize = 128;

/// The most meetings that are held together.
const MOST_TOGETHER: usize = 32;

#[derive(Debug, Clone, Copy)]
pub(super) struct Meeting {
    pub colliders: [u32; 2],
    pub bodies: [u32; 2],
    /// The bodies' counts of deflections when it was foreseen.
    pub deflections: [u32; 2],
}

#[derive(Debug, Default)]
pub(super) struct Agenda {
    meetings: Vec<Meeting>,
    /// The bits of a time, which sort as the time does, and then a meeting's index.
    queue: BinaryHeap<Reverse<u64>>,
    /// Meetings at the time `now` that are off the queue but not yet held, last first.
    due: Vec<Meeting>,
    now: f32,
}

impl Meeting {
    fn stands(&self, paths: &[Path]) -> bool {
        self.bodies.map(|body| paths[body as usize].deflections) == self.deflections
    }
}

impl Agenda {
    pub fn clear(&mut self) {
        self.meetings.clear();
    }

    pub fn add(&mut self, time: f32, meeting: Meeting) {
        self.queue
            .push(Reverse(u64::from(time.abs().to_bits()) << 32 | self.meetings.len() as u64));
        self.meetings.push(meeting);
    }

    /// Fills `group` with the next meeting, and with all that share its moving bodies within an
    /// `instant` of it. Returns their time.
    pub fn next(
        &mut self,
        group: &mut Vec<Meeting>,
        paths: &[Path],
        moves: impl Fn(u32) -> bool,
        instant: f32,
    ) -> Option<f32> {
        group.clear();
        while group.is_empty() {
            match self.due.pop() {
                Some(meeting) => group.extend(meeting.stands(paths).then_some(meeting)),
                None => self.take_due(paths, instant)?,
            }
        }
        let mut searched = 0;
        while searched < group.len() && !self.due.is_empty() {
            let bodies = group[searched].bodies;
            searched += 1;
            self.due.retain(|meeting| {
                let shares = group.len() < MOST_TOGETHER
                    && meeting.bodies.iter().any(|body| bodies.contains(body) && moves(*body));
                let is_new = || group.iter().all(|held| held.colliders != meeting.colliders);
                if shares && meeting.stands(paths) && is_new() {
                    group.push(*meeting);
                }
                !shares
            });
        }
        Some(self.now)
    }

    fn take_due(&mut self, paths: &[Path], instant: f32) -> Option<()> {
        while let Some(&Reverse(entry)) = self.queue.peek() {
            let time = f32::from_bits((entry >> 32) as u32);
            if self.due.is_empty() {
                self.now = time;
            } else if time > self.now + instant || self.due.len() == MOST_AT_ONCE {
                break;
            }
            self.queue.pop();
            let meeting = self.meetings[entry as u32 as usize];
            self.due.extend(meeting.stands(paths).then_some(meeting));
        }
        self.due.reverse();
        (!self.due.is_empty()).then_some(())
    }
}
