//! Text in aligned columns, styled for [`terminal::print_styled`](crate::terminal::print_styled).

use clap::builder::styling::Style;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

/// A line that introduces a table: a name in bold, then details.
pub fn heading(name: &str, details: &str) -> String {
    let line = format!("{BOLD}{}{BOLD:#}  {}", printable(name), printable(details));
    format!("{}\n", line.trim_end())
}

/// The rows under their titles, indented. No rows give no text.
pub fn table<const N: usize>(titles: [&str; N], rows: &[[String; N]]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let titles = titles.map(String::from);
    let widths: [usize; N] = std::array::from_fn(|column| {
        let cells = rows.iter().chain([&titles]).map(|row| &row[column]);
        cells.map(|cell| cell.chars().count()).fold(0, usize::max)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| {
            let padding = " ".repeat(width - cell.chars().count());
            format!("  {}{padding}", printable(cell))
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    let body: String = rows.iter().map(|row| line(row) + "\n").collect();
    format!("{DIM}{}{DIM:#}\n{body}", line(&titles))
}

/// Names come from files and drivers, whose control characters must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
