"""`./run simulate pool`: seeded strangers ask to play from around the world, and it prints how long they waited."""

import argparse
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from math import ceil, inf
from random import Random
from statistics import mean
from zoneinfo import ZoneInfo

from games.clock.schedule import DAY, Schedule
from games.matchmaking.pairing import HOUR, RELIABLE_FROM, Seeker, plan
from tests.programs.simulation.habits import FIRST_START, NIGHT, SPREAD

PERCENT_BY_ZONE = {
    "America/New_York": 30,
    "America/Chicago": 15,
    "America/Los_Angeles": 15,
    "Europe/London": 15,
    "Europe/Berlin": 10,
    "Asia/Kolkata": 5,
    "Asia/Tokyo": 5,
    "Australia/Sydney": 5,
}
SCHEDULES = [Schedule(ZoneInfo(zone), NIGHT) for zone in PERCENT_BY_ZONE]
PATIENCE, BETWEEN_PASSES, KEPT_FOR = timedelta(minutes=10), timedelta(minutes=1), 7 * DAY
NEVER_ANSWER, UNRELIABLE = 0.15, 0.05
MEDIAN_REPLY = timedelta(minutes=30)
DAYS_BY_RATE = {5: 200, 50: 40, 5000: 2}
SHARE_REQUIRED = 0.9


@dataclass
class Visit:
    seeker: Seeker
    answers: bool
    answers_at: datetime | None = None
    seated_at: datetime | None = None
    asks: int = 0
    table: list[Seeker] = field(default_factory=list)

    @property
    def hours(self):
        return (self.seated_at - self.seeker.since) / HOUR if self.seated_at else inf

    @property
    def waking_hours(self):
        return self.seeker.schedule.waking_between(self.seeker.since, self.seated_at) / HOUR if self.seated_at else inf


def stranger(number, since, schedule, chance):
    lowest, highest = (0, RELIABLE_FROM) if chance.random() < UNRELIABLE else (0.7, 1)
    return Seeker(number, since, since, schedule, chance.uniform(lowest, highest), chance.gauss(25, 4))


def arrivals(rate, days, chance):
    """Each at a moment when they are awake. The latest comes first."""
    visits = []
    for number, schedule in enumerate(chance.choices(SCHEDULES, list(PERCENT_BY_ZONE.values()), k=rate * days)):
        while schedule.is_quiet(since := FIRST_START + chance.random() * days * DAY):
            pass
        visits.append(Visit(stranger(number, since, schedule, chance), answers=chance.random() >= NEVER_ANSWER))
    return sorted(visits, key=lambda visit: visit.seeker.since, reverse=True)


def simulate(rate, days, seed, median_reply=MEDIAN_REPLY):
    """The visits that began within `days`. People go on arriving until each of those is over."""
    chance = Random(seed)
    coming = arrivals(rate, days + KEPT_FOR.days, chance)
    counted = [visit for visit in coming if visit.seeker.since < FIRST_START + days * DAY]
    now, waiting = FIRST_START, {}
    while now < FIRST_START + days * DAY or any(
        visit.answers and visit.seeker.since < FIRST_START + days * DAY for visit in waiting.values()
    ):
        now += BETWEEN_PASSES
        while coming and coming[-1].seeker.since <= now:
            visit = coming.pop()
            waiting[visit.seeker.id] = visit
        waiting = {number: visit for number, visit in waiting.items() if now < visit.seeker.since + KEPT_FOR}
        for visit in waiting.values():
            if visit.answers_at and visit.answers_at <= now:
                visit.seeker, visit.answers_at = replace(visit.seeker, heard_at=now, unanswered=0), None
        if len(waiting) < 2:
            continue
        decided = plan([visit.seeker for visit in waiting.values()], now, PATIENCE)
        for table in decided.tables:
            seated = [waiting.pop(number) for number in table]
            for visit in seated:
                visit.seated_at, visit.table = now, [each.seeker for each in seated]
        for visit in map(waiting.get, decided.ask):
            visit.seeker = replace(visit.seeker, asked_at=now, unanswered=visit.seeker.unanswered + 1)
            visit.asks += 1
            if visit.answers and not visit.answers_at:
                visit.answers_at = visit.seeker.schedule.after(now, median_reply * chance.lognormvariate(0, SPREAD))
    return counted


def within_two_waking_hours(visits):
    return mean(visit.waking_hours <= 2 for visit in visits)


def within_a_day(visits):
    return mean(visit.hours <= 24 for visit in visits)


TARGETS = {5: within_a_day, 50: within_two_waking_hours, 5000: within_two_waking_hours}


def report(visits):
    for name, group in (("Everyone", visits), ("Those who answer", [visit for visit in visits if visit.answers])):
        waits = sorted(visit.waking_hours * 60 for visit in group)
        median, most = (waits[ceil(share * len(waits)) - 1] for share in (0.5, 0.9))
        print(
            f"  {name}: {within_two_waking_hours(group):.1%} within two waking hours, {within_a_day(group):.1%} within "
            f"a day, {waits.count(inf)} never. Waking minutes: median {median:.0f}, 90th percentile {most:.0f}"
        )
    asks = [visit.asks for visit in visits]
    print(f"  Asked OK: {mean(map(bool, asks)):.1%}, and nobody more than {max(asks)} times")
    print(f"  Seated at a full table: {mean(len(visit.table) == 4 for visit in visits):.1%}", flush=True)


def main(arguments):
    parser = argparse.ArgumentParser(prog="./run simulate pool", description=__doc__)
    parser.add_argument("--rate", type=int, choices=DAYS_BY_RATE, help="Arrivals a day. The default is each in turn.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--reply", type=float, default=MEDIAN_REPLY / HOUR, metavar="HOURS", help="The median.")
    options = parser.parse_args(arguments)
    if not 0 < options.reply <= 24:
        parser.error("--reply must be above 0, and at most 24.")
    is_missed = False
    for rate in [options.rate] if options.rate else DAYS_BY_RATE:
        visits = simulate(rate, DAYS_BY_RATE[rate], options.seed, options.reply * HOUR)
        print(f"{rate:,} arrivals a day, for {DAYS_BY_RATE[rate]} days")
        report(visits)
        is_missed |= TARGETS[rate](visits) < SHARE_REQUIRED
    return int(is_missed)
