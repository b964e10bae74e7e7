//! Writes the settings in force as a config file.

use super::Settings;
use crate::game::Setup;
use crate::mode::Mode;
use crate::setting::{Kind, Setting, Value};
use core::fmt;

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# Tetraframe's settings. Each is also a flag, which wins over this file."
        )?;
        writeln!(f, "# A key setting takes {}.", Kind::Keys)?;
        for &setting in Setting::ALL {
            let spec = setting.spec();
            match spec.kind {
                Kind::Keys => writeln!(f, "\n# {}.", spec.help),
                ref kind => writeln!(f, "\n# {}: {kind}.", spec.help),
            }?;
            match self.get(setting) {
                Value::Unset => writeln!(f, "# {setting} ="),
                Value::Text(text) if text.contains('"') => writeln!(f, "{setting} = '{text}'"),
                Value::Text(text) => writeln!(f, "{setting} = \"{text}\""),
                value => writeln!(f, "{setting} = {value}"),
            }?;
        }
        writeln!(
            f,
            "\n# A section holds what belongs to one mode, and wins over the lines above."
        )?;
        for &mode in Mode::ALL {
            writeln!(f, "\n[{mode}]")?;
            for &setting in Setting::OF_MODE {
                let Some(value) = self.setup(mode).get(setting) else {
                    continue;
                };
                let inherited = Setup::new(mode)
                    .with(setting, self.get(setting).clone())
                    .get(setting);
                // A live line here would hide a later edit above.
                let hash = if inherited.as_ref() == Some(&value) {
                    "# "
                } else {
                    ""
                };
                writeln!(f, "{hash}{setting} = {value}")?;
            }
        }
        Ok(())
    }
}
