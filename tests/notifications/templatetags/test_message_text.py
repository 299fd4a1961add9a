import pytest
from selectolax.lexbor import LexborHTMLParser

from notifications.templatetags.message_text import linked


def links(text):
    return [link.attributes["href"] for link in LexborHTMLParser(linked(text)).css("a")]


def test_our_own_link_is_clickable_without_the_full_stop():
    assert links("Watch at http://mia.test/t/a-B_c/. Or don't.") == ["http://mia.test/t/a-B_c/"]


@pytest.mark.parametrize(
    "remark",
    ["http://example.com/", "http://mia.test.example.com/", "http://mia.test@example.com/", "<a href=//example.com>x"],
)
def test_nothing_else_is_a_link_or_looks_like_one_to_a_mail_client(remark):
    assert links(remark) == []
    assert "example.com" not in linked(remark)
    assert LexborHTMLParser(linked(remark)).text().replace("\u2060", "") == remark


def test_a_link_cannot_break_out_of_its_attribute():
    assert LexborHTMLParser(linked('http://mia.test/"onclick="x')).css_first("a").attributes.keys() == {
        "href",
        "target",
        "rel",
    }


def test_our_address_and_ordinary_words_are_untouched(settings):
    words = f"Write to {settings.MIA_EMAIL_ADDRESS}. It takes 1.5 days."
    assert linked(words) == words
