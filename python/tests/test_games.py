import copy
import pickle

import numpy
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


def test_flags_and_chords():
    game = mines.Game.on(["*...", "...*"])
    game.open(1, 1)
    game.flag("r1c2")
    game.open(0, 1)
    assert (game.board, game.matrix[0]) == (["?F??", "?1??"], [10, 11, 10, 10])
    assert mines.solve(game).unproven_flags == [(0, 1)]
    wrong = pickle.loads(pickle.dumps(game))
    wrong.chord(1, 1)
    assert wrong.over and not wrong.won and wrong.clicks[-1] == (0, 0)
    game.unflag((0, 1))
    game.flag(0, 0)
    game.chord(1, 1)
    assert game.board == pickle.loads(pickle.dumps(game)).board == ["F11?", "111?"]


def test_a_strategy_may_spend_a_turn_on_a_flag():
    def flagger(game):
        unflagged = [
            cell for cell in mines.solve(game).mines if game.matrix[cell[0]][cell[1]] == 10
        ]
        return game.flag(unflagged[0]) if unflagged else mines.hint(game).cell

    def plain(game):
        return mines.hint(game).cell

    assert (
        mines.simulate(flagger, count=3, **RUN).each == mines.simulate(plain, count=3, **RUN).each
    )


def test_a_strategy_that_only_moves_flags_is_stopped():
    def dither(game):
        (game.unflag if game.matrix[0][0] == 11 else game.flag)(0, 0)

    with pytest.raises(InputError, match="opened nothing"):
        mines.simulate(dither, count=1, **RUN)


def test_a_game_is_read_as_its_rows_show_it():
    for index in range(300):
        game = mines.Game(width=1 + index % 5, height=4, mines=index % 4, seed=1, index=index)
        game.open((0, 0))
        codes = [[".12345678??".index(cell) for cell in row] for row in game.board]
        matrix = [[10 if code == 9 else code for code in row] for row in codes]
        assert game.matrix == matrix
        assert mines.solve(game) == mines.solve(matrix, game.total)


@pytest.mark.parametrize("cell", [[(1, 2)], [1, 2], ["r2c3"], [numpy.array([1, 2])], [1.0, 2.0]])
def test_every_way_to_name_a_cell(cell):
    game = mines.Game(seed=1)
    game.open(*cell)
    assert game.clicks == [(1, 2)]


@pytest.mark.parametrize(
    "layout",
    [
        "...*\n....",
        ["...*", "...."],
        "001*\n0011",
        [[0, 0, 1, -1], [0, 0, 1, 1]],
        [[0, 0, 0, -1], [0, 0, 0, 0]],
        [[False, False, False, True], [False] * 4],
        numpy.arange(8).reshape(2, 4) == 3,
    ],
)
def test_a_game_on_every_form_of_a_layout(layout):
    game = mines.Game.on(layout)
    assert (game.board, game.total, game.seed) == (["????"] * 2, 1, None)
    game.open(0, 0)
    lost = pickle.loads(pickle.dumps(game))
    lost.open(0, 3)
    game.open(1, 3)
    assert game.won and lost.over and not lost.won
    assert game.mines == lost.mines == [(0, 3)]


def test_a_game_begins_with_the_first_click_of_its_layout():
    board = mines.generate("no-guess", preset="beginner", seed=2, to="tatham")
    for layout in board, board.text:
        game = mines.Game.on(layout)
        assert (game.board, game.clicks) == (board.board, [board.start])
        while not game.over:
            game.open(mines.solve(game).safe[0])
        assert game.won and game.mines == board.mines
    assert mines.Game.on(game).clicks == []


def test_every_finished_game_can_be_played_again():
    for index in range(60):
        game = mines.Game(width=1 + index % 5, height=4, mines=index % 4, seed=1, index=index)
        while not game.over:
            game.open(mines.hint(game).cell)
        again = mines.Game.on(game)
        for cell in game.clicks:
            again.open(cell)
        assert (again.board, again.mines) == (game.board, game.mines)


def test_what_is_no_classic_layout_makes_no_game():
    mosaic = mines.generate("puzzle", width=4, height=4, mines=5, rules="mosaic", seed=1)
    for layout in "1?\n??", [[0, 1], [0, 0]], mines.Game(), mosaic:
        with pytest.raises(InputError):
            mines.Game.on(layout)


def test_a_copy_of_a_game_goes_its_own_way():
    game = mines.Game(seed=1)
    game.plan = "corners"
    other = copy.copy(game)
    other.open(0, 0)
    assert (game.clicks, other.plan) == ([], "corners")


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


@pytest.mark.parametrize("form", [list, iter, numpy.array])
def test_a_strategy_may_return_many_cells(form):
    def all_at_once(game):
        solution = mines.solve(game)
        return form(solution.safe or solution.undecided[:1])

    assert mines.simulate(all_at_once, count=20, **RUN).wins > 10


@pytest.mark.parametrize("cell", [(0, 0), None, [], (9, 0)])
def test_a_strategy_that_gets_nowhere_is_stopped(cell):
    with pytest.raises(InputError):
        mines.simulate(lambda game: cell, count=1, **RUN)


def test_only_the_slices_of_one_run_merge():
    a, b, c = (mines.simulate(first=first, count=5, **RUN) for first in (0, 5, 10))
    assert mines.Simulation.merge([c, a, b]).each == mines.simulate(count=15, **RUN).each
    other = mines.simulate(first=5, count=5, first_click="opening", **RUN)
    fast = mines.simulate(first=5, count=5, effort="fast", **RUN)
    own = mines.simulate(lambda game: mines.hint(game).cell, first=5, count=5, **RUN)
    for slices in [], [a, c], [a, a], [a, other], [a, fast], [a, own]:
        with pytest.raises(InputError):
            mines.Simulation.merge(slices)


def test_slices_merge_however_their_settings_are_spelled():
    one = mines.simulate(preset="beginner", start="r1c1", seed=1, count=2)
    size = {"width": 9, "height": 9, "mines": 10}
    other = mines.simulate(start=numpy.array([0, 0]), seed=1, first=2, count=2, **size)
    assert mines.Simulation.merge([one, other]).games == 4
