"""One tap by email."""

from email.message import EmailMessage
from urllib.parse import parse_qs, urlsplit

import pytest
from selectolax.lexbor import LexborHTMLParser

from games.commands.reading import read_email
from games.engine.moves import Play
from notifications.channels.email.reading.html_text import html_to_text
from notifications.channels.email.reading.mail import read_mail

ATTRIBUTION = "On Mon, 1 Feb 2027 at 10:00, MiA! <play@mia.example.com> wrote:"
OUTLOOK = "From: MiA! <play@mia.example.com>\nSent: Monday, February 1, 2027 10:00 AM\nTo: Bo\nSubject: MiA!\n"


def buttons_of(message):
    """Each label's address, subject and body."""
    links = LexborHTMLParser(message.envelope.html).css("a[href^='mailto:'][href*='body=']")
    targets = {link.text(): urlsplit(link.attributes["href"]) for link in links}
    return {
        label: (url.path, *(parse_qs(url.query)[part][0] for part in ("subject", "body")))
        for label, url in targets.items()
    }


def tap(person, label, message=None):
    message = message or person.inbox[-1]
    address, subject, body = buttons_of(message)[label]
    assert address == message.envelope.reply_to
    return person.send(body, subject=subject, replying_to=message)


@pytest.fixture
def table(club, settings):
    settings.MIA_HAS_SITE = False
    ann, bo = club.mailbox("Ann"), club.mailbox("Bo")
    club.load_dice("6-2", "4-1")
    return club.game(ann, bo), ann, bo


def test_a_round_is_played_by_taps_with_no_public_site(table):
    game, ann, bo = table
    assert [body for _, _, body in buttons_of(ann.inbox[-1]).values()] == ["62", "31", "32", "41", "42"]
    tap(ann, "Tap for the truth, 6-2")
    assert not buttons_of(ann.inbox[-1])
    tap(bo, "Tap to roll")
    assert list(buttons_of(bo.inbox[-1])) == ["Tap for the lowest, 6-3", "Tap for 6-4", "Tap for 6-5", "Tap for 1-1"]
    tap(bo, "Tap for the lowest, 6-3")
    tap(ann, "Tap to call")
    assert game.strikes == [0, 1]


def test_every_button_has_the_threads_subject_and_so_no_dice(table):
    _, ann, _ = table
    assert {subject for _, subject, _ in buttons_of(ann.inbox[-1]).values()} == {"Re: MiA! Your game at table KRTZM"}


def test_the_button_of_a_turn_that_has_passed_plays_nothing(table):
    game, ann, bo = table
    ann.send("41")
    old_prompt = bo.inbox[-1]
    bo.send("ROLL 42")
    ann.send("ROLL 43")
    before = game.state
    tap(bo, "Tap to call", old_prompt)
    assert game.state == before


def quotings_of(prompt):
    html = prompt.envelope.html
    linked = LexborHTMLParser(html)
    for link in linked.css("a"):
        link.replace_with(f"{link.text()} <{link.attributes['href']}>")
    for text in (prompt.envelope.text, html_to_text(html), html_to_text(linked.html)):
        yield "plain", f"\n{ATTRIBUTION}\n" + "".join(f"> {line}\n" for line in text.splitlines())
        yield "plain", f"\n________________________________\n{OUTLOOK}\n{text}"
        yield "plain", text
    yield "html", f'<br><div class="gmail_quote">{ATTRIBUTION}<blockquote>{html}</blockquote></div>'
    yield "html", f'<br><hr><div id="divRplyFwdMsg">{OUTLOOK}</div>{html}'
    yield "html", html


def test_a_quoted_prompt_plays_nothing_and_does_not_hide_a_move_above_it(table):
    _, ann, bo = table
    prompts = [ann.inbox[-1]]
    ann.send("41")
    for prompt in (*prompts, bo.inbox[-1]):
        for subtype, quoted in quotings_of(prompt):
            assert not isinstance(reading_of(quoted, subtype, prompt), Play), quoted
            if ATTRIBUTION in quoted or OUTLOOK in quoted:
                assert reading_of(f"65\n{quoted}", subtype, prompt) == read_email("65").command, quoted
        assert not any(isinstance(read_email(label).command, Play) for label in buttons_of(prompt))


def reading_of(body, subtype, prompt):
    message = EmailMessage()
    message["Subject"] = f"Re: {prompt.envelope.subject}"
    message.set_content(body, subtype=subtype)
    mail = read_mail(message)
    return read_email(mail.fresh, mail.subject).command
