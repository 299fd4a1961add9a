"""Fails on any string of the pages that a language lacks. `./run translations` mends whatever is only stale."""

import gettext
import re
from io import BytesIO, StringIO

import pytest
from django.core.management import CommandError, call_command

from mia_project import catalogues
from mia_project.catalogues import forms_of
from notifications import languages

OTHERS = languages.spoken()[1:]
PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[sd]|\{\w*\}|</?\w+|%")


@pytest.fixture(scope="module")
def marked():
    return catalogues.marked_strings()


def keys(catalogue):
    return {(each.context, *forms_of(each.id)) for each in catalogue if each.id}


def strings_in(compiled):
    return {key: text for key, text in gettext.GNUTranslations(BytesIO(compiled))._catalog.items() if key}


@pytest.mark.parametrize("language", OTHERS)
class TestEachCatalogue:
    def test_has_exactly_the_marked_strings(self, language, marked):
        assert keys(catalogues.read(language)) == keys(marked)

    def test_translates_them_all(self, language):
        assert catalogues.untranslated(catalogues.read(language)) == []

    def test_keeps_their_placeholders_and_tags(self, language):
        def is_faithful(message):
            english = [set(PLACEHOLDER.findall(each)) - {"%%"} for each in forms_of(message.id)]
            return all(set(PLACEHOLDER.findall(each)) - {"%%"} in english for each in forms_of(message.string) if each)

        assert [each.id for each in catalogues.read(language) if each.id and not is_faithful(each)] == []

    def test_is_compiled(self, language):
        on_disk = catalogues.path_of(language).with_suffix(".mo").read_bytes()
        assert strings_in(on_disk) == strings_in(catalogues.compiled(catalogues.read(language)))


@pytest.fixture
def page(settings, tmp_path):
    settings.TEMPLATE_DIR, settings.LOCALE_PATHS = tmp_path / "templates", [tmp_path / "locale"]
    settings.LANGUAGES = [("en", "English"), ("fr", "Français")]
    settings.TEMPLATE_DIR.mkdir()
    return settings.TEMPLATE_DIR / "page.html"


def run():
    call_command("translations", stdout=(out := StringIO()))
    return out.getvalue()


def test_the_command_extracts_keeps_translations_and_changes_nothing_twice(page):
    page.write_text(
        """<p>\n      {% translate "It's gone" %}
  <b>{% translate "Call" context "move" %}</b>
{{ x|default:_("Cup") }}
        {% blocktranslate trimmed count n=2 %}One\n die{% plural %}{{ n }} dice{% endblocktranslate %}"""
    )
    (code := page.parents[1] / "games").mkdir()
    (code / "forms.py").write_text('label = gettext_lazy("Name")')
    assert run() == "fr: 5 strings, 5 to translate.\n"
    assert {("move", "Call"), (None, "One die", "%(n)s dice"), (None, "It's gone")} < keys(catalogues.read("fr"))
    po = catalogues.path_of("fr")
    po.write_text(po.read_text().replace('"Cup"\nmsgstr ""', '"Cup"\nmsgstr "Gobelet"'))
    (code / "forms.py").unlink()
    assert run() == "fr: 4 strings, 3 to translate.\n"
    assert strings_in(po.with_suffix(".mo").read_bytes())["Cup"] == "Gobelet"

    before = po.read_bytes(), po.with_suffix(".mo").read_bytes()
    page.write_text(f"\n\n{page.read_text()}")
    run()
    assert (po.read_bytes(), po.with_suffix(".mo").read_bytes()) == before


def test_a_broken_catalogue_is_refused_and_left_as_it_is(page):
    run()
    catalogues.path_of("fr").write_text("not a catalogue")
    with pytest.raises(CommandError, match="Cannot read"):
        run()
    assert catalogues.path_of("fr").read_text() == "not a catalogue"
