"""The pages' strings: finds them in the code and templates, and keeps each language's catalogue in step."""

from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile
from django.conf import settings
from django.utils.translation import to_locale
from django.utils.translation.template import templatize

from notifications.languages import locale_of

PACKAGES = ("mia_project", "games", "notifications")
TEMPLATE_SUFFIXES = (".html", ".txt", ".js", ".webmanifest")
KEYWORDS = extract.DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    **{f"{name}_lazy": extract.DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
}
_UNCHANGING_DATE = datetime(2026, 1, 1, tzinfo=UTC)  # So that a catalogue changes only when its strings do.


def path_of(language: str) -> Path:
    """Of the .po file. The .mo is beside it."""
    return Path(settings.LOCALE_PATHS[0]) / to_locale(language) / "LC_MESSAGES" / "django.po"


def marked_strings() -> Catalog:
    found = Catalog()
    for name, source in _sources():
        for _, text, comments, context in extract.extract(
            "python", BytesIO(source.encode()), KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            found.add(text, locations=[(name, 0)], auto_comments=comments, context=context)
    return found


def read(language: str) -> Catalog:
    path = path_of(language)
    return pofile.read_po(BytesIO(path.read_bytes() if path.exists() else b""), abort_invalid=True)


def updated(language: str, marked: Catalog) -> Catalog:
    """Exactly the marked strings, with the translations that it has so far."""
    known = read(language)
    catalogue = Catalog(
        locale_of(language),
        header_comment="# The pages of MiA!, translated by a model. `./run translations` updates this file.",
        project="MiA!",
        version="pages",
        msgid_bugs_address="-",
        last_translator="-",
        language_team="-",
        creation_date=_UNCHANGING_DATE,
        revision_date=_UNCHANGING_DATE,
        fuzzy=False,
    )
    for message in marked:
        if message.id:
            entry, old = message.clone(), known.get(message.id, message.context)
            entry.string = ("",) * catalogue.num_plurals if entry.pluralizable else ""
            if old and old.pluralizable == entry.pluralizable:
                entry.string, entry.user_comments = old.string, old.user_comments
                entry.flags |= {"fuzzy"} if old.fuzzy or old.id != entry.id else set()
            catalogue[entry.id] = entry
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(content := BytesIO(), catalogue)
    return content.getvalue()


def write(language: str, catalogue: Catalog) -> None:
    pofile.write_po(content := BytesIO(), catalogue, width=0, include_lineno=False)
    path = path_of(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(catalogue))


def untranslated(catalogue: Catalog) -> list[str]:
    lacking = (each for each in catalogue if each.id and (each.fuzzy or not all(forms_of(each.string))))
    return [forms_of(each.id)[0] for each in lacking]


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [*text] if isinstance(text, tuple | list) else [text or ""]


def _sources() -> Iterator[tuple[str, str]]:
    """Each file's name, and its content as Python."""
    templates = settings.TEMPLATE_DIR
    root = templates.parent
    for path in sorted(templates.rglob("*")):
        if path.suffix in TEMPLATE_SUFFIXES and not path.is_relative_to(templates / "messages"):
            # The markup's indentation would be a syntax error to Python's tokenizer.
            lines = templatize(path.read_text("utf-8"), origin=str(path)).splitlines()
            yield path.relative_to(root).as_posix(), "\n".join(map(str.strip, lines))
    for path in sorted(path for package in PACKAGES for path in (root / package).rglob("*.py")):
        if "gettext" in (source := path.read_text("utf-8")):
            yield path.relative_to(root).as_posix(), source
