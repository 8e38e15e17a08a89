# Written by dicegrade. To change a question, change the assignment and export it again.
# This part reads what Twig has filled in, keeps it from the answer, and prints the outcome as CodeRunner wants it.
import base64
import ctypes
import gzip
import html
import json
import os
import shutil
import stat
import sys
import urllib.parse

PR_SET_DUMPABLE = 4


class Fault(Exception):
    """A fault of the server or of the question, and not of the answer."""


def paragraph(text):
    return "<p>" + html.escape(text) + "</p>"


def block(text):
    return "<pre>" + html.escape(text) + "</pre>"


def write_files(folder, contents):
    for name, content in contents.items():
        path = os.path.join(folder, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)


def hide_secrets():
    """This program holds the hidden cases, and the answer runs as the same user."""
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    os.remove(sys.argv[0])
    shutil.rmtree("__pycache__", ignore_errors=True)


def files_of_output():
    """Jobe sends our output to a file in the working folder, where an answer could write an outcome of its own."""
    output = os.fstat(1)
    if not stat.S_ISREG(output.st_mode):
        return []
    return [name for name in os.listdir(".") if os.path.samestat(os.lstat(name), output)]


def print_outcome(outcome, paths):
    text = json.dumps(outcome)
    if not paths:
        print(text)
    for path in paths:
        if os.path.lexists(path):
            os.remove(path)
        with open(path, "x") as file:
            file.write(text)


def run_grader(grade, answer, tests, settings):
    paths = [os.path.abspath(name) for name in files_of_output()]
    try:
        hide_secrets()
        outcome = grade(
            urllib.parse.unquote(answer).replace("\r\n", "\n").lstrip("\ufeff"),
            json.loads(urllib.parse.unquote(tests)),
            json.loads(gzip.decompress(base64.b64decode(settings))),
        )
    except (Fault, OSError) as fault:
        advice = "This is no fault of your answer. Tell the course staff, who can regrade it once this is mended."
        outcome = {"fraction": 0, "prologuehtml": paragraph(f"Your answer was not graded. {fault}") + paragraph(advice)}
    print_outcome(outcome, paths)
