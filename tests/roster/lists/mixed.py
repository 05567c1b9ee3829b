"""Class 4B among adults, leavers, other classes and other words."""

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
    "the head teacher's title in the list's last line": lines(
        NAMES, f"Diretora de turma - {TEACHER}"
    ),
    "a teacher marked after her name": lines(f"{TEACHER} (professora)", NAMES),
    "a teacher's label in the cell before": xlsx(
        lines(f"Professora;{TEACHER}\nSala;12\n", "Nome;Idade", rows("{name};9"))
    ),
    "a teacher's name over the header": xlsx(lines(f"{TEACHER}\n4.º B\nNome", NAMES)),
    "a teacher over a title": lines(TEACHER, "Turma 4.º B", "", NAMES),
    "a teacher numbered zero": lines(
        "N.º;Nome;Função", f"0;{TEACHER};Professora", rows("{n};{name};Aluno")
    ),
    "accompanying adults": lines(
        "Alunos:", rows("{n}. {name}"), "", "Acompanhantes:", f"1. {TEACHER}\n2. Rui Abreu Dantas"
    ),
    "assistants at the end": lines(NAMES, f"Assistente operacional: {TEACHER}"),
    "a second header row for dates": xlsx(
        lines("N.º;Nome;Testes;;\n;;12/10;20/11;Média", rows("{n};{name};{mark};{mark};{mark}"))
    ),
    "a three-row header": xlsx(
        lines(
            "Grelha de avaliação\nN.º;Nome;Domínios;;Total\n;;Números;Geometria\n;;50%;50%",
            rows("{n};{name};{mark};{mark};{mark}"),
        )
    ),
    "the parent's group comes first": xlsx(
        lines(
            "Encarregado de Educação;;Educando;\nNome;Telefone;Nome;Idade",
            rows("{parent};912;{name};9"),
        )
    ),
    "EE with dots": lines("Nome E.E.;Nome", rows("{parent};{name}")),
    "who may fetch the child": lines(
        "Nome da criança;Pessoa autorizada a recolher", rows("{name};{parent}")
    ),
    "English with guardians": lines(
        "Student Name,Guardian Name,Grade,Homeroom", rows("{name},{parent},4,4B")
    ),
    "English halves for both": lines(
        "Parent First Name,Parent Last Name,Student First Name,Student Last Name",
        rows("Sara,Lima,{given},{surname}"),
    ),
    "French": lines("Nom;Prénom;Classe", rows("{surname};{given};4B")),
    "Brazilian": lines(
        "Matrícula;Nome;Sobrenome;Responsável", rows("{id};{given};{surname};{parent}")
    ),
    "a middle name's column": lines(
        "Primeiro nome;Nomes do meio;Último nome", rows("{first};Maria;{last}")
    ),
    "a short name beside the full": lines(
        "N.º;Nome completo;Nome abreviado", rows("{n};{name};{first} {last}")
    ),
    "user names first": lines("Utilizador;Palavra-passe;Nome", rows("a{id};Xk{n}pq;{name}")),
    "Name holds logins": lines("Name,DisplayName,Enabled", rows("a{id},{name},True")),
    "leavers by yes or no": lines("N.º;Nome;Ativo", rows("{n};{name};Sim"), f"8;{LEAVER};Não"),
    "a leaver in an unheaded column": lines("N.º;Nome", NUMBERED, f"8;{LEAVER};saiu em novembro"),
    "a leaver in a code after the name": lines(rows("{n} {name}"), f"8 {LEAVER} (TR)"),
    "a leaver sent to another class": lines(
        "N.º;Nome;Obs", rows("{n};{name};"), f"8;{LEAVER};Passou para o 4.º A"
    ),
    "a leaver with a date first": lines(
        "N.º;Nome;Obs", rows("{n};{name};"), f"8;{LEAVER};12/11 - transferido"
    ),
    "an annulled test": lines(
        "N.º;Nome;Teste 1",
        rows("{n};{name};Anulado", PUPILS[:1]),
        rows("{n};{name};{mark}", PUPILS[1:], 2),
    ),
    "paid by transfer": lines("Nome;Pagamento", rows("{name};Transferência")),
    "a leavers' sheet": xlsx(
        sheets={"Turma": lines("N.º;Nome", NUMBERED), "Transferidos": f"N.º;Nome\n8;{LEAVER}"}
    ),
    "a sheet of parents headed Nome": xlsx(
        sheets={
            "Encarregados": lines("Nome;Telefone", rows("{parent};912")),
            "Alunos": lines("Nome", NAMES),
        }
    ),
    "classes in unnamed sheets": ods(
        sheets={
            "Folha1": lines("Turma 4.º A\nN.º;Nome", others("{n};{name}")),
            "Folha2": lines("Turma 4.º B\nN.º;Nome", NUMBERED),
        }
    ),
    "sheets by letter": xlsx(sheets={"Turma A": others("{name}"), "Turma B": NAMES}),
    "classes in Word": docx(
        lines(
            "4.º Ano – Turma A\nN.º;Nome",
            others("{n};{name}"),
            "\n4.º Ano – Turma B\nN.º;Nome",
            NUMBERED,
        )
    ),
    "class titles in the number's column": lines(
        "N.º;Nome\n4.º A;", others("{n};{name}"), "4.º B;", NUMBERED
    ),
    "class titles with no headers": lines("4A;", others("{n};{name}"), "4B;", NUMBERED),
    "classes as headers": lines(
        "N.º;Alunos do 4.º A", others("{n};{name}"), "N.º;Alunos do 4.º B", NUMBERED
    ),
    "classes one to a line": f"4A: Artur Paz, Clara Luz, Vasco Sá\n4B: {', '.join(CLASS)}",
    "year and class with a slash": lines(
        "Nome;Ano/Turma", others("{name};3.º/B"), rows("{name};4.º/B")
    ),
    "abbreviated headers": lines("Nº;Nome;A;T", others("{n};{name};4;A"), rows("{n};{name};4;B")),
    "Workspace units": lines(
        "First Name [Required],Last Name [Required],Org Unit Path [Required]",
        others("{given},{surname},/Alunos/1Ciclo/4A"),
        rows("{given},{surname},/Alunos/1Ciclo/4B"),
    ),
    "work groups": lines("Grupo;Nome", rows("1;{name}", PUPILS[:3]), rows("2;{name}", PUPILS[3:])),
    "groups typed": lines(
        "Grupo 1:", rows("- {name}", PUPILS[:3]), "Grupo 2:", rows("- {name}", PUPILS[3:])
    ),
    "numbers in one line": " ".join(f"{n}. {x}" for n, x in enumerate(CLASS, 1)),
    "a chat's poll": lines("[14/09/26, 18:02] Graça: Lista do 4B", rows("{n}- {name} ✅")),
    "ordinals": rows("{n}.º {name}"),
    "ages after a comma": rows("{name}, 9 anos"),
    "names in small letters": rows("{name}").lower(),
    "a Kahoot report": xlsx(
        lines(
            "Tabuadas\nFinal Scores\nRank;Player;Total Score (points);Correct Answers",
            rows("{n};{name};{id};{n}"),
        )
    ),
    "a Meet report": lines(
        "Nome próprio,Apelido,Email,Duração,Hora de entrada",
        rows("{given},{surname},{mail},44 min,09:0{n}"),
    ),
    "a Moodle quiz": lines(
        "Apelido,Nome,Endereço de e-mail,Estado,Nota/20",
        rows("{surname},{given},{mail},Terminada,{n}"),
        "Média global,,,,12",
    ),
    "a test account": lines("Nome;Email", rows("{name};{mail}"), "Aluno Teste 4B;t@escola.example"),
    "a legend below": xlsx(
        lines("Nome;Nível", rows("{name};Bom"), "\nMB;Muito Bom\nB;Bom\nS;Suficiente")
    ),
    "counts by mark below": xlsx(
        lines("Nome;Nível", rows("{name};Bom"), "Muito Bom;0\nBom;7\nSuficiente;0\nInsuficiente;0")
    ),
    "a place and date below": lines(NAMES, "", "Aveiro, 14/09/2026"),
    "a school's name on top": lines(
        "Externato Nossa Senhora da Paz\nSanta Maria da Feira\n", NAMES
    ),
    "a school named after a person": lines("EB1 João de Deus\n2026-27", NAMES),
    "a header in one cell": lines("Nome dos alunos da turma", NAMES),
    "an empty template's rest": xlsx(
        lines("N.º;Nome;Média", rows("{n};{name};{mark}"), "8;0;#DIV/0!\n9;0;#DIV/0!")
    ),
}
