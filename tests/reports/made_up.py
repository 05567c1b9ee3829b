"""Made-up pupils with known faults, who play by the rules and answer the coach."""

from dataclasses import dataclass
from random import Random

from dados_server.bots import Skill, moves_for, plan
from dados_server.coach.questions import StepQuestion, next_question
from dados_server.exports import documents
from dados_server.learning.advice import Habit
from dados_server.learning.topics import MathSkill, fact_of, topics_of
from dados_server.reports.documents import Request
from dados_server.rules import moves
from dados_server.rules.calculations import Form
from dados_server.rules.game import Game, apply
from dados_server.rules.replies import first_sign
from tests.stored_school import CLASSIC, PT, enrol, teach


@dataclass(frozen=True)
class Child:
    fault: object = None  # A topic or a habit, as advice names them.
    rate: float = 0.7
    slips: float = 0.05

    def shows(self, fault, chance):
        return fault == self.fault and chance.random() < self.rate

    def misses(self, step, chance):
        return any(self.shows(topic, chance) for topic in topics_of(fact_of(step)))


def game_between(children, chance, options=None):
    """Gives the finished game and its events."""
    game, events = Game.start(CLASSIC, len(children), options), []

    def make(move):
        nonlocal game
        events.append(moves.Event(game.turn.seat, move))
        game = apply(game, *events[-1])

    def get_it_wrong(child, expression, for_sum):
        make(moves.Answer(f"{expression}={expression.value + chance.randint(1, 3)}", for_sum))
        while question := next_question(game.turn):
            if isinstance(question, StepQuestion):
                wrong = child.misses(question.step, chance) or chance.random() < child.slips
                make(moves.AnswerStep(question.index, question.step.value + wrong))
            else:
                wrong = child.shows(MathSkill.ORDER, chance) or chance.random() < child.slips
                make(moves.AnswerOrder(first_sign(game.turn.attempts[-1]) ^ wrong))

    while not game.ending:
        child = children[game.turn.seat]
        make(moves.Roll(tuple(chance.randint(1, game.options.sides) for _ in range(3))))
        if child.shows(Habit.HINTS, chance):
            make(moves.AskHint())
        if child.shows(Habit.GIVING_UP, chance):
            make(moves.GiveUp())
            continue
        menu, planned = game.position.expressions(game.turn.dice), plan(game, Skill.MEDIUM, chance)
        free = [each for each in menu if game.position.is_free(each.value)]
        if free and child.shows(Habit.FIRST_CALCULATION, chance):
            planned = moves_for(game.position.single(free[0]))
        for move in planned:
            if isinstance(move, moves.Answer):
                chosen = next(each for each in menu if move.text.startswith(f"{each}="))
                if (
                    any(child.misses(step, chance) for step in chosen.steps)
                    or (chosen.form is Form.BRACKETS and child.shows(MathSkill.ORDER, chance))
                    or chance.random() < child.slips
                ):
                    get_it_wrong(child, chosen, move.for_sum)
            make(move)
    return game, events


def class_of(db, children, days=("2026-10-01", "2026-10-08"), games=2, options=None):
    """`children` maps names to children, who play in pairs. Gives the class and its pupils."""
    school_class, pupils = enrol(db, "\n".join(children))
    chance, seated = Random(1), [*zip(pupils, children.values(), strict=True)]
    pairs = [dict(seated[at : at + 2]) for at in range(0, len(seated) - 1, 2)]
    for day in days:
        tables = [
            (pair, game_between([*pair.values()], chance, options)[1]) for pair in pairs * games
        ]
        teach(db, school_class, *tables, on=day, options=options)
    return school_class, pupils


def file_of(db, document, translator=PT, class_id=1, **choices):
    return documents.about_class(db, class_id, Request(document, **choices), translator)
