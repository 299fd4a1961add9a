"""Each check yields the breaches that it finds in the evidence, and adds its counts to the evidence's figures."""

from tests.programs.faults.audit import coverage, games, leagues, matching, once, secrecy, sends, strikes, webhooks

CHECKS = {
    "every message that got a 2xx was stored once": once.stored_once,
    "each was answered once, and each move played once, in order": once.took_effect_once,
    "a message that always raises was set aside, and no other": once.only_poison_set_aside,
    "every game ended, and replays from its seed and events": games.ended_and_replay,
    "each seeker was seated once": matching.seated_once,
    "each league member was seated once a round": leagues.seated_once_a_round,
    "the standings and the champion match a recount": leagues.match_a_recount,
    "no dice reached the wrong person": secrecy.dice_kept_secret,
    "no strike came from an outage": strikes.timeouts_were_fair,
    "nothing was sent twice, unless the provider's answer was lost": sends.sent_once,
    "nothing was left unsent, and callbacks left the right status": sends.all_settled,
    "webhooks answered 5xx when they could not store, and 2xx with no broker": webhooks.answered_rightly,
    "the run was as large and as rough as planned": coverage.as_planned,
}
