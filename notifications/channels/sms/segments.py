"""What a text costs: carriers charge by the segment, and one character can change the alphabet."""

import math

GSM_BASIC = frozenset(
    "\n\r !\"#$%&'()*+,-./0123456789:;<=>?@_"
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
    "¡£¤¥§¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ"
)
GSM_TWO_SEPTETS = frozenset("\f[\\]^{|}~€")
GSM = GSM_BASIC | GSM_TWO_SEPTETS
LONGEST_TEXT = 1600


def is_gsm(text: str) -> bool:
    return GSM.issuperset(text)


def count_segments(text: str) -> int:
    if is_gsm(text):
        units, alone, in_a_chain = len(text) + sum(map(text.count, GSM_TWO_SEPTETS)), 160, 153
    else:
        units, alone, in_a_chain = len(text.encode("utf-16-le")) // 2, 70, 67
    return 1 if units <= alone else math.ceil(units / in_a_chain)
