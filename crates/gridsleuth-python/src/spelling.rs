//! Remedies as keyword arguments.

use gridsleuth::Setting;
use gridsleuth_app::declaration;
use gridsleuth_render::{Spelling, typed};

pub(crate) const KEYWORDS: Spelling = Spelling { option: keyword, between: ", " };

fn keyword(name: &str, setting: &Setting) -> String {
    match (setting, declaration(name)) {
        (Setting::Unset, _) | (_, None) => name.to_owned(),
        (Setting::Any, Some(option)) if option.placeholder.contains(',') => {
            format!("{name}=({})", option.placeholder)
        }
        (Setting::Any, Some(option)) => format!("{name}={}", option.placeholder),
        _ => format!("{name}={}", literal(setting)),
    }
}

fn literal(setting: &Setting) -> String {
    let text = typed(setting, |text| text.replace('\\', r"\\").replace('\'', r"\'"));
    match setting {
        Setting::On => "True".to_owned(),
        Setting::Number(_) => text,
        Setting::List(parts) if matches!(parts[..], [Setting::Number(_), ..]) => {
            format!("({text})")
        }
        _ => format!("'{text}'"),
    }
}
