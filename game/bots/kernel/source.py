"""The kernel as it runs uncompiled. `_compiled` offers the same names."""

from game.bots.kernel.club_policy import ClubRound
from game.bots.kernel.heir_policy import HeirRound
from game.bots.kernel.learner import Learner
from game.bots.kernel.sampler import Sampler
from game.bots.kernel.solver import Solver
from game.bots.kernel.standings import Standings
from game.bots.kernel.trials import Trials, repeat_playouts

__all__ = ["ClubRound", "HeirRound", "Learner", "Sampler", "Solver", "Standings", "Trials", "repeat_playouts"]
