"""Whole moves a second when a third of the players use email, and the providers report on every message."""

import time

from tests.programs.benchmark.crowd import Crowd
from tests.programs.benchmark.posting import webhooks_a_second
from tests.programs.benchmark.stage import Stage
from tests.programs.benchmark.throughput import ROUNDS, against_the_floor, tables_for
from tests.programs.reports import postmark_delivery, twilio_report
from tests.support.stand_ins import accounts, webhooks


class MixedCrowd(Crowd):
    """At two tables in three, the guest uses email. A text gets two status callbacks, and an email one."""

    def __init__(self, url, stand_in):
        super().__init__(url, stand_in)
        self.reply_to, self.callbacks = {}, []

    def play(self, moves):
        """Until the last callback has been answered, too."""
        began = time.monotonic()
        seconds = super().play(moves)
        return max(seconds, *(callback.result() - began for callback in self.callbacks))

    def append(self, sent):
        if is_email := "@" in sent.to:
            self.reply_to[sent.to] = sent.reply_to
            reports = [postmark_delivery(sent)]
        else:
            reports = [twilio_report(self.url, sent, status) for status in ("sent", "delivered")]
        with self.lock:
            self.counts.update(emails=is_email, callbacks=len(reports))
            self.callbacks += [self.pool.submit(self._report, report) for report in reports]
        super().append(sent)

    def _report(self, webhook):
        self.line.post(webhook)
        return time.monotonic()

    def _address(self, number):
        return f"player{number}@example.org" if number % 6 in (1, 3) else super()._address(number)

    def _react(self, address, text):
        if "reply YES" in text and address in self.hosts_of_the_unseated:
            self._send(address, "YES")
        else:
            super()._react(address, text)

    def _send(self, address, text):
        if "@" not in address:
            return super()._send(address, text)
        letter = webhooks.Letter(sender=address, text=text, to=self.reply_to.get(address, accounts.GAME_ADDRESS))
        return self._post(webhooks.postmark_mail(letter))


def measure(mode, share):
    with Stage(mode) as stage:
        floor = stage.floor()
        product = stage.enter_context(stage.product(**stage.stand_in.environment("postmark")))
        crowd = stage.enter_context(MixedCrowd(product.url, stage.stand_in))
        crowd.sit_down(tables=tables_for(share))
        crowd.play(int(200 * share))
        webhooks_wanted, moves, before = int(1500 * share), int(1000 * share), crowd.counts.copy()

        def floor_rate():
            return webhooks_a_second(floor.url, crowd.phones, "ROLL", webhooks_wanted)

        floor_rate()
        pairs = [(floor_rate(), moves / crowd.play(moves)) for _ in range(ROUNDS)]
        spent = crowd.counts - before
    yield "Whole moves, with their callbacks", against_the_floor(pairs)
    each = {name: count / spent["moves"] for name, count in spent.items()}
    texts = each["messages"] - each["emails"]
    yield "A move brings", f"{texts:.2f} texts, {each['emails']:.2f} emails and {each['callbacks']:.2f} callbacks"
