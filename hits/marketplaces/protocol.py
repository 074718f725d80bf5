"""What every marketplace does. Each call but `send_bonus` must be safe to repeat."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from hits.models import Listing, Payout, Visit


class MarketplaceError(Exception):
    """A call that failed. Its message never holds a credential."""


class Unavailable(MarketplaceError):
    """It did not take effect, and may work later."""


class Uncertain(MarketplaceError):
    """It may or may not have taken effect."""


class Declined(MarketplaceError):
    """The marketplace said no."""


class Halted(Exception):
    """Someone has paused or stopped recruiting on the marketplace's own site."""


@dataclass(frozen=True)
class Submission:
    """One participant's place, as the marketplace sees it."""

    id: str
    participant: str
    status: Visit.Remote
    auto_approval_at: datetime | None = None


@dataclass(frozen=True)
class Arrival:
    participant: str
    submission: str = ""
    verified: bool = False  # by the marketplace; otherwise anyone could have typed the address


@dataclass(frozen=True)
class HandBack:
    """How a worker tells the marketplace that they are done. With `fields`, `url` takes a POST."""

    url: str = ""
    code: str = ""
    fields: dict[str, str] = field(default_factory=dict)


class Marketplace:
    """The defaults suit a service with no API, whose payments leave as a file."""

    label = "the service"
    pays = False  # through its API
    reopens_refused_places = True
    frame_origin = ""  # where its pages frame ours from

    def quote(self, listing: Listing) -> None:
        """Check a new listing, and fill in its fee and whatever else it needs. Raises `Refused`."""
        listing.place_fee = self.fee(listing, listing.batch.unit_reward)

    def fee(self, listing: Listing, bonus: int) -> int:
        return math.ceil(bonus * listing.fee_percent / 100)

    def most_places(self, listing: Listing) -> float:
        return math.inf

    def address(self, listing: Listing) -> str:
        """What a researcher pastes into the service, if anything."""
        return ""

    def create(self, listing: Listing) -> str:
        return listing.token

    def steer(self, listing: Listing, state: Listing.State) -> None:
        """Bring it to this state, with `listing.places` places. Raises `Halted` rather than undo a stop."""

    def submissions(self, listing: Listing) -> list[Submission]:
        return []

    def arrival(self, listing: Listing, query: Mapping[str, str]) -> Arrival | None:
        """Who has come, or None for a preview. Raises `Refused` for someone who cannot work."""
        raise NotImplementedError

    def hand_back(self, visit: Visit, *, declined: bool = False) -> HandBack:
        return HandBack()

    def approve(self, visit: Visit) -> None:
        raise NotImplementedError

    def reject(self, payout: Payout) -> None:
        raise NotImplementedError

    def ask_for_return(self, payout: Payout) -> None:
        raise Declined(f"{self.label} has no way to ask for a return.")

    def prepare_bonus(self, payout: Payout) -> None:
        """Whatever comes before paying. It may correct the fee."""

    def send_bonus(self, payout: Payout) -> None:
        raise NotImplementedError

    def bonuses(self, visit: Visit) -> list[int]:
        raise NotImplementedError
