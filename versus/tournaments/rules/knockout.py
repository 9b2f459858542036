"""Single elimination."""

from versus.tournaments.rules.games import verdict_of
from versus.tournaments.rules.record import Game, Player, Record
from versus.tournaments.rules.tables import Row, Sum, Term, ranked, total_scores


def planned_stages(record: Record) -> int:
    return max(len(record.founders) - 1, 0).bit_length()


def next_games(record: Record) -> list[Game]:
    """Games 2i and 2i + 1 feed game i of the next stage. A withdrawal leaves its place empty."""
    if len(record.stages) >= planned_stages(record):
        return []
    places = survivors(record) if record.stages else _opening_places(record)
    places = [None if player in record.withdrawn else player for player in places]
    return [Game(*pair) for pair in zip(places[::2], places[1::2], strict=True)]


def survivors(record: Record) -> list[Player | None]:
    last = record.stages[-1]
    return [verdict_of(record, last, game).winner for game in last.games]


def table(record: Record) -> list[Row]:
    """By how far each came. Whoever entered after the bracket began has no row."""
    passed: dict[Player, list[Term]] = {player: [] for player in record.founders}
    for number, stage in enumerate(record.stages, 1):
        for game in stage.games:
            verdict = verdict_of(record, stage, game)
            for player in game.players:
                rival = game.second if player == game.first else game.first
                passed[player].append(Term(number, int(player == verdict.winner), rival))
    scores = total_scores(record)
    sums = {
        player: [Sum("stages-passed", terms), scores[player]] for player, terms in passed.items()
    }
    return ranked(record, sums)


def _opening_places(record: Record) -> list[Player | None]:
    """Seed 1 meets the last seed, and so on, so the byes are spread over the whole bracket."""
    seeds = [0]
    while len(seeds) < len(record.founders):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return [record.founders[seed] if seed < len(record.founders) else None for seed in seeds]
