# Has the answer graded by the dicegrade that is installed on the Jobe server.
import base64
import json
import os
import shutil
import subprocess
import tempfile

from jobe import Fault, paragraph, write_files

PATH = os.pathsep.join([os.environ.get("PATH", "/usr/bin:/bin"), "/usr/local/bin"])
NOT_INSTALLED = (
    "This question needs dicegrade on the Jobe server, and it is not there. "
    "An administrator has to install Node 20.19 or later, and then dicegrade with npm install --global."
)


def check(answer, settings):
    command = shutil.which("dicegrade", path=PATH)
    if command is None:
        raise Fault(NOT_INSTALLED)
    with tempfile.TemporaryDirectory(dir=".") as folder:
        files = settings["assignment"]
        write_files(os.path.join(folder, "assignment"), {name: base64.b64decode(files[name]) for name in files})
        write_files(os.path.join(folder, "answer"), {settings["file"]: answer})
        arguments = [command, "check", "answer", "-a", "./assignment", "--problem", settings["problem"], "--json"]
        environment = {"PATH": PATH, "TMPDIR": os.path.abspath(folder)}
        done = subprocess.run(arguments, cwd=folder, env=environment, capture_output=True, check=False)
    try:
        return json.loads(done.stdout)
    except ValueError:
        raise Fault("dicegrade could not run: " + done.stderr.decode(errors="replace")[:500]) from None


def row_of(mistake):
    def first(steps):
        return steps[0]["text"] if steps else ""

    words = [mistake["message"], *mistake["notes"], mistake.get("hint", "")]
    lines = [f"{place['line']}: {place['code']}" for place in mistake["places"][:1]]
    before = [("" if step["kind"] == "printed" else step["kind"] + " ") + step["text"] for step in mistake["before"]]
    shown = ["\n".join(part).strip() for part in (words, lines, before)]
    return [False, *shown, first(mistake["expected"]), first(mistake["actual"]), str(mistake["cost"])]


def grade(answer, _tests, settings):
    result = check(answer, settings)
    problem = result["problems"][0]
    passed = sum(case["verdict"] == "pass" for case in problem["cases"])
    summary = [f"{passed} of {len(problem['cases'])} cases pass.", *result["notes"]]
    outcome = {
        "fraction": problem["score"] / problem["maxScore"] if problem["maxScore"] else int(problem["status"] == "pass"),
        "prologuehtml": "".join(map(paragraph, summary)),
    }
    if problem["mistakes"]:
        header = ["iscorrect", "Mistake", "Line", "After", "Expected", "Got", "Cost"]
        outcome["testresults"] = [header, *map(row_of, problem["mistakes"])]
    return outcome
