//! Links within the checkout.

use std::path::Path;

use clu_testing::repository;

use crate::page::{Page, pages};

/// The fragment by which GitHub links to a heading.
fn anchor(heading: &str) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    anchor
}

fn resolves(page: &Page, link: &str) -> bool {
    let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
    let target = match file {
        "" => page.path.clone(),
        _ => page.path.with_file_name(file),
    };
    let has_heading = |page: Page| page.headings.iter().any(|text| anchor(text) == fragment);
    repository().join(&target).exists() && (fragment.is_empty() || has_heading(Page::read(target)))
}

#[test]
fn links_resolve() {
    let mut broken = Vec::new();
    for page in pages() {
        let local = page.links.iter().filter(|link| !link.contains("://"));
        let dead = local.filter(|link| !resolves(&page, link));
        broken.extend(dead.map(|link| format!("{}: {link}", page.path.display())));
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = Page::read("README.md");
    for Page { path, .. } in pages() {
        let linked = readme.links.iter().any(|link| Path::new(link) == path);
        assert!(linked || path == readme.path, "{path:?} is not listed");
    }
}
