from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from games.models import Player
from notifications.models import Contact


def test_an_account_is_deleted_after_asking_and_only_with_the_right(club, client, django_user_model):
    club.expects_tracebacks = True  # Django logs a refusal with one.
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo)
    page = f"/admin/games/player/{ann.player.pk}/delete/"
    operator = django_user_model.objects.create(username="operator", is_staff=True)
    operator.user_permissions.add(Permission.objects.get(codename="view_player"))
    client.force_login(operator)
    assert client.post(page, {"post": "yes"}).status_code == 403

    operator.user_permissions.add(Permission.objects.get(codename="delete_player"))
    assert page in client.get(page.replace("delete", "change")).text
    assert "cannot be undone" in client.get(page).text
    assert Player.objects.count() == 2
    assert "was deleted" in client.post(page, {"post": "yes"}, follow=True).text
    club.work()
    assert ([player.name for player in Player.objects.all()], game.table.is_finished) == (["Bo"], True)
    assert not Contact.objects.filter(address=ann.address).exists()
    assert "Ann" not in LogEntry.objects.get().object_repr
