"""PageRank on an undirected graph that is known only by its product with a vector."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import diags_array
from scipy.sparse.linalg import LinearOperator, cg

from engine.arrays import Floats
from engine.progress import Progress
from engine.ranking import DIGITS

Multiply = Callable[[Floats, Callable[[], None]], Floats]

DAMPING = 0.85
USUAL_STEPS = 30


def stationary(multiply: Multiply, size: int, progress: Progress) -> Floats:
    """How often a walker is at each node. From one without edges it jumps anywhere.

    With W the weights and D their row sums, that is in proportion to Dy where (D - dW)y = 1. The
    system is symmetric, so conjugate gradients need a fraction of the power method's steps.
    `multiply(vector, report)` calls `report` as it goes, which lets the work be cancelled.
    """
    steps = 0

    def report() -> None:
        progress.step(min(steps, USUAL_STEPS), USUAL_STEPS)

    degrees = multiply(np.ones(size), report)
    degrees[degrees == 0] = 1

    def system(vector: Floats) -> Floats:
        nonlocal steps
        steps += 1
        return degrees * vector - DAMPING * multiply(vector, report)

    operator = LinearOperator((size, size), system, dtype=float)
    solution, _ = cg(operator, np.ones(size), rtol=10**-DIGITS, M=diags_array(1 / degrees))
    visits = degrees * solution
    return visits / visits.sum()
