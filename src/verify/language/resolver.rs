//! Follows a reference through scopes, aliases, imports and classes, to a function of the repository or to a library.

use super::interface::{Origin, Source};
use super::outline::{DEFAULT, EXPORTS, GLOB, Placed};
use super::reference::{CALL, Reference, Root};
use super::source::SourceFile;
use crate::verify::path::Listing;
use std::collections::BTreeSet;

/// These bound the work for one reference, whatever circles the code has.
const MAX_DEPTH: usize = 40;
const MAX_STEPS: usize = 2000;
const MAX_VALUES: usize = 16;
/// A place that only the top level's bindings hold at.
const TOP_LEVEL: usize = usize::MAX - 1;

pub enum Opened<'a> {
    Parsed(&'a SourceFile),
    /// It has not been read yet.
    Pending,
    Unparsable,
}

/// One side's files.
pub trait Library {
    fn listing(&self) -> &Listing;
    fn open(&self, path: &str) -> Opened<'_>;
    /// Whether all of a file is for tests.
    fn is_test_code(&self, path: &str) -> bool;
}

#[derive(Clone)]
pub struct Owner<'a> {
    file: &'a SourceFile,
    name: String,
}

#[derive(Clone)]
pub enum Value<'a> {
    Module {
        from: &'a SourceFile,
        name: String,
        paths: Vec<String>,
    },
    Function {
        file: &'a SourceFile,
        start: usize,
        receiver: Option<Owner<'a>>,
    },
    /// A class and its instances are not told apart.
    Owner(Owner<'a>),
    Outside(Origin),
}

/// What is known of the call that a function is running for.
#[derive(Default)]
pub struct Frame<'a> {
    pub function: usize,
    pub arguments: Vec<Vec<Value<'a>>>,
    pub receiver: Option<Owner<'a>>,
}

pub struct Resolver<'a> {
    pub library: &'a dyn Library,
    /// The files that it needed, and that have not been read.
    pub pending: BTreeSet<String>,
    pub has_met_unparsable: bool,
    /// How often it has met a file that has not been read.
    misses: usize,
    /// The look-ups under way, by file, owner and name.
    active: Vec<(&'a str, String, String)>,
    depth: usize,
    steps: usize,
}

fn outside<'a>(source: Source, members: &[&str]) -> Value<'a> {
    Value::Outside(Origin { source, members: members.iter().map(|it| (*it).into()).collect() })
}

/// A glob import of a library may or may not hold a name, so a declaration that is found wins.
fn declared_first(mut values: Vec<Value>) -> Vec<Value> {
    if values.iter().any(|it| !matches!(it, Value::Outside(_))) {
        values.retain(|it| !matches!(it, Value::Outside(_)));
    }
    values
}

impl<'a> Resolver<'a> {
    pub fn new(library: &'a dyn Library) -> Self {
        let (pending, active) = Default::default();
        Self { library, pending, has_met_unparsable: false, misses: 0, active, depth: 0, steps: 0 }
    }

    /// All that a reference may be. While that turns on a pending file, it is nothing.
    pub fn resolve(
        &mut self,
        file: &'a SourceFile,
        at: usize,
        reference: &Reference,
        frame: &Frame<'a>,
    ) -> Vec<Value<'a>> {
        self.steps = if self.depth == 0 { 0 } else { self.steps + 1 };
        if self.depth == MAX_DEPTH || self.steps > MAX_STEPS {
            return Vec::new();
        }
        self.depth += 1;
        let misses = self.misses;
        let mut values = self.start(file, at, &reference.root, frame);
        for name in &reference.members {
            values.truncate(MAX_VALUES);
            let found: Vec<_> = values.into_iter().flat_map(|value| self.member(value, name)).collect();
            values = if found.is_empty() { vec![outside(Source::Unknown, &[name])] } else { found };
        }
        self.depth -= 1;
        if self.misses == misses { values } else { Vec::new() }
    }

    fn resolve_placed(&mut self, file: &'a SourceFile, placed: &Placed) -> Vec<Value<'a>> {
        self.resolve(file, placed.at, &placed.reference, &Frame::default())
    }

    fn open(&mut self, paths: &[String]) -> Vec<&'a SourceFile> {
        let mut files = Vec::new();
        for path in paths {
            match self.library.open(path) {
                Opened::Parsed(file) => files.push(file),
                Opened::Unparsable => self.has_met_unparsable = true,
                Opened::Pending => {
                    self.pending.insert(path.clone());
                    self.misses += 1;
                }
            }
        }
        files
    }

    fn neighbours(&mut self, file: &'a SourceFile, name: &str) -> Vec<&'a SourceFile> {
        let mut paths = file.language.neighbours(name, &file.path, self.library.listing());
        paths.retain(|path| *path != file.path);
        self.open(&paths)
    }

    /// Runs a look-up, unless it is already under way.
    fn once(
        &mut self,
        (file, owner, name): (&'a SourceFile, &str, &str),
        look_up: impl FnOnce(&mut Self) -> Vec<Value<'a>>,
    ) -> Vec<Value<'a>> {
        let key = (file.path.as_str(), owner.to_owned(), name.to_owned());
        if self.active.contains(&key) || self.active.len() == MAX_DEPTH {
            return Vec::new();
        }
        self.active.push(key);
        let values = look_up(self);
        self.active.pop();
        values
    }

    fn start(&mut self, file: &'a SourceFile, at: usize, root: &Root, frame: &Frame<'a>) -> Vec<Value<'a>> {
        let owner = |name: &String| Owner { file, name: name.clone() };
        match root {
            Root::Name(name) => self.name(file, at, name, frame),
            Root::TopLevel(name) => self.name(file, TOP_LEVEL, name, frame),
            Root::Module(name) => {
                vec![self.module(file, name).unwrap_or(outside(Source::Package(name.clone()), &[]))]
            }
            Root::Function(start) => {
                vec![Value::Function { file, start: *start, receiver: frame.receiver.clone() }]
            }
            Root::Owner(name) => vec![Value::Owner(owner(name))],
            Root::Receiver(name) => vec![Value::Owner(frame.receiver.clone().unwrap_or_else(|| owner(name)))],
            Root::Unknown => vec![outside(Source::Unknown, &[])],
        }
    }

    fn module(&self, from: &'a SourceFile, name: &str) -> Option<Value<'a>> {
        let paths = from.language.locate(name, &from.path, self.library.listing())?;
        Some(Value::Module { from, name: name.into(), paths })
    }

    fn name(&mut self, file: &'a SourceFile, at: usize, name: &str, frame: &Frame<'a>) -> Vec<Value<'a>> {
        if let Some(values) = self.bound(file, at, name, frame) {
            return values;
        }
        let mut values = self.through_globs(file, at, name, frame);
        for neighbour in self.neighbours(file, name) {
            values.extend(self.in_module(neighbour, name));
        }
        values.push(outside(Source::Global, &[name]));
        declared_first(values)
    }

    fn bound(
        &mut self,
        file: &'a SourceFile,
        at: usize,
        name: &str,
        frame: &Frame<'a>,
    ) -> Option<Vec<Value<'a>>> {
        let binding = file.outline.bindings_at(name, at).next()?;
        let parameter = binding.parameter.filter(|(function, _)| *function == frame.function);
        let mut values =
            parameter.and_then(|(_, place)| frame.arguments.get(place)).cloned().unwrap_or_default();
        values.extend(self.resolve(file, binding.declaration.start, &binding.value, frame));
        Some(values)
    }

    fn through_globs(
        &mut self,
        file: &'a SourceFile,
        at: usize,
        name: &str,
        frame: &Frame<'a>,
    ) -> Vec<Value<'a>> {
        self.once((file, GLOB, ""), |resolver| {
            let globs = file.outline.bindings_at(GLOB, at);
            globs.flat_map(|it| resolver.resolve(file, it.declaration.start, &it.value, frame)).collect()
        })
        .into_iter()
        .flat_map(|holder| self.member(holder, name))
        .collect()
    }

    fn in_module(&mut self, file: &'a SourceFile, name: &str) -> Vec<Value<'a>> {
        self.once((file, GLOB, name), |resolver| {
            let (exports, frame) = (Owner { file, name: EXPORTS.into() }, Frame::default());
            let exported = resolver.in_owner(&exports, name);
            if !exported.is_empty() {
                return exported;
            }
            let bound = resolver.bound(file, TOP_LEVEL, name, &frame);
            bound.unwrap_or_else(|| declared_first(resolver.through_globs(file, TOP_LEVEL, name, &frame)))
        })
    }

    fn in_owner(&mut self, owner: &Owner<'a>, name: &str) -> Vec<Value<'a>> {
        let (file, key) = (owner.file, (owner.name.clone(), name.to_owned()));
        self.once((file, &owner.name, name), |resolver| {
            if let Some(member) = file.outline.members.get(&key) {
                return resolver.resolve_placed(file, member);
            }
            let mut values = Vec::new();
            for base in file.outline.bases.get(&owner.name).into_iter().flatten() {
                for base in resolver.resolve_placed(file, base) {
                    values.extend(resolver.member(base, name));
                }
            }
            // A type's methods may be spread over the files of its package.
            let others =
                if owner.name == EXPORTS { Vec::new() } else { resolver.neighbours(file, &owner.name) };
            for other in others {
                values.extend(
                    other
                        .outline
                        .members
                        .get(&key)
                        .into_iter()
                        .flat_map(|it| resolver.resolve_placed(other, it)),
                );
            }
            declared_first(values)
        })
    }

    /// Nothing, if the value is known to lack it.
    fn member(&mut self, value: Value<'a>, name: &str) -> Vec<Value<'a>> {
        match value {
            Value::Outside(mut origin) => {
                origin.members.extend((name != DEFAULT).then(|| name.into()));
                vec![Value::Outside(origin)]
            }
            Value::Owner(_) if name == CALL => vec![value],
            Value::Owner(owner) => {
                let mut values = self.in_owner(&owner, name);
                for value in &mut values {
                    if let Value::Function { receiver, .. } = value {
                        *receiver = Some(owner.clone());
                    }
                }
                values
            }
            Value::Function { file, start, .. } if name == CALL => {
                let returns = file.outline.returns.get(&start).into_iter().flatten();
                returns.flat_map(|it| self.resolve_placed(file, it)).collect()
            }
            Value::Function { .. } => Vec::new(),
            Value::Module { .. } if name == CALL => {
                let called = self.member(value, DEFAULT).into_iter();
                let result =
                    |it| if matches!(it, Value::Module { .. }) { vec![it] } else { self.member(it, CALL) };
                called.flat_map(result).collect()
            }
            Value::Module { from, name: ref module, ref paths } => {
                let files = self.open(paths);
                let mut values: Vec<_> =
                    files.into_iter().flat_map(|file| self.in_module(file, name)).collect();
                values.extend(from.language.submodule(module, name).and_then(|it| self.module(from, &it)));
                if name == DEFAULT && values.iter().all(|it| matches!(it, Value::Outside(_))) {
                    values.push(value);
                }
                values
            }
        }
    }

    /// What runs when a value is called.
    pub fn called(&mut self, value: Value<'a>) -> Vec<Value<'a>> {
        if matches!(value, Value::Module { .. }) { self.member(value, DEFAULT) } else { vec![value] }
    }
}
