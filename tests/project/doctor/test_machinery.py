from mia_project.doctor import machinery
from mia_project.doctor.findings import Grade
from notifications.sending import Verdict


def warnings(club):
    club.sweep()
    return [finding.topic for finding in machinery.examine() if finding.grade is Grade.WARNING]


def test_it_warns_while_a_provider_refuses_messages(club, admin_user):
    club.provider.refusing["email"] = Verdict.LOCKED_OUT
    club.mailbox("Ann").send("RULES")
    assert warnings(club) == ["Sending"]
    club.provider.refusing.clear()
    club.wait(minutes=1)
    assert warnings(club) == []


def test_it_warns_of_a_live_server_with_no_admin(club, settings, django_user_model):
    settings.MIA_DEMO = False
    assert warnings(club) == ["Admin"]
    django_user_model.objects.create_superuser("host")
    assert warnings(club) == []
