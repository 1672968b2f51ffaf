//! The commands and the paths in a call's arguments.

use super::operands::{is_prose, parts_of_word, prints_text};
use super::paths::Place;
use super::shell::{Command, Reader, Script, Word};
use super::wildcards::{UNKNOWN, choices_of, marked};
use serde_json::{Map, Value};
use std::collections::BTreeSet;

/// No system opens a longer path.
const MAX_PATH_BYTES: usize = 4096;
const MOST_PATHS: usize = 20_000;
const PATCH_START: &str = "*** Begin Patch";
const PATCH_HEADERS: [&str; 4] = ["*** Add File:", "*** Update File:", "*** Delete File:", "*** Move to:"];

// An argument's name is compared in lower case, without `_` or `-`.
const COMMAND_NAMES: &str = "{command,commands,cmd,commandline,shellcommand}";
const FOLDER_NAMES: &str = "{cwd,workdir,workingdir,workingdirectory,dirpath,directory}";
const PATH_NAMES: &str =
    "{*path,*file,*filename,*dir,*directory,*directorie,*folder,source,destination,src,dst,dest,cwd}{,s}";
const GLOB_NAMES: &str = "{glob,globs,include,includes}";
const TEXT_NAMES: &str = "{content,contents,*text,*string,oldstr,newstr,newsource,message,description,justification,reason,\
    instruction,query,prompt,pattern,regex,body,title,subject,comment,summary,exclude*,ignore}";
/// An editing tool calls its action `command` too.
const EDITOR_ACTIONS: [&str; 5] = ["view", "create", "str_replace", "insert", "undo_edit"];

/// A whole path that a call may name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    pub whole: String,
    /// Whether an allow must cover it. A deny or an ask also sees the texts that only might be paths.
    pub is_likely: bool,
}

/// What a call holds.
pub struct Call<'a> {
    pub(super) args: &'a Value,
    pub(super) place: &'a Place,
    pub(super) has_line: bool,
    pub(super) script: Script,
    /// Those outside its shell lines.
    pub(super) paths: BTreeSet<Path>,
    /// Whether a command's arguments may come from what another prints.
    passes_text: bool,
}

fn is_named(names: &str, key: &str) -> bool {
    fast_glob::glob_match(names, key.to_lowercase().replace(['_', '-'], ""))
}

fn looks_like_path(text: &str) -> bool {
    text.starts_with(['/', '~', '.'])
        || (text.contains(['/', '\\']) && !text.contains(' ') && !text.contains("://"))
}

fn file_of_url(text: &str) -> Option<String> {
    let rest = text.split_at_checked(5).filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file:"))?.1;
    let path = rest.strip_prefix("//").map_or(Some(rest), |it| it.get(it.find('/')?..))?;
    Some(percent_encoding::percent_decode_str(path.split(['?', '#']).next()?).decode_utf8_lossy().into())
}

/// What else a lenient tool may make of a path.
fn other_readings(text: &str) -> impl Iterator<Item = String> {
    let trimmed = text.trim().trim_matches(['"', '\'']).trim_start_matches('@');
    let readings = [
        trimmed.trim_end_matches([' ', '.']).trim_end_matches("::$DATA").into(),
        trimmed.replace('\\', "/"),
        trimmed.split('\0').next().unwrap_or_default().into(),
        percent_encoding::percent_decode_str(trimmed).decode_utf8_lossy().into(),
    ];
    readings.into_iter().filter(move |it: &String| it != text && !it.is_empty())
}

impl<'a> Call<'a> {
    pub fn read(args: &'a Value, place: &'a Place) -> Self {
        let (script, paths) = (Script::default(), BTreeSet::new());
        let mut call = Self { args, place, has_line: false, script, paths, passes_text: false };
        let mut reader = Reader::new(place, vec![call.folder_in(args)]);
        call.visit("", args, &mut reader);
        call.script = reader.script;
        for document in std::mem::take(&mut call.script.documents) {
            call.add_patch(&document);
        }
        let mut users = call.script.commands.iter().filter(|it| !prints_text(it));
        call.passes_text = users
            .any(|it| it.words.iter().map(|it| &it.text).chain(&it.mentions).any(|it| it.contains(UNKNOWN)));
        if call.paths.len() > MOST_PATHS {
            call.script.doubt = Some("it names over 20,000 paths");
        }
        call
    }

    /// Where the call says that its command runs.
    fn folder_in(&self, args: &Value) -> String {
        let mut members = args.as_object().into_iter().flatten();
        let given = members.find_map(|(key, value)| value.as_str().filter(|_| is_named(FOLDER_NAMES, key)));
        given.map_or_else(|| self.place.cwd(), |folder| self.place.whole(&self.place.cwd(), folder))
    }

    fn visit(&mut self, key: &str, value: &Value, reader: &mut Reader) {
        match value {
            Value::String(text) => self.add_text(key, text),
            Value::Array(items) => items.iter().for_each(|item| self.visit(key, item, reader)),
            Value::Object(members) => {
                for (name, member) in members {
                    // As in `files: { "a.txt": "…" }`.
                    if is_named(PATH_NAMES, key) && name.contains(['.', '/']) {
                        self.add_text(key, name);
                    }
                    if !(is_named(COMMAND_NAMES, name) && self.add_command(name, member, members, reader)) {
                        self.visit(name, member, reader);
                    }
                }
            }
            _ => {}
        }
    }

    /// False if the value is no command.
    fn add_command(
        &mut self,
        key: &str,
        value: &Value,
        beside: &Map<String, Value>,
        reader: &mut Reader,
    ) -> bool {
        let texts_in = |value: &Value| -> Option<Vec<String>> {
            let text = |item: &Value| item.as_str().map_or_else(|| item.to_string(), String::from);
            Some(value.as_array().filter(|it| !it.iter().any(Value::is_object))?.iter().map(text).collect())
        };
        let more = beside.get("args").or(beside.get("arguments")).and_then(texts_in).unwrap_or_default();
        match (value.as_str(), texts_in(value)) {
            (Some(line), _) if line.trim_start().starts_with(PATCH_START) => return false,
            (Some(action), _) if EDITOR_ACTIONS.contains(&action) && beside.contains_key("path") => {
                return false;
            }
            // The tool may hand these to a shell too, so they aren't quoted.
            (Some(line), _) => reader.line([line, &more.join(" ")].join(" ").trim_end_matches(' ')),
            (None, Some(lines)) if key.ends_with('s') || lines.first().is_some_and(|it| it.contains(' ')) => {
                reader.line(&lines.join("\n"));
            }
            (None, Some(words)) => reader.argv(words.iter().chain(&more).map(|it| Word::plain(it)).collect()),
            (None, None) => return false,
        }
        if let Some(program) = value.as_str().filter(|it| !more.is_empty() && !it.contains(' ')) {
            reader.argv(
                [program].into_iter().chain(more.iter().map(String::as_str)).map(Word::plain).collect(),
            );
        }
        self.has_line = true;
        true
    }

    fn add_patch(&mut self, text: &str) {
        let lines = text.lines().filter(|_| text.contains(PATCH_START));
        for line in lines.map(str::trim) {
            if let Some(path) = PATCH_HEADERS.iter().find_map(|header| line.strip_prefix(header)) {
                self.add_path(path.trim(), true);
            }
        }
    }

    fn add_text(&mut self, key: &str, text: &str) {
        if is_named(PATH_NAMES, key) {
            self.add_path(text, true);
        } else if is_named(GLOB_NAMES, key) && text.len() <= MAX_PATH_BYTES {
            choices_of(text).iter().for_each(|glob| self.add_path(&marked(glob), looks_like_path(glob)));
        } else if is_named(TEXT_NAMES, key) {
            // It is written, searched for or shown, and isn't opened.
        } else if text.contains('\n') {
            self.add_patch(text);
        } else if text.len() <= MAX_PATH_BYTES && !text.is_empty() {
            self.add_path(text, looks_like_path(text) || file_of_url(text).is_some());
        }
    }

    fn add_path(&mut self, text: &str, is_likely: bool) {
        if self.paths.len() > MOST_PATHS || text.len() > 16 * MAX_PATH_BYTES {
            return self.paths.extend([Path { whole: format!("/{UNKNOWN}"), is_likely }]);
        }
        let text = file_of_url(text).unwrap_or_else(|| text.into());
        let cwd = self.place.cwd();
        // A server may start a relative path from a folder of its own.
        for folder in [&cwd, &self.place.root(), &self.folder_in(self.args)] {
            let whole = self.place.whole(folder, &text);
            self.paths.insert(Path { whole, is_likely: is_likely && *folder == cwd });
            for reading in other_readings(&text) {
                let whole = self.place.whole(folder, &reading);
                self.paths
                    .insert(Path { whole, is_likely: is_likely && *folder == cwd && reading.contains("..") });
            }
        }
    }

    /// The paths that a command may name, past its first words.
    pub(super) fn paths_of(&self, command: &Command, skipped: usize) -> BTreeSet<Path> {
        let words = command.words.iter().enumerate().filter(|(at, word)| match at {
            0 => skipped == 0 && word.text.contains('/'),
            _ => {
                *at >= skipped
                    && (self.passes_text || !(prints_text(command) || is_prose(&command.words, *at)))
            }
        });
        let mut paths = BTreeSet::new();
        for text in words.map(|(_, word)| &word.text).chain(&command.mentions).filter(|it| !it.is_empty()) {
            let file = file_of_url(text);
            let own = (file.as_deref().unwrap_or(text), !text.starts_with('-') && text != "/dev/null");
            let parts = parts_of_word(text).into_iter().map(|part| (part, looks_like_path(part)));
            for (path, is_likely) in parts.chain([own]) {
                let wholes = command.folders.iter().map(|folder| self.place.whole(folder, path));
                paths.extend(wholes.map(|whole| Path { whole, is_likely }));
            }
        }
        paths
    }

    /// Each path whose links the host must follow before the call is judged.
    pub fn paths_to_resolve(&self) -> BTreeSet<String> {
        let in_commands = self.script.commands.iter().flat_map(|it| self.paths_of(it, 0));
        let all = self.paths.iter().cloned().chain(in_commands).map(|it| it.whole);
        all.chain(self.script.written.iter().cloned()).flat_map(|it| Place::forms_of(&it)).collect()
    }
}
