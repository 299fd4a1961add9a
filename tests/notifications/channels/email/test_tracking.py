import pytest

from notifications.models import EarlyReport
from tests.support.doubles import MAILBOX, fresh, send
from tests.support.stand_ins.webhooks import mailgun_event, postmark_post


def postmark(record_type, **fields):
    def build(message_id, **signing):
        payload = {"RecordType": record_type, "MessageID": message_id, "Email": MAILBOX.upper()}
        return postmark_post("tracking", payload | fields, **signing)

    return "postmark", build


def mailgun(event, **details):
    return "mailgun", lambda message_id, **signing: mailgun_event(event, message_id, MAILBOX, **signing, **details)


def mailgun_failure(reason, said=""):
    return mailgun("failed", severity="permanent", reason=reason, **{"delivery-status": {"message": said}})


CLOSING = [
    (*postmark("Bounce", Type="HardBounce"), "dead"),
    (*postmark("Bounce", Type="BadEmailAddress"), "dead"),
    (*postmark("SpamComplaint", Type="SpamComplaint"), "withdrawn"),
    (*postmark("SubscriptionChange", SuppressSending=True, SuppressionReason="ManualSuppression"), "withdrawn"),
    (*mailgun_failure("bounce"), "dead"),
    (*mailgun_failure("generic", "550 5.1.1 No such user"), "dead"),
    (*mailgun_failure("suppress-complaint"), "withdrawn"),
    (*mailgun("complained"), "withdrawn"),
    (*mailgun("unsubscribed"), "withdrawn"),
]


@pytest.mark.parametrize(
    ("provider", "report", "status"),
    [
        (*postmark("Delivery"), "delivered"),
        (*postmark("Open"), "accepted"),
        (*postmark("Bounce", Type="Transient"), "accepted"),
        (*postmark("Bounce", Type="AutoResponder"), "accepted"),
        (*postmark("Bounce", Type="SoftBounce"), "retrying"),
        (*postmark("Bounce", Type="DMARCPolicy"), "failed"),
        (*mailgun("delivered"), "delivered"),
        (*mailgun("failed", severity="temporary", reason="generic"), "accepted"),
        (*mailgun_failure("old"), "retrying"),
        (*mailgun_failure("espblock", "550 5.7.1 Blocked"), "failed"),
    ],
)
def test_reports_that_leave_the_channel_open(go_live, client, mailbox, provider, report, status):
    go_live(provider)
    message = send(mailbox)
    assert report(message.provider_id).post_with(client) == 200
    assert (fresh(message).status, fresh(mailbox).consent) == (status, "given")


@pytest.mark.parametrize(("provider", "report", "consent"), CLOSING)
def test_reports_that_close_the_channel_do_so_once(go_live, client, mailbox, recorder, provider, report, consent):
    go_live(provider)
    message = send(mailbox)
    webhook = report(message.provider_id)
    assert [webhook.post_with(client), webhook.post_with(client)] == [200, 200]
    assert (fresh(message).status, recorder.consents) == ("failed", [consent])


@pytest.mark.parametrize(("provider", "report", "consent"), CLOSING)
def test_they_close_it_by_the_address_alone(go_live, client, mailbox, provider, report, consent):
    go_live(provider)
    report("unheard-of").post_with(client)
    assert fresh(mailbox).consent == consent


@pytest.mark.parametrize(("provider", "report"), [postmark("SpamComplaint"), mailgun("complained")])
def test_a_badly_signed_report_changes_nothing(go_live, client, mailbox, provider, report):
    go_live(provider)
    assert report("any", secret="wrong:wrong").post_with(client) == 400
    assert fresh(mailbox).consent == "given"
    assert not EarlyReport.objects.exists()
