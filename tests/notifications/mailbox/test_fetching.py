import socket
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone
from imapclient import SEEN, IMAPClient

from notifications import inbox
from notifications.mailbox import bookmarks, fetching
from notifications.mailbox.models import Bookmark
from notifications.models import Alert, Contact, InboundMessage
from tests.notifications.mailbox.letters import letter
from tests.notifications.mailbox.servers import url
from tests.support import awkward
from tests.support.doubles import PHONE, raising


def stored():
    return list(InboundMessage.objects.order_by("id").values_list("text", flat=True))


def append(account, message, folder="INBOX", **details):
    with account.open() as client:
        client.append(folder, bytes(message), **details)


@pytest.fixture(autouse=True)
def _no_back_off(monkeypatch):
    monkeypatch.setattr(fetching, "LONGEST_BACK_OFF_TICKS", 0)


@pytest.fixture
def downloads(monkeypatch):
    """The size of each answer to a FETCH."""
    sizes, real = [], IMAPClient.fetch

    def measured(*arguments):
        sizes.append(len(repr(answer := real(*arguments))))
        return answer

    monkeypatch.setattr(IMAPClient, "fetch", measured)
    return sizes


def drop_connection_before(patch, command):
    real = getattr(IMAPClient, command)

    def dropped(client, *arguments, **options):
        client.socket().shutdown(socket.SHUT_RDWR)
        return real(client, *arguments, **options)

    patch.setattr(IMAPClient, command, dropped)


def test_replies_are_stored_in_order_even_if_the_owner_read_them_first(fetch, account, reply_address):
    append(account, letter(reply_address, "ROLL\n\n> Your turn."), flags=[SEEN])
    append(account, letter(reply_address, "SAY ça va"))
    fetch()
    assert stored() == ["ROLL", "SAY ça va"]
    assert account.count("SEEN") == 2


def test_old_mail_is_never_opened_and_new_mail_only_once(fetch, account, downloads):
    append(account, letter(account.address, "PRACTICE"), msg_time=timezone.now() - timedelta(days=900))
    fetch()
    assert not downloads
    append(account, letter(account.address, "PRACTICE"), msg_time=timezone.now() - timedelta(hours=1))
    append(account, letter(account.address, "Lunch?"))
    fetch()
    assert downloads
    downloads.clear()
    fetch()
    assert (downloads, stored(), account.count("UNSEEN")) == ([], [], 3)


def test_a_named_folder_is_read_in_place_of_the_inbox(fetch, configure, account, reply_address):
    with account.open() as client:
        client.create_folder("Würfel spiel")
    append(account, letter(reply_address, "ROLL"))
    append(account, letter(reply_address, "CALL"), folder="Würfel spiel")
    configure(MIA_IMAP_URL=url("imap", account.dovecot.port, account.address, folder="Würfel spiel"))
    fetch()
    assert stored() == ["CALL"]


def test_mail_of_any_size_is_read_without_its_attachments(fetch, account, reply_address, downloads):
    message = letter(reply_address, "CALL")
    message.add_alternative("<p>CALL</p>", subtype="html")
    message.add_attachment("notes\n" * 50_000, filename="notes.txt")
    message.add_attachment(b"FILM", "video", "mp4", filename="film.mp4")
    account.deliver(bytes(message).replace(b"RklMTQ==\n", (b"A" * 76 + b"\n") * 500_000))
    fetch()
    assert stored() == ["CALL"]
    assert sum(downloads) < 10_000


def test_only_the_start_of_a_huge_text_is_downloaded(fetch, account, reply_address, downloads):
    message = letter(reply_address, "")
    message.set_content("ROLL\n\n" + "> é and so on\n" * 200_000, cte="base64")
    account.deliver(message)
    fetch()
    assert stored() == ["ROLL"]
    assert sum(downloads) < 600_000


def test_mail_is_not_marked_unless_it_was_stored(fetch, account, reply_address, monkeypatch):
    account.deliver(letter(reply_address, "ROLL"))
    with monkeypatch.context() as patch:
        patch.setattr(inbox.processing, "insert_unless_repeated", raising(OperationalError()))
        with pytest.raises(OperationalError):
            fetch()
    assert account.count("UNSEEN") == 1
    Bookmark.objects.update(free_at=timezone.now())
    fetch()
    assert (stored(), account.count("UNSEEN")) == (["ROLL"], 0)


@pytest.mark.parametrize("command", ["login", "select_folder", "search", "fetch", "add_flags"])
def test_a_dropped_connection_loses_and_doubles_nothing(fetch, account, reply_address, monkeypatch, command):
    append(account, letter(reply_address, "ROLL"))
    append(account, letter(reply_address, "65"))
    with monkeypatch.context() as patch:
        drop_connection_before(patch, command)
        fetch()
    assert account.count("UNSEEN") == 2
    fetch()
    assert (stored(), account.count("UNSEEN")) == (["ROLL", "65"], 0)
    assert not Alert.objects.exists()


def test_a_changed_uidvalidity_loses_and_doubles_nothing(fetch, configure, account, reply_address):
    def rebuild(*messages):
        with account.open() as client:
            if client.folder_exists("Game"):
                client.delete_folder("Game")
            client.create_folder("Game")
            for message in messages:
                client.append("Game", bytes(message))
        fetch()
        return Bookmark.objects.get().uid_validity

    configure(MIA_IMAP_URL=url("imaps", account.dovecot.tls_port, account.address, folder="Game"))
    roll, without_id = letter(reply_address, "ROLL"), letter(reply_address, "65")
    del without_id["Message-ID"]
    assert rebuild(roll, without_id) != rebuild(letter(reply_address, "CALL"), roll, without_id)
    assert stored() == ["ROLL", "65", "CALL"]


def test_malformed_mail_blocks_nothing(fetch, account, reply_address):
    start = f"From: bo@example.org\nTo: {reply_address}\n".encode()
    account.deliver(
        b"\xff\xfe\x00 not mail at all",
        b'From: "<<@\nTo: ,;:\nSubject: =?x?Q?\xff?=\n\n',
        start + b"Content-Type: multipart/mixed; boundary=missing\n\nROLL",
        start + b"Content-Type: text/plain; charset=nonsense\nContent-Transfer-Encoding: base64\n\n\xff=A",
        letter(reply_address, "CALL"),
    )
    fetch()
    assert "CALL" in stored()
    assert Bookmark.objects.get().read_until


@pytest.mark.parametrize("name", awkward.MAILS)
def test_awkward_mail(fetch, account, reply_address, name):
    rest, expected = awkward.MAILS[name]
    account.deliver(awkward.raw(rest, to=reply_address))
    fetch()
    assert awkward.outcome() == expected
    assert Bookmark.objects.get().read_until


def test_a_badly_quoted_name_does_not_hide_the_sender(fetch, account, player, reply_address):
    account.deliver(*(awkward.raw("\nCALL", reply_address, sender) for sender in awkward.SENDERS))
    fetch()
    assert InboundMessage.objects.filter(sender=player.address).count() == len(awkward.SENDERS)


@pytest.mark.parametrize(("error", "tries"), [(ZeroDivisionError, 1), (IMAPClient.Error, fetching.TRIES_FOR_ONE_MAIL)])
def test_mail_that_raises_is_passed_over_and_reported(fetch, account, player, reply_address, monkeypatch, error, tries):
    began = timezone.now()
    append(account, letter(reply_address, "ROLL"))
    append(account, letter(reply_address, "CALL"))
    real, fail = fetching.with_words, raising(error())
    monkeypatch.setattr(
        fetching, "with_words", lambda client, uid, mail: (real if uid > 1 else fail)(client, uid, mail)
    )
    for _ in range(tries):
        assert stored() == []
        fetch()
    assert (stored(), account.count("UNSEEN")) == (["", "CALL"], 1)
    assert InboundMessage.objects.earliest("id").obstacle == "damaged"
    assert str(Alert.objects.get()) == f"unreadable {error.__name__}"
    assert inbox.has_set_aside([player], since=began)
    assert not inbox.has_set_aside([player], since=timezone.now())


def test_one_fetch_runs_at_a_time_and_an_overtaken_one_changes_nothing(fetch, account, reply_address):
    account.deliver(letter(reply_address, "ROLL"))
    stalled = bookmarks.borrow()
    fetch()
    assert stored() == []
    Bookmark.objects.update(free_at=timezone.now())
    fetch()
    assert stored() == ["ROLL"]
    with pytest.raises(bookmarks.LeaseLost):
        bookmarks.keep(stalled, last_uid=0)


def test_a_long_fetch_gives_way_and_the_rest_counts_as_waiting(fetch, account, player, reply_address, monkeypatch):
    monkeypatch.setattr(fetching, "LONGEST_FETCH", timedelta())
    append(account, letter(account.address, "Lunch?"))
    append(account, letter(reply_address, "ROLL"))
    deadline = timezone.now()
    fetch()
    assert stored() == []
    assert inbox.has_waiting([player], deadline)
    fetch()
    assert stored() == ["ROLL"]


def test_a_deadline_waits_for_a_fetch_that_began_after_it(fetch, configure, account, player):
    fetch()
    deadline = timezone.now()
    assert inbox.has_waiting([player], deadline)
    assert not inbox.has_waiting([Contact.objects.create(channel="sms", address=PHONE)], deadline)
    configure(MIA_IMAP_URL=url("imaps", account.dovecot.tls_port, account.address, "wrong"))
    for _ in range(fetching.FAILURES_BEFORE_ALERT):
        fetch()
    assert inbox.has_waiting([player], deadline)
    assert str(Alert.objects.get()) == "mailbox login refused"
    configure()
    fetch()
    assert not inbox.has_waiting([player], deadline)
