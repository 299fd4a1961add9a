import pytest
from django.template import Context, Template
from selectolax.lexbor import LexborHTMLParser

from games.engine.ranks import RANKS


def draw(tag, **context):
    return LexborHTMLParser(Template("{% load dice %}" + tag).render(Context(context)))


def test_every_rank_has_the_right_pips():
    drawn = [[len(die.css("circle")) for die in draw("{% dice rank %}", rank=rank).css(".die")] for rank in RANKS]
    assert drawn == [[rank.high, rank.low] for rank in RANKS]


@pytest.mark.parametrize(
    ("tag", "label"),
    [
        ('{% dice "5-3" %}', "Dice showing 5 and 3"),
        ('{% dice "2-1" claimed=True %}', "A claim of 2 and 1: MiA!"),
        ('{% cup "6-6" %}', "Dice showing 6 and 6"),
        ("{% cup %}", "The cup is down"),
        ("{% strikes 2 5 %}", "2 of 5 strikes"),
    ],
)
def test_a_picture_has_one_label(tag, label):
    assert [picture.attributes["aria-label"] for picture in draw(tag).css("[role=img]")] == [label]


def test_strikes_are_crosses_and_the_rest_are_dots():
    assert [mark.tag for mark in draw("{% strikes 2 3 %}").css("svg > *")] == ["path", "path", "circle"]
