//! Reads the Markdown pages.

use std::fs;
use std::path::{Path, PathBuf};

use clu_testing::repository;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// Its files change from step to step, so it is followed in order and not compiled block by block.
pub const TUTORIAL: &str = "docs/tutorial.md";

#[derive(Default)]
pub struct Page {
    /// From the root of the checkout.
    pub path: PathBuf,
    pub blocks: Vec<Block>,
    pub links: Vec<String>,
    pub headings: Vec<String>,
}

/// A fenced block of code.
pub struct Block {
    /// Its page and line, as an identifier: `readme_14`.
    pub name: String,
    pub language: String,
    pub text: String,
}

impl Block {
    /// The name in a first line such as `// saxpy.cl` or `# CMakeLists.txt`.
    pub fn file_name(&self) -> Option<&str> {
        let line = self.text.lines().next()?;
        let name = line.strip_prefix("// ").or(line.strip_prefix("# "))?;
        (name.contains('.') && !name.contains(' ')).then_some(name)
    }
}

/// Every page in the root and in `docs`.
pub fn pages() -> Vec<Page> {
    let mut paths = Vec::new();
    for folder in ["", "docs"] {
        let entries = fs::read_dir(repository().join(folder)).unwrap();
        paths.extend(entries.map(|entry| Path::new(folder).join(entry.unwrap().file_name())));
    }
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "md"));
    paths.sort();
    paths.into_iter().map(Page::read).collect()
}

impl Page {
    pub fn is_tutorial(&self) -> bool {
        self.path == Path::new(TUTORIAL)
    }

    pub fn read(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        let source = fs::read_to_string(repository().join(path)).unwrap();
        let stem = path.file_stem().unwrap().to_string_lossy().to_lowercase();
        let mut page = Self {
            path: path.into(),
            ..Self::default()
        };
        let (mut text, mut language) = (String::new(), String::new());
        for (event, span) in Parser::new_ext(&source, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::CodeBlock(kind)) => {
                    text.clear();
                    if let CodeBlockKind::Fenced(info) = kind {
                        language = info.split(',').next().unwrap().into();
                    }
                }
                Event::Text(part) | Event::Code(part) => text.push_str(&part),
                Event::End(TagEnd::Heading(_)) => page.headings.push(text.clone()),
                Event::End(TagEnd::CodeBlock) => {
                    let line = source[..span.start].lines().count() + 1;
                    page.blocks.push(Block {
                        name: format!("{}_{line}", stem.replace('-', "_")),
                        language: std::mem::take(&mut language),
                        text: text.clone(),
                    });
                }
                _ => {}
            }
        }
        page
    }
}
