import json
import re

import pytest

from games.bots.solution import TABLES
from games.engine.ranks import RANKS

NAMES = [str(rank) for rank in RANKS]
EVERY_VARIANT = pytest.mark.parametrize("variant", ["default", "ties", "exact", "ties-exact"])
pytestmark = pytest.mark.django_db


def shipped(variant):
    return json.loads((TABLES / f"{variant}.json").read_text())


def figures(picture):
    """Row by row, in per cent, and None for a blank cell."""
    rows = (re.findall(r"<td.*?</td>", row, re.S) for row in picture.split("<tr>")[1:])
    texts = ([re.sub(r"<[^>]*>", "", cell).replace("&lt;1", "0") for cell in row] for row in rows)
    return [[int(text) if text else None for text in row] for row in texts]


def in_per_cent(chance):
    return None if chance is None else pytest.approx(100 * chance, abs=0.5)


@EVERY_VARIANT
@pytest.mark.parametrize("over", ["open", "6-2"])
def test_the_pictures_are_the_table_that_the_bot_plays(client, variant, over):
    table, page = shipped(variant), client.get("/strategy/", {"rules": variant, "over": over}).text
    calls, claims = map(figures, re.findall(r"<tbody>(.*?)</tbody>", page, re.S))
    assert calls == [[in_per_cent(table["call"][last].get(claim)) for claim in NAMES] for last in ["open", *NAMES]]
    mixes, legal = table["claim"][over], [claim for claim in NAMES if claim in table["call"][over]]
    assert claims == [[in_per_cent(mixes[dice].get(claim, 0)) for claim in legal] for dice in NAMES]


@EVERY_VARIANT
def test_the_lessons_are_true_of_the_table(client, variant):
    table, page = shipped(variant), client.get("/strategy/", {"rules": variant}).text

    def rung_in(sentence):
        return NAMES.index(re.search(sentence, page)[1])

    assert f"The opener wins {62 if 'ties' in variant else 65}% of rounds" in page
    honest = rung_in(r"truth if you roll (\S+) or better")
    assert all(table["claim"]["open"][dice] == {dice: 1} for dice in NAMES[honest:])
    assert all(table["claim"]["open"][dice].get(dice, 0) < 0.5 for dice in NAMES[:honest])
    passed = rung_in(r"Never call an opening of (\S+) or less")
    assert [table["call"]["open"][claim] == 0 for claim in NAMES] == [rung <= passed for rung in range(21)]
    assert f"boldest is called only {table['call']['open']['2-1']:.0%}" in page
    doubted = rung_in(r"If you claimed (\S+) or more")
    assert [set(table["call"][last].values()) == {1} for last in NAMES] == [rung >= doubted for rung in range(21)]
    assert "exact for two players only" in page


def test_a_bluff_has_a_shape_of_its_own(client):
    claims = re.findall(r"<tbody>(.*?)</tbody>", client.get("/strategy/").text, re.S)[1]
    _, worst, *_, best = claims.split("<tr>")
    assert ("<circle" in worst, "<path" in worst) == (True, False)
    assert ("<circle" in best, "<path" in best) == (False, True)


@pytest.mark.parametrize("query", ["rules=loaded", "over=7-1"])
def test_an_unknown_picture_is_not_found(client, query):
    assert client.get(f"/strategy/?{query}").status_code == 404
