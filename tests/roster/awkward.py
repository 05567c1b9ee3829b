"""Made-up lists in the shapes that schools' systems, platforms and teachers produce.

Each list in `READ` holds the same class, 4B, among whatever else is there.
"""

from tests.roster.writers import docx, html, ods, xls, xlsx

PUPILS = [
    ("Alícia Maria", "Bettencourt Fagundes"),
    ("Bernardo", "da Cunha Sampaio"),
    ("Dinis Manuel", "Teles Portela"),
    ("Iara", "Mendonça Quental"),
    ("Kailani", "Semedo Tavares"),
    ("Rodrigo Afonso", "de Melo Vilhena"),
    ("Yaroslav", "Bondarenko"),
]
CLASS = [f"{given.split()[0]} {surname.split()[-1]}" for given, surname in PUPILS]
OTHERS = [
    ("Artur", "Neves Pacheco"),
    ("Clara Sofia", "Rocha Lemos"),
    ("Gustavo", "Pinho Sequeira"),
    ("Laura", "Vaz Monteiro"),
    ("Vasco", "Lima Torres"),
]
PARENTS = ["Sónia", "Paulo Jorge", "Carla", "Nélson", "Edna", "Marisa", "Oksana"]
TEACHER = "Graça Maria Valente Pombo"
LEAVER = "Hugo Brás Coutinho"


def rows(pattern, people=PUPILS, start=1):
    return "\n".join(
        pattern.format(
            n=n,
            given=given,
            surname=surname,
            first=given.split()[0],
            last=surname.split()[-1],
            name=f"{given} {surname}",
            NAME=f"{given} {surname}".upper(),
            parent=f"{PARENTS[n % 7]} {surname}",
            id=31870 + 13 * n,
            mail=f"a{31870 + 13 * n}@escola.example",
            born=f"{n + 9}/0{n % 9 + 1}/2017",
            mark=(n * 37) % 50 + 45,
            sex="FM"[n % 2],
            town=["Aveiro", "Ílhavo", "Vagos", "Ovar", "Águeda", "Mira", "Estarreja"][n % 7],
        )
        for n, (given, surname) in enumerate(people, start)
    )


def others(pattern, start=1):
    return rows(pattern, OTHERS, start)


def lines(*parts):
    return "\n".join(parts)


NAMES, NUMBERED = rows("{name}"), rows("{n};{name}")

READ = {
    # School systems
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
    # Moodle, Teams and Google
    "Moodle's participants": lines(
        'Nome,Apelido,"Endereço de e-mail",Grupos', rows('"{given}","{surname}",{mail},4B')
    ),
    "Moodle with roles": lines(
        "Nome / Apelido\tEndereço de e-mail\tPapéis\tGrupos\tÚltimo acesso",
        f"{TEACHER}\tgraca@escola.example\tProfessor\tSem grupos\tagora",
        rows("{name}\t{mail}\tAluno\tSem grupos\t{n} dias"),
    ),
    "Moodle's upload file": lines(
        "username,firstname,lastname,email,course1,group1",
        others("a{id},{given},{surname},{mail},MAT,4A"),
        rows("a{id},{given},{surname},{mail},MAT,4B"),
    ),
    "Moodle's marks": ods(
        lines(
            "Nome próprio;Apelido;Número de identificação (ID);Instituição;Total da disciplina",
            rows("{given};{surname};{id};AE da Ria;{mark}"),
            "Média global;;;;71",
        )
    ),
    "Teams' old attendance list": lines(
        "Nome Completo\tAção do Utilizador\tCarimbo de data/hora",
        rows("{name}\tEntrou\t21/09/2026, 09:0{n}"),
        rows("{name}\tSaiu\t21/09/2026, 09:4{n}", PUPILS[:3]),
    ).encode("utf-16"),
    "Teams in English, with guests": lines(
        "1. Summary\nMeeting title\tMaths\nAttended participants\t8\n\n2. Participants",
        "Name\tFirst Join\tLast Leave\tEmail\tRole",
        f"{TEACHER}\t9/21/26, 9:00\t9/21/26, 9:45\tg@escola.example\tOrganizer",
        rows("{name} (Guest)\t9/21/26, 9:01\t9/21/26, 9:45\t{mail}\tPresenter"),
        "\n3. In-Meeting Activities\nName\tJoin Time\tLeave Time\tEmail\tRole",
        f"{TEACHER}\t9/21/26, 9:00\t9/21/26, 9:45\tg@escola.example\tOrganizer",
        rows("{name} (Guest)\t9/21/26, 9:01\t9/21/26, 9:45\t{mail}\tPresenter"),
    ).encode("utf-16"),
    "Microsoft 365 accounts": lines(
        "Display name,User principal name,First name,Last name,Department,Title",
        rows("{name},{mail},{given},{surname},4B,Aluno"),
        f"{TEACHER},g@escola.example,Graça,Pombo,4B,Docente",
    ),
    "accounts named with the class": rows("{name} 4B"),
    "accounts named Aluno": rows("Aluno {name}"),
    "Classroom's people page": lines(f"Professores\n{TEACHER}\nAlunos\n7 alunos", NAMES),
    "Classroom's marks": lines(
        "Apelido,Nome próprio,Endereço de email,Tabuada do 7",
        "Data,,,12/10/2026\nPontos,,,100\nMédia da turma,,,71",
        rows("{surname},{given},{mail},{mark}"),
    ),
    "a form that parents filled in": lines(
        "Carimbo de data/hora,Nome do Encarregado de Educação,Nome completo do(a) aluno(a),Turma",
        rows("2026/09/1{n} 20:00,{parent},{name},4º B", PUPILS[:4]),
        others("2026/09/1{n} 21:00,{parent},{name},4.ºA"),
        rows("2026/09/1{n} 22:00,{parent},{name},4b", PUPILS[3:]),
    ),
    "a form with questions": lines(
        "Timestamp,O seu nome,Qual é o nome do seu filho/a?,Autoriza?",
        rows("2026/09/1{n},{parent},{name},Sim"),
    ),
    "a form that pupils filled in": lines(
        "Carimbo de data/hora,Pontuação,Como te chamas?,Qual é o teu número?",
        rows("2026/09/1{n},{n} / 10,{name},{n}"),
    ),
    "an e-mail's recipients": rows("{name} <{mail}>").replace("\n", "; "),
    # Teachers' own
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

REFUSED = {
    "pupils and parents with no header": (rows("{name};{parent}"), "two_name_columns"),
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
}
