"""Makes an edit on a draft that other pages may have changed. What would undo their work is made to wait."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tarokk.studio.drafts import Draft, acceptable
from tarokk.studio.editing.edit import ITEM_ACTIONS, Edit
from tarokk.studio.editing.editor import Editor, counts_when_empty
from tarokk.studio.editing.merging import ClashError, differing, merged_lines, reverted, settings_in
from tarokk.studio.editing.values import setting_at
from tarokk.studio.history import Change, changes
from tarokk.studio.loading import Loaded
from tarokk.studio.refusals import RefusedError

_TICKETS_REMEMBERED = 400


@dataclass(frozen=True)
class Reviser:
    draft: Draft
    load: Callable[[str], Loaded]

    def revised(self, edit: Edit) -> Draft:
        """An edit that is sent again, by a page that missed the answer, is made once."""
        applied = self.draft.applied.split()
        if edit.ticket in applied:
            return self.draft
        match edit.action:
            case "undo":
                draft = self._undone(edit)
            case "insist" | "dismiss":
                draft = self._settled(edit)
            case _:
                draft = self._tried(edit)
        return replace(draft, applied=" ".join([*applied, edit.ticket][-_TICKETS_REMEMBERED:]))

    def _tried(self, edit: Edit) -> Draft:
        earlier = next((one for one in self.draft.waiting if _carries_on(edit, one)), None)
        edit = replace(edit, was=earlier.was) if earlier else edit
        draft = replace(self.draft, waiting=tuple(one for one in self.draft.waiting if one is not earlier))
        try:
            text = (
                self._text_after(edit, draft.text) if edit.action == "text" else self._unless_clashing(edit)
            )
        except ClashError:
            return replace(draft, waiting=(*draft.waiting, edit))
        return draft.with_text(text, edit, _inverse(edit))

    def _unless_clashing(self, edit: Edit) -> str:
        draft = self.draft
        unseen = [step for step in draft.steps if step.revision > edit.revision]
        others = {step.ticket for step in unseen if step.author != edit.author}
        is_forgotten = len(unseen) < draft.revision - edit.revision
        try:
            text = self._text_after(edit, draft.text)
        except RefusedError:
            if others:
                raise ClashError from None
            raise
        if text != draft.text and is_forgotten:
            raise ClashError
        if text != draft.text and any(
            self._clashes(edit, text, change) for change in changes(draft.text, unseen, others)
        ):
            raise ClashError
        return text

    def _clashes(self, edit: Edit, text: str, change: Change) -> bool:
        before, after = settings_in(change.before), settings_in(change.after)
        both = set(differing(before, after)) & set(differing(settings_in(self.draft.text), settings_in(text)))
        if edit.action in ITEM_ACTIONS:
            both = {keys for keys in both if not _holds(keys, edit.path)}
        loaded = self.load(self.draft.text)
        present = loaded.settings(loaded.table_size(edit.players))
        outer = (edit.path[:depth] for depth in range(1, len(edit.path)))
        return bool(both) or any(
            counts_when_empty(section)
            and not setting_at(present, section)
            and any(_holds(keys, section) for keys in before)
            for section in outer
        )

    def _text_after(self, edit: Edit, text: str, *, insist: bool = False) -> str:
        if edit.action == "text":
            return acceptable(merged_lines(edit.was, edit.text, text, insist=insist), self.draft.file)
        loaded = self.load(text)
        if not loaded.layers:
            raise RefusedError("edit_in_text")
        editor = Editor(loaded, loaded.table_size(edit.players), edit.this_size_only)
        return acceptable(editor.made(edit), self.draft.file)

    def _settled(self, edit: Edit) -> Draft:
        waiting = next((one for one in self.draft.waiting if one.ticket in edit.tickets), None)
        draft = replace(self.draft, waiting=tuple(one for one in self.draft.waiting if one is not waiting))
        if waiting is None or edit.action == "dismiss":
            return draft
        return draft.with_text(self._text_after(waiting, draft.text, insist=True), edit, _inverse(waiting))

    def _undone(self, edit: Edit) -> Draft:
        text, found = self.draft.text, list(changes(self.draft.text, self.draft.steps, set(edit.tickets)))
        if not found:
            raise RefusedError("undo_too_old", 409)
        inverse = found[0].steps[0].inverse if len(edit.tickets) == 1 else None
        try:
            for change in found:
                is_overtaken = inverse is not None and text != change.after
                text = (
                    self._text_after(inverse, text)
                    if inverse and is_overtaken
                    else reverted(text, change.before, change.after)
                )
        except ClashError:
            raise RefusedError("undo_overtaken", 409) from None
        return self.draft.with_text(text, edit, inverse and _inverse(inverse))


def _holds(keys: tuple[str, ...], path: tuple[str, ...]) -> bool:
    """Whether `keys` lie at or under `path`, for every table or in one table's row."""
    return path in (keys[: len(path)], keys[2 : 2 + len(path)])


def _inverse(edit: Edit) -> Edit | None:
    return replace(edit, chosen=not edit.chosen) if edit.action in ITEM_ACTIONS else None


def _carries_on(edit: Edit, waiting: Edit) -> bool:
    """More typing in the same place takes the place of what already waits."""
    if (edit.author, edit.action) != (waiting.author, waiting.action):
        return False
    if edit.action == "text":
        return edit.was == waiting.text
    return edit.action == "set" and (edit.path, edit.players) == (waiting.path, waiting.players)
