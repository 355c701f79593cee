"""nbval compares what a notebook prints, so nothing may print just because the machine is slow."""

import os

import matplotlib.font_manager  # noqa: F401 - builds the font cache, which announces itself

os.environ["TQDM_DISABLE"] = "1"
