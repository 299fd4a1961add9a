import pytest

from games.commands.recognising import language_of

WRITTEN_IN = {
    "en": ["NEW", "PLAY", "INVITE uwe@example.net", "LEAGUE NEW Familie Berg", "SAY hola", "who is this", "English"],
    "de": ["würfeln", "Mäxchen!", "Hilfe", "BESTENLISTE", "mitspielen KRTZM Carmen", "wer ist das", "Deutsch"],
    "es": ["ayuda", "te creo", "NOMBRE Hans", "quien eres", "hola", "español"],
    None: ["JOIN KRTZM Uwe", "ZONE Madrid", "NAME Ann", "STOP", "ok", "65", "KRTZM 65", "Ann", "🎲", ""],
}


@pytest.mark.parametrize(("language", "texts"), WRITTEN_IN.items(), ids=map(str, WRITTEN_IN))
def test_a_message_shows_its_language_or_none(language, texts):
    assert {text: language_of(text) for text in texts} == dict.fromkeys(texts, language)
