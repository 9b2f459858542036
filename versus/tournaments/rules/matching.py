"""Two ways to pair a field: a fixed rota, and the cheapest matching."""

from collections.abc import Iterator, Mapping, Sequence

from versus.tournaments.rules.record import Game, Player


def rota_length(size: int) -> int:
    """How many stages it takes for everyone to meet everyone."""
    return 0 if size < 2 else size - 1 + size % 2


def rota(players: Sequence[Player]) -> Iterator[list[Game]]:
    """The circle method: every pair meets once, and in an odd field everyone has one bye."""
    seats: list[Player | None] = [*[None] * (len(players) % 2), *players]
    for _ in range(rota_length(len(players))):
        facing = zip(seats[: len(seats) // 2], reversed(seats), strict=False)
        yield [Game(other) if one is None else Game(one, other) for one, other in facing]
        seats.insert(1, seats.pop())


def cheapest_matching(costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """As many pairs as there can be, at the least total cost. Whole costs keep it exact."""
    if not costs:
        return []
    # Imported here: it takes memory that most processes never need.
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((one, other, cost) for (one, other), cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))
