from django.http import HttpResponse
from django.urls import path

from notifications import inbox
from notifications.channels.base import BaseChannel
from notifications.sending import Envelope, as_text


def take_page(request):
    inbox.receive("pager", request.POST["id"], request.POST["from"], request.POST["text"])
    return HttpResponse()


class Pager(BaseChannel):
    label = "page"
    sender_is_proof = True
    threads = False
    is_terse = False
    wakes_reader = True

    def seal(self, draft, to):
        return Envelope(to.channel, to.address, as_text(draft.paragraphs))

    def routes(self):
        return [path("pager/", take_page)]

    def guess_zone(self, address):
        return "America/Chicago"


CHANNEL = Pager()
