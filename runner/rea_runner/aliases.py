"""Types that many signatures share."""

import os
from collections.abc import Callable

PathLike = str | os.PathLike[str]
Progress = Callable[[str], None]
"""Is told each step, as a line for the user."""
