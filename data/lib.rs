//! Names the files of this folder that are compiled into cardwit. Any release may change them.
//!
//! A packaged crate holds only what lies in its own folder. So this folder is a crate, and the
//! other two reach its files through it.

/// One folder of the script. Every id in it starts with the folder's name and a hyphen.
pub struct ScriptFolder {
    pub name: &'static str,
    pub files: &'static [&'static str],
}

macro_rules! folder {
    ($name:literal: $($file:literal),*) => {
        ScriptFolder {
            name: $name,
            files: &[$(include_str!(concat!("script/", $name, "/", $file, ".ftl"))),*],
        }
    };
}

pub static SCRIPT: [ScriptFolder; 9] = [
    folder!("sidon": "1-about", "2-lessons", "3-drills", "4-the-night", "5-names"),
    folder!("poker": "1-about", "2-lessons", "3-drills", "4-the-night", "5-names"),
    folder!("blue": "1-about", "2-lessons", "3-drills", "4-the-night", "5-names"),
    folder!("cheney": "1-about", "2-lessons", "3-drills", "4-the-night", "5-names"),
    folder!("stack": "1-about", "2-lessons", "3-drills", "4-the-night", "5-names"),
    folder!("tutor": "1-teaching", "2-playing", "3-names"),
    folder!("coach": "1-today", "2-standing"),
    folder!("findings": "1-progress", "2-findings"),
    folder!("act": "1-choosing", "2-the-night"),
];

/// Each trick's "More about it" page.
pub mod more {
    pub const SIDON: &str = include_str!("more/sidon.md");
    pub const POKER: &str = include_str!("more/poker.md");
    pub const BLUE: &str = include_str!("more/blue.md");
    pub const CHENEY: &str = include_str!("more/cheney.md");
    pub const STACK: &str = include_str!("more/stack.md");
}

pub mod stacks {
    pub const MNEMONICA: &str = include_str!("stacks/mnemonica.txt");
    pub const ARONSON: &str = include_str!("stacks/aronson.txt");
    pub const SI_STEBBINS: &str = include_str!("stacks/si-stebbins.txt");
    pub const EIGHT_KINGS: &str = include_str!("stacks/eight-kings.txt");
}

/// The Blue Card's codebooks, each after the range that it serves.
pub const CODEBOOKS: [(u32, &str); 3] = [
    (190, include_str!("codebooks/190.txt")),
    (200, include_str!("codebooks/200.txt")),
    (208, include_str!("codebooks/208.txt")),
];

pub const PEGS: &str = include_str!("pegs.txt");

pub mod voice {
    pub static AUDIO: &[u8] = include_bytes!("voice/clips.bin");
    pub static INDEX: &str = include_str!("voice/clips.tsv");
}
