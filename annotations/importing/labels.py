"""Imported labels and votes."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from annotations.formats.merging import finality
from annotations.formats.records import Bundle, VoteRecord
from annotations.importing.work import WrittenWork, expose, unknown_answers, write_assignments
from annotations.labels.sets import set_for
from annotations.models import Label, LabelSet, Screen
from screengloss.jobs.running import Attempt
from screengloss.models import Source
from screengloss.rows import chunks, insert_rows
from screengloss.values import first_few

NAMED_CLASSES = 12


@dataclass
class WrittenLabels:
    added: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    outdated: list[int] = field(default_factory=list)

    def retire_old_labels(self) -> None:
        for some in chunks(self.outdated):
            Label.unfiltered.filter(pk__in=some).update(status=Label.Status.REPLACED)


def write(
    work: WrittenWork, bundle: Bundle, screens: dict[str, int], default_set: str, attempt: Attempt
) -> WrittenLabels:
    source, written = work.source, WrittenLabels()
    given = [(screens[key], *pair) for key, s in bundle.screens.items() for pair in s.labels.items()]
    votes = [(screens[key], vote) for key, screen in bundle.screens.items() for vote in screen.votes]
    if not (given or votes or bundle.not_classes):
        return written
    attempt.report(0.9, "Writing labels", always=True)
    classes: dict[str, Counter[str]] = defaultdict(Counter)
    for label_set, name in [*(row[1:] for row in given), *((v.label_set, v.name) for _, v in votes)]:
        classes[label_set][name] += 1
    sets: dict[str, LabelSet] = {}
    # Named sets come first, so that labels without a name can join them.
    for name in sorted(classes, reverse=True):
        sets[name] = set_for(attempt.project, classes[name], name or default_set, source)
        written.notes += _about(sets[name], classes[name])
        if not sets[name].pk:
            sets[name].save()

    imported = Label.objects.filter(
        label_set__project=source.project_id, status=Label.Status.ACCEPTED, assignment=None, decided_by=None
    )
    known = {
        (s, of): (pk, name) for pk, s, of, name in imported.values_list("pk", "screen", "label_set", "name")
    }
    stated = {(screen, sets[label_set].pk): name for screen, label_set, name in given}
    new = {place: name for place, name in stated.items() if place not in known or known[place][1] != name}
    rows = ((*place, name) for place, name in new.items())
    insert_rows(Label, ("screen_id", "label_set_id", "name"), rows, status="accepted", source_id=source.pk)
    changed = [known[place][0] for place in new if place in known]
    folders = {screens[key]: folder for key, folder in bundle.not_classes.items()}
    mistaken = [pk for at, (pk, name) in known.items() if folders.get(at[0]) == name and at not in stated]
    written.outdated = changed + mistaken
    written.added = {
        "labels": len(new),
        "votes": _write_votes(work, votes, sets, attempt),
        "withdrawn_labels": len(mistaken),
    }
    if changed:
        written.notes.append(f"Images whose imported label this import replaces: {len(changed):,}.")
    if lacking := _without_images(source, bundle, screens):
        written.notes.append(
            f"Labelled screens that have no image yet: {len(lacking):,}, such as {lacking[0]}."
        )
    return written


def _about(label_set: LabelSet, classes: Counter[str]) -> list[str]:
    sizes = first_few([f"{name[:40]} ({count:,})" for name, count in classes.most_common()], NAMED_CLASSES)
    notes = [f"Classes for the {'' if label_set.pk else 'new '}label set “{label_set}”: {sizes}."]
    spellings = Counter(name.casefold() for name in classes)
    if alike := sorted((name for name in classes if spellings[name.casefold()] > 1), key=str.casefold):
        notes.append(
            f"These differ only in letter case, and are kept apart: {', '.join(alike[:NAMED_CLASSES])}."
        )
    return notes


def _without_images(source: Source, bundle: Bundle, screens: dict[str, int]) -> list[str]:
    keys = [key for key, s in bundle.screens.items() if (s.labels or s.votes) and not s.image]
    pictured = Screen.objects.filter(project=source.project_id).exclude(image_hash="")
    known = set(pictured.values_list("pk", flat=True)) if keys else set()
    return [key for key in keys if screens[key] not in known]


def _write_votes(
    work: WrittenWork, votes: list[tuple[int, VoteRecord]], sets: dict[str, LabelSet], attempt: Attempt
) -> int:
    answers: dict[str, dict[object, VoteRecord]] = defaultdict(dict)
    screens = {id(vote): screen for screen, vote in votes}
    for screen, vote in votes:
        answer, place = (
            answers[vote.work.id],
            (screen, vote.label_set, vote.work.marketplace, vote.work.worker),
        )
        answer[place] = max(answer.get(place, vote), vote, key=finality)
    new = unknown_answers(work, "label", {key: list(answer.values()) for key, answer in answers.items()})
    typed = (({"labels": [vote.name for vote in answer]}, verdict[1].answer) for verdict, answer in new)
    saved = write_assignments(work.source, "label", [verdict for verdict, _ in new], typed, attempt)
    # A verdict is about a whole assignment.
    rows = [
        (
            worker,
            (screens[id(vote)], sets[vote.label_set].pk, vote.name, vote.expected, pk, verdict[0].status),
        )
        for (pk, worker), (verdict, answer) in zip(saved, new, strict=True)
        for vote in answer
    ]
    columns = ("screen_id", "label_set_id", "name", "expected", "assignment_id", "status")
    insert_rows(Label, columns, (row for _, row in rows), source_id=work.source.pk)
    expose(work.source, ((worker, row[0]) for worker, row in rows))
    work.added["assignments"] += len(saved)
    return len(rows)
