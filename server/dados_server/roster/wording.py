"""The words that schools put around and beside their pupils' names."""

import re

from dados_server.names import folded
from dados_server.roster.class_names import class_in
from dados_server.roster.headers import NAME_KINDS, Kind, kind_of
from dados_server.roster.known_names import starts_with_given_name

_TITLE = re.compile(
    r"^(#(?!n/[ad]|\w+[!?])|/)|:( |$)|^(os|as|the|sala|grupo) "
    r"|20\d\d ?[-/] ?(20)?\d\d\b(?![-/])|^\d{1,2}\W{0,2}o?\W{0,2}[a-z]\d?$"  # 2026/27, 4.º B
    r"|\b(turmas?|lista|listagem|relacao|relatorio|pauta|escolas?|eb ?\d+|eb|agrupamento|colegio"
    r"|externato|ano|letivo|lectivo|periodo|semestre|ciclo|alun[oa]s|nomes|assinatura|impresso"
    r"|gerado|exportado|emitido|processado|documento|ministerio|republica|centro escolar|class"
    r"|school|list|pupils|students|meninos|matematica|names|report|export|exported|generated"
    r"|printed|presencas|avaliacao|observacoes|legenda|participantes|visita|clube|torneio"
    r"|campeonato|concurso|inscritos|inscricoes|festa|aula|ficha|dia d[aeo]|jogos?|grelha|mapa"
    r"|registo|equipa d[aeo])\b"
    r"| d[ao] \d{1,2}\W{0,2}o?\W{0,2}[a-z]$"  # Aniversários do 4.º B
    r"|\d de (jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez)"
    r"|^(bom dia|boa (tarde|noite)|ola(?=[,!])|car[oa]s? (colega|prof)\w*|exm[oa]s?|segue|envio"
    r"|obrigad[oa]|enviado)\b"
)
_TOTAL = re.compile(
    r"^(\w+ )?((sub)?tota(l|is)|medias?|mediana|moda|desvio|average)\b"
    r"|^(cotac\w+|percentagem|taxa|notas?|valor|pontuacao|pontos|points|positivas|negativas"
    r"|classificac\w+|contagem|peso|ponderacao|presentes|ausentes|faltas|sucesso|insucesso|resumo"
    r"|aprovados|retidos|n\W*o?\W* de|numero de)\b|^(soma|minim[oa]|maxima|max\.|min\.)$|^%"
    r"|^(muito |nao )?(bom|suficiente|insuficiente|excelente|satisfaz|fraco)( bem| bastante)?$"
)
_SUBHEADING = re.compile(
    r"(rapazes|raparigas|meninos|meninas|boys|girls|masculino|feminino|novos alunos|alunos novos"
    r"|(grupo|mesa|equipa|turno|fila|group|team) (\d+|[a-z])|(equipa|team) \w+"
    r"|\d\W*o? (grupo|turno))[\W\d]*"
)
_HEADER_OR_END = re.compile(r"(^|\W)(n|no|nr|num|numero|number)\W+(o\W+)?(nome|name|aluno)\b|^fim$")
_ADULT = (
    r"(prof|profa|professor(a|es|as)?|docentes?|dire[c]?tora?|coordenadora?|educadora?|titular"
    r"|assistentes?|auxiliar(es)?|estagiari[oa]s?|psicolog[oa]|terapeuta|encarregad[oa]s?"
    r"|pais(?=\W*$)"
    r"|acompanhantes?|(editing)?teachers?|parents|organi[zs](ador|adora|er)|proprietari[oa]|owner|instructor"
    r"|adultos|anfitriao?|host"
    r"|formadora?|gestora?|manager|admin|administradora?|dra?|sra?|mrs?|ms"
    r"|(com )?(os +| +)?(melhores )?cumprimentos|atenciosamente)"
)
_SURELY_LEFT = (
    r"transferid[oa]s?|transferred|anul\w+( a| de)? matricula|matricula anulada|emigrou|ex-alun[oa]"
    r"|(mud(ou|anca|aram)|sai(u|ram)) d[ae] (turma|escola|pais)|foi para (o |a )?outr"
    r"|(mudou|passou) para (o |a )?(\d|turma|outr|escola)|deixou a (turma|escola)|falecid[oa]"
    r"|(ja )?nao (esta na (turma|escola)|renovou)"
)
# Under "Teste 1" or "Natação", these may be about that alone.
_MAYBE_LEFT = (
    r"transf\b|transferencia$|anulad[oa]s?|anulou$|anulacao|desist\w+|excluid[oa]s?|abandon\w+"
    r"|sai(u|ram)(?! (mais |as |cedo))|foi para (o |a )?\d|(ja )?nao frequenta$"
    r"|deixou de frequentar$|inac?tiv[oae]|withdrawn|dropped|cancelad[oa]|left$"
)
_MOVED_AWAY = re.compile(
    r"(?i:foi|mudou-se|voltou|regressou) (para|a|ao|à)( [oa]s?)? [A-Z][a-zà-ÿ]"
)
_ARRIVED = re.compile(
    r"\b(transf\w*\.?|mudou)( em \S+)? (d[ao]|de(?! (turma|escola|pais|\d))|from) "
)
_PLACEHOLDER = re.compile(
    r"(test|demo|sample) (student|user)|(student|user),? test"
    r"|((alun[oa]|estudante|utilizador|conta) (de )?)?(teste|exemplo)( \d+| alun[oa])?"
    r"|teste,? (alun[oa]|estudante)( de)?|vag[oa]|livre|sem nome|anonymous|anonimo|convidado|guest"
)


def is_note(text: str) -> bool:
    """Whether this reads like a title, a total or a signature, more than like a name."""
    return (
        bool(_TITLE.search(folded(text)))
        or is_total(text)
        or is_page_layout(text)
        or names_an_adult(text)
    )


def is_total(text: str) -> bool:
    return bool(_TOTAL.search(folded(text))) and not starts_with_given_name(text)


def is_page_layout(text: str) -> bool:
    """What a list has between its pupils: headers, page numbers, rules and "Raparigas"."""
    return (
        bool(_HEADER_OR_END.search(folded(text)))
        or is_subheading(text)
        or is_page_number(text)
        or kind_of(text) in (*NAME_KINDS, Kind.NUMBER, Kind.SURNAME, Kind.CLASS)
        or not any(character.isalnum() for character in text)
    )


def is_subheading(text: str) -> bool:
    return bool(_SUBHEADING.fullmatch(folded(text)))


def is_page_number(text: str) -> bool:
    return bool(re.match(r"(page|pagina|pag\.?) \d", folded(text)))


def says_whose_parent(remark: str) -> bool:
    """Such as "mãe da Eva". But "mãe: Rosa" is a remark about a pupil."""
    match = re.match(r"(mae|pai|avo|ee|enc\S*( de educacao)?) d[aeo] (.+)", folded(remark))
    return bool(match and not match[3].startswith("educ"))


def names_an_adult(text: str) -> bool:
    """Such as "Prof.ª Rosa Brito", "A Professora Titular" or "Organizador"."""
    return bool(re.match(rf"\W*([oa]s? |o ?[/(]a\)? )?{_ADULT}\b", folded(text)))


def heads_adults(text: str) -> bool:
    """A line that announces adults, and leaves their names to the lines below."""
    words = re.sub(r"\b(d[aeo]|[oa]s?|turma|educacao|operaciona\w+)\b|[\W\d_]", " ", folded(text))
    return names_an_adult(text) and bool(re.fullmatch(rf"(\s*{_ADULT}\b)+\s*", words))


def heads_pupils(text: str) -> bool:
    return bool(class_in(text)) or folded(text).startswith(("alun", "student"))


def says_left(remark: str, *, about_enrolment: bool = True) -> bool:
    """A pupil who is "transferido em 12/10" has left, but one "transferido de Braga" arrived."""
    words = folded(remark)
    if _ARRIVED.search(words) and " para " not in words:
        return False
    if about_enrolment and _MOVED_AWAY.match(remark):
        return True
    left = f"{_SURELY_LEFT}|{_MAYBE_LEFT}" if about_enrolment else _SURELY_LEFT
    return bool(re.search(rf"(^|[.;,(–-] ?)[\W\d]*(foi |alun[oa]s? (que )?)?({left})", words))


def heads_pupils_and_adults(text: str) -> bool:
    """A whole header in one cell, such as "N.º Nome Encarregado de Educação"."""
    starts_header = re.match(r"(\w+\W+){0,4}?(nome|aluno)\b(?! d[aeo] (?!alun))", folded(text))
    return bool(starts_header) and ":" not in text and kind_of(text) is Kind.ADULT


def titles_a_list_of_adults(text: str) -> bool:
    """Such as "Contactos dos encarregados de educação"."""
    words = folded(text)
    adults = (
        r"((lista\w*|relacao|contactos) (d\w+ )?)?(encarregados|pais|ee|docentes|professores)\b"
    )
    return bool(re.match(adults, words)) and not re.search("alun|educand", words)


def is_place(text: str) -> bool:
    """An address or a room, whose "4 B" is no class."""
    words = folded(text)
    return bool(re.search(r"\b(rua|av|avenida|largo|praca|sala)\b", words)) and "turma" not in words


def says_enrolled(status: str) -> bool:
    return bool(re.match(r"x$|matricul|inscrit|ac?tiv|frequent|enrolled", folded(status)))


def says_staying(status: str) -> bool:
    """Enrolled, or with a status that pupils have while they are in the class."""
    words = folded(status)
    others = r"\W*$|repet|retid|nov[oa]|renov|nee|condicional|transit|aprovad|entr|veio|mt$"
    return says_enrolled(status) or bool(re.match(others, words) or _ARRIVED.search(words))


def is_placeholder(name: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(folded(name)))
