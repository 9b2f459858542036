"""The product's settings, kept away from any real installation."""

import os
import tempfile

os.environ["RIGROOM_DATA_DIR"] = os.path.join(tempfile.gettempdir(), "rigroom-tests-unused")
os.environ["RIGROOM_SECRET_KEY"] = "only-for-tests"
os.environ["DATABASE_URL"] = os.environ.get("RIGROOM_TEST_DATABASE_URL", "sqlite://")
os.environ["REDIS_URL"] = ""

from config.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
