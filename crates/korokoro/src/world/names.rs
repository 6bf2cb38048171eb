//! Finds a body or a joint by its name.

use crate::error::{ErrorKind, Result};
use crate::fields::Key;
use crate::json::quote;
use crate::{BodyId, JointId};
use std::collections::HashMap;
use std::sync::Arc;

/// What a name belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// A body.
    Body(BodyId),
    /// A joint.
    Joint(JointId),
}

/// It is never iterated, so its order cannot reach a result.
pub(super) type Names = HashMap<Box<str>, Item>;

/// Moves `item` from one name to another, unless that is taken.
pub(super) fn rename(
    names: &mut Arc<Names>,
    item: Item,
    old: Option<&str>,
    new: Option<&str>,
) -> Result {
    if old == new {
        return Ok(());
    }
    if let Some(new) = new {
        check_free(names, new)?;
        Arc::make_mut(names).insert(new.into(), item);
    }
    if let Some(old) = old {
        Arc::make_mut(names).remove(old);
    }
    Ok(())
}

fn check_free(names: &Names, name: &str) -> Result {
    let owner = match names.get(name) {
        None => return Ok(()),
        Some(Item::Body(_)) => "body",
        Some(Item::Joint(_)) => "joint",
    };
    let problem = [&quote(name), ", which another ", owner, " already has; use a unique name"];
    Err(Key::Name.is(ErrorKind::DuplicateName, &problem))
}

/// The names that a misspelt one is compared with. Long names, and all after the first thousand,
/// are left out to keep that quick.
pub(super) fn names_to_suggest<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    names.filter(|name| name.len() <= 80).take(1000).collect()
}
