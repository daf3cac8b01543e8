//! Web pages that stand alone.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A whole page, with no script or network. Its bytes are ASCII, which survives any redirection.
pub fn page(title: &str, style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    let mut ascii = String::new();
    for c in page.into_string().chars() {
        if c.is_ascii() {
            ascii.push(c);
        } else {
            ascii += &format!("&#{};", u32::from(c));
        }
    }
    ascii + "\n"
}
