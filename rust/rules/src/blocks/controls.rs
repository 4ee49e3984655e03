//! The buttons, which of them are down, and auto-repeat.

use std::ops::RangeInclusive;

use super::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Counterclockwise,
    Hold,
}

impl Button {
    pub const ALL: [Self; 7] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::Counterclockwise,
        Self::Hold,
    ];

    /// Whether it goes on acting for as long as it is down.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::SoftDrop)
    }

    /// Columns to the right.
    pub(super) fn direction(self) -> Option<i8> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}

/// All that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Button),
    Release(Button),
    Adjust(Handling),
}

/// How held buttons act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// Ticks from a press to its first repeat.
    pub(super) delay: u32,
    /// Ticks between repeats. With 0, a piece goes as far as it can.
    pub(super) rate: u32,
    /// How many times faster a soft drop is than the fall.
    pub(super) soft_drop: u32,
}

impl Default for Handling {
    fn default() -> Self {
        Self { delay: 10, rate: 2, soft_drop: 20 }
    }
}

impl Handling {
    const DELAYS: RangeInclusive<u32> = 1..=TICKS_PER_SECOND;
    const RATES: RangeInclusive<u32> = 0..=TICKS_PER_SECOND;
    /// The fastest crosses the well in a tick, at the first level too.
    const SOFT_DROPS: RangeInclusive<u32> = 1..=1200;

    /// The delay, the rate and the soft drop, as [`Self::from_milliseconds`] takes them.
    pub fn in_milliseconds(self) -> [u32; 3] {
        let time = |ticks: u32| (ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
        [time(self.delay), time(self.rate), self.soft_drop]
    }

    /// The nearest handling that there is.
    pub fn from_milliseconds(delay: u32, rate: u32, soft_drop: u32) -> Self {
        let ticks = |time: u32| time.saturating_mul(TICKS_PER_SECOND).saturating_add(500) / 1000;
        Self::from_ticks(ticks(delay), ticks(rate), soft_drop)
    }

    pub(super) fn from_ticks(delay: u32, rate: u32, soft_drop: u32) -> Self {
        let within =
            |value: u32, range: RangeInclusive<u32>| value.clamp(*range.start(), *range.end());
        Self {
            delay: within(delay, Self::DELAYS),
            rate: within(rate, Self::RATES),
            soft_drop: within(soft_drop, Self::SOFT_DROPS),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Controls {
    pub(super) handling: Handling,
    down: [bool; Button::ALL.len()],
    /// The direction that repeats, and the ticks until it next does.
    repeat: Option<(i8, u32)>,
}

impl Controls {
    pub(super) fn is_down(&self, button: Button) -> bool {
        self.down[button as usize]
    }

    /// Returns false if it was down already.
    pub(super) fn press(&mut self, button: Button) -> bool {
        let is_new = !std::mem::replace(&mut self.down[button as usize], true);
        if let Some(direction) = button.direction().filter(|_| is_new) {
            self.repeat = Some((direction, self.handling.delay));
        }
        is_new
    }

    pub(super) fn release(&mut self, button: Button) {
        self.down[button as usize] = false;
        if self.repeat.is_some_and(|(direction, _)| button.direction() == Some(direction)) {
            // The earlier direction waits out the delay again, so that a tap against it stays put.
            let other = [Button::Left, Button::Right].into_iter().find(|&side| self.is_down(side));
            self.repeat = other.and_then(Button::direction).map(|way| (way, self.handling.delay));
        }
    }

    /// Lets a tick pass, and returns how many columns to the right the piece is to move in it.
    pub(super) fn tick(&mut self) -> i8 {
        let Some((direction, wait)) = &mut self.repeat else { return 0 };
        *wait = wait.saturating_sub(1);
        if *wait > 0 {
            return 0;
        }
        *wait = self.handling.rate;
        *direction * if self.handling.rate == 0 { super::Well::COLUMNS } else { 1 }
    }
}
