"""Real web servers on loopback, under requests that never finish or are too large."""

import socket
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from http.client import HTTPConnection, HTTPResponse

import psycopg
import pytest
import requests

from mia_project.processes.web_server import MOST_UNFINISHED
from notifications.channels.email.sizes import LARGEST_MAIL_POST, LARGEST_OTHER_POST
from tests.support.rig.deployments import ScaledOut
from tests.support.serving import Server, wait_for
from tests.support.stand_ins import webhooks

pytestmark = pytest.mark.slow

LETTER = webhooks.Letter(sender="bo@example.org", text="RULES")


@pytest.fixture
def server(tmp_path, stand_in):
    with Server(tmp_path, **stand_in.environment("twilio", "postmark")) as server:
        yield server
    assert "Traceback" not in server.log


@contextmanager
def begun(port, start):
    with socket.create_connection(("127.0.0.1", port), timeout=15) as client:
        client.sendall(start.encode())
        yield client


def head(path, length, more=""):
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n{more}\r\n"


def test_unfinished_requests_do_not_shut_a_webhook_out(server):
    webhook = webhooks.twilio_text(server.url, "+12125550101", "RULES")
    with ExitStack() as held:
        for start in ("", "POST / HT", head(webhook.path, 1000) + "Body=") * MOST_UNFINISHED:
            held.enter_context(begun(server.port, start))
        assert webhook.post_to(server.url) in (200, 204)


def test_an_oversized_post_is_refused_before_its_body_and_the_answer_outlasts_the_upload(server):
    mail = webhooks.postmark_mail(LETTER)
    for path, size, status in [("/", LARGEST_OTHER_POST + 1, 413), (mail.path, 2**31, 403)]:
        for more in ("", "Expect: 100-continue\r\n"):
            with begun(server.port, head(path, size, more)) as client, closing(HTTPResponse(client)) as response:
                response.begin()
                assert response.status == status
    assert replace(mail, body=bytes(LARGEST_MAIL_POST + 1)).post_to(server.url) == 403
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=15)) as chunked:
        chunked.request("POST", "/", (bytes(2**20) for _ in range(20)))
        assert chunked.getresponse().status == 413
    assert replace(mail, body=mail.body + b" " * LARGEST_OTHER_POST).post_to(server.url) == 200


def test_the_clocks_stop_while_every_thread_of_gunicorn_is_held(tmp_path, stand_in, postgres, redis):
    shared = {"DATABASE_URL": postgres.url, "CELERY_BROKER_URL": redis.url, "MIA_TICK_SECONDS": "0.3"}
    with ScaledOut(tmp_path, stand_in.environment("twilio") | shared, workers=1) as site, ExitStack() as held:
        wait_for(lambda: requests.get(f"{site.url}/healthz/work", timeout=15).ok, "a sweep")
        database = held.enter_context(psycopg.connect(postgres.url, autocommit=True))

        def has_pulse():
            return database.execute("SELECT web_at > now() - interval '2 s' FROM games_heartbeat").fetchone()[0]

        wait_for(has_pulse, "a pulse")
        clients = [held.enter_context(begun(site.port, "GET /")) for _ in range(24)]
        wait_for(lambda: [client.send(b"a") for client in clients] and not has_pulse(), "the pulse to stop")
        wait_for(has_pulse, "gunicorn to drop the silent requests", seconds=60)
