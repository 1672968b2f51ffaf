//! What an expression comes to once its names are followed: the constants in it, and whether it depends on anything else.

use super::constant::Constant;
use super::form::Form;
use super::source::SourceFile;
use crate::verify::syntax::Node;
use std::collections::{BTreeMap, BTreeSet};

/// These bound the work for one expression, whatever circles the code has.
const MAX_DEPTH: usize = 10;
const MAX_STEPS: usize = 3000;
/// Besides constructors, the calls that only make a value of their arguments.
const CONVERSIONS: &str = "new from of into to_string to_owned to_vec clone vec some freeze tuple list dict set frozenset \
    bytes bytearray encode decode str string int int64 float float64 timedelta datetime date join concat iter unwrap compile";

#[derive(Clone, Copy)]
enum Meaning<'a> {
    Value(Node<'a>),
    Function(Node<'a>),
    Parameter,
    Receiver,
    /// Something adds to it.
    Updated,
}

/// What the names in some files stand for.
#[derive(Default)]
pub struct Definitions<'a> {
    /// By file, the start of a function, and name.
    local: BTreeMap<(&'a str, usize, &'a str), Vec<Meaning<'a>>>,
    /// Those of top levels and classes, by name and file.
    outer: BTreeMap<&'a str, BTreeMap<&'a str, (&'a SourceFile, Vec<Meaning<'a>>)>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Dependence {
    #[default]
    None,
    /// On what outlives a call.
    State,
    /// On the arguments of the function that it is in.
    Input,
}

#[derive(Default)]
pub struct Facts<'a> {
    /// Those that are written, and those that they make.
    pub constants: BTreeSet<Constant>,
    pub names: BTreeSet<&'a str>,
    pub dependence: Dependence,
}

impl Facts<'_> {
    pub fn is_fixed(&self) -> bool {
        self.dependence == Dependence::None
    }

    /// The constants that could tell one case from another.
    pub fn telling(&self) -> Vec<Constant> {
        self.constants.iter().filter(|it| !it.is_trivial()).cloned().collect()
    }
}

impl<'a> Definitions<'a> {
    pub fn of(files: impl IntoIterator<Item = &'a SourceFile>) -> Self {
        let mut definitions = Self::default();
        for file in files {
            file.nodes().filter(|it| it.is_named()).for_each(|node| definitions.visit(file, node));
        }
        definitions
    }

    fn visit(&mut self, file: &'a SourceFile, node: Node<'a>) {
        if file.is_function(node) {
            self.add_function(file, node);
        }
        let (target, meaning) = match file.form(node) {
            Some(Form::Assignment(target, value)) if self.builds_on_itself(target, value) => {
                (target, Meaning::Updated)
            }
            Some(Form::Assignment(target, value)) if file.is_function(value) => {
                (target, Meaning::Function(value))
            }
            Some(Form::Assignment(target, value)) => (target, Meaning::Value(value)),
            Some(Form::Update(target)) => (target, Meaning::Updated),
            _ => return,
        };
        let target = file.unwrapped(target);
        match file.form(target) {
            Some(Form::Member(_, name)) => self.add(file, None, name, meaning),
            Some(Form::Index(collection, _)) => {
                self.add_variable(file, node, collection.text(), Meaning::Updated)
            }
            _ if target.is_leaf() => self.add_variable(file, node, target.text(), meaning),
            _ => file.names_in(target).for_each(|name| self.add_variable(file, node, name, meaning)),
        }
    }

    /// As in `calls = calls + 1`, or in `rest = rest[1:]` for a list that outlives the call.
    fn builds_on_itself(&self, target: Node, value: Node) -> bool {
        let is_a_slice = |rest: &str| rest.starts_with('[') || rest.starts_with(".slice(");
        let rest = value.text().strip_prefix(target.text());
        rest.is_some_and(|it| it.starts_with(' ') || is_a_slice(it) && self.outer.contains_key(target.text()))
    }

    fn add_variable(&mut self, file: &'a SourceFile, at: Node, name: &'a str, meaning: Meaning<'a>) {
        let mut around = file.functions_around(at).map(Node::start);
        let function = match meaning {
            Meaning::Updated => around.find(|it| self.local.contains_key(&(file.path.as_str(), *it, name))),
            _ => around.next(),
        };
        self.add(file, function, name, meaning);
    }

    fn add_function(&mut self, file: &'a SourceFile, function: Node<'a>) {
        if let Some(name) = file.part(function, "name") {
            self.add(file, None, name.text(), Meaning::Function(function));
        }
        for name in file.parameters(function) {
            self.add(file, Some(function.start()), name, Meaning::Parameter);
        }
        for name in function.field("receiver").into_iter().flat_map(|it| file.names_in(it)) {
            self.add(file, Some(function.start()), name, Meaning::Receiver);
        }
    }

    fn add(&mut self, file: &'a SourceFile, function: Option<usize>, name: &'a str, meaning: Meaning<'a>) {
        let meanings = match function {
            Some(start) => self.local.entry((&file.path, start, name)).or_default(),
            None => {
                &mut self.outer.entry(name).or_default().entry(&file.path).or_insert((file, Vec::new())).1
            }
        };
        meanings.push(meaning);
    }

    pub fn code(&'a self, file: &'a SourceFile, node: Node<'a>) -> Code<'a> {
        Code { file, node, definitions: self }
    }
}

/// A node, with what it takes to follow its names.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub file: &'a SourceFile,
    pub node: Node<'a>,
    definitions: &'a Definitions<'a>,
}

fn is_capitalised(name: &str) -> bool {
    name.trim_start_matches('_').starts_with(char::is_uppercase)
}

impl<'a> Code<'a> {
    /// Another node of the same file.
    pub fn at(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn form(self) -> Option<Form<'a>> {
        self.file.form(self.node)
    }

    fn local(self, name: &'a str) -> Option<&'a [Meaning<'a>]> {
        let mut around = self.file.functions_around(self.node);
        around
            .find_map(|it| self.definitions.local.get(&(self.file.path.as_str(), it.start(), name)))
            .map(Vec::as_slice)
    }

    fn outer(self, name: &str) -> Option<(&'a SourceFile, &'a [Meaning<'a>])> {
        let files = self.definitions.outer.get(name)?;
        let (file, meanings) = files.get(self.file.path.as_str()).or(files.values().next())?;
        Some((file, meanings))
    }

    fn meanings(self) -> Option<(&'a SourceFile, &'a [Meaning<'a>])> {
        match self.form()? {
            Form::Name(name) | Form::Call { object: None, name, .. } => {
                self.local(name).map(|it| (self.file, it)).or_else(|| self.outer(name))
            }
            Form::Member(_, name) | Form::Call { name, .. } => self.outer(name),
            _ => None,
        }
    }

    /// Whether it is a variable of the function that it is in.
    pub fn is_local(self) -> bool {
        let own = self.file.functions_around(self.node).next();
        own.is_some_and(|it| {
            self.definitions.local.contains_key(&(self.file.path.as_str(), it.start(), self.node.text()))
        })
    }

    /// Whether it is a bare name that may be a field of the object, as one that nothing near declares is in Java.
    pub fn is_a_field(self) -> bool {
        let is_implicit =
            self.file.language.has_implicit_receiver() && !["name", "field"].contains(&self.node.role());
        is_implicit
            && matches!(self.form(), Some(Form::Name(name)) if self.local(name).is_none() && !is_capitalised(name))
    }

    pub fn is_updated(self) -> bool {
        self.meanings().is_some_and(|(_, all)| all.iter().any(|it| matches!(it, Meaning::Updated)))
    }

    /// One step towards what it stands for: a name's first value, or the one result of the function that it calls.
    pub fn followed(self) -> Option<Self> {
        if let Some(Form::Wrapper(inner)) = self.form() {
            return Some(self.at(inner));
        }
        let (file, meanings) = self.meanings()?;
        let node = match (meanings.first()?, self.form()?) {
            (Meaning::Function(function), Form::Call { .. }) if meanings.len() == 1 => {
                match file.results(*function)[..] {
                    [only] => only,
                    _ => return None,
                }
            }
            (Meaning::Value(value), Form::Name(_) | Form::Member(..)) => *value,
            _ => return None,
        };
        Some(Self { file, node, ..self })
    }

    /// The function that it calls, if that is known.
    pub fn callee(self) -> Option<Self> {
        match (self.form()?, self.meanings()?) {
            (Form::Call { .. }, (file, [Meaning::Function(node) | Meaning::Value(node)])) => {
                Some(Self { file, node: *node, ..self })
            }
            _ => None,
        }
    }

    /// The function that it is a name of.
    pub fn function(self) -> Option<Self> {
        match (self.form(), self.meanings()) {
            (Some(Form::Name(_)), Some((file, [Meaning::Function(node)]))) => {
                Some(Self { file, node: *node, ..self })
            }
            _ => None,
        }
    }

    /// The end of those steps.
    pub fn resolved(self) -> Self {
        std::iter::successors(Some(self), |it| it.followed()).take(MAX_DEPTH).last().unwrap_or(self)
    }

    fn is_settled(self) -> bool {
        self.meanings().is_none_or(|(_, all)| all.len() == 1)
    }

    fn value_within(self, depth: usize) -> Option<Constant> {
        let inner = |node| self.at(node).value_within(depth.checked_sub(1)?);
        let texts = |list: Node<'a>| {
            list.children().map(|it| inner(it)?.text().map(String::from)).collect::<Option<Vec<_>>>()
        };
        match self.form() {
            None => self.file.constant(self.node),
            Some(Form::Operation(left, operator, right)) => inner(left)?.combined(operator, &inner(right)?),
            Some(Form::Joined) => Some(Constant::Text(texts(self.node)?.concat())),
            Some(Form::Call { object: Some(object), name: "join", arguments }) => {
                let argument = *arguments.first()?;
                let is_list = matches!(self.file.form(object), Some(Form::List));
                let (list, separator) = if is_list { (object, argument) } else { (argument, object) };
                Some(Constant::Text(texts(list)?.join(inner(separator)?.text()?)))
            }
            Some(Form::Call { .. }) => None,
            _ => self.followed().filter(|_| self.is_settled())?.value_within(depth.checked_sub(1)?),
        }
    }

    /// The one constant that it always is.
    pub fn value(self) -> Option<Constant> {
        self.value_within(MAX_DEPTH)
    }

    fn dependence_of_name(self, name: &'a str) -> Dependence {
        let is_imported =
            || self.file.outline.bindings_at(name, self.node.start()).any(|it| it.scope.start == 0);
        match self.meanings().map(|it| it.1) {
            Some([Meaning::Value(_) | Meaning::Function(_)]) => Dependence::None,
            Some([Meaning::Receiver]) => Dependence::State,
            Some(_) if self.local(name).is_none() => Dependence::State,
            None if is_capitalised(name) || is_imported() => Dependence::None,
            // A parameter, a variable with several values, or one of a loop or a pattern.
            _ => Dependence::Input,
        }
    }

    /// What a node itself depends on, and the code that it is made of.
    fn step(self, facts: &mut Facts<'a>) -> (Dependence, Vec<Self>) {
        let all = |nodes: &mut dyn Iterator<Item = Node<'a>>| nodes.map(|it| self.at(it)).collect::<Vec<_>>();
        match self.form() {
            Some(Form::Name(name)) => {
                facts.names.insert(name);
                (self.dependence_of_name(name), self.followed().into_iter().collect())
            }
            Some(Form::Receiver) => (Dependence::State, Vec::new()),
            Some(Form::Member(object, name)) => {
                facts.names.insert(name);
                match self.followed().filter(|_| is_capitalised(name) && self.is_settled()) {
                    Some(value) => (Dependence::None, vec![value]),
                    None if self.is_updated() => (Dependence::State, vec![self.at(object)]),
                    None => (Dependence::None, vec![self.at(object)]),
                }
            }
            Some(Form::Call { object, name, arguments }) => {
                facts.names.insert(name);
                let mut parts = all(&mut object.into_iter().chain(arguments));
                let is_plain = is_capitalised(name) && self.meanings().is_none()
                    || name.is_empty()
                    || name.starts_with("from_")
                    || CONVERSIONS.split_whitespace().any(|it| it == name);
                let result = self.followed().filter(|_| !is_plain);
                parts.extend(result);
                (if is_plain || result.is_some() { Dependence::None } else { Dependence::State }, parts)
            }
            Some(Form::Pair(key, value)) if key.is_leaf() && self.file.constant(key).is_none() => {
                (Dependence::None, vec![self.at(value)])
            }
            Some(Form::Wrapper(inner)) => (Dependence::None, vec![self.at(inner)]),
            _ => (Dependence::None, all(&mut self.node.children().filter(|it| it.role() != "type"))),
        }
    }

    pub fn facts(self) -> Facts<'a> {
        let (mut facts, mut seen, mut waiting) = (Facts::default(), BTreeSet::new(), vec![self]);
        while let Some(code) = waiting.pop() {
            if seen.len() == MAX_STEPS {
                facts.dependence = Dependence::Input;
                break;
            }
            if !seen.insert((code.file.path.as_str(), code.node.index())) {
                continue;
            }
            if matches!(code.form(), None | Some(Form::Operation(..) | Form::Joined | Form::Call { .. })) {
                facts.constants.extend(code.value());
            }
            let (dependence, parts) = code.step(&mut facts);
            facts.dependence = if dependence > facts.dependence { dependence } else { facts.dependence };
            waiting.extend(parts);
        }
        facts
    }
}
