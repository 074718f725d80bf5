"""A guide's files: Markdown, HTML and the pictures that both show."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from django.template.loader import render_to_string
from PIL.PngImagePlugin import PngInfo

from ml.captioning.examples import ScreenDescription
from ml.describing.guides.contents import Page, compose, unexplained
from ml.describing.guides.drawing import illustrate
from ml.describing.shots import DRAWN, Shot, is_drawn
from ml.inference.handlers import explaining_failures
from ml.jobs.scoring import cache_folder
from screengloss.drafts import replacing
from screengloss.errors import Refused

READING_SHARE = 0.7  # of the progress


@dataclass(frozen=True)
class Files:
    markdown: Path
    html: Path
    images: Path

    @classmethod
    def at(cls, path: Path) -> "Files":
        """`path` is a folder, or the name of either file."""
        if path.suffix.lower() not in (".md", ".markdown", ".html", ".htm"):
            return cls(path / "guide.md", path / "guide.html", path / "images")
        is_html = path.suffix.lower().startswith(".h")
        markdown, html = (path.with_suffix(".md"), path) if is_html else (path, path.with_suffix(".html"))
        return cls(markdown, html, path.with_name(f"{path.stem}-images"))

    def pictures(self) -> list[Path]:
        """The files there that are named as a guide's pictures are."""
        return sorted(p for p in self.images.glob("*") if re.fullmatch(r"guide-[1-9]\d*\.png", p.name, re.I))

    def check_free(self, *, overwrite: bool) -> None:
        """A guide is often edited after it is made, and a picture that no guide drew may be an original."""
        try:
            for path in self.pictures():
                with path.open("rb") as picture:
                    if not is_drawn(picture):
                        raise Refused(f"{path} is not a guide's picture. Move it, or give another place.")
            taken = [path for path in (self.markdown, self.html, *self.pictures()) if path.exists()]
        except OSError as error:
            raise self.unwritable(error) from None
        if taken and not overwrite:
            raise Refused(f"{taken[0]} exists already. Give another place, or add --overwrite.")

    def unwritable(self, error: OSError) -> Refused:
        return Refused(f"The guide cannot be written to {self.markdown.parent}: {error.strerror}.")


def write_guide(
    shots: Sequence[Shot],
    captions: Sequence[ScreenDescription | None],
    files: Files,
    *,
    title: str,
    sources: Sequence[str],
    report: Callable[[float, str], None],
) -> dict[str, Any]:
    """`sources` says, in words, where the given captions come from."""
    pages: list[Page] = []
    with explaining_failures():
        for shot, written in zip(shots, captions, strict=True):
            report(READING_SHARE * len(pages) / len(shots), "Reading the screens")
            pages.append(Page(shot, shot.outline(cache_folder()), written))
    sections = compose(pages)
    figures = [figure for section in sections for figure in (*section.figures, *section.others)]
    context = {"title": title, "sections": sections, "sources": sources}
    mark = PngInfo()
    mark.add_text("Software", DRAWN)
    try:
        left_over = set(files.pictures())
        for number, figure in enumerate(figures, 1):
            report(READING_SHARE + (1 - READING_SHARE) * number / len(figures), "Drawing the call-outs")
            path = files.images / f"guide-{number}.png"
            left_over.discard(path)
            figure.file = quote(f"{files.images.name}/{path.name}", errors="surrogateescape")
            with replacing(path, durable=False) as draft:
                places = [call_out.box for call_out in figure.call_outs]
                illustrate(figure.shot.image(), places).save(draft, "png", pnginfo=mark)
        for path, template in ((files.markdown, "guide/guide.md"), (files.html, "guide/guide.html")):
            with replacing(path, durable=False) as draft:
                draft.write_text(render_to_string(template, context), encoding="utf-8", errors="replace")
        for path in left_over:  # of a longer guide, and perhaps of screens that were left out on purpose
            path.unlink()
    except OSError as error:
        raise files.unwritable(error) from None
    return {"screens": len(shots), "sections": len(sections), "unexplained": unexplained(sections)}
