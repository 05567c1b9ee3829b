"""Buttons and sentences, as the browser is given them."""

from dados_server.i18n.descriptions import describe_notes
from dados_server.i18n.formats import capitalised
from dados_server.i18n.translator import Translator
from dados_server.sessions.notes import Guidance, Tone
from dados_server.web.table_json import Json


def button(label: str, intent: str, key: str = "", /, **args: object) -> Json:
    """Pressing it, or `key`, sends the intent. Keys have a browser's names, such as `Escape`."""
    return {"label": capitalised(label), "intent": intent, "key": key, "args": args}


def back(translator: Translator, intent: str) -> Json:
    return button(translator("key.back"), intent, "Escape")


def leave(translator: Translator, intent: str) -> Json:
    return button(translator("key.leave"), intent, "Escape")


def sentence(text: str, tone: Tone = Tone.PLAIN) -> Json:
    return {"text": text, "tone": tone}


def guidance_json(translator: Translator, guidance: Guidance) -> Json:
    return sentence(describe_notes(translator, guidance.notes), guidance.tone)
