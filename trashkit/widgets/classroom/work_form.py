"""The controls that choose what the class will do: all together, or group by group."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

import ipywidgets as w
from msgspec import to_builtins
from msgspec.structs import replace

from trashkit.classroom.lists.names import alphabetical
from trashkit.classroom.live.contract import ClassOverview
from trashkit.classroom.plans import FIRST_OFFERED, AnyWork, WorkFields, read_work, work_for
from trashkit.classroom.plans.groups import GROUPS, GroupsWork
from trashkit.classroom.plans.kinds import OneWork
from trashkit.classroom.plans.questions import OwnWork, QuestionsWork, which_questions
from trashkit.classroom.plans.work import WAYS, Choice
from trashkit.teaching.evidence.attempt import new_id
from trashkit.teaching.language.phrases import phrase
from trashkit.widgets.classroom import shown
from trashkit.widgets.classroom.drafts import Draft
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.classroom.live import Live
from trashkit.widgets.classroom.parts import GroupCard, GroupsPart, PartMessage
from trashkit.widgets.classroom.question_editor import QuestionEditor
from trashkit.widgets.controls import field, flow, heading, note, push, reveal, side_choice

_SHORT = phrase("Short game", "button")
_FOR_ALL = "for all"  # the field of the control that offers groups, too


class WorkForm:
    """Each kind of work says what can be chosen about it."""

    def __init__(self, feed: Feed, draft: Draft) -> None:
        self._feed, self._draft, self._words, say = feed, draft, feed.words, feed.words.say
        self.work: AnyWork = FIRST_OFFERED
        self._in_groups, self._group = GroupsWork(), 0
        self._sent: GroupsWork | None = None
        self._fields: WorkFields = {}  # of every kind, so that a look at another loses nothing
        self._shown: object = None
        self._controls: dict[str, w.Dropdown] = {}
        self._own_list, self._listed = say("My own list…"), ""
        self._list = field(say("List"), lambda text: self._choose(**{self._listed: text}))
        self._list.placeholder = say("30-39, or red, green, blue")
        self._length, self._whose = note(), heading("")
        self._other_length = push(
            "", lambda: self._choose(**self._shown_work.lengths[not self._is_full])
        )
        self._lengths = flow(self._length, self._other_length)
        self._groups: Live | None = None
        self._editor: QuestionEditor | None = None
        self._choices: dict[str, Choice] = {}
        self._own: list[OwnWork] = []
        self._new_id = new_id()
        self.box = w.VBox().add_class("trashkit-form")

    @property
    def _shown_work(self) -> OneWork:
        return work_for(self.work, self._group)

    @property
    def _is_full(self) -> bool:
        return self._shown_work.lengths[1].items() <= self._fields.items()

    def _choose(self, **fields: object) -> None:
        with self._feed.reporting():
            if not self._feed.is_showing:
                work = work_for(read_work(self._fields | fields), self._group)
                in_groups = isinstance(self.work, GroupsWork)
                self._draft.choose(self._in_groups.giving(self._group, work) if in_groups else work)

    def _write(self, **typed: str) -> None:
        if not self._feed.is_showing and isinstance(work := self._shown_work, OwnWork):
            self._choose(**typed)
            self._feed.command("keepquestions", work=replace(work, **typed))

    def _picked(self, name: str, label: str) -> None:
        value = (choice := self._choices[name]).options.get(label, self._list.value)
        if name != _FOR_ALL:
            fields = choice.fields_for(value)
            if "own_id" in fields:
                own = next((o for o in self._own if o.own_id == fields["own_id"]), OwnWork())
                fields = {**fields, "called": own.called, "questions": own.questions}
            self._choose(**fields)
        elif value == GroupsWork.tag():
            groups = (
                self._in_groups if self._in_groups.work else GroupsWork(work=(self._shown_work,))
            )
            self._draft.choose(groups)
        else:
            self._draft.choose(read_work(self._fields | {"activity": value}))

    def show(self, room: ClassOverview) -> None:
        if (
            showing := (room["work"], room["sent"], room["own_questions"], self._group)
        ) != self._shown:
            self._shown, self.work, sent, self._own = showing, *showing[:3]
            self._sent = sent if isinstance(sent, GroupsWork) else None
            self._in_groups = (
                self.work if isinstance(self.work, GroupsWork) else self._sent or self._in_groups
            )
            self._fields |= to_builtins(self._shown_work)
            self._fill_in(self._shown_work)

    def _controls_for(self, choice: Choice, fields: Mapping[str, object]) -> list[w.Widget]:
        own = [self._own_list] if choice.takes_a_list else []
        if choice.field not in self._controls:
            picked = partial(self._picked, choice.field)
            self._controls[choice.field] = side_choice(choice.label, (), picked)
        self._choices[choice.field], control = choice, self._controls[choice.field]
        if control.options != (options := (*choice.options, *own)):
            control.options = options
        control.value = choice.label_for(fields) or [*own, None][0]
        if control.value != self._own_list:
            return [control]
        self._listed, self._list.value = choice.field, fields[choice.field]
        return [control, self._list]

    def _fill_in(self, work: OneWork) -> None:
        say = self._words.say
        kinds = {say(kind.name): kind.tag() for kind in get_args(OneWork) if kind.is_offered}
        listed_as = kinds.get(say(work.name), work.tag())
        for_all = Choice(_FOR_ALL, say("Activity"), {**kinds, say("Groups…"): GroupsWork.tag()})
        controls = self._controls_for(
            for_all, {_FOR_ALL: listed_as if self.work is work else self.work.tag()}
        )
        ways = {say(label): way for way, label in WAYS.items()}
        choices = [Choice("way", say("Played on"), ways), *work.choices(self._words)]
        if isinstance(work, QuestionsWork):
            choices.insert(1, self._which_questions(work))
        if isinstance(self.work, GroupsWork):
            self._whose.value = shown.group_name(self._group, self._words)
            controls.append(self._whose)
            controls += self._controls_for(
                Choice("activity", say("Work"), kinds), {"activity": listed_as}
            )
        for choice in choices:
            controls += self._controls_for(choice, self._fields)
        self._length.value = self._how_long(work, is_listed=self._list in controls)
        self.box.children = [*controls, self._lengths]
        reveal(self._lengths, self._length.value)
        reveal(self._other_length, work.lengths and not work.on_paper)
        if work.lengths:
            self._other_length.description = say(_SHORT) if self._is_full else say("Full rules")

    def _which_questions(self, work: QuestionsWork) -> Choice:
        kept = {each.own_id for each in self._own}
        if isinstance(work, OwnWork) and work.own_id not in kept:
            self._new_id = work.own_id
        elif self._new_id in kept:
            self._new_id = new_id()
        return which_questions(self._own, self._new_id, self._words)

    def _how_long(self, work: OneWork, *, is_listed: bool) -> str:
        if is_listed and not self._list.value:
            return self._words.say("Type your list, then press Enter.")
        if problem := work.problem(self._words.language):
            return problem
        minutes = None if work.on_paper else work.minutes()
        return (
            self._words.count("About {n} minute", "About {n} minutes", minutes) if minutes else ""
        )

    def beside(self, room: ClassOverview) -> list[w.Widget]:
        """What needs more room than `box` has."""
        if not isinstance(work := self._shown_work, OwnWork):
            return self._by_group(room)
        self._editor = self._editor or QuestionEditor(self._feed, self._write)
        self._editor.show(work, room["site"], room["language"])
        return [self._editor.box, *self._by_group(room)]

    def _by_group(self, room: ClassOverview) -> list[Live]:
        """The children, if groups are chosen or under way."""
        is_chosen, sent = isinstance(self.work, GroupsWork), self._sent
        if not (is_chosen or sent):
            return []
        pupils = sorted(room["pupils"], key=lambda pupil: alphabetical(pupil.name))
        in_use = {self._group, *(pupil.group for pupil in pupils)}
        spare = [group for group in range(len(GROUPS)) if group not in in_use][:1]
        cards: list[GroupCard] = [
            {
                "number": group,
                "name": shown.group_name(group, self._words),
                "work": (work := self._in_groups.work_for(group)).described(self._words),
                "way": self._words.say(WAYS[work.way]),
                "is_unsent": bool(sent and work != sent.work_for(group)),
                "children": [(p.id, p.name, p.picture) for p in pupils if p.group == group],
            }
            for group in sorted([*in_use, *spare])
        ]
        self._groups = self._groups or Live(self._words, self._hear)
        chosen = self._group if is_chosen else None
        part = GroupsPart(part="groups", groups=cards, chosen=chosen, is_sent=bool(sent))
        self._groups.show(part, shown.faces(room))
        return [self._groups]

    def _hear(self, message: PartMessage) -> None:
        """A group was tapped, perhaps to take some children."""
        self._group = message["select"]
        if "moving" in message:
            self._draft.regroup(message["moving"], self._group)
        elif isinstance(self.work, GroupsWork):
            self._feed.redraw()
        else:
            self._draft.choose(self._in_groups)
