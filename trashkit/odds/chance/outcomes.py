"""Outcomes, events and numbers, as a student would write them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from inspect import signature
from itertools import chain, islice
from math import isclose, isfinite
from numbers import Integral, Rational, Real
from operator import ne
from typing import Any, TypeAlias, cast

from trashkit.errors import BadSetting

Outcome: TypeAlias = Any  # a number, a word, or a tuple of them
Event: TypeAlias = Callable[..., object] | Outcome
_PLAIN = (int, str, bool, Fraction)
_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_LARGEST_TYPED_DENOMINATOR = 10**6


def name_of(function: object, otherwise: str) -> str:
    name = getattr(function, "__name__", "")
    return name if name.isidentifier() else otherwise


def as_outcome(value: object, source: str = "Your function") -> Outcome:
    """A list is taken as a tuple, and NumPy's values as Python's. `source` is what gave it."""
    if type(value) in _PLAIN:
        return value
    if value is None:
        raise BadSetting(
            f"{source} returned nothing. Every way through it must end at a `return`, and not of "
            'None: for a blank, use 0 or "blank".'
        )
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list) or type(value) is tuple:
        return tuple([each if each is None else as_outcome(each, source) for each in value])
    if isinstance(value, set):
        return frozenset(value)
    if value != value:
        raise BadSetting(f"{source} gave nan, which is not a number, and cannot be counted.")
    # Two objects with no `==` of their own differ, however alike they are.
    if type(value).__hash__ is not object.__hash__:
        with suppress(TypeError):
            hash(value)
            return value
    raise BadSetting(
        f"{source} returned a {type(value).__name__}, which cannot be counted. "
        "Return a number, a word, or a tuple of them."
    )


def are_plain(outcomes: Collection[object], *, floats: bool = True) -> bool:
    """Whether `as_outcome` is sure to leave them all as they are. It is far quicker than trying."""
    parts = outcomes
    if (kinds := {*map(type, parts)}) == {tuple}:
        kinds = {*map(type, parts := [*chain.from_iterable(cast(Any, outcomes))])}
    if float in kinds and (not floats or any(map(ne, parts, parts))):
        return False
    return kinds <= {*_PLAIN, float}


def as_meant(outcome: Outcome) -> Outcome:
    """Without the slight errors of adding decimals."""
    if type(outcome) is tuple:
        return tuple(map(as_meant, outcome))
    return float(exact(outcome, "")) if type(outcome) is float and isfinite(outcome) else outcome


def _word_order(word: str) -> tuple[bool, int, str]:
    return not word.isdecimal(), len(word) * word.isdecimal(), word


def in_order(outcomes: Iterable[Outcome]) -> list[Outcome]:
    """Numbers come before words, "2" before "10", and cards in the order of their ranks."""

    def key(outcome: Outcome) -> tuple[object, ...]:
        if isinstance(outcome, tuple):
            return 2, [*map(key, outcome)]
        return (0, outcome) if isinstance(outcome, Real) else (1, _word_order(str(outcome)))

    outcomes = [*outcomes]
    if all(isinstance(outcome, str) for outcome in outcomes):
        return sorted(outcomes, key=_RANKS.index if {*outcomes} <= {*_RANKS} else _word_order)
    with suppress(TypeError):
        return sorted(outcomes)
    return sorted(outcomes, key=key)


def grouped(weights: Mapping[Outcome, Any], by: Callable[[Outcome], Outcome]) -> dict[Outcome, Any]:
    """With the weights added up, of outcomes that `by` makes the same."""
    totals: dict[Outcome, Any] = defaultdict(int)
    for outcome, weight in weights.items():
        totals[by(outcome)] += weight
    return dict(totals)


def of_an_outcome(function: object) -> Callable[[Outcome], Outcome]:
    """A function of two or more arguments is given a tuple's parts."""
    if not callable(function):
        raise BadSetting(f"This needs a function, such as lambda n: n + 1, and not {function!r}.")
    name, needs = name_of(function, "Your function"), 1
    with suppress(ValueError, TypeError):
        each = signature(function).parameters.values()
        needs = sum(p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD for p in each)

    def apply(outcome: Outcome) -> Outcome:
        is_spread = needs > 1 and isinstance(outcome, tuple)
        return as_outcome(function(*outcome) if is_spread else function(outcome), name)

    return apply


def as_test(event: Event, outcomes: Collection[Outcome]) -> Callable[[Outcome], bool]:
    """An event is a function that says True or False, one outcome, or a set or range of them."""
    if callable(event):
        apply = of_an_outcome(event)

        def holds(outcome: Outcome) -> bool:
            if (answer := apply(outcome)) not in (True, False):
                raise BadSetting(
                    f"An event must say True or False, and for {outcome!r} this says {answer!r}. "
                    "Compare it with something, as in lambda n: n == 6."
                )
            return bool(answer)

        return holds
    if isinstance(event, set | range) and frozenset not in map(type, outcomes):
        return lambda outcome: outcome in event
    if (wanted := as_outcome(event, "The event")) not in outcomes or type(wanted) is bool:
        _require_like(wanted := as_meant(wanted), outcomes)
    return lambda outcome: bool(outcome == wanted)


def _shape(outcome: Outcome) -> object:
    return len(outcome) if isinstance(outcome, tuple) else str(isinstance(outcome, Real))


def _require_like(wanted: Outcome, outcomes: Collection[Outcome]) -> None:
    """A chance of 0 would hide a slip, such as asking for a total of what are still pairs."""
    is_a_truth = type(wanted) is bool and not any(type(each) is bool for each in outcomes)
    if (is_a_truth and not {*outcomes} <= {0, 1}) or _shape(wanted) not in map(_shape, outcomes):
        advice = "Give one of those, a set of them, or a function such as lambda n: n > 3."
        if isinstance(wanted, tuple) and len(wanted) > 1 and all(n in outcomes for n in wanted):
            advice = f"For any one of these, use a set: { {*wanted} }."
        some = ", ".join(map(repr, islice(outcomes, 3)))
        raise BadSetting(f"The outcomes look like {some}, and not like {wanted!r}. {advice}")
    for outcome in outcomes if isinstance(wanted, str) else ():
        if isinstance(outcome, str) and outcome.casefold() == wanted.casefold():
            raise BadSetting(f"There is no {wanted!r}. Did you mean {outcome!r}?")


def exact(number: object, what: str) -> int | Fraction:
    """As it was typed: 0.1 is a tenth, and 1 / 3 is a third."""
    if isinstance(number, Integral):
        return int(number)
    if isinstance(number, Rational):
        return Fraction(number)
    if not isinstance(number, Real | Decimal) or not isfinite(number):
        raise BadSetting(f"{what} must be a number, not {number!r}.")
    simple = Fraction(float(number)).limit_denominator(_LARGEST_TYPED_DENOMINATOR)
    is_meant = isclose(simple, number, rel_tol=1e-14)  # 1 - 0.9 is not quite 0.1.
    return simple if is_meant else Fraction(str(number))


def as_chance(number: object) -> int | Fraction:
    if not 0 <= (chance := exact(number, "A chance")) <= 1:
        raise BadSetting(f"A chance must be from 0 to 1, such as 0.25 for 25%, not {number!r}.")
    return chance


def require_numbers(outcomes: Iterable[Outcome], what: str) -> None:
    for outcome in outcomes:
        if not isinstance(outcome, Real):
            raise BadSetting(
                f"Only numbers have a {what}, and one outcome is {outcome!r}. "
                "Turn each into a number first, with .map(...)."
            )


def written(outcome: Outcome) -> str:
    if isinstance(outcome, tuple):
        return ", ".join(f"({written(o)})" if isinstance(o, tuple) else written(o) for o in outcome)
    if isinstance(outcome, frozenset):
        return "{" + written(tuple(in_order(outcome))) + "}"
    return f"{outcome:.10g}" if isinstance(outcome, float) else str(outcome)
