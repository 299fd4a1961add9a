"""The practice table, the scorekeeper and the strategy, as a reader of each language gets them."""

import re

import pytest
from django.template.base import Node, TextNode

from games.bots.solution import VARIANTS, file_name
from mia_project import catalogues
from notifications import languages
from tests.support.visitors import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("language", languages.spoken()[1:])]
FOLDERS = ("practice/", "scorekeeper/", "strategy/")
ALOUD = re.compile(r'(?:aria-label|placeholder|title|"description" content)="([^"]*)"')
MOST_MOVES = 200


def words_in(html):
    text = " ".join([re.sub(r"<[^>]*>|&\w+;", " ", html), *ALOUD.findall(html)])
    return set(re.findall(r"[^\W\d_]{2,}", text))


def every_page(client):
    yield client.get("/score/").text
    for rules in VARIANTS:
        yield client.get("/strategy/", {"rules": file_name(rules).removesuffix(".json")}).text
    yield client.get("/strategy/?over=6-2").text
    yield client.get("/practice/").text
    visitor = Visitor(client)
    yield visitor.press("start", level="easy").text
    page = visitor.press("coach", coach="on").text
    for _ in range(MOST_MOVES):
        yield page
        if 'class="review' in page:
            return
        page = visitor.press(re.search(r'name="do" value="(next|call|claim)"', page)[1], rank="6-6").text
    pytest.fail("The game did not end.")


def test_none_of_their_english_is_left(client, language, monkeypatch):
    """Each word that these templates supply is marked, and no marked sentence is shown in English."""
    unmarked = {}

    def note(node, context):
        if node.origin.template_name and node.origin.template_name.startswith(FOLDERS):
            unmarked[node.origin.template_name] = unmarked.get(node.origin.template_name, "") + node.s
        return Node.render_annotated(node, context)

    monkeypatch.setattr(TextNode, "render_annotated", note)
    client.get("/score/", {"lang": language})
    pages = list(every_page(client))
    assert all(f'<html lang="{language}"' in page for page in pages)

    del unmarked["practice/form.html"]  # The inside of a tag.
    layout = {"page", "table", "practice", "keeper", "strategy"}  # The classes in `{% block layout %}`.
    assert words_in(" ".join(unmarked.values())) - layout == set()
    shown = " ".join(" ".join(pages).split())
    ours = [each for each in catalogues.marked_strings() if any(part in str(each.locations) for part in FOLDERS)]
    sentences = [form for each in ours for form in catalogues.forms_of(each.id) if " " in form]
    assert len(sentences) > 100
    assert [each for each in sentences if re.search(rf'[>"] ?{re.escape(each)} ?[<"]', shown)] == []


def test_the_strategys_marks_are_drawn_alike_in_every_language(client, language):
    def marks(language):
        page = client.get("/strategy/", {"lang": language}).text
        return re.findall(r'<svg viewBox="-1 -1 2 2".*?</svg>', page)

    assert marks(language) == marks("en") != []
