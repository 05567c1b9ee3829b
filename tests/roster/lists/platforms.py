"""Class 4B as Moodle, Teams and Google export it."""

from tests.roster.lists.people import NAMES, PUPILS, TEACHER, lines, others, rows
from tests.roster.writers import ods

LISTS = {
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
}
