"""The parts of the training benchmark that run inside Django, on its server's database."""

from collections import Counter
from itertools import cycle, product
from random import Random
from statistics import correlation
from uuid import uuid4

from django.db import connection, transaction

from accounts.models import Player
from games.models import Game
from games.training import drilling
from games.training.api.responses import present_drill
from games.training.models import Attempt, Insights, Study
from games.training.studying import study_games
from harness.drill_check import right_answers
from puzzles.drills.models import Drill
from puzzles.drills.stock import TOPICS
from puzzles.engine.coach.results import Technique
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.moves import Action
from puzzles.engine.training.boards import TECHNIQUES_OF, make_drills
from puzzles.engine.training.drills import rating_of

CLAIMS = Action.REVEAL, Action.FLAG
# The simulation's assumptions, in rating points: the players' spread about the middle technique,
# and how far a drill's true difficulty lies from its technique's.
MEAN, PLAYERS_SPREAD, DRILLS_SPREAD = 1300, 300, 150
BLIND_LUCK = 0.1
PLAYERS, ANSWERS = 100, 30


def make(count: int) -> None:
    """About as many of each variant, and no more than a fair share of any technique."""
    random, drills = Random(1), list[Drill]()
    made: Counter[tuple[str, str]] = Counter()
    for variant in cycle(TECHNIQUES_OF):
        wanted = [each for each in TECHNIQUES_OF[variant] if made[variant, each] < count // 20]
        for question, hint in make_drills(variant, wanted, random) if wanted else ():
            drills.append(Drill.from_question(variant, question, hint))
            made[variant, hint.technique] += 1
        if len(drills) >= count:
            Drill.objects.bulk_create(drills[:count])
            return


def multiply(times: int) -> None:
    """Copies, each at a rating of its own. Making as many would take an hour."""
    names = [f'"{each.column}"' for each in Drill._meta.concrete_fields if not each.primary_key]
    values = ", ".join("rating + %s" if name == '"rating"' else name for name in names)
    copy = f"INSERT INTO puzzles_drill ({', '.join(names)}) SELECT {values} FROM puzzles_drill"
    last = Drill.objects.latest("pk").pk
    with transaction.atomic(), connection.cursor() as cursor:
        for step in range(1, times):
            cursor.execute(f"{copy} WHERE id <= %s", [4 * step - 2 * times, last])


def check_verdicts() -> None:
    """Prints how many verdicts differ from the independent check's, and how many there were."""
    wrong, kinds = 0, Counter[str]()
    for drill in Drill.objects.all():
        answers = right_answers(present_drill(Attempt(drill=drill)))
        for (cell, proved), claim in product(answers.items(), CLAIMS):
            is_right = drilling.is_right(drill, drilling.Answer(claim, Cell(*cell)))
            wrong += is_right != (claim == proved)
            kinds[{"reveal": "safe cells", "flag": "mines"}.get(proved or "", "guesses")] += 1
    print(wrong, ", ".join(f"{count:,} on {kind}" for kind, count in kinds.items()))


def simulate() -> None:
    """Prints the rank correlation of players' ratings with their true strengths."""
    random = Random(1)
    difficulties = {
        pk: random.gauss(rating_of(Technique(technique)), DRILLS_SPREAD)
        for pk, technique in Drill.objects.values_list("pk", "technique")
    }
    strengths = [random.gauss(MEAN, PLAYERS_SPREAD) for _ in range(PLAYERS)]
    ratings = []
    with transaction.atomic():
        for number, strength in enumerate(strengths):
            player = Player.objects.create(username=f"simulated{number}")
            for _ in range(ANSWERS):
                attempt, _ = drilling.next_drill(player, TOPICS)
                sees_it = 1 / (1 + 10 ** ((difficulties[attempt.drill_id] - strength) / 400))
                is_right = random.random() < sees_it or random.random() < BLIND_LUCK
                drill = Drill.objects.get(pk=attempt.drill_id)
                drilling.answer_drill(player, attempt.id, _answer(drill, is_right))
            ratings.append(drilling.rating_of(player).rating)
        transaction.set_rollback(True)
    ranks = ([sorted(values).index(each) for each in values] for values in (strengths, ratings))
    print(correlation(*ranks))


def _answer(drill: Drill, is_right: bool) -> drilling.Answer:
    answers = (drilling.Answer(claim, Cell(*drill.step[0])) for claim in CLAIMS)
    return next(each for each in answers if drilling.is_right(drill, each) == is_right)


def copy_game(game_id: str, count: int) -> None:
    """Gives a finished game's player so many like it, all studied."""
    game = Game.objects.get(pk=game_id)
    Insights.objects.create(player=game.player)
    study_games(game.player_id, 60)
    fields = {each.attname: getattr(game, each.attname) for each in Game._meta.concrete_fields}
    copies = Game.objects.bulk_create(Game(**fields | {"id": uuid4()}) for _ in range(count - 1))
    Study.objects.bulk_create(Study(game=each, findings=game.study.findings) for each in copies)
    study_games(game.player_id, 60)
