//! Whether two names are one person's.

/// Some names, each with its case, spacing, hidden characters and Unicode form taken out.
#[derive(Default)]
pub struct Names(pub Vec<(String, String)>);

impl Names {
    fn folded(&self, name: &str) -> &str {
        self.0.iter().find(|(written, _)| written == name).map_or("", |(_, folded)| folded)
    }

    /// Whether it has nothing that a reader could see.
    pub fn is_blank(&self, name: &str) -> bool {
        self.folded(name).is_empty()
    }

    pub fn are_one(&self, left: &str, right: &str) -> bool {
        !self.is_blank(left) && self.folded(left) == self.folded(right)
    }
}
