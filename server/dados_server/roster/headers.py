"""What a column's header says that it holds."""

import re
from enum import Enum, auto
from functools import lru_cache

from dados_server.names import folded
from dados_server.roster.grid import Row
from dados_server.roster.known_names import is_stand_in, starts_with_given_name


class Kind(Enum):
    PUPIL_NAME = auto()  # "Nome do aluno"
    PUPIL = auto()  # "Aluno", which may also head the pupils' numbers
    NAME = auto()  # "Nome", which does not say whose
    GIVEN_NAME = auto()
    MIDDLE_NAME = auto()
    SURNAME = auto()
    ADULT = auto()  # anything about a parent or a teacher
    NUMBER = auto()
    CLASS = auto()
    GROUP = auto()  # a class only if its cells look like classes
    YEAR = auto()
    SCHOOL = auto()
    STATUS = auto()
    REMARKS = auto()
    LEFT = auto()  # filled in for those who have left
    ACTIVE = auto()  # says "no" for those who have left
    ROLE = auto()
    TIMESTAMP = auto()  # a form's answers, or a meeting's arrivals
    DETAIL = auto()  # known to be of no use


NAME_KINDS = (Kind.PUPIL_NAME, Kind.PUPIL, Kind.NAME, Kind.GIVEN_NAME)

_PUPIL = (
    r"(alum?n[oa]s?|alumnado|estudi?antes?|criancas?|discentes?|educand[oa]s?|filh[oa]s?"
    r"|(form|tutor)and[oa]s?|eleves?|students?|pupils?|child|learners?)"
)
_ADULT = re.compile(
    r"\b(encarregad\w+|enc|ee|e e|pais?|mae|filiacao|tutor(a|es|as)?|responsavel|docentes?|prof\w*"
    r"|dire[c]?tora?|dt|educadora?|padres?|madre|parents?|guardians?|mother|father|teachers?"
    r"|emergencia|irmao?s?|avo)\b"
)
_NAME = r"(nomes?|nombres?|names?|nom)"
_NUMBER = r"(n|no|nr|nro|num|numero|number)"
_FILLER = re.compile(
    r"\(.*?\)|\[.*?\]|\b(d[aeo]s?|del|of|the|[oa]s?|s|seu|sua|your|qual( e)?|teu|indique|escreva"
    r"|escreve|what is|completos?|full|na)\b"
)
_PATTERNS = {
    Kind.PUPIL_NAME: rf"{_NAME} {_PUPIL}( .*)?|{_PUPIL} {_NAME}|identificacao {_PUPIL}",
    Kind.PUPIL: _PUPIL,
    Kind.NAME: rf"{_NAME}( (e|y|and) (apelidos?|apellidos?|surname)| participante| apresentar)?"
    rf"|(apelidos?|apellidos?)( [ey])? {_NAME}|(display|sortable) ?name|fullname|como te chamas"
    rf"|{_NUMBER} e nome|primeiro e ultimo nome|nome apelido",
    Kind.GIVEN_NAME: rf"({_PUPIL} )?((nomes? )?proprios?|(primeiros?|1o?) nomes?|prenom|vorname"
    rf"|(first|given|fore) ?names?)( {_PUPIL})?",
    Kind.MIDDLE_NAME: r"(segundo|outros) nomes?|nomes? meio|middle ?names?",
    Kind.SURNAME: rf"({_PUPIL} )?((\w+ )?(apelidos?|apellidos?)|sobrenomes?|ultimos? nomes?|surname"
    rf"|nachname|(last|family) ?name|nome familia)( \d| {_PUPIL})?",
    Kind.NUMBER: rf"((class|roll|{_PUPIL}) )?{_NUMBER}( {_PUPIL})?( (ordem|turma|chamada|lista))?"
    r"|ordem|ord",
    Kind.CLASS: rf"(ano (e )?|grupo |nome )?turma( {_PUPIL}| atual| ano)?|class|classe|homeroom",
    Kind.GROUP: r"(grupos?|groups?|sections?|seccao|curso|org unit path|depart\w+) ?\d?",
    Kind.SCHOOL: r"(nome )?(escola|estabelecimento( ensino)?|school)",
    Kind.YEAR: r"ano( escolaridade| escolar| curricular)?|year( group)?|grade level",
    Kind.STATUS: rf"(situacao|sit|estado|status)( matricula| {_PUPIL})?",
    Kind.REMARKS: r"obs\w*|notas?|anotacoes|comentarios?|motivo|notes?|remarks?|comments?",
    Kind.LEFT: r"data (saida|transferencia|anulacao)|transferid[oa]|saiu",
    Kind.ACTIVE: r"ac?tiv[oae]|matriculad[oa]|inscrit[oa]|enrolled",
    Kind.ROLE: r"funcao|papel|papeis|perfil|cargo|roles? ?\d?|tipo( utilizador)?",
    Kind.TIMESTAMP: r"carimbo data.*|timestamp|hora (inicio|conclusao|entrada)|data e hora"
    r"|(start|join) time|primeira entrada|first join",
    Kind.DETAIL: r"(.* )?(e ?mail|username|utilizador|processo|proc|nascimento|nasc|idade|sexo"
    r"|genero|morada|localidade|naturalidade|nacionalidade|telefone|telemovel|id|escola"
    r"|anterior|origem|proveniencia|previous|passado|sala|room|cacifo|lugar|mesa|andar|nivel)"
    r"( .*)?",
}


@lru_cache(maxsize=1024)
def kind_of(header: str) -> Kind | None:
    if header == "#":
        return Kind.NUMBER
    if is_stand_in(header):
        return None
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", re.sub("[ºª°]", " ", header))
    text = folded(text)
    words = " ".join(re.findall(r"\w+", _FILLER.sub(" ", text)))
    # "Nome do aluno (a preencher pelo encarregado)" is still about the pupil.
    about = words if re.search(_PUPIL, words) else " ".join(re.findall(r"\w+", text))
    if _ADULT.search(about):
        return Kind.ADULT
    return next((kind for kind, each in _PATTERNS.items() if re.fullmatch(each, words)), None)


def names_the_pupil(header: str) -> bool:
    return bool(re.search(_PUPIL, folded(header)))


def kinds_in(row: Row) -> set[Kind]:
    """Nothing for a row that holds someone's details, even if one of them is "Aluno"."""
    if any("@" in cell or starts_with_given_name(cell) for cell in row.filled):
        return set()
    return set(filter(None, map(kind_of, row.filled)))


def heads_names(row: Row) -> bool:
    return any(kind_of(cell) in NAME_KINDS for cell in row.filled) and bool(kinds_in(row))
