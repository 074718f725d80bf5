"""The own crowd, and services that send a participant by link and take a code or a redirect back."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from hits import links
from hits.marketplaces.protocol import Arrival, HandBack, Marketplace
from hits.models import Listing, Visit
from screengloss.errors import Refused

PARTICIPANT = re.compile(r"[\w.@+-]{1,200}", re.ASCII)


class OwnCrowd(Marketplace):
    def arrival(self, listing: Listing, query: Mapping[str, str]) -> Arrival | None:
        raise Refused("This study is by invitation.")


class Link(Marketplace):
    id_parameter = "participant"
    placeholder = "ID"  # the service's own mark for the id; empty if it adds the parameter itself

    def quote(self, listing: Listing) -> None:
        super().quote(listing)
        listing.id_parameter = listing.id_parameter or self.id_parameter
        if not listing.completion_url:
            listing.completion_code = listing.completion_code or listing.token[:8]

    def address(self, listing: Listing) -> str:
        return links.arrival_url(listing.batch) + (
            self.placeholder and f"?{listing.id_parameter}={self.placeholder}"
        )

    def arrival(self, listing: Listing, query: Mapping[str, str]) -> Arrival | None:
        participant = query.get(listing.id_parameter, "").strip()
        if not PARTICIPANT.fullmatch(participant) or participant == self.placeholder:
            raise Refused(
                f"This address lacks your participant id. Please open the study from {self.label} again."
            )
        return Arrival(participant)

    def hand_back(self, visit: Visit, *, declined: bool = False) -> HandBack:
        if declined:
            return HandBack()
        listing = visit.batch.listing
        participant = quote(visit.participant, safe="")
        return HandBack(listing.completion_url.replace("{id}", participant), listing.completion_code)


class Connect(Link):
    label = "CloudResearch Connect"
    id_parameter = "participantId"
    placeholder = ""

    def quote(self, listing: Listing) -> None:
        if not (listing.completion_url or listing.completion_code):
            raise Refused(
                "Give the completion code or the redirect address from the project's settings in Connect."
            )
        super().quote(listing)


class Sona(Link):
    label = "SONA"
    id_parameter = "survey_code"
    placeholder = "%SURVEY_CODE%"

    def quote(self, listing: Listing) -> None:
        if not listing.completion_url:
            raise Refused("Give the study's client-side completion URL from SONA as the completion address.")
        # SONA shows this address with XXXX, or nothing, where the code belongs.
        address = re.sub(r"[?&]survey_code=[^&]*$", "", listing.completion_url)
        if "{id}" not in address:
            listing.completion_url = f"{address}{'&' if '?' in address else '?'}survey_code={{id}}"
        super().quote(listing)
