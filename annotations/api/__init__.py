from annotations.api import (  # noqa: F401 (they register)
    datasets,
    evaluations,
    intents,
    labels,
    publishing,
    screens,
    transfers,
    vetting,
    work,
)
