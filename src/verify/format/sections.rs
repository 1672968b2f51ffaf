//! A report that a shim puts together from several parts, such as a program's output and the files that it wrote.

/// Starts each part, and is followed by the part's name on a line.
const SEPARATOR: u8 = 0x1e;

pub struct Sections<'a>(Vec<(&'a str, &'a [u8])>);

impl<'a> Sections<'a> {
    pub fn of(report: &'a [u8]) -> Self {
        let parts = report.split(|byte| *byte == SEPARATOR).filter_map(|part| {
            let (name, content) = part.split_at_checked(memchr::memchr(b'\n', part)?)?;
            Some((std::str::from_utf8(name).ok()?, content.get(1..)?))
        });
        Self(parts.collect())
    }

    /// Each part whose name starts with this word, with the rest of its name.
    pub fn all(&self, word: &'a str) -> impl Iterator<Item = (&'a str, &'a [u8])> {
        self.0
            .iter()
            .filter_map(move |(name, content)| Some((name.strip_prefix(word)?.trim_start(), *content)))
    }

    pub fn text(&self, word: &'a str) -> String {
        self.all(word).map(|(_, content)| String::from_utf8_lossy(content)).collect()
    }

    /// A shim's last part is called `end`.
    pub fn require_an_end(&self) -> Result<(), String> {
        self.all("end").next().map(drop).ok_or_else(|| super::report::CUT_OFF.into())
    }
}
