"""Jobs leave the last of the disk to the crowd's answers."""

import errno
import shutil

from django.conf import settings

RESERVE_BYTES, RESERVE_SHARE = 200 * 2**20, 0.05  # whichever is less


def is_nearly_full(free: int, total: int) -> bool:
    return free < min(RESERVE_BYTES, RESERVE_SHARE * total)


def has_room() -> bool:
    total, _, free = shutil.disk_usage(settings.HOME)
    return not is_nearly_full(free, total)


def check_room() -> None:
    if not has_room():
        raise OSError(errno.ENOSPC, "The rest of the disk is kept for the crowd's answers")
