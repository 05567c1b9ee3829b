"""Class 4B with footnotes, second lines, wide exports and other rarer habits."""

from tests.roster.lists.people import LEAVER, NAMES, NUMBERED, TEACHER, lines, others, rows
from tests.roster.writers import docx, xlsx

LISTS = {
    "unknown headers over names and figures": lines("Atleta;Saltos", rows("{name};{mark}")),
    "an unknown header that is a question": lines("Quem vem;Lanche", rows("{name};Sim")),
    "roles with no header": rows("{name};Aluno"),
    "a wide export": lines(
        "Cód. Escola;Escola;Ano Letivo;Ciclo;Ano;Turma;Nº Ordem;Nº Processo;"
        "Nome Aluno;NIF;Nome EE;NIF EE;Escalão",
        rows("160123;EB da Ria;2026/2027;1.º;4;B;{n};{id};{NAME};2{id}000;{parent};1{id}000;A"),
    ),
    "a header with full stops": lines(
        "N.;PROC.;NOME COMPLETO DO ALUNO;D.N.;ENC. DE EDUC.",
        rows("{n};{id};{NAME};{born};{parent}"),
    ),
    "a row for each subject": lines(
        "N.º;Nome;Disciplina;Nível", rows("{n};{name};Português;Bom\n{n};{name};Matemática;Bom")
    ),
    "the parent on a second row": xlsx(
        lines("N.º;Nome;Contacto", rows("{n};{name};\n;EE: {parent};912"))
    ),
    "the parent on a second typed line": rows("{n}. {name}\n   Mãe: {parent}"),
    "the parent in brackets": rows("{name} (mãe: {parent})"),
    "zero-padded numbers": lines("Nº|Nome", rows("00{n}|{NAME}")),
    "a number with the class in it": lines("Código;Nome", rows("4B0{n};{name}")),
    "the class before each name": lines(others("4A {name}"), rows("4B {name}")),
    "leavers in small letters": lines(
        "n;nome;estado", rows("{n};{name};ativo"), f"8;{LEAVER};inativo"
    ),
    "a status in English": lines("Name,Status", rows("{name},Active"), f"{LEAVER},Dropped"),
    "a status of its own": lines("Nome;Situação", rows("{name};Frequenta"), f"{LEAVER};Cancelada"),
    "a leaver by a footnote": lines(rows("{n}. {name}"), f"8. {LEAVER} a)", "a) Transferido"),
    "a leaver by an asterisk": lines("N.º;Nome", NUMBERED, f"8;{LEAVER} *", "* aluno transferido"),
    "a note below": lines(NAMES, "", "Nota: trazer lápis e borracha", "Entregar até sexta-feira"),
    "a motto below": docx(
        lines(
            "N.º;Nome",
            NUMBERED,
            "Juntos Construímos o Futuro",
            "Rua das Flores, 12 - 3800-100 Aveiro",
        )
    ),
    "a teacher with no full stop": lines("Prof Graça Pombo", "4ºB", NAMES),
    "a teacher in the class's title row": xlsx(lines(f"4.º B;{TEACHER}", NUMBERED)),
    "the class tutor's initials": lines(f"DT: {TEACHER}", rows("{n} - {name}")),
    "Teams' members": lines(
        "Name,User,Role", f"{TEACHER},g@e.example,owner", rows("{name},{mail},member")
    ),
    "Forms with first and last": lines(
        "ID,Hora de início,E-mail,Nome,Primeiro nome do aluno,Último nome do aluno",
        rows("{n},14/09/2026,{mail},{parent},{first},{last}"),
    ),
    "a form with long questions": lines(
        'Carimbo de data/hora,"Eu, encarregado de educação",Autorizo o meu educando,Ano e turma',
        rows("2026/09/1{n},{parent},{name},4.º B"),
    ),
    "Zoom": lines(
        "Nome (nome original),E-mail do usuário,Duração total (minutos),Convidado",
        rows("{name},{mail},44,Sim"),
    ),
    "an indented table": xlsx(lines("\n\n;;N.º;;Nome", rows(";;{n};;{name}"))),
    "a list in a web page": (
        "<html><body><h2>4.º B</h2><ol>" + rows("<li>{name}</li>") + "</ol></body></html>"
    ),
    "a layout table in a page": "<html><table><tr><td>Agrupamento da Ria</td><td>Sair</td></tr>"
    "<tr><td><table><tr><th>N.º</th><th>Nome</th></tr>"
    + rows("<tr><td>{n}</td><td><a href=#>{name}</a></td></tr>")
    + "</table></td></tr></table></html>",
    "classes with a hyphen": lines(
        "Turma 4-A", others("{n} {name}"), "Turma 4-B", rows("{n} {name}")
    ),
    "last year's sheet": xlsx(sheets={"3B 25-26": others("{name}"), "4B 26-27": NAMES}),
    "sex before the name": lines("N.º;Sexo;Nome", rows("{n};{sex};{name}")),
    "sex with no header": rows("{n};{name};9;{sex}"),
    "surname in capitals first": rows("{n};{surname}, {given};{born}"),
    "birthdays": lines("Aniversários do 4.º B", rows("{name} – {n} de maio")),
    "checkboxes": rows("☐ {name}"),
    "underlines for signing": rows("{n}. {name} ____________"),
    "dotted leaders": rows("{name} ........ {mark}%"),
}
