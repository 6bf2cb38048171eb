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
    /// The seconds by which its time is uncertain. It may be held that much early, with another.
    pub blur: f32,
}

#[derive(Debug, Default)]
pub(super) struct Agenda {
    /// Each with its time, and the index of the meeting before it on its page.
    meetings: Vec<(Meeting, f32, u32)>,
    /// The step is divided into pages, each a list of its meetings in no order. Most become void
    /// before their page is turned to, and so are never sorted.
    pages: Vec<u32>,
    pages_a_second: f32,
    pages_turned: usize,
    /// The meetings of the pages that have been turned to: the bits of a time, which sort as the
    /// time does, and then a meeting's index.
    queue: BinaryHeap<Reverse<u64>>,
    /// Meetings at the time `now` that are off the queue but not yet held, last first.
    due: Vec<Meeting>,
    now: f32,
}

impl Meeting {
    fn stands(&self, paths: &[Path]) -> bool {
        let count = |side: usize| paths[self.bodies[side] as usize].deflections;
        (count(0) == self.deflections[0]) & (count(1) == self.deflections[1])
    }
}

impl Agenda {
    pub fn clear(&mut self, expected: usize, dt: f32) {
        self.meetings.clear();
        self.pages.clear();
        self.pages.resize((expected / 4).clamp(1, 4096), u32::MAX);
        (self.pages_a_second, self.pages_turned) = (self.pages.len() as f32 / dt, 0);
    }

    #[inline]
    pub fn add(&mut self, time: f32, meeting: Meeting) {
        let page = ((time * self.pages_a_second) as usize).min(self.pages.len() - 1);
        let index = self.meetings.len() as u32;
        self.meetings.push((meeting, time, std::mem::replace(&mut self.pages[page], index)));
        if page < self.pages_turned {
            self.enqueue(time, index);
        }
    }

    fn enqueue(&mut self, time: f32, index: u32) {
        self.queue.push(Reverse(u64::from(time.abs().to_bits()) << 32 | u64::from(index)));
    }

    /// The soonest entry of the queue, after turning as many pages as it takes to have one.
    fn peek(&mut self, paths: &[Path]) -> Option<u64> {
        while self.queue.is_empty() {
            let mut index = *self.pages.get(self.pages_turned)?;
            self.pages_turned += 1;
            while let Some(&(meeting, time, before)) = self.meetings.get(index as usize) {
                if meeting.stands(paths) {
                    self.enqueue(time, index);
                }
                index = before;
            }
        }
        self.queue.peek().map(|entry| entry.0)
    }

    /// Fills `group` with the next meeting, and with all that share its moving bodies at
    /// the same instant. Returns their time.
    pub fn next(
        &mut self,
        group: &mut Vec<Meeting>,
        paths: &[Path],
        moves: impl Fn(u32) -> bool,
    ) -> Option<f32> {
        group.clear();
        while group.is_empty() {
            match self.due.pop() {
                Some(meeting) if meeting.stands(paths) => group.push(meeting),
                Some(_) => {}
                None => self.take_due(paths)?,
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

    fn take_due(&mut self, paths: &[Path]) -> Option<()> {
        while let Some(entry) = self.peek(paths) {
            let time = f32::from_bits((entry >> 32) as u32);
            let meeting = self.meetings[entry as u32 as usize].0;
            if self.due.is_empty() {
                self.now = time;
            } else if time > self.now + meeting.blur || self.due.len() == MOST_AT_ONCE {
                break;
            }
            self.queue.pop();

            if meeting.stands(paths) {
                self.due.push(meeting);
            }
        }
        self.due.reverse();
        (!self.due.is_empty()).then_some(())
    }
}
