"""The words that schools put around a class list: headers, titles and totals."""

import re
from enum import Enum, auto
from functools import lru_cache

from dados_server.names import folded


class Column(Enum):
    NAME = auto()
    PUPIL = auto()  # holds the names, unless there is a column that says "name"
    SURNAME = auto()
    NUMBER = auto()
    CLASS = auto()


_PUPIL = "(alun[oa]s?|alunoa|alunosas|estudantes?|criancas?|students?|pupils?)"
_OF_PUPIL = f"((d[aeo]s?|doa|of)?{_PUPIL})?"
_NUMBER = "(n|no|nr|nro|num|numero|number)"
_HEADERS = {
    Column.NAME: f"((nomes?|nombre)(completos?|proprios?)?|primeironome){_OF_PUPIL}(completo)?"
    f"|{_PUPIL}?(full|first|given)?names?{_OF_PUPIL}|nomeeapelidos?|{_PUPIL}nome",
    Column.PUPIL: _PUPIL,
    Column.SURNAME: f"(apelidos?|sobrenome|ultimonome|surname|lastname|familyname){_OF_PUPIL}",
    Column.NUMBER: f"(class|roll|{_PUPIL})?{_NUMBER}{_OF_PUPIL}((d[ae]|na)?(ordem|turma|chamada))?"
    "|ordem|ord",
    Column.CLASS: "turma|anoe?turma|class",
}
_NOTE = re.compile(
    r"^(#(?!n/[ad]|\w+[!?])|/)|:( |$)|^(os|as|the|sala|grupo) "
    r"|20\d\d ?[-/] ?(20)?\d\d\b(?![-/])|^\d{1,2}\W{0,2}o?\W{0,2}[a-z]\d?$"  # 2026/27, 4.º B
    r"|\b(turmas?|(sub)?total|lista|listagem|relacao|relatorio|pauta|escolas?|eb ?\d+|agrupamento"
    r"|colegio|externato|ano|letivo|periodo|prof|professora?|docente|diretora?|alun[oa]s|nomes"
    r"|assinatura|impresso|gerado|exportado|emitido|class|school|list|teacher|pupils|students"
    r"|meninos|matematica|names|report|export|exported|generated|printed)\b"
)
_HEADER_LINE = re.compile(
    rf"(^|\W){_NUMBER}\W+(o\W+)?(nome|name|aluno)\b|^fim$|^(page|pagina|pag\.?) \d"
)


@lru_cache(maxsize=256)
def column_called(cell: str) -> Column | None:
    if cell == "#":
        return Column.NUMBER
    letters = re.sub(r"[\W_]", "", folded(cell))
    return next((kind for kind, text in _HEADERS.items() if re.fullmatch(text, letters)), None)


def is_note(text: str) -> bool:
    """Whether this reads like a title or a total, more than like a name."""
    return bool(_NOTE.search(folded(text))) or is_furniture(text)


def is_furniture(text: str) -> bool:
    """What a printed list repeats between its pupils: headers, page numbers and rules."""
    if _HEADER_LINE.search(folded(text)) or column_called(text):
        return True
    return not any(character.isalnum() for character in text)


def class_key(name: str) -> str:
    """The same for 4B, 4b, 4.º B and "4º ano, turma B"."""
    bare = re.sub(r"(?<=\d)\.?o(?=\W+\w)|\b(ano|turma)\b", "", folded(re.sub("[ºª°]", " ", name)))
    return re.sub(r"[\W_]", "", bare) or folded(name)
