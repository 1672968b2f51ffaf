//! Has the host parse texts, a few at a time.

use crate::Error;
use crate::verify::host::Host;
use crate::verify::language;
use crate::verify::language::source::{SourceFile, made_plainer};
use std::rc::Rc;

/// A tree is many times the size of its text, so only this many are held at once.
const PARSED_AT_ONCE: usize = 32;

/// A file for each path and text, unless it has no text or no language, or doesn't parse.
pub async fn parse_all(
    host: &Host,
    texts: Vec<(&str, Option<Rc<str>>)>,
) -> Result<Vec<Option<SourceFile>>, Error> {
    let mut sources = Vec::new();
    for batch in texts.chunks(PARSED_AT_ONCE) {
        let known: Vec<_> =
            batch.iter().map(|(path, text)| Some((*path, language::of(path)?, text.as_ref()?))).collect();
        let asked: Vec<_> =
            known.iter().flatten().map(|(_, (_, grammar), text)| (*grammar, &***text)).collect();
        let mut trees = if asked.is_empty() { Vec::new() } else { host.parse(&asked).await? }.into_iter();
        for file in known {
            let Some((path, (language, grammar), text)) = file else {
                sources.push(None);
                continue;
            };
            let mut tree = trees.next().unwrap_or_default();
            if let Some(plainer) = made_plainer(language, text, &tree) {
                tree = host.parse(&[(grammar, &plainer)]).await?.pop().unwrap_or_default();
            }
            sources.push(SourceFile::new(language, path, text.clone(), &tree));
        }
    }
    Ok(sources)
}
