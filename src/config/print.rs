//! Writes the settings in force as a config file.

use super::schema::Setting;
use super::settings::Settings;
use super::value::Value;
use crate::game::{Mode, Setup};
use core::fmt;

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# Tetraframe's settings. Each is also a flag, which wins over this file."
        )?;
        writeln!(f, "# A key setting takes {}.", Setting::KeyLeft.spec().kind)?;
        for &setting in Setting::ALL {
            writeln!(f, "\n# {}.", setting.help())?;
            let Some(value) = self.get(setting) else {
                writeln!(f, "# {setting} =")?;
                continue;
            };
            write_line(f, setting, value)?;
        }
        writeln!(
            f,
            "\n# A section holds what belongs to one mode, and wins over the lines above."
        )?;
        for &mode in Mode::ALL {
            writeln!(f, "\n[{mode}]")?;
            for &setting in Setting::OF_MODE {
                let Some(param) = setting.param() else {
                    continue;
                };
                let Some(value) = self.setup(mode).get(param) else {
                    continue;
                };
                let above = self.get(setting).and_then(Value::amount);
                let inherited = above.or(Setup::new(mode).get(param));
                // A live line here would hide a later edit above.
                let hash = if inherited == Some(value) { "# " } else { "" };
                writeln!(f, "{hash}{setting} = {value}")?;
            }
            if let Some(prize) = self.sections[mode as usize].get(&Setting::Prize) {
                write_line(f, Setting::Prize, prize)?;
            }
        }
        for (code, lines) in &self.translations {
            writeln!(f, "\n[{code}]")?;
            for (&setting, value) in lines {
                write_line(f, setting, value)?;
            }
        }
        Ok(())
    }
}

fn write_line(f: &mut fmt::Formatter<'_>, setting: Setting, value: &Value) -> fmt::Result {
    let quote = match value.text() {
        Some(text) if text.contains('"') => "'",
        Some(_) => "\"",
        None => "",
    };
    writeln!(f, "{setting} = {quote}{value}{quote}")
}
