import pytest
from selectolax.lexbor import LexborHTMLParser

from notifications.simulator.models import Device


@pytest.fixture
def client(client, recorder):
    """A browser on this computer, with the simulator open."""
    client.defaults["HTTP_HOST"] = "127.0.0.1"
    client.get("/simulator/")
    return client


@pytest.fixture
def read(client):
    return lambda path="/simulator/": LexborHTMLParser(client.get(path).text)


@pytest.fixture
def type_on(client):
    def send(owner, text, **fields):
        device = Device.objects.get(owner=owner)
        return client.post(f"/simulator/devices/{device.pk}/", {"text": text, **fields}, headers={"HX-Request": "true"})

    return send
