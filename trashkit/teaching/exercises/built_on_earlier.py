"""Judges a function that calls the learner's earlier ones, whose faults are not its own."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from trashkit.teaching.exercises.exercise import Exercise
from trashkit.teaching.exercises.feedback import Feedback
from trashkit.teaching.exercises.judges import Cases


@dataclass(frozen=True, kw_only=True)
class BuiltOnEarlier(Cases):
    """`among` lists the lesson's exercises, whose solutions name their functions."""

    among: Callable[[], Sequence[Exercise]]

    def mark(self, answer: Any, wrong: Mapping[Any, str], otherwise: str) -> Feedback:
        used = answer.__code__.co_names if hasattr(answer, "__code__") else ()
        earlier = takewhile(lambda exercise: exercise.right is not self, self.among())
        for number, exercise in enumerate(earlier, 1):
            defined = re.match(r"def (\w+)", exercise.solution)
            name = defined[1] if defined and exercise.is_code else None
            function = answer.__globals__.get(name) if name in used else None
            if function is not None and not exercise.check(function):
                words = f"This uses `{name}`, which does not work yet. Finish exercise {number}"
                return Feedback(False, f"{words}, then run this cell again.")
        return super().mark(answer, wrong, otherwise)
