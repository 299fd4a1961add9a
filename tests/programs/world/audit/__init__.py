"""The audits. Each judges by the manual's words, from what the carrier saw and the stored events."""

from tests.programs.world.audit.games import Endings, Recount, Replays
from tests.programs.world.audit.messages import Answers, Bounds, Soundness
from tests.programs.world.audit.turns import Secrecy, Strikes

AUDITS = (Endings, Replays, Secrecy, Strikes, Answers, Bounds, Recount, Soundness)
