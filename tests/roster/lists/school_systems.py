"""Class 4B as schools' systems export it."""

from tests.roster.lists.people import LEAVER, NUMBERED, PUPILS, TEACHER, lines, others, rows
from tests.roster.writers import html, xls, xlsx

LISTS = {
    "status codes": lines(
        "Nº;Nº Proc.;Nome;Idade;Sit.", rows("{n};{id};{NAME};9;X"), f"8;32001;{LEAVER};9;TR"
    ),
    "everyone has the code MT": lines("N.º;Nome;Situação", rows("{n};{name};MT")),
    "a letterhead, and counts by sex": xls(
        lines(
            "REPÚBLICA PORTUGUESA;;;\nAgrupamento de Escolas da Ria;;;Ano letivo 2026/2027",
            f"Relação de Turma\nAno: 4.º;Turma: B;Titular: {TEACHER}\n",
            "N.º;Nome;Sexo;Data Nasc.;ASE",
            rows("{n};{NAME};{sex};{born};B"),
            "\n;Masculino;3\n;Feminino;4\n;Média de idades;9\nPágina 1 de 1;;;14/09/2026",
        )
    ),
    "the parent comes first": lines(
        "Enc. Educação;Telemóvel;Nome do Aluno;N.º", rows("{parent};91200000{n};{name};{n}")
    ),
    "father and mother": lines(
        "Nome;Nome do Pai;Nome da Mãe;Naturalidade", rows("{name};{parent};{parent};{town}")
    ),
    "Aluno is a number": lines("Aluno;Nome;Turma", rows("{id};{name};4B")),
    "Nome is the contact's": lines("Aluno;Nome;Parentesco", rows("{name};{parent};Mãe")),
    "a date of leaving": lines(
        "N.º;Nome;Data de matrícula;Data de saída",
        rows("{n};{name};01/09/2026;"),
        f"8;{LEAVER};01/09/2026;03/11/2026",
    ),
    "arrivals are not leavers": lines(
        "N.º;Nome;Obs.",
        rows("{n};{name};Transferido da EB de Vagos", PUPILS[:2]),
        rows("{n};{name};Saiu mais cedo", PUPILS[2:4], 3),
        rows("{n};{name};Veio transferida em outubro", PUPILS[4:], 5),
    ),
    "the whole school": xlsx(
        lines(
            "Escola;Ano;Turma;N.º;Nome",
            others("EB da Ria;4.º ano;A;{n};{NAME}"),
            rows("EB da Ria;4.º ano;B;{n};{NAME}"),
            others("EB da Ria;3.º ano;B;{n};{NAME}"),
        )
    ),
    "class codes with the school's initials": lines(
        "Turma;Nome", others("RIA-4A;{name}"), rows("RIA-4B;{name}")
    ),
    "a class merged down its rows": xlsx(
        lines(
            "Turma;Nome",
            others(";{name}").replace(";", "4.º A;", 1),
            rows(";{name}").replace(";", "4.º B;", 1),
        )
    ),
    "a page for each class": html(
        lines(
            "Turma: 4.º A\nN.º;Nome",
            others("{n};{name}"),
            "Total: 5\n\nTurma: 4.º B\nN.º;Nome",
            NUMBERED,
            "Total: 7",
        )
    ),
    "year and class in cells of their own": xlsx(
        lines(
            "Ano:;3;Turma:;B\nN.º;Nome",
            others("{n};{name}"),
            "\nAno:;4;Turma:;B\nN.º;Nome",
            NUMBERED,
        )
    ),
    "a class over two pages": lines(
        "Agrupamento da Ria\nTurma 4B\nNome;Idade",
        rows("{name};9", PUPILS[:4]),
        "Pág. 1/2\nAgrupamento da Ria\nTurma 4B\nNome;Idade",
        rows("{name};9", PUPILS[4:]),
    ),
    "last year's class is another column": lines(
        "N.º;Nome;Turma anterior",
        rows("{n};{name};3A", PUPILS[:3]),
        rows("{n};{name};3B", PUPILS[3:], 4),
    ),
    "two years in one class": lines(
        "N.º;Nome;Ano", rows("{n};{name};3", PUPILS[:3]), rows("{n};{name};4", PUPILS[3:], 4)
    ),
    "the teachers under the pupils": xlsx(
        lines(
            "N.º;Nome",
            NUMBERED,
            f"\nDisciplina;Professor\nInglês;{TEACHER}\nMúsica;Rui Abreu Dantas",
        )
    ),
    "the teachers over the pupils": xlsx(
        lines(
            f"Conselho de turma\nNome;Disciplina\n{TEACHER};Português\nRui Abreu Dantas;Música\n",
            "N.º;Nome;Idade",
            rows("{n};{name};9"),
        )
    ),
    "copied from a PDF": lines(
        "Relação de turma 4.º B\nN.º Processo Nome Data Nasc. Situação",
        rows("{n} {id} {NAME} {born} Matriculado"),
        f"8 32001 {LEAVER.upper()} 02/02/2017 Transferido\nProcessado por computador",
    ),
    "copied from a PDF, with parents after a date": rows("{n} {name} {born} {parent} 91200000{n}"),
    "aligned with spaces": lines(
        "N.º   Nome        Encarregado de Educação", rows("{n}     {name:40}{parent}")
    ),
    "a column for the photograph": html(lines("Foto;N.º;Nome;Idade", rows(";{n};{name};9 anos"))),
    "database field names": lines(
        "cod_aluno,nome_aluno,nome_ee,num_turma,dt_nasc", rows("{id},{NAME},{parent},{n},{born}")
    ),
    "a header that nobody foresaw": lines(
        "Ord.;Identificação;Localidade", rows("{n};{name};{town}")
    ),
    "an unforeseen header and no numbers": lines("Inscritos;Almoço", rows("{name};Sim")),
}
