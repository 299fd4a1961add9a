"""The faults, one at a time in a seeded order, and a record of when each held."""

import resource
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

import redis

from tests.programs.faults import provider as trouble
from tests.programs.faults.players import POISON, message
from tests.support.serving import wait_for

RESTART_SECONDS = 180


@dataclass
class Weather:
    outages: list = field(default_factory=list)  # Spans in which no reply could be stored.
    crashes: list = field(default_factory=list)  # Spans in which a sender could lose the provider's answer.
    probes: list = field(default_factory=list)  # (What was wrong, the statuses wanted, the status given.)
    closings: dict = field(default_factory=dict)  # By table: which of its times was brought forward, and to when.


class Storm:
    """`postgres` and `broker` are None for the embedded mode."""

    def __init__(self, deployment, postgres, broker, provider, crowd, chance):
        self.deployment, self.postgres, self.broker = deployment, postgres, broker
        self.provider, self.crowd, self.chance = provider, crowd, chance
        self.plan, self.tally, self.weather = crowd.plan, crowd.tally, Weather()
        self.faults = {
            "everything killed for longer than a turn": self._black_out,
            "spells of provider trouble": self._upset_provider,
            "messages that always raise": self._poison,
        }
        self.faults |= {f"{name} killed": partial(self._kill, name) for name in deployment.processes}
        if postgres:
            self.faults |= {
                "Redis flushed": self._flush_redis,
                "Redis killed": self._restart_redis,
                "PostgreSQL crashed": self._restart_postgres,
            }
        elif hasattr(resource, "prlimit"):  # Linux only.
            self.faults["disk full"] = self._fill_disk

    def schedule(self):
        """Each fault, with the number of moves after which it comes. A slow machine so meets as many as a quick one."""
        names = [
            name for _ in range(self.plan.rounds) for name in self.chance.sample(list(self.faults), len(self.faults))
        ]
        return [(name, number * self.plan.moves // len(names)) for number, name in enumerate(names)]

    def inflict(self, name):
        self.faults[name]()
        self.tally.note(name)
        wait_for(self.deployment.is_up, f"the product to come back after: {name}", RESTART_SECONDS)

    def hasten_closings(self, database):
        """A round lasts 15 minutes at least. So of every three league tables, one is closed early and one made void."""
        for fixture in database.all("leagues_fixture"):
            column = (None, "ends_at", "last_moment")[fixture.id % 3]
            if column and fixture.table_id not in self.weather.closings:
                at = time.time() + self.plan.unnoticed
                self.weather.closings[fixture.table_id] = column, at
                database.bring_forward(fixture.table_id, column, at)

    def _kill(self, name):
        if name in ("web", "serve"):
            self._take_down([name], self.plan.last_call + self.plan.unnoticed)
            return
        process = self.deployment.processes[name]
        with _span(self.weather.crashes if name.startswith("worker") else []):
            process.kill()
            time.sleep(self.chance.uniform(1, 2))
        process.start()

    def _black_out(self):
        self._take_down(list(self.deployment.processes), self.plan.turn + self.plan.tick)

    def _take_down(self, names, seconds):
        self._catch_a_last_call()
        processes = [self.deployment.processes[name] for name in names]
        with _span([] if names == ["web"] else self.weather.crashes):
            for process in processes:
                process.kill()
            with _span(self.weather.outages):
                time.sleep(seconds)
        for process in processes:
            process.start()

    def _catch_a_last_call(self):
        """An outage does most harm to someone whose time is nearly up."""
        self.crowd.last_call_ignored.clear()
        if self.crowd.last_call_ignored.wait(self.plan.turn):
            time.sleep(self.plan.tick)  # For the product to start their clock.
            self.tally.note("outages begun in someone's last call")

    def _flush_redis(self):
        with redis.Redis.from_url(self.broker.url) as client:
            client.flushall()

    def _restart_redis(self):
        self.broker.stop()
        self._probe("broker down", range(200, 300))
        time.sleep(self.chance.uniform(1, self.plan.last_call))
        self.broker.start()

    def _restart_postgres(self):
        with _span(self.weather.crashes):
            self.postgres.stop()
            with _span(self.weather.outages):
                self._probe("database down", range(500, 600))
                time.sleep(self.chance.uniform(1, self.plan.last_call))
            self.postgres.start()

    def _fill_disk(self):
        limit = partial(resource.prlimit, self.deployment.processes["serve"].popen.pid, resource.RLIMIT_FSIZE)
        usual = limit()
        with _span(self.weather.crashes):
            limit((0, usual[1]))
            with _span(self.weather.outages):
                self._probe("disk full", range(500, 600))
                time.sleep(self.plan.last_call)
            limit(usual)

    def _upset_provider(self):
        for refusal in trouble.REFUSALS:
            self.provider.spell = refusal
            time.sleep(2 * self.plan.tick)
        self.provider.spell = None
        self.provider.coming += [trouble.HUNG, *trouble.MISHAPS, trouble.UNDELIVERED]

    def _poison(self):
        self.chance.choice(self.crowd.regulars).write(POISON)

    def _probe(self, condition, wanted):
        """A stranger's text and a stranger's email, while `condition` holds."""
        carrier, number = self.crowd.carrier, len(self.weather.probes)
        for address in (f"+1312555{100 + number:04}", f"stranger{number}@example.org"):
            self.weather.probes.append((condition, wanted, carrier.probe(message(carrier.url, address, "hello"))))


@contextmanager
def _span(spans):
    start = time.time()
    yield
    spans.append((start, time.time()))
