"""The product's settings, on a throwaway data folder and out of reach of any real provider."""

import atexit
import os
import shutil
import tempfile

from harness.instance import clean_environment

data_dir = tempfile.mkdtemp(prefix="rolecall-tests-")
atexit.register(shutil.rmtree, data_dir, ignore_errors=True)
environment = clean_environment() | {"ROLECALL_DATA_DIR": data_dir}
os.environ.clear()
os.environ.update(environment, DJANGO_SETTINGS_MODULE=__name__)

from project.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
