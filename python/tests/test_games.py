import pickle

import pytest

from gridsleuth import InputError, mines

RUN = {"preset": "beginner", "seed": 3, "each": True}


def test_a_game_shows_its_mines_only_when_it_is_over():
    game = mines.Game(width=5, height=4, mines=6, seed=1)
    assert (game.board, game.total, game.mines) == (["?????"] * 4, 6, None)
    while not game.over:
        assert game.mines is None
        game.open(mines.solve(game).undecided[0])
    assert len(game.mines) == 6 and game.clicks[-1] in game.mines and not game.won


def test_a_pickled_game_goes_on_alike():
    game = mines.Game(first_click="opening")
    game.open("r4c4")
    other = pickle.loads(pickle.dumps(game))
    for one in game, other:
        one.open((15, 29))
    assert (other.board, other.clicks, other.to_svg()) == (game.board, game.clicks, game.to_svg())


def test_a_game_is_read_as_its_rows_show_it():
    for index in range(300):
        game = mines.Game(width=1 + index % 5, height=4, mines=index % 4, seed=1, index=index)
        game.open((0, 0))
        codes = [[".12345678??".index(cell) for cell in row] for row in game.board]
        matrix = [[10 if code == 9 else code for code in row] for row in codes]
        assert mines.solve(game) == mines.solve(matrix, mines=game.total)


def test_the_games_are_the_commands(command):
    *games, _ = command("mines simulate --preset beginner --seed 3 --count 20 --each")
    ours = mines.simulate(count=20, **RUN).each
    assert [[list(cell) for cell in game.clicks] for game in ours] == [g["clicks"] for g in games]


def test_a_strategy_plays_the_same_games_as_the_solver():
    theirs = mines.simulate(count=20, first=5, **RUN)
    clicks = {game.index: iter(game.clicks) for game in theirs.each}
    ours = mines.simulate(lambda game: next(clicks[game.index]), count=20, first=5, **RUN)
    assert (ours.each, ours.wins, ours.interval) == (theirs.each, theirs.wins, theirs.interval)


def test_a_strategy_may_open_cells_itself():
    def all_at_once(game):
        solution = mines.solve(game)
        for cell in solution.safe or solution.undecided[:1]:
            game.open(cell)

    assert mines.simulate(all_at_once, count=20, **RUN).wins > 10


@pytest.mark.parametrize("cell", [(0, 0), None, (9, 0)])
def test_a_strategy_that_gets_nowhere_is_stopped(cell):
    with pytest.raises(InputError):
        mines.simulate(lambda game: cell, count=1, **RUN)


def test_only_the_slices_of_one_run_merge():
    a, b, c = (mines.simulate(first=first, count=5, **RUN) for first in (0, 5, 10))
    assert mines.Simulation.merge([c, a, b]).each == mines.simulate(count=15, **RUN).each
    other = mines.simulate(first=5, count=5, first_click="opening", **RUN)
    for slices in [], [a, c], [a, a], [a, other]:
        with pytest.raises(InputError):
            mines.Simulation.merge(slices)
