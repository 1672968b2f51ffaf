//! A tape sorted into its fields, with every wrong type or word noted on the way.

use super::coded::Cause;
use super::table::{Field, FieldId, Kind, ROOT, bit};
use super::tape::{Entry, Tag};
use super::{CodedIssues, IssueCode};

/// One record as codes and flags: all that the rules see.
pub struct Reading {
    fields: &'static [Field],
    present: u64,
    valid: u64,
    /// The fields in which a `null` is taken as absent.
    pub(super) omitted_nulls: u64,
    entries: [Entry; 64],
    /// Where on the tape each list's first item is.
    items_at: [usize; 64],
}

impl Default for Reading {
    fn default() -> Self {
        Self {
            fields: &[],
            present: 0,
            valid: 0,
            omitted_nulls: 0,
            entries: [Entry::default(); 64],
            items_at: [0; 64],
        }
    }
}

/// The members of a set of fields, in table order.
pub(super) fn each(mut set: u64) -> impl Iterator<Item = FieldId> {
    std::iter::from_fn(move || {
        let field = (set != 0).then_some(set.trailing_zeros() as FieldId)?;
        set &= set - 1;
        Some(field)
    })
}

impl Reading {
    /// Whether the member is there, whatever it holds.
    #[inline]
    pub fn has(&self, field: FieldId) -> bool {
        self.present & bit(field) != 0
    }

    /// Whether the member is there and holds what the table says.
    #[inline]
    pub fn is_valid(&self, field: FieldId) -> bool {
        self.valid & bit(field) != 0
    }

    /// A valid member's number, unless it is `null`.
    #[inline]
    pub fn number(&self, field: FieldId) -> Option<f64> {
        (self.is_valid(field) && !self.is_null(field)).then(|| self.entry(field).value)
    }

    /// A valid word's code, or a valid label's handle.
    #[inline]
    pub fn code(&self, field: FieldId) -> Option<usize> {
        self.is_valid(field).then(|| self.entry(field).value as usize)
    }

    /// A valid word, as a member of its set.
    #[inline]
    pub fn word<T: Copy>(&self, field: FieldId, all: &[T]) -> Option<T> {
        all.get(self.code(field)?).copied()
    }

    /// A valid boolean.
    #[inline]
    pub fn flag(&self, field: FieldId) -> Option<bool> {
        self.code(field).map(|code| code != 0)
    }

    /// Whether the member is there and is `null`.
    #[inline]
    pub fn is_null(&self, field: FieldId) -> bool {
        self.has(field) && self.entry(field).tag() == Tag::Null
    }

    /// Shows `visit` each item of a valid list in turn, through the item's own fields. Returns how many there are.
    pub fn each_item(
        &mut self,
        list: FieldId,
        tape: &[Entry],
        issues: &mut CodedIssues,
        visit: &mut dyn FnMut(&Self, &mut CodedIssues),
    ) -> usize {
        let Some(field) = self.fields.get(usize::from(list)).filter(|_| self.is_valid(list)) else {
            return 0;
        };
        let start = self.items_at.get(usize::from(list)).copied().unwrap_or_default();
        let mut entries =
            tape.iter().skip(start).take_while(|it| field.inside & bit(it.field()) != 0).peekable();
        let mut count = 0;
        while let Some(entry) = entries.next() {
            self.place(*entry);
            if entries.peek().is_none_or(|next| next.field() == list + 1) {
                issues.index = count;
                visit(self, issues);
                count += 1;
            }
        }
        count
    }

    pub(super) fn fields(&self) -> &'static [Field] {
        self.fields
    }

    #[inline]
    pub(super) fn is_object(&self) -> bool {
        self.is_valid(ROOT)
    }

    pub(super) fn read(&mut self, fields: &'static [Field], tape: &[Entry], issues: &mut CodedIssues) {
        (self.fields, self.present, self.valid) = (fields, 0, 0);
        let (mut lists, mut items) = (0, 0);
        for (at, entry) in tape.iter().enumerate() {
            let id = entry.field();
            if items & bit(id) == 0
                && let Some(Field { kind: Kind::List, inside, .. }) = self.place(*entry)
                && let Some(items_at) = self.items_at.get_mut(usize::from(id))
            {
                *items_at = at + 1;
                lists |= bit(id);
                items |= inside;
            }
        }
        self.check_shape(u64::MAX, issues);
        for list in each(lists) {
            let inside = fields.get(usize::from(list)).map_or(0, |field| field.inside);
            self.each_item(list, tape, issues, &mut |item, issues| item.check_shape(inside, issues));
        }
    }

    #[inline]
    fn entry(&self, field: FieldId) -> Entry {
        self.entries.get(usize::from(field & 63)).copied().unwrap_or_default()
    }

    #[inline(always)]
    fn place(&mut self, entry: Entry) -> Option<&'static Field> {
        let id = entry.field();
        let field = self.fields.get(usize::from(id))?;
        let tag = entry.tag();
        let in_range = match field.kind {
            Kind::Number(range) if tag == Tag::Number => range.holds(entry.value),
            _ => true,
        };
        *self.entries.get_mut(usize::from(id))? = entry;
        self.present = self.present & !field.inside | bit(id);
        self.valid &= !(field.inside | bit(id));
        if field.tags & tag.bit() != 0 && in_range {
            self.valid |= bit(id);
        } else if tag == Tag::Null {
            self.present &= !(self.omitted_nulls & bit(id));
        }
        Some(field)
    }

    fn check_shape(&self, scope: u64, issues: &mut CodedIssues) {
        let valid = each(self.valid & scope).filter_map(|id| self.fields.get(usize::from(id)));
        let needed = valid.fold(0, |needed, field| needed | field.needs);
        for id in each((needed | self.present) & !self.valid & scope) {
            self.report(id, issues);
        }
    }

    #[cold]
    fn report(&self, id: FieldId, issues: &mut CodedIssues) {
        let Some(field) = self.fields.get(usize::from(id)) else { return };
        if !self.has(id) {
            return issues.add(field.owner.unwrap_or(IssueCode::Shape), id, Cause::Missing);
        }
        let entry = self.entry(id);
        let is_stray_word = matches!(field.kind, Kind::Word(_) | Kind::Vocabulary(_))
            && matches!(entry.tag(), Tag::Text | Tag::EmptyText);
        let is_inside_owner = self.fields.get(usize::from(field.parent)).is_some_and(|it| it.owner.is_some());
        match field.owner {
            Some(owner) if is_stray_word || is_inside_owner => issues.add(owner, id, Cause::Wrong(entry)),
            // The member has the wrong type, and its invariant asks for more than its presence.
            Some(owner) => {
                issues.add(IssueCode::Shape, id, Cause::Wrong(entry));
                issues.rule(owner, id, "is present, but holds nothing that could meet this rule");
            }
            None if is_stray_word => issues.add(IssueCode::Word, id, Cause::Wrong(entry)),
            None => issues.add(IssueCode::Shape, id, Cause::Wrong(entry)),
        }
    }
}
