//! How surely a call is what a rule names.

/// The lesser of two is how well both fit, and the greater how well either does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// Nothing points to it, but part of the call is worked out only as it runs. That is enough to withhold an allow.
    Unknown,
    /// It may be, and so is asked.
    Maybe,
    Yes,
}

impl Fit {
    pub fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::No }
    }

    pub fn best(fits: impl IntoIterator<Item = Self>) -> Self {
        fits.into_iter().max().unwrap_or(Self::No)
    }

    pub fn worst(fits: impl IntoIterator<Item = Self>) -> Self {
        fits.into_iter().min().unwrap_or(Self::Yes)
    }
}
