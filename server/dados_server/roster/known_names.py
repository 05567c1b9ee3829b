"""Names that are common in Portuguese schools, among children and adults.

They tell a column of people from a column of places, and given names from surnames. A name that
is missing here is still a name.
"""

import re

from dados_server.names import folded

_GIVEN_NAMES = """
aarav abel abilio adam adao adelaide adelia adelino adriana adriano afonso agata agostinho ahmed
aida aisha alba albano albertina alberto alda alejandro alex alexandra alexandre alexia alfredo ali
alice alicia aline alvaro alzira amadeu amalia amanda amelia americo amilcar amina ana anabela
anastasia andre andrea andreia andrii angela angelica angelo anibal anita anna antonia antonio
ariana arjun arlindo armanda armando armindo arnaldo artem arthur artur augusta augusto aurelio
aurora baltasar barbara beatriz belmiro benedita benedito benicio benjamim benjamin bento
bernardo berta bia bianca brian bruna bruno bryan caetana caetano caio camila camilo candida carina
carla carlos carlota carmen carminho carmo carolina catarina catia cecilia celeste celia celso
cesar charlotte chloe cidalia cintia clara clarisse claudia claudio conceicao constanca cristiana
cristiano cristina cristovao custodio dalila daniel daniela danilo daria dario davi david debora
delfim denis denise deolinda diana diego dina dinis diogo dmytro domingos dora duarte dulce edgar
edite edmundo edson eduarda eduardo elena eliana elias elisa elisabete elsa elvira ema emanuel
emilia emilio emily emma enzo eric erica erika ernesto esmeralda estela ester estevao eugenia
eugenio eunice eurico eva fabiana fabio fatima fausto felipe felix fernanda fernando filipa filipe
filomena flavia flavio flor florbela francisca francisco frederica frederico gabriel gabriela gael
gaspar george gil gilberto giovana gisela gloria goncalo graca guilherme gustavo hannah harry heitor
helder helena helio heloisa henrique horacio hugo humberto ian iara ibrahim idalina igor ilda
inacio ines iolanda irene irina iris isaac isabel isabela isadora isaura ismael iuri iva ivan ivo
ivone jacinta jacinto jack jade jaime james javier jessica joana joao joaquim joaquina joel john
jonas jorge jose josefa josue juan judite julia juliana julieta julio justino kelly kevin kiara
kyara lara larissa laura lavinia leandro lena leo leonardo leonel leonor leticia lia liam lidia
ligia liliana lina lisandro livia lorena lorenzo lourenco luana lucas lucia luciana luciano lucilia
lucinda luena luis luisa luiz luiza luna lurdes madalena mafalda magda maia maksym manel manuel
manuela mara marcelo marcia marcio marco marcos margarida maria mariana marilia marina mario marisa
marlene marta martim martin martina mary mateo mateus matheus matias matilde mauricio mauro mayara
melanie melissa mia micael micaela michael miguel milena miriam mohamed mohammed moises monica
muhammad nadia natacha natalia nelson neuza nicolas nicolau nicole nina noa noah noemia norberto
nuno nuria octavio odete oleksandr olena olga olinda oliver olivia omar orlando oscar osvaldo otavio
otilia pablo palmira patricia paul paula paulo pedro peter petra pilar priya rafael rafaela ramiro
raquel raul rebeca regina renata renato ricardo rita roberto rodolfo rodrigo rogerio romeu rosa
rosalia rosario ruben rui rute ryan sabrina salome salvador samira samuel sandra sandro santiago
sara sarah sebastiao selma sergio silvia silvio simao simone sofia sofiia sonia sophia sophie
soraia susana tania tatiana telma telmo teodoro teresa theo thiago thomas tiago tomas tome valentim
valentina valeria valter vanda vanessa vasco vera veronica vicente victor victoria vinicius violeta
virgilio virginia vitor vitoria viviana william wilson xavier yara yasmin yuri zacarias ze zelia
zita zoe zulmira
"""
_SURNAMES = """
abreu aguiar almeida alves amaral amorim andrade antunes araujo assuncao azevedo baptista barbosa
barros batista borges branco brito cabral campos cardoso carneiro carvalho castro coelho correia
costa cruz cunha dias domingues esteves faria fernandes ferreira figueiredo fonseca freitas garcia
gomes goncalves guerreiro henriques jesus kaur kumar leal leite lima lopes loureiro luz macedo
machado magalhaes marques martins matos medeiros melo mendes miranda monteiro morais moreira mota
moura nascimento neto neves nogueira nunes oliveira pacheco paiva pereira pinheiro pinho pinto pires
ramos reis ribeiro rocha rodrigues sa sampaio santos semedo silva simoes singh soares sousa souza
tavares teixeira torres valente varela vaz vieira
"""
_GIVEN = frozenset(_GIVEN_NAMES.split())
_ANY = _GIVEN | frozenset(_SURNAMES.split())
_STAND_IN = re.compile(r"(?i:alun[oa] (n\.?[º°] ?)?)(\d{1,3}[A-Z]?|[A-Z])( [A-ZÀ-Þ][a-zà-ÿ]+)?")


def is_given_name(word: str) -> bool:
    return folded(word) in _GIVEN


def is_stand_in(text: str) -> bool:
    """Such as "Aluno 7", "Aluna B" or "Aluno 7 Silva", which a teacher types instead of a name."""
    return bool(_STAND_IN.fullmatch(text))


def has_known_name(text: str) -> bool:
    return not _ANY.isdisjoint(re.findall(r"\w+", folded(text)))


def starts_with_given_name(text: str) -> bool:
    """Also after a number, and after the comma of "Lopes, Ana"."""
    firsts = (re.search(r"[^\W\d]{2,}", part) for part in text.split(",")[:2])
    return any(word and is_given_name(word[0]) for word in firsts)
