//! What the terminal can show, as far as its environment tells.

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colours {
    None,
    Eight,
    Many,
}

/// What a terminal can draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TerminalCaps {
    /// Whether it can move its cursor, and so show a screen at all.
    pub has_cursor: bool,
    pub colours: Colours,
    pub needs_ascii: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum System {
    Unix,
    Windows10,
    /// A program that is double-clicked here runs in Windows Terminal, with no variable to say so.
    Windows11,
}

impl System {
    fn detect() -> Self {
        #[cfg(windows)]
        let build = Some(windows_version::OsVersion::current().build);
        #[cfg(not(windows))]
        let build: Option<u32> = None;
        match build {
            None => Self::Unix,
            Some(..22_000) => Self::Windows10,
            Some(_) => Self::Windows11,
        }
    }
}

impl TerminalCaps {
    pub fn detect() -> Self {
        Self::given(System::detect(), |name| {
            std::env::var_os(name).map(|value| value.to_string_lossy().into())
        })
    }

    fn given(system: System, variable: impl Fn(&str) -> Option<String>) -> Self {
        let first_set = |names: &[&str]| {
            names.iter().find_map(|name| variable(name).filter(|value| !value.is_empty()))
        };
        let term = first_set(&["TERM"]).unwrap_or_default();
        let is_vt = term
            .strip_prefix("vt")
            .is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        // The classic console has 256 colours but no font fallback, and sets none of these.
        let is_classic = system == System::Windows10
            && first_set(&["WT_SESSION", "TERM_PROGRAM", "TERM", "ConEmuANSI"]).is_none();
        let is_console =
            ["linux", "ansi", "cons25"].contains(&term.split('-').next().unwrap_or_default());
        let locale = first_set(&["LC_ALL", "LC_CTYPE", "LANG"]).map(|locale| locale.to_lowercase());
        let lacks_unicode = locale.is_some_and(|locale| {
            ["c", "posix"].contains(&locale.as_str())
                || locale.contains('.') && !locale.contains("utf")
        });
        let colours = if is_vt || first_set(&["NO_COLOR"]).is_some() {
            Colours::None
        } else if is_console {
            Colours::Eight
        } else {
            Colours::Many
        };
        Self {
            has_cursor: term != "dumb",
            colours,
            needs_ascii: is_vt || is_classic || is_console || lacks_unicode,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_terminals_get_plain_output() {
        for (system, environment, colours, needs_ascii) in [
            (System::Unix, "TERM=xterm-256color LANG=de_DE.UTF-8", Colours::Many, false),
            (System::Unix, "TERM=vte-256color", Colours::Many, false),
            (System::Unix, "TERM=linux LANG=C.UTF-8", Colours::Eight, true),
            (System::Unix, "TERM=vt100", Colours::None, true),
            (System::Unix, "TERM=xterm LANG=C", Colours::Many, true),
            (System::Unix, "TERM=xterm LANG=C LC_CTYPE=UTF-8", Colours::Many, false),
            (System::Windows10, "", Colours::Many, true),
            (System::Windows11, "", Colours::Many, false),
            (System::Windows10, "WT_SESSION=1 NO_COLOR=1", Colours::None, false),
        ] {
            let variable = |name: &str| {
                environment
                    .split(' ')
                    .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
            };
            assert_eq!(
                TerminalCaps::given(system, variable),
                TerminalCaps { has_cursor: true, colours, needs_ascii },
                "{environment}"
            );
        }
    }
}
