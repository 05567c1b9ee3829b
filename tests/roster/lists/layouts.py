"""Lists of 4B that do not have one pupil a row, or that have more around each name."""

from tests.roster.lists.people import CLASS, LEAVER, NAMES, PUPILS, TEACHER, lines, rows
from tests.roster.writers import xlsx

FRONT, BACK = CLASS[:4], CLASS[4:]

LISTS = {
    "a sentence over two lines": f"{', '.join(FRONT)},\n{', '.join(BACK)}",
    "a sentence for each group": f"Grupo 1: {', '.join(FRONT)}\nGrupo 2: {', '.join(BACK)}",
    "a seating plan": xlsx(lines("Quadro", ";".join(FRONT), ";".join(BACK))),
    "a table of groups": xlsx(lines("Grupo 1;Grupo 2;Grupo 3", ";".join(FRONT), ";".join(BACK))),
    "pairs": lines(
        "Posto;Aluno 1;Aluno 2", *(f"PC 1;{';'.join(CLASS[at : at + 2])}" for at in (0, 2, 4, 6))
    ),
    "adults numbered below": lines(rows("{n};{name}"), "Adultos", f"1;{TEACHER}"),
    "a column for each pupil": xlsx(lines(";".join(["Nome", *CLASS]), "Lê;S;S;N;S;S;N;S")),
    "a row for each parent": lines("Aluno;Familiar", rows("{name};{parent}\n{name};Rui {last}")),
    "teams by colour": lines("Equipa Azul", *FRONT, "", "Equipa Verde", *BACK),
    "a formal letter": lines("Bom dia,", "", NAMES, "", "Com os melhores cumprimentos,", TEACHER),
    "a friendly letter": lines(NAMES, "", "Beijinhos", "Graça"),
    "a page number among the names": lines(
        "N.º;Nome",
        rows("{n};{name}", PUPILS[:4]),
        ";Página 1 de 2",
        rows("{n};{name}", PUPILS[4:], 5),
    ),
    "the class after a bar": lines("Display name,Licenses", rows("{name} | 4B,A1")),
    "a login before each name": rows("a{id} - {name}"),
    "struck through in a chat": lines(*FRONT, f"~{LEAVER}~", *BACK),
    "a transfer in place of a mark": lines("Nome;T1", rows("{name};{mark}"), f"{LEAVER};Transf."),
    "gone abroad": lines("Nome;Obs.", rows("{name};"), f"{LEAVER};Foi para a Suíça"),
    "a role of several words": lines(
        "Nome;Papéis", rows("{name};Aluno"), f"{TEACHER};Professor não editor"
    ),
    "Moodle's upload": lines(
        "firstname,lastname,role1", rows("{given},{surname},student"), "Graça,Pombo,editingteacher"
    ),
    "tutors and their pupils": lines("Tutor;Tutorando", rows("{parent};{name}")),
}
