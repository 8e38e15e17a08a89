# Builds a C++ answer with dicegrade's runtime, runs it once for each case, and marks it case by case.
import json
import os
import re
import resource
import subprocess
import tempfile
import time

from jobe import Fault, block, paragraph, write_files
from judge import Transcript, exact, verdict_on

MB = 2**20
COMPILER = ["g++", "-std=gnu++17", "-w", "-Wno-narrowing", "-D_GLIBCXX_ASSERTIONS", "-pipe"]
COMPILER_SECONDS = 15
# All cases share this, so that Jobe's own limit is not met. After two that never end, each gets a short time.
ALL_CASES_SECONDS = 20
SHORT_SECONDS = 0.1
MOST_SHOWN = 3
LINES_SHOWN = 6
FLOOD_SHOWN = 10_000
OF_THE_SERVER = re.compile("No space left|quota exceeded|annot allocate|vfork|Killed signal|Resource temporarily")
RECORD = re.compile("\0\1dg([^\t\n]*)\t[^\t\n]*\t([^\n]*)\n")
IN_A_STEP = re.compile(r"^step-(\d+)-\d+:[\d:]+ +(?:error: |(?=required from))(.*)", re.MULTILINE)
ENDS_WELL = ("finished", "exiting", "waited")
BAD_ENDINGS = {
    "timeout": "The program never finished.",
    "files-limit": "The program printed or wrote too much.",
    "memory": "The program used too much memory.",
    "divided": "The program divided by zero.",
    "bad-address": "The program used memory that is not its own, or ran out of stack.",
    "uncaught": "The program threw an exception, and nothing caught it.",
    "aborted": "The program was aborted. Look for a place outside a vector or a string.",
    "asked-for-ever": "The program kept asking for input after the input had ended.",
    "rolled-for-ever": "The program kept rolling the dice.",
}


def limited(**limits):
    def apply():
        for name, most in limits.items():
            kind = getattr(resource, "RLIMIT_" + name)
            ceiling = resource.getrlimit(kind)[1]
            most = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
            resource.setrlimit(kind, (most, most))

    return apply


def defines(code, name):
    return re.search(r"\b" + re.escape(name) + r"\s*\([^(){};]*\)\s*[{]", code) is not None


def driver_of(recipe, steps):
    """`steps` are those of the cases that are compiled into the program."""
    if not recipe["takesSteps"]:
        return recipe["driver"] or recipe["givenMain"]
    fronts = dict.fromkeys(line for own in steps for line in own["front"].split("\n"))
    choices = ["if (number == {0}) dicegradeCase{0}();".format(own["number"]) for own in steps]
    main = ["int main() {", "const int number = dicegrade::beginSteps();", *choices, "dicegrade::endSteps();", "}"]
    return "\n".join([*fronts, recipe["objects"], *(own["code"] for own in steps), *main])


def source_of(answer, settings, adds_headers, steps):
    """The answer, with what it counts on in front of it and the calls behind it."""
    recipe = settings["recipe"]
    code = re.sub(r'//.*|/\*[\s\S]*?\*/|"(?:[^"\\\n]|\\.)*"', " ", answer)
    words = set(re.findall(r"\w+", code))
    is_called = recipe["driver"] or recipe["takesSteps"]
    is_bare = is_called and ("include" not in words or not defines(code, "main"))
    lent = [text for name, text in recipe["lent"].items() if name in words and not defines(code, name)]
    wanted = re.findall(r"\w+", " ".join(lent)) + sorted(words if is_bare or adds_headers else [])
    lines = ['#include "dicegrade/without-iostream.h"']
    lines += ["#include <{}>".format(recipe["headers"][word]) for word in wanted if word in recipe["headers"]]
    lines += [text for word, text in recipe["fronts"].items() if word in words]
    if is_bare and "std" not in words:
        lines += ["#include <iostream>", "using namespace std;"]
    if recipe["takesSteps"] or recipe["givenMain"]:
        lines.append("#define main dicegradeOwnMain")
    lines += [*lent, '#line 1 "{}"'.format(settings["file"]), answer, "", '#line 1 "the calls of your function"']
    lines.append("#undef main")
    if recipe["driver"] and not defines(code, "main"):
        lines.append("signed main() {}")
    return "\n".join([*lines, driver_of(recipe, steps), ""])


def compile_in(folder, *arguments):
    environment = {"PATH": os.environ.get("PATH", "/usr/bin:/bin"), "LC_ALL": "C", "TMPDIR": folder}
    try:
        done = subprocess.run(
            [*COMPILER, *arguments],
            cwd=folder,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            preexec_fn=limited(CPU=COMPILER_SECONDS),
            check=False,
        )
    except FileNotFoundError:
        raise Fault("The Jobe server has no g++.") from None
    return done.stdout.decode(errors="replace") or "The compiler was stopped." if done.returncode else None


def build_ours(folder, *arguments):
    complaint = compile_in(folder, *arguments)
    if complaint:
        raise Fault("The server's g++ cannot build the grader: " + complaint[:300])


def link(folder, takes_steps):
    """The answer's own plain names are hidden first, or a global called read would be taken for the C library's."""
    kept = [f"--keep-global-symbol={name}" for name in ("main", "_*", "DW.*", "dicegrade*")]
    # A member that is declared and never defined then fails only the cases that come to it.
    weakened = ["--weaken-symbol=_Z*"] if takes_steps else []
    subprocess.run(["objcopy", "--wildcard", *kept, *weakened, "answer.o"], cwd=folder, check=True)
    return compile_in(folder, "answer.o", "dicegrade/runtime.o", "-o", "program")


def build(answer, settings, folder, steps):
    """Gives the compiler's complaint, if it has one."""
    recipe = settings["recipe"]
    # Where the compiler can do this, a variable that was never set is the same on every run.
    steady = ["-ftrivial-auto-var-init=pattern"]
    if compile_in(folder, *steady, "-fsyntax-only", "-x", "c++", "dicegrade/hooks.h"):
        steady = []
    flags = [*steady, "-iquote", ".", *([] if steps else ["-Wfatal-errors"])]
    units = ["dicegrade/answer.cpp", *recipe["givenUnits"]]
    for adds_headers in (False, True):
        write_files(folder, {units[0]: source_of(answer, settings, adds_headers, steps)})
        complaint = compile_in(folder, *flags, *units, "-r", "-nostdlib", "-o", "answer.o")
        if not re.search("not declared|not a member|not name a|incomplete type", complaint or ""):
            break
    complaint = complaint or link(folder, recipe["takesSteps"])
    if complaint and OF_THE_SERVER.search(complaint):
        raise Fault("The server's g++ could not finish: " + complaint[:300])
    return complaint


def build_for(cases, answer, settings, folder):
    """Builds without the cases whose steps do not compile, and notes in each of those what g++ said."""
    while True:
        fitting = [case for case in cases if "steps" in case and "complaint" not in case]
        complaint = build(answer, settings, folder, [case["steps"] for case in fitting])
        said = dict(reversed(IN_A_STEP.findall(complaint or "")))
        broken = [case for case in fitting if str(case["steps"]["number"]) in said]
        if not broken:
            return complaint
        for case in broken:
            case["complaint"] = "A step does not compile with your code: " + said[str(case["steps"]["number"])][:300]


def open_confiner(folder):
    """Every run is started through this program. It is left no name, so that no answer can replace it."""
    build_ours(folder, "dicegrade/confined.cpp", "-o", "confined")
    path = os.path.join(folder, "confined")
    os.chmod(path, 0o500)
    descriptor = os.open(path, os.O_RDONLY)
    os.remove(path)
    return descriptor


def events_in(output):
    """Gives the events, and the kind and text of the record that ended them."""
    events = []
    pieces = RECORD.split(output)
    for printed, kind, escaped in zip(pieces[::3], pieces[1::3], pieces[2::3]):
        text = re.sub(r"\\(.)", lambda match: "\n" if match[1] == "n" else match[1], escaped)
        events += [{"kind": "printed", "text": printed}, {"kind": re.sub("^left-.*", "left", kind), "text": text}]
        if kind in ENDS_WELL or kind in BAD_ENDINGS:
            return events, kind, text
    return [*events, {"kind": "printed", "text": pieces[-1]}], "", ""


def changes_in(folder, given):
    before = {name: text.encode(errors="surrogateescape").decode(errors="backslashreplace") for name, text in given.items()}
    after = {}
    for parent, _folders, names in os.walk(folder):
        for path in (os.path.join(parent, name) for name in names):
            if os.path.isfile(path) and os.access(path, os.R_OK):
                with open(path, "rb") as file:
                    after[os.path.relpath(path, folder)] = file.read().decode(errors="backslashreplace")
    changed = [name for name in sorted({*before, *after}) if before.get(name) != after.get(name)]
    return [
        {"kind": "wrote" if name in after else "removed", "name": name, "text": after.get(name, name)}
        for name in changed
    ]


def cpu_used():
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


def require_cpu_since(start, seconds):
    """The clock has run out. That is the answer's fault only if it was given the processor meanwhile."""
    if cpu_used() - start < seconds:
        raise Fault("The server is too busy.")


def play(program, case, seconds, settings):
    """Gives the events, and the way that it ended if that was a bad one."""
    path, confiner = program
    files = {**settings["recipe"]["dataFiles"], **case.get("files", {})}
    output_bytes = settings["limits"]["outputKB"] * 1024 + 4 * MB
    start = cpu_used()
    with tempfile.TemporaryDirectory(dir=".") as folder, tempfile.TemporaryFile(dir=".") as output:
        write_files(folder, files)
        try:
            code = subprocess.run(
                ["confined", path, "./program", *case.get("args", [])],
                executable=f"/proc/self/fd/{confiner}",
                pass_fds=[confiner],
                cwd=folder,
                env={"TZ": "UTC", "MALLOC_PERTURB_": "1"},
                input=case["input"].encode(),
                stdout=output,
                stderr=subprocess.DEVNULL,
                preexec_fn=limited(NPROC=0, AS=480 * MB, FSIZE=output_bytes, CORE=0),
                timeout=seconds,
                check=False,
            ).returncode
        except subprocess.TimeoutExpired:
            if seconds != SHORT_SECONDS:
                require_cpu_since(start, settings["limits"]["cpuSeconds"])
            return [], "timeout"
        is_full = output.seek(0, os.SEEK_END) >= output_bytes
        output.seek(0)
        printed = output.read(FLOOD_SHOWN if is_full else -1)
        events, ending, detail = events_in(printed.decode(errors="backslashreplace"))
        changes = changes_in(folder, files)
    # What is printed before the first call is not judged.
    kinds = [event["kind"] for event in events]
    events = events[kinds.index("called") :] if "called" in kinds else events
    if ending == "uncaught" and case.get("throws") and "called" not in kinds:
        return [*events, {"kind": "threw", "text": detail.split("\n")[0]}, *changes], None
    if ending not in ENDS_WELL or (code != 0 and not case.get("mayExit") and not settings["rules"].get("output")):
        return events, "files-limit" if is_full else ending or "crashed"
    if ending == "waited":
        return events, None
    return events + changes + ([{"kind": "exited", "code": code}] if case.get("mayExit") else []), None


def row_of(case, reason, expected, actual):
    """Shows both outputs up to the first line in which they differ."""
    due, got = (exact(transcript.text()).split("\n") for transcript in (expected, actual))
    parting = next((place for place, pair in enumerate(zip(due, got)) if pair[0] != pair[1]), min(len(due), len(got)))
    shown = ["\n".join(line[:200] for line in lines[: parting + 1][-LINES_SHOWN:]) for lines in (due, got)]
    given = [event["text"] for event in case["golden"] if event["kind"] == "called"] + case.get("args", [])
    for kind, key, label in (("rolled", "value", "dice:"), ("typed", "text", "typed:")):
        values = [str(event[key]) for event in case["golden"] if event["kind"] == kind]
        given += [" ".join([label, *values])[:200]] if values else []
    return [False, "\n".join([case["name"], *given]), *shown, (reason + "\n" + case.get("hint", "")).strip()]


def cases_of(tests):
    """The visible ones come first."""
    try:
        cases = [{**json.loads(test["extra"]), "mark": float(test["mark"]), "display": test["display"]} for test in tests]
    except ValueError:
        raise Fault("A test case has been added or changed in Moodle. Export the question again.") from None
    return sorted(cases, key=lambda case: case["display"] == "HIDE")


def mark(program, cases, settings, build_hidden):
    rules, limits = settings["rules"], settings["limits"]
    worth = {"pass": 1, "near": settings["near"] / 100, "fail": 0}
    deadline = time.monotonic() + ALL_CASES_SECONDS
    start = cpu_used()
    earned, passed, timeouts, rows = 0, 0, 0, []
    first_hidden = next((case for case in cases if case["display"] == "HIDE"), None)
    for case in cases:
        if case is first_hidden and "steps" in case:
            began = time.monotonic()
            build_hidden()
            deadline += time.monotonic() - began
        # The program's own timer counts its CPU. The clock is a backstop.
        backstop = max(deadline - time.monotonic(), 3 * limits["cpuSeconds"] + 2)
        seconds = SHORT_SECONDS if timeouts >= 2 else backstop
        is_late = time.monotonic() > deadline
        if is_late and timeouts == 0:
            require_cpu_since(start, ALL_CASES_SECONDS / 2)
        if "complaint" in case:
            events, ending = [], None
        else:
            events, ending = ([], "timeout") if is_late else play(program, case, seconds, settings)
        timeouts += ending == "timeout"
        expected, actual = Transcript(case["golden"], rules), Transcript(events, rules)
        verdict, reason = verdict_on(expected, actual, rules)
        if ending:
            verdict, reason = "fail", BAD_ENDINGS.get(ending, "The program crashed, or ended with a code other than 0.")
        if "complaint" in case:
            verdict, reason = "fail", case["complaint"]
        earned += case["mark"] * worth[verdict]
        passed += verdict == "pass"
        if verdict != "pass" and case["display"] != "HIDE":
            rows.append(row_of(case, reason, expected, actual))
    fraction = 1 if passed == len(cases) else earned / sum(case["mark"] for case in cases)
    summary = f"{passed} of {len(cases)} cases pass."
    if passed < len(cases) and not rows:
        summary += " Those that do not are hidden. Follow the rules, and not only the examples."
    outcome = {"fraction": int(fraction) if settings["allOrNothing"] else fraction, "prologuehtml": paragraph(summary)}
    if rows:
        outcome["testresults"] = [["iscorrect", "Test", "Expected", "Got", "Why"], *rows[:MOST_SHOWN]]
    return outcome


def grade(answer, tests, settings):
    with tempfile.TemporaryDirectory(dir=".") as name:
        folder = os.path.abspath(name)
        write_files(folder, settings["recipe"]["files"])
        confiner = open_confiner(folder)
        build_ours(folder, "-c", "dicegrade/runtime.cpp", "-o", "dicegrade/runtime.o")
        cases = cases_of(tests)
        # Hidden steps are compiled only once the visible cases are over, so that none of those can read them.
        hidden = [case for case in cases if case["display"] == "HIDE"]
        complaint = build_for([case for case in cases if case["display"] != "HIDE"], answer, settings, folder)
        if complaint:
            return {"fraction": 0, "prologuehtml": paragraph("Your answer does not compile.") + block(complaint[:2000])}
        program = (os.path.join(folder, "program"), confiner)
        return mark(program, cases, settings, lambda: build_for(hidden, answer, settings, folder))
