"""Speed and quality, measured beside the peers. docs/performance.md has the commands."""

import os

# As main.py does, and for the peers alike: idle threads spin, and would count as CPU time.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
