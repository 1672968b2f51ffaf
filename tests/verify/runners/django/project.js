import unittest from "../unittest/project.js";

const MANAGE = `import os, sys
os.environ["DJANGO_SETTINGS_MODULE"] = "site_settings"
from django.core.management import execute_from_command_line
execute_from_command_line(sys.argv)
`;
const SETTINGS = `SECRET_KEY = "x"
INSTALLED_APPS = ["django.contrib.contenttypes"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "db.sqlite3"}}
`;
const forDjango = (text) =>
  text.replace("\n", "\nimport django.test\n").replace("(unittest.TestCase)", "(django.test.TestCase)");

export default {
  name: "Django",
  env: () => ({ PATH: `${process.env.MANAGERS_VENV}/bin:${process.env.PATH}:${process.env.RUNNERS_VENV}/bin` }),
  files: { "manage.py": MANAGE, "site_settings.py": SETTINGS, "tests/__init__.py": "" },
  source: unittest.source,
  tests: (...given) =>
    Object.fromEntries(Object.entries(unittest.tests(...given)).map(([path, text]) => [path, forDjango(text)])),
};
