"""The product's settings, in a data folder of their own. No test sees the developer's real study."""

import atexit
import os
import shutil
import tempfile

for name in [
    name
    for name in os.environ
    if name.startswith(("SCREENGLOSS_", "PROLIFIC_", "MTURK_", "AWS_")) and "_TEST_" not in name
]:
    del os.environ[name]
os.environ["SCREENGLOSS_HOME"] = tempfile.mkdtemp(prefix="screengloss-tests-")
os.environ["DATABASE_URL"] = os.environ.get("SCREENGLOSS_TEST_DATABASE_URL", "")
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
os.environ.setdefault("OMP_NUM_THREADS", "1")  # tests run side by side
os.environ["CELERY_BROKER_URL"] = ""
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright runs an event loop in the test's thread
atexit.register(shutil.rmtree, os.environ["SCREENGLOSS_HOME"], ignore_errors=True)

from screengloss.settings import *  # noqa: E402, F403
from screengloss.settings import DATABASES, HOME  # noqa: E402

DATABASES["default"]["CONN_MAX_AGE"] = 0
if not os.environ["DATABASE_URL"]:
    # A file, because threads lock an in-memory database in another way.
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
