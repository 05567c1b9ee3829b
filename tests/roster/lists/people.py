"""A made-up class, 4B, and the people around it."""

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
