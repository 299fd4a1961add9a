from dataclasses import dataclass
from enum import StrEnum


class Grade(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "FAILED"
    UNCHECKED = "not checked"


@dataclass(frozen=True)
class Finding:
    grade: Grade
    topic: str
    words: str


def first_line(error: Exception) -> str:
    return str(error).partition("\n")[0] or type(error).__name__
