"""The kernel's public names when it runs as Python. `_compiled` offers the same names."""

from game.bots.kernel.club_policy import ClubRound
from game.bots.kernel.evaluator import MoveEvaluator, repeat_playouts
from game.bots.kernel.forecaster import Forecaster
from game.bots.kernel.heir_policy import HeirRound
from game.bots.kernel.learner import Learner
from game.bots.kernel.sampler import Sampler
from game.bots.kernel.solver import Solver
from game.bots.kernel.standings import Standings

__all__ = [
    "ClubRound",
    "Forecaster",
    "HeirRound",
    "Learner",
    "MoveEvaluator",
    "Sampler",
    "Solver",
    "Standings",
    "repeat_playouts",
]
