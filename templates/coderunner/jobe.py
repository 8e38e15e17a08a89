# Written by dicegrade. To change a question, change the assignment and export it again.
# This part reads what Twig has filled in, keeps it from the answer, and prints the outcome as CodeRunner wants it.
import base64
import ctypes
import gzip
import html
import json
import os
import shutil
import subprocess
import sys
import tempfile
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
            file.write(content.encode(errors="surrogateescape") if isinstance(content, str) else content)


def hide_secrets():
    """This program holds the hidden cases, and the answer runs as the same user."""
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    os.remove(sys.argv[0])
    shutil.rmtree("__pycache__", ignore_errors=True)


def say(text, stream, path):
    """Jobe copies a stream to a file in the working folder, and reads that by name. An answer may have replaced it."""
    stream.write(text)
    stream.flush()
    if path is None:
        return
    if os.path.isdir(path) and not os.path.islink(path):
        os.rename(path, tempfile.mkdtemp(dir=os.path.dirname(path)))
    elif os.path.lexists(path):
        os.remove(path)
    with open(path, "x", encoding="utf-8") as file:
        file.write(text)


def run_grader(grade, answer, tests, settings):
    output, errors = (os.path.abspath(name) if os.path.exists(name) else None for name in ("prog.out", "prog.err"))
    try:
        hide_secrets()
        outcome = grade(
            urllib.parse.unquote(answer).replace("\r\n", "\n").lstrip("\ufeff"),
            json.loads(urllib.parse.unquote(tests)),
            json.loads(gzip.decompress(base64.b64decode(settings))),
        )
    except (Fault, OSError, MemoryError, subprocess.SubprocessError) as fault:
        # With no outcome, CodeRunner gives no mark and counts no attempt.
        advice = "This is no fault of your answer. Try again, and tell the course staff if it goes on."
        say("", sys.stdout, output)
        say(f"Your answer was not graded. {fault} {advice}\n", sys.stderr, errors)
        sys.exit(1)
    say(json.dumps(outcome), sys.stdout, output)
    say("", sys.stderr, errors)
