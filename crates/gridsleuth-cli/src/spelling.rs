//! Remedies as a user would type them.

use gridsleuth::Setting;
use gridsleuth_app::declaration;
use gridsleuth_app::request::Kind;
use gridsleuth_render::{Spelling, typed};

pub(crate) const FLAGS: Spelling = Spelling { option: flag, between: " " };

fn flag(name: &str, setting: &Setting) -> String {
    let flag = format!("--{}", name.replace('_', "-"));
    let Some(option) = declaration(name) else { return flag };
    let value = match setting {
        Setting::Unset | Setting::On => return flag,
        Setting::Any => option.placeholder,
        _ => typed(setting, for_a_shell),
    };
    // After a space, either would be taken for another argument.
    let is_joined = matches!(option.kind, Kind::Sides(_)) || value.starts_with('-');
    format!("{flag}{}{value}", if is_joined { '=' } else { ' ' })
}

/// The text may come from a file, and is going to be pasted into a command.
fn for_a_shell(text: &str) -> String {
    let is_plain =
        !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
