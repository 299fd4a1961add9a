"""Words that the operator writes for an email. They are a macro's facts, and never a template or HTML."""

import re
from typing import Any

from django import forms

CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
NEW_PARAGRAPH = re.compile(r"\n\s*\n|\n(?=[ \t]*(?:[-*•]|\d{1,2}[.)]) )")


class OperatorText(forms.CharField):
    def __init__(self, *, is_one_line: bool = False, **options: Any) -> None:
        super().__init__(widget=forms.TextInput if is_one_line else forms.Textarea, **options)
        self.is_one_line = is_one_line

    def to_python(self, value: object) -> str:
        """A browser's line ends and a file's give the same text."""
        lines = (super().to_python(value) or "").splitlines()
        text = (" " if self.is_one_line else "\n").join(lines)
        if found := CONTROL_CHARACTER.search(text):
            raise forms.ValidationError(f"Take out the character U+{ord(found[0]):04X}, which an email cannot show.")
        return text


def paragraphs_in(text: str) -> list[str]:
    """A blank line starts one, and so does an item of a list. Other line breaks are only wrapping."""
    return [words for part in NEW_PARAGRAPH.split(text) if (words := " ".join(part.split()))]
