"""docs/going-live.md gives carriers the product's own words."""

import re

from selectolax.lexbor import LexborHTMLParser

from tests.support.serving import ROOT

FORM = (ROOT / "docs/going-live.md").read_text().partition("### The 10DLC form")[2].partition("\n## ")[0]


def test_the_samples_are_from_the_transcripts():
    sent = "".join(path.read_text() for path in (ROOT / "tests/conversations").glob("*.txt"))
    samples = "".join(re.findall(r"(?s)```text\n(.*?)```", FORM)).replace("https://mia.example.com", "http://mia.test")
    assert samples
    assert [line for line in samples.splitlines() if f" {line}\n" not in sent] == []


def test_the_opt_in_message_fits_twilios_field():
    assert len(re.search(r"(?s)The opt-in message.*?```text\n(.*?)\n```", FORM)[1]) <= 320


def test_the_consent_wording_is_on_the_landing_page(client, db):
    page = " ".join(LexborHTMLParser(client.get("/").text).text().split())
    assert re.search(r"(?m)^> (.+)", FORM)[1] in page
