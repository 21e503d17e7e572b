"""The sentences that say which role the columns got, each with its alternative."""

from collections.abc import Sequence
from dataclasses import replace

from fuzzydesk.messages import Message, Note, Offer, named, quoted
from fuzzydesk.tables.column import Column, Role
from fuzzydesk.tables.inference import name_hints as hints
from fuzzydesk.tables.inference.nature import Nature
from fuzzydesk.tables.inference.weights import likeliest_weight
from fuzzydesk.tables.like_answers import UNORDERED, order_notes
from fuzzydesk.tables.table import Table

_LABELS = Message("Rows are named by {names}.")
_FIRST_LABELS = Message("Rows are named by the first column.")
_NO_LABELS = Message("No column names the rows, so they are numbered.")
_DESCRIBING = Message(
    "{names} describes the clusters, and does not shape them.",
    "{names} describe the clusters, and do not shape them.",
)
_CARRIED = Message(
    "{names} holds text or dates, and is carried along but not analysed.",
    "{names} hold text or dates, and are carried along but not analysed.",
)
_BATTERY = Message(
    "The {count} like columns from {first} to {last} are analysed; {names} describes the clusters.",
    "The {count} like columns from {first} to {last} are analysed; {names} describe the clusters.",
)
_MEASUREMENTS = Message(
    "The measurements are analysed; the category {names} describes the clusters.",
    "The measurements are analysed; the categories {names} describe the clusters.",
)
_TOGETHER = Message("Numbers and categories are analysed together.")
_DATE_PARTS = Message(
    "{names} tells when, so it describes the clusters and is not analysed.",
    "{names} tell when, so they describe the clusters and are not analysed.",
)
_SET_ASIDE = {
    Nature.CODE: Message(
        "{names} looks like an ID or a code, so it is not analysed.",
        "{names} look like IDs or codes, so they are not analysed.",
    ),
    Nature.SERIAL_DATE: Message(
        "{names} holds a spreadsheet's day numbers, so it is read as dates and not analysed.",
        "{names} hold a spreadsheet's day numbers, so they are read as dates and not analysed.",
    ),
    Nature.DATE_PART: _DATE_PARTS,
    Nature.COORDINATE: Message(
        "{names} tells where, so it is not analysed.",
        "{names} tell where, so they are not analysed.",
    ),
}
_ON_THE_PRESENT = {
    own.template for own in (_LABELS, _FIRST_LABELS, _NO_LABELS, _DESCRIBING, _CARRIED, UNORDERED)
}
_ON_DESCRIBING = {own.template for own in (_BATTERY, _MEASUREMENTS, _DATE_PARTS)}


def _offer(label: Message, names: Sequence[str], role: Role) -> Offer:
    return Offer(label, "set_role", {"names": list(names), "role": role.value})


def offer_to_analyse(*names: str) -> Offer:
    label = Message("Analyse it") if len(names) == 1 else Message("Analyse them")
    return _offer(label, names, Role.ANALYSE)


def _not_analysed(message: Message, names: Sequence[str], **more: object) -> Note:
    said = message.given(names=named(names), n=len(names), **more)
    return Note(said, offer=offer_to_analyse(*names))


def battery_note(battery: Sequence[str], rest: Sequence[str]) -> Note:
    first, last = quoted(battery[0]), quoted(battery[-1])
    return _not_analysed(_BATTERY, rest, count=len(battery), first=first, last=last)


def measurements_note(count: int, categories: Sequence[str]) -> Note:
    return _not_analysed(_MEASUREMENTS, categories, count=count)


def together_note(categories: Sequence[str]) -> Note:
    label = Message("Let the categories only describe")
    return Note(_TOGETHER, offer=_offer(label, categories, Role.DESCRIBE))


def bookkeeping_note(names: Sequence[str]) -> Note:
    message = Message(
        "{names} comes from the survey tool, so it is not analysed.",
        "{names} come from the survey tool, so they are not analysed.",
    )
    return _not_analysed(message, names)


def frequency_note(name: str) -> Note:
    message = Message(
        "{name} counts how often each combination occurs, so it is the weight.", name=quoted(name)
    )
    return Note(message, offer=_offer(Message("Analyse it instead"), [name], Role.ANALYSE))


def set_aside_notes(columns: Sequence[Column], natures: Sequence[Nature]) -> list[Note]:
    """One note for each sort of number that is no quantity."""

    def being(nature: Nature) -> list[Column]:
        pairs = zip(columns, natures, strict=True)
        return [column for column, own in pairs if own is nature]

    notes = []
    for nature, message in _SET_ASIDE.items():
        if names := [own.name for own in being(nature) if not _is_plain_label(own, nature)]:
            notes.append(_not_analysed(message, names))
    if weights := being(Nature.WEIGHT):
        message = Message(
            "{names} looks like a survey weight, so it is not analysed.",
            "{names} look like survey weights, so they are not analysed.",
            names=named([column.name for column in weights]),
            n=len(weights),
        )
        name = likeliest_weight(weights).name
        label = Message("Weight the rows by {name}", name=quoted(name))
        notes.append(Note(message, offer=_offer(label, [name], Role.WEIGHT)))
    return notes


def _is_plain_label(column: Column, nature: Nature) -> bool:
    """A label has its own note. Only one that its values alone made an ID may be a variable."""
    doubtful = nature is Nature.CODE and not hints.suggests_identifier(column.name)
    return column.role is Role.LABEL and not doubtful


def role_notes(columns: Sequence[Column], others: Sequence[Note]) -> list[Note]:
    """The `others` that still hold, after what they leave unsaid about the present roles."""
    roles = {column.name: column.role for column in columns}
    kept = [note for note in others if _still_holds(note, roles)]
    explained = {
        name for note in kept if note.message.template in _ON_DESCRIBING for name in _about(note)
    }
    labels = [name for name, role in roles.items() if role is Role.LABEL]
    describing = [n for n, role in roles.items() if role is Role.DESCRIBE and n not in explained]
    texts = [
        column.name
        for column in columns
        if column.role is Role.IGNORE and column.texts is not None and not column.holds_numbers
    ]
    said = [_LABELS.given(names=named(labels)) if labels else _NO_LABELS]
    if labels == ["A"] == list(roles)[:1]:  # a column without a name goes by its letter
        said = [_FIRST_LABELS]
    said += [_DESCRIBING.given(names=named(describing), n=len(describing))] if describing else []
    said += [_CARRIED.given(names=named(texts, 6), n=len(texts))] if texts else []
    return [*map(Note, said), *order_notes(columns), *kept]


def _about(note: Note) -> Sequence[str]:
    return note.offer.arguments.get("names", ()) if note.offer else ()


def _still_holds(note: Note, roles: dict[str, Role]) -> bool:
    now = {roles.get(name) for name in _about(note)}
    if note.message.template in _ON_DESCRIBING:
        analysed = sum(role is Role.ANALYSE for role in roles.values())
        return now == {Role.DESCRIBE} and note.message.arguments.get("count", analysed) == analysed
    if note.message == _TOGETHER:
        return now == {Role.ANALYSE}
    if note.message.template in {own.template for own in _SET_ASIDE.values()}:
        return Role.ANALYSE not in now
    return note.message.template not in _ON_THE_PRESENT


def with_role_notes(table: Table) -> Table:
    """The notes on roles, said anew for the roles as they are now."""
    stale = [note.message.template in _ON_THE_PRESENT for note in table.notes]
    if not any(stale):
        return table
    first = stale.index(True)
    later = role_notes(table.columns, table.notes[first:])
    return replace(table, notes=(*table.notes[:first], *later))
