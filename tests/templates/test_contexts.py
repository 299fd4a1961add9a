"""No template is handed a model, the state or a secret, however deep inside its context."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cached_property

import pytest
from django.db.models import Manager, Model, QuerySet
from django.forms import BaseForm, BoundField
from django.template.context import BaseContext
from django.test.signals import template_rendered

from games.engine.events import Rolled
from games.engine.ranks import Rank
from games.engine.state import State
from games.engine.view import View
from games.pages.table import views
from games.pages.table.preview import preview_of
from games.practice.models import PracticeGame
from games.services.sitting import Sitting
from tests.support.table_visits import Visitor

FORBIDDEN = (Model, QuerySet, Manager, Sitting, State, Rolled)
DJANGOS_OWN = {"request", "user", "perms", "messages", "csrf_token", "block"}


def parts_of(thing):
    if isinstance(thing, Mapping):
        return [*thing.items(), *(("key", key) for key in thing)]
    if isinstance(thing, list | tuple | set | frozenset):
        return list(enumerate(thing))
    if isinstance(thing, BoundField):
        return [("form", thing.form)]
    if isinstance(thing, BaseForm):  # It must hold its player, under a name that no template can read.
        return [(name, part) for name, part in vars(thing).items() if not name.startswith("_") and name != "renderer"]
    if isinstance(thing, type | Enum | Rank):
        return []
    parts = dict(getattr(thing, "__dict__", {}))
    if is_dataclass(thing):
        parts |= {field.name: getattr(thing, field.name) for field in fields(thing)}
        for name in dir(type(thing)):
            if isinstance(getattr(type(thing), name), property | cached_property):
                with suppress(AssertionError):
                    parts[name] = getattr(thing, name)
    return list(parts.items())


def reachable(thing, path, seen):
    """Everything behind `thing`, through attributes, properties and containers, each with the way to it."""
    if id(thing) in seen:
        return
    seen[id(thing)] = thing
    yield path, thing
    if not isinstance(thing, FORBIDDEN):
        for name, part in parts_of(thing):
            yield from reachable(part, f"{path}.{name}", seen)


class Contexts:
    """Collects what every template is given."""

    def __init__(self):
        self.templates, self.found, self.seen = set(), [], {}

    def note(self, template, context: BaseContext, **_):
        self.templates.add(template.name)
        for name, value in context.flatten().items():
            if name not in DJANGOS_OWN:
                self.found += reachable(value, f"{template.name}: {name}", self.seen)

    def forget(self):
        self.found, self.seen = [], {}

    def of_type(self, kind):
        return [thing for _, thing in self.found if isinstance(thing, kind)]

    @property
    def leaks(self):
        return [path for path, thing in self.found if isinstance(thing, FORBIDDEN)]


@pytest.fixture
def contexts():
    contexts = Contexts()
    template_rendered.connect(contexts.note)
    yield contexts
    template_rendered.disconnect(contexts.note)


def test_no_page_or_email_of_a_game_is_given_a_model(club, contexts):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")

    def look_round(game):
        for person in (ann, bo, None):
            visitor = Visitor(game, person)
            assert visitor.get().status_code == visitor.get("updates/").status_code == 200
            for path in ("/me/", "/me/settings/", "/me/delete/"):
                assert visitor.client.get(path, follow=True).status_code == 200
        contexts.found += reachable(preview_of(Sitting.of(game.table)), "poster", contexts.seen)
        assert visitor.client.get(re.search(r"/in/\w+", bo.send("LINK"))[0]).status_code == 200

    game = club.lobby(ann, bo, options="1 strike")
    look_round(game)
    ann.send("BEGIN")
    bo.send("AUTO CALL 66")
    look_round(game)
    game.play_out()
    ann.send("REMATCH")
    look_round(game)
    closed = club.lobby(club.phone("Cy"))
    club.wait(days=4)
    look_round(closed)

    pages = {"lobby", "game", "story", "rematch", "closed"}
    assert contexts.templates >= {f"tables/{page}.html" for page in pages}
    assert contexts.templates >= {"accounts/place.html", "accounts/settings/orders.html", "email/table.html"}
    assert contexts.leaks == []


def test_a_seed_and_uncalled_dice_reach_a_template_only_when_they_may_be_seen(club, contexts):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo, options="1 strike")
    ann.send("AUTO CALL 66")
    for person, dice in ((ann, game.state.cup), (bo, None), (None, None)):
        contexts.forget()
        Visitor(game, person).get()
        assert {view.dice for view in contexts.of_type(View)} == {dice}
        assert not {game.table.seed, game.table.seats.get(position=0).auto_call} & set(contexts.of_type(str))
    game.play_out()
    Visitor(game).get()
    assert game.table.seed in contexts.of_type(str)


def test_no_practice_page_is_given_the_game(client, db, contexts):
    client.get("/practice/")
    client.post("/practice/", {"do": "play"}, follow=True)
    client.post("/practice/", {"do": "coach", "coach": "on"}, follow=True)
    client.post("/practice/", {"do": "next", "at": PracticeGame.objects.get().position}, follow=True)
    assert contexts.templates >= {"practice/welcome.html", "practice/turn.html"}
    assert contexts.leaks == []
    assert PracticeGame.objects.get().seed not in contexts.of_type(str)


def test_a_model_that_is_put_back_is_found(club, contexts, monkeypatch):
    game = club.game(club.phone("Ann"), club.phone("Bo"))
    monkeypatch.setattr(views.Board, "extra", property(lambda _: {"tables": [game.table]}), raising=False)
    Visitor(game).get()
    assert contexts.leaks == ["tables/live.html: board.extra.tables.0"]
