"""Class 4B as teachers type it and lay it out."""

from tests.roster.lists.people import (
    CLASS,
    LEAVER,
    NAMES,
    NUMBERED,
    PUPILS,
    TEACHER,
    lines,
    others,
    rows,
)
from tests.roster.writers import docx, ods, xlsx

LISTS = {
    "a message": lines(
        "Bom dia, colega,\n\nSegue a lista do 4.º B:\n", NAMES, f"\nCumprimentos,\n{TEACHER}"
    ),
    "a sentence": f"Os alunos são: {', '.join(CLASS[:-1])} e {CLASS[-1]}.",
    "boys and girls": lines(
        "Raparigas", rows("{name}", PUPILS[:1]), "\nRapazes", rows("{name}", PUPILS[1:])
    ),
    "two classes typed": lines("4.º A", others("{name}"), "\n4.º B", NAMES),
    "two classes by their letters": lines("4.º ano\nTurma A", others("{name}"), "Turma B", NAMES),
    "two classes with their teachers": lines(
        f"4B - Prof.ª {TEACHER}",
        rows("{n}. {name}"),
        "4C - Prof. Rui Dantas",
        others("{n}. {name}"),
    ),
    "a class in each column": xlsx(
        lines("4.º A;4.º B", rows("{parent};{name}", PUPILS[:5]), rows(";{name}", PUPILS[5:]))
    ),
    "two classes side by side": xlsx(
        lines("4.º A;;;4.º B\nN.º;Nome;;N.º;Nome", rows("{n};{parent};;{n};{name}"))
    ),
    "one class in two halves": docx(
        lines(
            "Turma 4.º B\nN.º;Nome;N.º;Nome",
            *(
                f"{n + 1};{' '.join(PUPILS[n])};{n + 5};{' '.join([*PUPILS, ()][n + 4])}"
                for n in range(4)
            ),
        )
    ),
    "a sheet for each class": xlsx(
        sheets={"4ºA": others("{name}"), "4ºB": NAMES, "Horário": "Segunda;Terça\nMat;Port"}
    ),
    "a sheet for each term": ods(
        sheets={f"{n}.º Período": lines("N.º;Nome;Nota", rows("{n};{name};{mark}")) for n in (1, 2)}
    ),
    "a cover sheet, and the parents apart": xlsx(
        sheets={
            "Capa": f"Dossiê de turma\n{TEACHER}",
            "Alunos": lines("N.º;Nome", NUMBERED),
            "Contactos": lines("Encarregado de educação;Telefone", rows("{parent};91200000{n}")),
        }
    ),
    "filtered to one class": xlsx(lines("Turma;Nome", others("^4A;{name}"), rows("4B;{name}"))),
    "leavers at the bottom": lines("Nome", NAMES, f"\nTransferidos:\n{LEAVER}"),
    "a leaver after a dash": lines(rows("{n}. {name}"), f"8. {LEAVER} – transferido a 3/11"),
    "a leaver's number is kept empty": lines("N.º;Nome", NUMBERED, "8;Transferido\n9;-----\n10;"),
    "a register of attendance": xlsx(
        lines(
            "Mapa de presenças;;Outubro\nN.º;Nome;1;2;3;6;7",
            rows("{n};{name};P;P;F;P;P"),
            ";Presentes;7;7;0;7;7",
        )
    ),
    "marks with no header": rows("{name};{mark}"),
    "marks with weights": xlsx(
        lines(
            ";Teste 1;Teste 2\nAluno;40%;60%\nCotação;100;100",
            rows("{name};{mark};{mark}"),
            "Melhor resultado;94;94\nAbaixo de 50;1;1",
        )
    ),
    "the teacher's name on top": lines(f"Professora: {TEACHER}\nSala 12\n", NAMES),
    "a signature in Word": docx(
        lines("Visita ao Oceanário\nN.º;Nome", NUMBERED, f"Aveiro, 3 de maio de 2027\n{TEACHER}")
    ),
    "Word's own numbering": docx(lines("N.º;Nome do aluno;Rubrica", rows(";{name};"))),
    "a nickname for the class": lines("Os Exploradores\n", NAMES),
    "a title in capitals": lines("CLUBE DE XADREZ", rows("{NAME}")),
    "surnames first, with no header": rows("{surname}\t{given}"),
    "given names first, with no header": rows("{n}\t{given}\t{surname}\t{mail}"),
    "surnames first, typed": rows("{surname}, {given}"),
    "a full name beside its halves": lines(
        "Nome;Apelido;Nome completo", rows("{first};{last};{name}")
    ),
    "two columns of surnames": lines(
        "Nombre;Primer apellido;Segundo apellido", rows("{given};Ruiz;{last}")
    ),
    "a name merged over two columns": xlsx(
        lines("N.º;Nome;;Idade", rows("{n};{given};{surname};9"))
    ),
    "towns with no header": rows("{n};{name};{town}"),
    "the number after the name": rows("{name}, n.º {n}"),
    "the class after the name": lines(others("{name} - 4.º A"), rows("{name} - 4.º B")),
    "remarks of all kinds": lines(
        rows("{name} (delegada)", PUPILS[:1]),
        rows("{name}*", PUPILS[1:3]),
        rows("{name} - alergia a ovo", PUPILS[3:]),
        "* almoça em casa",
    ),
    "sorted with its header": lines(rows("{name}", PUPILS[:5]), "Nome", rows("{name}", PUPILS[5:])),
    "one row of names": xlsx(NAMES.replace("\n", ";")),
    "names and e-mails on alternate lines": rows("{name}\n{mail}"),
    "numbers and names on alternate lines": rows("{n}\n{name}"),
}
