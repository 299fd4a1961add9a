from mia_project.doctor import accounts, trial, webhooks
from mia_project.doctor.findings import Grade
from tests.notifications.mailbox.servers import url


def test_the_doctor_signs_in_sends_only_when_asked_and_names_a_wrong_setting(configure, account, dovecot):
    assert [finding.grade for finding in accounts.examine()] == [Grade.OK]
    assert (account.smtp.kept, webhooks.to_paste()) == ([], {})
    assert (trial.send("bo@example.org").grade, len(account.smtp.kept)) == (Grade.OK, 1)

    configure(MIA_IMAP_URL=url("imaps", dovecot.tls_port, account.address, "wrong"))
    assert [(each.grade, each.words) for each in accounts.examine()] == [(Grade.FAILED, "MIA_IMAP_URL: login refused")]
