"""Written by `python -m tools.typical`, from scores that players posted in 2022 and COMAP published."""

from tilewise.coach.typical.model import Model
from tilewise.coach.typical.player import Recall

MODEL = Model(
    recall=Recall(frequency=0.3, spelling=1.0, repeats=-0.7, plural=0.0),
    slopes=(2.6239, 0.7675, -0.0823, -0.2676, 0.1036),
    usual=(0.0047, 0.0593, 0.2296, 0.3273, 0.2352, 0.1147, 0.0293),
    own_shape=0.25,
)
