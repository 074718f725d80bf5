import re

import pycountry

from screengloss.errors import Refused


def country_code(name: str) -> str | None:
    try:
        return pycountry.countries.lookup("GB" if name.upper() == "UK" else name).alpha_2
    except LookupError:
        return None


def country_codes(names: str) -> list[str]:
    found = {name: country_code(name) for name in filter(None, map(str.strip, re.split("[,;]", names)))}
    if unknown := [name for name, code in found.items() if not code]:
        raise Refused(f"There is no country called {unknown[0]!r}. Try its two-letter code.")
    return sorted(set(filter(None, found.values())))
