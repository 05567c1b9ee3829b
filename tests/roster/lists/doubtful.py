"""Lists that must be refused, each with the code of its cause."""

from tests.roster.lists.people import LEAVER, NAMES, NUMBERED, PUPILS, lines, others, rows
from tests.roster.writers import xlsx

LISTS = {
    "pupils and parents with no header": (rows("{name};{parent}"), "two_name_columns"),
    "a title over the parents' column": (
        xlsx(lines("Reunião do 4.º B", rows("{parent};{name}"))),
        "two_name_columns",
    ),
    "pupils and both parents with no header": (
        rows("{name};{parent};Rui {town}"),
        "two_name_columns",
    ),
    "parents, each with whose parent they are": (rows("{parent} (mãe de {first})"), "only_adults"),
    "only parents": (
        lines("Encarregado de educação;Telefone", rows("{parent};912")),
        "only_adults",
    ),
    "a form whose other question is unclear": (
        lines("Carimbo de data/hora,Nome,Quem vai à visita?", rows("2026/09/1{n},{parent},{name}")),
        "two_name_columns",
    ),
    "other classes only": (lines("3.º A", others("{name}"), "3.º C", NAMES), "many_classes"),
    "other classes' sheets": (xlsx(sheets={"3A": others("{name}"), "3C": NAMES}), "many_sheets"),
    "classes with nicknames": (
        lines("Golfinhos", others("{name}"), "\nTubarões", NAMES),
        "title_or_pupil",
    ),
    "classes with nicknames and headers": (
        lines(
            "Os Golfinhos\nNome;Idade",
            others("{name};9"),
            "Os Tubarões\nNome;Idade",
            rows("{name};9"),
        ),
        "title_or_pupil",
    ),
    "two classes with no titles": (lines(others("{n};{name}"), "", NUMBERED), "number_twice"),
    "two schools with a 4B each": (
        lines("Escola;Turma;Nome", others("EB da Ria;4B;{name}"), rows("EB do Monte;4B;{name}")),
        "many_classes",
    ),
    "parents run into the names": (
        lines("N.º Nome Encarregado de Educação", rows("{n} {name} {parent}")),
        "run_together",
    ),
    "filtered by something else": (
        xlsx(lines("Nome;Almoça", others("^{name};Não"), rows("{name};Sim"))),
        "many_hidden",
    ),
    "names that are formulas": (xlsx(lines("N.º;Nome", rows("{n};=Base!B{n}"))), "formula"),
    "a timetable": (
        "Hora;Segunda;Terça\n9:00;Português;Matemática\n10:30;Inglês;Música",
        "two_name_columns",
    ),
    "only e-mail addresses": (rows("{mail}"), "empty"),
    "a class spelt in several ways": (
        lines("Nome;Turma", rows("{name};4B", PUPILS[:5]), rows("{name};B", PUPILS[5:])),
        "many_classes",
    ),
    "a pupil with no class": (
        lines(
            "Nome;Turma",
            others("{name};4A"),
            rows("{name};4B", PUPILS[:6]),
            rows("{name};", PUPILS[6:]),
        ),
        "no_class",
    ),
    "a newcomer with no number": (
        lines(rows("{n}. {name}", PUPILS[:6]), "Yaroslav Bondarenko"),
        "no_number",
    ),
    "a list titled as parents": (
        lines("Lista de Encarregados de Educação - 4.º B\nNome;Telefone", rows("{parent};912")),
        "only_adults",
    ),
    "two names a line": (rows("{name} e Rui Abreu Dantas"), "comma_in_line"),
    "pupil and parent with a slash": (rows("{name} / Rui Abreu Dantas"), "comma_in_line"),
    "an unknown status": (
        lines("Nome;Situação", rows("{name};Matriculado"), f"{LEAVER};Pendente"),
        "unclear_status",
    ),
    "cards": (
        rows("Nome: {name}\nData de nascimento: {born}\nEncarregado de educação: {parent}\n"),
        "empty",
    ),
    "a waiting list": (lines("Nome", NAMES, "", "Lista de espera", LEAVER), "title_or_pupil"),
    "the fourth year spelt out": (
        lines("Quarto ano A", others("{name}"), "Quarto ano B", NAMES),
        "title_or_pupil",
    ),
}
