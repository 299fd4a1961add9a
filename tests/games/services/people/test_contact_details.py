import pytest

from games.services.people.contact_details import kind_in

FOUND = {
    "number": [
        "212 555 0143",
        "+44 7700 900123",
        "5 5 5 0 1 4 3",
        "two one two five five five oh one four three",
        "21 25 55 12 34",
        "212 and then 555 and then 0143",
        "２１２５５５０１４３",
        "212\u200b555\u200b0143",
    ],
    "link": ["example.com", "example dot com", "example . com", "example(dot)net", "t.me/sam", "a b . c o m", "a.ws/b"],
    "address": ["sam@example.org", "sam (at) example", "sam at gmail", "12 Elm Street", "221b Baker St", "SW1A 1AA"],
    "handle": ["@sam_99", "find me on insta", "snap: sam99", "sam#1234", "w h a t s a p p"],
}
HARMLESS = [
    "65 65 66",
    "6-2 again?",
    "65 65 66 21 43 54",
    "6-2, 6-3, 6-4, 6-5, 1-1",
    "six five, six five, six six, two one",
    "2-6 1-3 1-1 4-5",
    "oh snap, 21!",
    "Nice call. Me next",
    "back at 10:30-11:30",
    "65 is the end of the road",
    "3 strikes on the road",
    "on the dot. no more",
    "good game...come again",
    "Sam 2",
    "St John",
]


@pytest.mark.parametrize(("kind", "text"), [(kind, text) for kind, texts in FOUND.items() for text in texts])
def test_a_way_to_reach_someone_is_found(kind, text):
    assert kind_in(text) == kind


@pytest.mark.parametrize("text", HARMLESS)
def test_table_talk_passes(text):
    assert kind_in(text) == ""
