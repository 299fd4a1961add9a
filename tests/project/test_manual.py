"""Holds the manual's paths, links and traced functions against the tree."""

import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.support.serving import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = (".ci", "docs", "games", "mia_project", "notifications", "templates", "tests")
FILE_SUFFIXES = {".css", ".html", ".js", ".json", ".md", ".py", ".toml", ".txt", ".yaml"}
MADE_BY_THE_USER = {"staticfiles/", "table.json"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def tree():
    paths = [*ROOT.iterdir(), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
    return {path.relative_to(ROOT).as_posix() for path in paths}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def is_path(word):
    return word.endswith("/") or Path(word).suffix in FILE_SUFFIXES or ("/" in word and word.split("/")[0] in FOLDERS)


def exists(name, tree):
    """A name that begins with a top folder is a whole path. Any other may be the end of one, as a template's is."""
    name = name.rstrip("/")
    return name in tree or (name.split("/")[0] not in FOLDERS and any(path.endswith(f"/{name}") for path in tree))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_path_exists(page, tree):
    named = set(filter(is_path, re.findall(r"(?<=[` ])\.?\w[\w./-]*(?=`)", prose(page)))) - MADE_BY_THE_USER
    assert {name for name in named if not exists(name, tree)} == set()


@each_page
def test_every_link_resolves(page):
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in prose(PAGES[0])] == []


def test_every_function_in_the_traced_move_exists():
    steps = re.findall(r"\| `(\S+)\.py` \| `(\S+)` \|", prose(ROOT / "docs/architecture.md"))
    assert steps
    for file, function in steps:
        assert callable(resolve_name(f"{file.replace('/', '.')}:{function}"))


def test_every_page_that_the_source_names_exists(tree):
    sources = [ROOT / name for name in tree if Path(name).suffix in {".py", ".service", ".toml", ".txt", ".yaml"}]
    named = {page for source in sources for page in re.findall(rb"\bdocs/[\w-]+\.md", source.read_bytes())}
    assert named
    assert {page.decode() for page in named} - tree == set()
