"""What a browser would send for a page's form if nothing were typed."""

from html.parser import HTMLParser

UNSENT = ("submit", "button", "file")


class _Defaults(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.values: dict[str, list[str]] = {}
        self._select = self._textarea = ""

    def handle_starttag(self, tag, attrs) -> None:
        given = dict(attrs)
        name, kind = given.get("name") or "", given.get("type")
        if tag == "input" and name and kind not in UNSENT:
            if kind not in ("checkbox", "radio"):
                self.values[name] = [given.get("value") or ""]
            elif "checked" in given:
                self.values.setdefault(name, []).append(given.get("value") or "on")
        elif tag == "select":
            self._select = "" if "multiple" in given else name
        elif tag == "option" and self._select and ("selected" in given or self._select not in self.values):
            self.values[self._select] = [given.get("value") or ""]
        elif tag == "textarea":
            self._textarea, self.values[name] = name, [""]

    def handle_data(self, data) -> None:
        if self._textarea:
            self.values[self._textarea][0] += data

    def handle_endtag(self, tag) -> None:
        self._textarea = ""


def defaults(page: str) -> dict[str, list[str]]:
    parser = _Defaults()
    parser.feed(page)
    return parser.values
