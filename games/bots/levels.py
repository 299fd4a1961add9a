from enum import StrEnum, auto


class Level(StrEnum):
    EASY = auto()
    STEADY = auto()
    PERFECT = auto()
