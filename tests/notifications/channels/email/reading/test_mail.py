from email import message_from_bytes, policy
from email.message import EmailMessage
from textwrap import fill

import pytest
from anymail.inbound import AnymailInboundMessage
from django.template.loader import render_to_string
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from notifications import languages
from notifications.channels.email.reading.mail import Mail, Obstacle, read_mail
from notifications.channels.email.reading.quotes import LONGEST_FRESH
from notifications.models import InboundMessage

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)

ATTRIBUTIONS = [
    "On Tue, 3 Mar 2026 at 09:14, Ann <ann@example.org> wrote:",
    "On Tue, Mar 3, 2026 at 9:14 AM Ann <\nann@example.org>\nwrote:",
    "Am 03.03.26 um 09:14 schrieb Ann:",
    "Le 3 mars 2026 à 09:14, Ann a écrit :",
    "вт, 3 мар. 2026 г. в 09:14, Ann <ann@example.org>:",
    "在 2026年3月3日，上午9:14，Ann 写道：",
]
DIVIDERS = [
    "-----Original Message-----",
    "_" * 32,
    "From: Ann\nSent: Tuesday",
    "*Von:* Ann",
    "Begin forwarded message:",
]


def mail(body="Hello", subtype="plain", **options):
    message = EmailMessage()
    message.set_content(body, subtype=subtype, **options)
    return message


def read_raw(raw):
    """The standard library and Anymail must agree."""
    found = read_mail(message_from_bytes(raw, policy=policy.default))
    assert read_mail(AnymailInboundMessage.parse_raw_mime_bytes(raw)) == found
    return found


@pytest.mark.parametrize("attribution", ATTRIBUTIONS)
def test_fresh_text_stands_above_or_below_a_marked_quote(attribution):
    assert read_mail(mail(f"Above\n{attribution}\n\n> Quoted\n>> Older\n\nBelow")).fresh == "Above\n\nBelow"


@pytest.mark.parametrize("opening", ATTRIBUTIONS + DIVIDERS)
def test_an_unmarked_quote_runs_to_the_end(opening):
    assert read_mail(mail(f"Above\n\n{opening}\n\nQuoted\n> Older\n\nStill quoted")).fresh == "Above"


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize(
    ("charset", "text"),
    [("utf-8", "Zoë ⚅"), ("iso-8859-1", "Zoë"), ("koi8-r", "Привет"), ("iso-2022-jp", "こんにちは")],
)
def test_charsets_and_transfer_encodings(charset, text, encoding):
    assert read_raw(mail(text, charset=charset, cte=encoding).as_bytes()).fresh == text


@pytest.mark.parametrize(
    ("label", "encoding", "text"),
    [
        ("", "utf-8", "I’m Zoë"),
        ("us-ascii", "cp1252", "I’m Zoë"),
        ("iso-8859-1", "cp1252", "Ã© is how é looks when misread"),
        ("gb2312", "gbk", "镕"),
        ("ks_c_5601-1987", "cp949", "똠"),
        ("windows-874", "cp874", "สวัสดี"),
    ],
)
def test_a_label_means_what_mail_programs_mean_by_it(label, encoding, text):
    assert read_raw(f'Content-Type: text/plain; charset="{label}"\n\n{text}'.encode(encoding)).fresh == text


@pytest.mark.parametrize("kind", ["text/plain; charset=hex", "text/html; charset=x-unknown", "multipart/mixed"])
def test_what_cannot_be_decoded_is_not_guessed_at(kind):
    assert read_raw(f"Content-Type: {kind}\nSubject: Hi\n\n65".encode()) == Mail("", "Hi", False, Obstacle.DAMAGED)


def test_the_inbox_knows_every_obstacle():
    assert set(Obstacle) == set(InboundMessage.Obstacle.values)


@pytest.mark.parametrize("width", [72, 5000])
@pytest.mark.parametrize("language", languages.spoken())
def test_our_preview_line_is_part_of_the_quote(width, language):
    with languages.speaking(language):
        preview = LexborHTMLParser(render_to_string("email/letter.html")).css_first("body div").text()
    assert read_mail(mail(f"Liar!\n\n{fill(preview, width)}\n\nFrom: MiA!\n\n65")).fresh == "Liar!"


def test_flowed_lines_are_joined():
    line = "These words were wrapped by a mail program that was told to be"
    assert read_raw(f"Content-Type: text/plain; format=flowed\n\n{line} \nnarrow.".encode()).fresh == f"{line} narrow."


@pytest.mark.parametrize(
    "subject", ["=?utf-8?q?Zo=C3=AB_is?= =?utf-8?b?IGhlcmU=?=", "Zoë\n is here", "=?iso-8859-1?q?Zo=EB?= is here"]
)
def test_subjects_are_decoded(subject):
    assert read_raw(f"Subject: {subject}\n\n".encode()).subject == "Zoë is here"


def test_attachments_are_never_read():
    message = mail("")
    message.add_attachment("From a file", filename="notes.txt")
    message.add_attachment("From an inline file", filename="notes.txt", disposition="inline")
    message.add_attachment(mail("From an attached mail"))
    assert read_raw(message.as_bytes()).fresh == ""


@pytest.mark.parametrize("text", [None, "", "Quoted\nFresh"])
def test_html_reads_the_same_whatever_plain_part_a_provider_makes_up(text):
    message = AnymailInboundMessage.construct(subject="Hi", text=text, html="<blockquote>Quoted</blockquote><p>Fresh")
    message.stripped_text = "Quoted"
    assert read_mail(message) == Mail("Fresh", "Hi", automated=False)


@pytest.mark.parametrize(
    ("body", "subtype"),
    [
        (ATTRIBUTIONS[0] + "\n" + "> An old line of a long thread.\n" * 32_000 + "\nFresh", "plain"),
        ("<blockquote>" + "<p>An old line of a long thread.</p>\n" * 28_000 + "</blockquote>Fresh", "html"),
    ],
    ids=["plain", "html"],
)
def test_a_reply_is_found_below_a_megabyte_of_quote(body, subtype):
    assert read_mail(mail(body, subtype)).fresh == "Fresh"


@pytest.mark.parametrize("body", ["word " * 40_000, "<div>" * 40_000, "<b a=1>word<p>" * 14_000], ids=len)
def test_fresh_text_is_capped(body):
    assert len(read_mail(mail(body, "html")).fresh) <= LONGEST_FRESH


@pytest.mark.parametrize(
    "header",
    [
        "Auto-Submitted: auto-replied",
        "Precedence: Bulk",
        "X-Autoreply: yes",
        "X-MiA-Mail: 1",
        "List-Id: <friends.example.org>",
        "Return-Path: <>",
        "From: Mail Delivery System <MAILER-DAEMON@example.org>",
        "Subject: Automatic reply: Hello",
        "Subject: Undeliverable: Hello",
        "Content-Type: multipart/report; report-type=delivery-status",
    ],
)
def test_mail_that_no_person_wrote(header):
    assert read_raw(f"{header}\n\nHello".encode()).automated


@pytest.mark.parametrize(
    "header",
    ["Auto-Submitted: no", "X-Auto-Response-Suppress: OOF", "Precedence: normal", "Subject: Re: Out of office"],
)
def test_mail_that_a_person_wrote(header):
    assert not read_raw(f"{header}\n\nHello".encode()).automated


def test_a_gmail_reaction_is_automated():
    message = mail("👍")
    message.add_alternative('{"emoji": "👍", "version": 1}', subtype="vnd.google.email-reaction+json")
    assert read_raw(message.as_bytes()).automated


def test_an_empty_envelope_sender_is_a_bounce():
    message = AnymailInboundMessage.construct(text="Hello")
    message.envelope_sender = ""
    assert read_mail(message).automated


@seeded
@given(st.text(), st.sampled_from(ATTRIBUTIONS), st.sampled_from(["> ", ">", "", ">> "]))
def test_nothing_quoted_is_fresh(quoted, attribution, mark):
    lines = "".join(f"{mark}{line}\n" for line in f"Quoted\n{quoted}".replace("\r", "\n").split("\n"))
    assert read_mail(AnymailInboundMessage.construct(text=f"Fresh\n\n{attribution}\n{lines}")).fresh == "Fresh"


@seeded
@given(st.sampled_from(["text/plain", "text/html", "multipart/mixed; boundary=b"]), st.binary(), st.binary())
def test_any_bytes_give_text_that_a_database_can_hold(kind, subject, body):
    found = read_mail(message_from_bytes(b"Content-Type: %s\nSubject: %s\n\n%s" % (kind.encode(), subject, body)))
    assert b"\0" not in (found.fresh + found.subject).encode()


@pytest.mark.parametrize("sender", ["Zoë Lind <z@example.org>", '"Lind, Zoë" <z@example.org>'])
def test_the_senders_own_name_is_marked_as_a_signature(sender):
    message = mail("Zoë!\nZoë is here\nZoë\nZoë Lind | Designer\nLind")
    message["From"] = sender
    assert read_raw(message.as_bytes()).fresh == "Zoë!\nZoë is here\n- Zoë\n- Zoë Lind | Designer\nLind"


def test_html_is_read_where_the_plain_part_runs_its_lines_together():
    message = mail("FreshVon meinem Galaxy gesendet")
    message.add_alternative("<div>Fresh</div><div><br></div><div>Von meinem Galaxy gesendet</div>", subtype="html")
    assert read_raw(message.as_bytes()).fresh == "Fresh\n\nVon meinem Galaxy gesendet"
