"""Every provider's table, through Anymail's own backend and webhook."""

import json
import time

import pytest
from django.db import transaction

from mia_project.doctor import configuration, trial
from mia_project.doctor.findings import Grade
from mia_project.environment.providers import ANYMAIL_REQUIRED
from notifications.channels.email import sender
from notifications.channels.email.verdict_matching import THEN
from notifications.channels.email.verdicts import HTTP_STATUSES, PROVIDERS, ByServer
from notifications.models import Alert
from notifications.sending import Envelope, SendFailure, Verdict, sender_for
from tests.support.doubles import fresh, send
from tests.support.stand_ins import signals
from tests.support.stand_ins.server import HANG_UP

pytestmark = pytest.mark.filterwarnings("ignore:.*SendGrid")
every_provider = pytest.mark.parametrize("provider", ANYMAIL_REQUIRED)

CONSENT_AFTER = {Verdict.GONE: "dead", Verdict.OPTED_OUT: "withdrawn"}
NO_SUCH_USER = "550 5.1.1 No such user"
OUTLOOK = "550 5.5.0 Requested action not taken: mailbox unavailable"


@pytest.fixture(autouse=True)
def _live(provider, go_live, stand_in, monkeypatch):
    for name, value in signals.aws_environment(stand_in.url).items():
        monkeypatch.setenv(name, value)
    go_live(**signals.environment(provider, stand_in.url))
    stand_in.trouble = lambda: signals.ACCEPTANCES[provider]


@pytest.fixture
def verdict_on(stand_in):
    def judge(answer):
        stand_in.trouble = lambda: answer
        with pytest.raises(SendFailure) as caught:
            sender_for("email").send(Envelope("email", signals.TO, "Hello", "Dice"))
        assert "@" not in caught.value.code
        return caught.value.verdict

    return judge


@pytest.fixture
def outcome_of(provider, client, mailbox, recorder):
    """What an event does to a mail that the provider has just taken. Each call starts from there again."""
    message = send(mailbox)
    assert message.status == "accepted"

    def report(*words, reply=""):
        recorder.failures.clear()
        with transaction.atomic():
            assert signals.event(provider, message.provider_id, *words, reply=reply).post_with(client) == 200
            status = fresh(message).status
            outcome = recorder.failures[0][0] if recorder.failures else None if status == "accepted" else status
            assert fresh(mailbox).consent == CONSENT_AFTER.get(outcome, "given")
            assert Alert.objects.count() == (outcome in (Verdict.LOCKED_OUT, Verdict.REFUSED))
            transaction.set_rollback(True)
        fresh(message)
        return outcome

    return report


def words_of(row):
    return row.replace("*", "").split(THEN)


@every_provider
def test_each_answer_gets_its_verdict(provider, verdict_on):
    table = PROVIDERS[provider].answers
    assert {row: verdict_on(signals.refusal(provider, *words_of(row))) for row in table} == table


@every_provider
def test_an_answer_with_no_row_is_judged_by_its_status(provider, verdict_on):
    expected = HTTP_STATUSES | {400: Verdict.UNKNOWN, 429: Verdict.RETRY, 503: Verdict.RETRY}
    assert {status: verdict_on((status, {"message": f"About {signals.TO}"})) for status in expected} == expected
    assert verdict_on(HANG_UP) is Verdict.RETRY
    assert verdict_on(signals.refusal(provider, "novelty", f"About {signals.TO}")) is Verdict.UNKNOWN


@every_provider
def test_each_event_has_its_outcome(provider, outcome_of):
    table = PROVIDERS[provider].events
    expected = {row: outcome.otherwise if isinstance(outcome, ByServer) else outcome for row, outcome in table.items()}
    assert {row: outcome_of(*words_of(row)) for row in table} == expected


@every_provider
def test_an_unknown_event_changes_nothing(outcome_of):
    assert outcome_of("novelty", reply=NO_SUCH_USER) is None


@pytest.mark.parametrize(
    ("provider", "words", "reply", "outcome"),
    [
        ("amazon_ses", ["Bounce", "Transient", "General"], "", Verdict.UNAVAILABLE),
        ("amazon_ses", ["Bounce", "Permanent", "General"], "550 5.2.1 Receiving mail too fast", Verdict.UNAVAILABLE),
        ("amazon_ses", ["Bounce", "Novelty"], NO_SUCH_USER, Verdict.UNKNOWN),
        ("mailgun", ["failed", "permanent", "bounce"], "550 5.7.1 Looks like spam", Verdict.REFUSED),
        ("mailjet", ["bounce", "false", "user unknown"], "", Verdict.UNAVAILABLE),
        ("mailtrap", ["bounce"], "451 4.4.1 Gave up connecting", Verdict.UNAVAILABLE),
        ("mandrill", ["hard_bounce"], OUTLOOK, Verdict.GONE),
        ("postal", ["HardFail"], NO_SUCH_USER, Verdict.GONE),
        ("postal", ["HardFail"], "554 Go away", Verdict.REFUSED),
        ("postmark", ["Bounce", "SpamNotification"], "", Verdict.REFUSED),
        ("postmark", ["Bounce", "Novelty"], "", Verdict.UNKNOWN),
        ("postmark", ["SubscriptionChange", "true", "Novelty"], "", None),
        ("resend", ["email.bounced", "Transient"], "", Verdict.UNAVAILABLE),
        ("resend", ["email.failed", "reached_daily_quota"], "", Verdict.LOCKED_OUT),
        ("sendgrid", ["bounce", "bounce"], OUTLOOK, Verdict.GONE),
        ("sparkpost", ["out_of_band", "22"], "", Verdict.UNAVAILABLE),
        ("sparkpost", ["delay", "22"], "", None),
        ("sparkpost", ["bounce", "40"], "", Verdict.UNKNOWN),
    ],
)
def test_events_that_anymails_own_names_would_misjudge(outcome_of, words, reply, outcome):
    assert outcome_of(*words, reply=reply) is outcome


@pytest.mark.parametrize(
    ("provider", "words", "verdict"),
    [
        ("amazon_ses", ["MessageRejected", f"Email address is not verified: {signals.TO}"], Verdict.LOCKED_OUT),
        ("amazon_ses", ["MessageRejected", "It contains a virus."], Verdict.REFUSED),
        ("mailjet", ["send-0008", "From"], Verdict.LOCKED_OUT),
        ("mailjet", ["mj-0013", "ReplyTo.Email"], Verdict.UNKNOWN),
        ("mandrill", ["rejected", "unsigned"], Verdict.LOCKED_OUT),
        ("mandrill", ["rejected", "novelty"], Verdict.UNKNOWN),
        ("postal", ["InvalidServerAPIKey"], Verdict.LOCKED_OUT),
    ],
)
def test_answers_that_anymails_own_names_would_misjudge(provider, verdict_on, words, verdict):
    assert verdict_on(signals.refusal(provider, *words)) is verdict


@pytest.mark.parametrize("provider", ["mailtrap"])
def test_trouble_with_the_account_alerts_whichever_mail_it_is_about(provider, client, db):
    signals.event(provider, "unheard-of", "suspension").post_with(client)
    assert Alert.objects.get().detail == "email mailtrap suspension"


@pytest.mark.parametrize("provider", ["amazon_ses"])
class TestSes:
    @pytest.mark.slow
    @pytest.mark.parametrize("trouble", [lambda: time.sleep(1) or HANG_UP, lambda: (503, {})])
    def test_it_keeps_to_our_timeout_and_tries_once(self, stand_in, monkeypatch, trouble):
        monkeypatch.setattr(sender, "SEND_TIMEOUT_SECONDS", 0.3)
        posts = []
        stand_in.trouble = lambda: posts.append(1) or trouble()
        with pytest.raises(SendFailure, match=r"retry: amazon_ses (ReadTimeoutError|503)"):
            sender_for("email").send(Envelope("email", signals.TO, "Hello"))
        assert len(posts) == 1

    def test_a_missing_region_is_for_the_operator(self, verdict_on, monkeypatch):
        monkeypatch.setenv("AWS_DEFAULT_REGION", "not a region")
        assert verdict_on(signals.ACCEPTANCES["amazon_ses"]) is Verdict.LOCKED_OUT

    def test_the_doctor_warns_of_its_limit_on_incoming_mail(self):
        assert any("150 KB" in finding.words for finding in configuration.examine())


@pytest.mark.parametrize("provider", ["sparkpost"])
def test_sparkpost_is_told_to_keep_our_unsubscribe_header(stand_in, mailbox):
    send(mailbox)
    posted = json.loads(stand_in.last_post)
    assert posted["options"] == {"transactional": True, "click_tracking": False, "open_tracking": False}
    assert "List-Unsubscribe" in posted["content"]["headers"]


@pytest.mark.parametrize("provider", ["mailersend"])
def test_a_plan_without_headers_is_asked_once_and_still_gets_mail_out(provider, stand_in, mailbox):
    had_headers = []

    def answer():
        had_headers.append("headers" in json.loads(stand_in.last_post))
        refusal = signals.refusal(provider, "This feature requires a higher plan. #MS42233")
        return refusal if had_headers[-1] else signals.ACCEPTANCES[provider]

    stand_in.trouble = answer
    assert (trial.send(signals.TO).grade, send(mailbox).status) == (Grade.WARNING, "accepted")
    assert had_headers == [True, False, False]
