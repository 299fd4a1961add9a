"""Every random draw that is not a roll. Bots draw apart from the dice, so a seed says nothing of their choices."""

import secrets
from random import Random, SystemRandom

source: Random = SystemRandom()


def new_seed() -> str:
    return secrets.token_hex(32)
