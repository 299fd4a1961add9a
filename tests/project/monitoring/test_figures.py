from datetime import timedelta
from decimal import Decimal

import pytest
from django.core.exceptions import ImproperlyConfigured
from selectolax.lexbor import LexborHTMLParser

from games.accounts import deleting
from games.models import Player
from games.waitlist import signup
from games.waitlist import tasks as waitlist_tasks
from games.waitlist.models import Entry
from mia_project.environment.prices import read_currency, read_prices
from mia_project.environment.variables import Environment
from mia_project.monitoring import counting, funnel, tasks
from notifications import retention, timeline
from notifications.channels import registry
from notifications.models import Contact, InboundMessage, OutboundMessage
from notifications.outbox import reports
from notifications.sending import Verdict


def prices(text):
    return read_prices(Environment({"MIA_PRICES": text}), "MIA_PRICES")


@pytest.fixture
def figures(club, client, admin_user):
    def read(table, query=""):
        club.traveller.shift(funnel.SETTLED_AFTER)
        tasks.count()
        client.force_login(admin_user)
        rows = LexborHTMLParser(client.get(f"/admin/status/{query}").text).css(f"#{table} tbody tr, #{table} tfoot tr")
        return {row.css_first("th").text(): [cell.text() for cell in row.css("td")] for row in rows}

    return read


def counts(rows):
    return [int(cells[0]) for cells in rows.values()]


def test_texts_are_priced_by_segment_and_country_and_mail_by_the_message(club, figures, settings):
    settings.MIA_PRICES = prices("sms:out:GB=2, sms:out=1 sms:in=0.25 email:out=.5")
    ann, eve, bo = club.phone("Ann"), club.phone("Eve", "+447400123456"), club.mailbox("Bo").arrive()
    ann.send("RULES")
    eve.send("x" * 200)
    to_ann, to_eve = (sum(message.segments for message in each.inbox) for each in (ann, eve))
    assert to_ann > 1
    assert figures("costs") == {
        "Emails in": ["2", "", "no price"],
        "Emails out": [str(len(bo.inbox)), "", f"{len(bo.inbox) / 2:.2f}"],
        "Texts in, GB": ["1", "2", "0.50"],
        "Texts out, GB": ["1", str(to_eve), f"{2 * to_eve}.00"],
        "Texts in, US": ["1", "1", "0.25"],
        "Texts out, US": ["1", str(to_ann), f"{to_ann}.00"],
        "Total": [str(6 + len(bo.inbox)), "", f"{len(bo.inbox) / 2 + 0.75 + 2 * to_eve + to_ann:.2f}"],
    }


def test_a_message_counts_once_for_each_time_that_a_provider_takes_it(club, figures):
    ann = club.phone("Ann").arrive()
    assert figures("costs")["Texts out, US"][0] == figures("costs")["Texts out, US"][0] == "1"
    reports.record("sms", ann.inbox[0].provider_id, Verdict.UNAVAILABLE, "30003")
    club.wait(minutes=5)
    club.provider.refusing["sms"] = Verdict.REFUSED
    ann.send("RULES")
    assert (figures("costs")["Texts out, US"][0], len(ann.inbox)) == ("2", 2)


def test_a_knock_costs_its_template_fee_on_top_of_the_message(club, figures, settings):
    ann, bo = club.whatsapp("Ann", "+4915112345678").arrive(), club.phone("Bo").arrive()
    club.game(bo, ann, options="2 days")
    club.wait(hours=25)
    settings.MIA_PRICES = prices("whatsapp:out=1")
    assert "WhatsApp template fees, DE" not in figures("costs")
    bo.send("53")
    assert ann.inbox[-1].envelope.is_knock
    assert figures("costs")["WhatsApp template fees, DE"] == ["1", "", "no price"]
    settings.MIA_PRICES = prices("whatsapp:out=1 whatsapp:template=9 whatsapp:template:DE=0.5")
    messages = InboundMessage.objects.count() + len(club.provider.sent)
    assert figures("costs")["Total"] == [str(messages), "", f"{len(ann.inbox)}.50"]


def test_a_new_channel_is_priced_with_no_change_here(club, figures, settings, monkeypatch):
    monkeypatch.setitem(registry.FOLDERS, "pager", "tests.support.pager")
    monkeypatch.setattr(registry.get("pager"), "country_of", lambda address: "DE")
    settings.MIA_PRICES = prices("pager:in:DE=3")
    InboundMessage.objects.create(channel="pager", sender="7", text="hi", status="done", received_at=timeline.now())
    assert figures("costs")["Total"] == ["1", "", "3.00"]


def test_a_month_keeps_its_figures_though_its_words_are_erased_before_they_are_counted(club, figures, monkeypatch):
    monkeypatch.setattr(counting, "BATCH", 1)
    for text in ("x" * 200, "RULES"):
        club.phone(text[:3]).send(text)
    club.traveller.shift(timedelta(days=35))
    retention.purge()
    assert not InboundMessage.objects.exclude(text="")
    assert figures("costs") == {"Total": ["0", "", "0.00"]}
    assert figures("costs", "?month=2027-02")["Texts in, US"][:2] == ["2", "3"]


@pytest.mark.parametrize("is_counted_first", [True, False])
def test_a_deleted_account_stays_in_the_figures(club, figures, is_counted_first):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    club.game(ann, bo).play_out()
    Entry.objects.of(Contact.objects.get(address=bo.address))
    if is_counted_first:
        figures("costs")
    received = InboundMessage.objects.count()
    deleting.delete_account(bo.player)
    club.work()
    assert InboundMessage.objects.count() < received
    assert figures("costs")["Total"][0] == str(received + len(club.provider.sent))
    assert counts(figures("people")) == [2, 2, 2, 2, 0]
    assert counts(figures("games")) == [1, 0, 0]


def test_people_are_counted_at_each_step_that_they_have_reached(club, figures, monkeypatch):
    monkeypatch.setattr(funnel, "BATCH", 7)
    ann, bo, cy, di = map(club.phone, ("Ann", "Bo", "Cy", "Di"))
    signup.sign_up("never@example.org")
    club.game(ann, bo).play_out()
    club.game(ann, di)
    ann.send("41")
    cy.send("PRACTICE")
    cy.send("41")
    assert counts(figures("people")) == [5, 4, 3, 2, 1]
    club.traveller.shift(timedelta(days=31))
    waitlist_tasks.tidy()
    assert (Entry.objects.count(), counts(figures("people"))) == (0, [5, 4, 3, 2, 1])


def test_a_game_that_nobody_played_out_is_not_called_finished(club, figures):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo).play_out()
    resigned = club.game(ann, bo)
    bo.send("RESIGN")
    ignored = club.game(ann, bo, options="1h")
    club.wait(days=3)
    assert resigned.table.is_finished
    assert (ignored.table.is_finished, ignored.state.winner) == (True, None)
    assert counts(figures("games")) == [1, 1, 1]


def test_each_reply_has_one_outcome(club, figures):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    InboundMessage.objects.update(counted=True)
    bo.send("CALL")
    for text in ("zxqv", "65?", "OK", "STOP"):
        ann.send(text)
    club.mailbox("Cy").arrive()
    outcomes = InboundMessage.objects.filter(counted=False).order_by("pk").values_list("outcome", flat=True)
    assert list(outcomes) == ["refused", "not_understood", "asked_back", "played", "", "asked_back", "played"]
    assert counts(figures("replies")) == [2, 2, 1, 1, 0, 1]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("0.01", "write a price like"),
        ("sms=0.01", "write a price like"),
        ("fax:out=1", "the channels are sms, email"),
        ("sms:template=1", "only whatsapp"),
        ("sms:out:UK=1", "two-letter code"),
        ("sms:out=1 SMS:OUT=2", "already given"),
        *((f"sms:out={amount}", "plain number") for amount in ("-1", "0,05", "$1", "nan", "1e9", "")),
    ],
)
def test_a_bad_price_is_named(text, why):
    with pytest.raises(ImproperlyConfigured, match=f"MIA_PRICES has .*{why}"):
        prices(text)


def test_prices_are_exact_and_a_currency_is_a_code():
    assert prices("SMS:out:us=0.0083,email:in=0") == {("sms", "out", "US"): Decimal("0.0083"), ("email", "in", ""): 0}
    with pytest.raises(ImproperlyConfigured, match="three-letter"):
        read_currency(Environment({"MIA_CURRENCY": "$"}), "MIA_CURRENCY")


def test_a_bad_month_is_refused(admin_client):
    assert admin_client.get("/admin/status/?month=2027-13").status_code == 400


def test_numbers_abroad_are_told_once_and_only_so_many_a_day(club, settings):
    settings.MIA_SMS_COUNTRIES, settings.MIA_TELL_ABROAD_PER_DAY = {"US"}, 2
    eve, fay, gus, stopped = (club.phone(f"Abroad{number}", f"+44740012345{number}") for number in range(4))
    stopped.send("STOP")
    assert stopped.send("hello") == club.phone("Satellite", "+881612345678").send("hello") == ""
    assert f"send PRACTICE to {settings.MIA_EMAIL_ADDRESS}" in eve.send("PRACTICE")
    assert [bool(each.send("hello")) for each in (eve, fay, gus)] == [False, True, False]
    club.wait(days=1)
    assert [bool(each.send("hello")) for each in (eve, fay, gus)] == [False, False, True]
    assert (eve.inbox[0].segments, Player.objects.count()) == (1, 0)


def test_the_text_to_a_number_abroad_is_never_retried(club, settings):
    settings.MIA_SMS_COUNTRIES, settings.MIA_TELL_ABROAD_PER_DAY = {"US"}, 2
    eve = club.phone("Eve", "+447400123456")
    eve.send("hello")
    reports.record("sms", eve.inbox[0].provider_id, Verdict.UNAVAILABLE, "30003")
    club.wait(days=1)
    assert (len(eve.inbox), OutboundMessage.objects.get().status) == (1, "failed")
