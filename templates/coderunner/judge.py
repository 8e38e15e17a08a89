# Holds one run against its golden. It is a short form of dicegrade's judge: a verdict, and no search for mistakes.
import re

VALUES = ("returned", "threw", "left", "exited", "removed")
DECIMAL = re.compile(r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")
LOOSE_NUMBER = re.compile(r"(?:(?<![\w)-])-)?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]\d+)?")
# Signs and operators carry meaning. The punctuation of sentences does not.
PUNCTUATION = re.compile(r"""[,;!?"'()\[\]]|[.:](?!\d)|(?<!\d):|(?<=[^\W\d])[-/](?=[^\W\d])|(?<=[^\W\d] )-(?= \D)""")


class Transcript:
    """What is judged of some events."""

    def __init__(self, events, rules):
        # Each is what was printed, or a value. Values are right or wrong, and never nearly right.
        self.parts = [["printed", ""]]
        self.rolls = [0]
        # For each read, how many letters and digits had been printed by then.
        self.reads = []
        printed = 0
        if rules.get("output"):
            events = [event for event in events if event["kind"] in ("printed", "exited")]
        for event in events:
            kind, text = event["kind"], str(event.get("text", event.get("name", event.get("code"))))
            if kind == "printed" and not rules["ignoresPrinting"]:
                self.parts[-1][1] += text
                printed += len(re.findall(r"\d" if rules["onlyNumbers"] else r"[^\W_]", text))
            elif kind == "rolled":
                self.rolls[-1] += 1
            elif kind in ("typed", "waited"):
                self.reads.append(printed)
            elif kind == "called":
                self.rolls.append(0)
                self.parts += [[kind, ""], ["printed", ""]]
            elif kind == "wrote" and rules["judgesFiles"]:
                self.parts += [[kind, event["name"]], ["file", text]]
            elif kind in VALUES and (kind != "removed" or rules["judgesFiles"]):
                self.parts += [[kind, text], ["printed", ""]]
        if rules["onlyNumbers"]:
            self.parts = [[kind, numbers_in(text) if kind == "printed" else text] for kind, text in self.parts]

    def seen_as(self, view):
        return [(kind, view(text) if kind in ("printed", "file") else text) for kind, text in self.parts]

    def text(self):
        shown = [text if kind in ("printed", "file") else f"({kind} {text})\n" for kind, text in self.parts if text]
        return "".join(shown)


def numbers_in(text):
    return "".join("%.15g\n" % (float(number) + 0) for number in LOOSE_NUMBER.findall(text))


def exact(text):
    return "\n".join(line.rstrip() for line in text.split("\n")).rstrip()


def skeleton(text):
    def bare(line):
        # The rows of a picture keep their punctuation and their line breaks.
        if line.strip() and not re.search(r"[^\W_]", line):
            return re.sub(r"\s", "", line) + "\n"
        return re.sub(r"\s", "", re.sub(r"\d+", r"<\g<0>>", PUNCTUATION.sub(" ", line.lower())))

    return "".join(map(bare, text.split("\n")))


def snap_to(expected, actual, margins):
    """Writes each number that is close enough as the golden writes it."""
    kinds = ("printed", "file", "returned", "left")
    due = iter([number for kind, text in expected.parts if kind in kinds for number in DECIMAL.findall(text)])

    def snap(match):
        wanted = next(due, match[0])
        margin = max(margins.get("absolute", 0), margins.get("relative", 0) * abs(float(wanted)))
        return wanted if margin > 0 and abs(float(match[0]) - float(wanted)) <= margin * (1 + 1e-9) else match[0]

    actual.parts = [[kind, DECIMAL.sub(snap, text) if kind in kinds else text] for kind, text in actual.parts]


def verdict_on(expected, actual, rules):
    """Gives pass, near or fail, and the reason."""
    is_as_printed = not rules["onlyNumbers"] and not any(rules["margins"].values())
    snap_to(expected, actual, rules["margins"])
    if expected.seen_as(skeleton) != actual.seen_as(skeleton):
        return "fail", "The output is not what it should be."
    if rules["promptOrder"] and len(actual.reads) < len(expected.reads):
        return "fail", "The program did not read all that was typed."
    if rules["promptOrder"] and is_as_printed and any(got < due for due, got in zip(expected.reads, actual.reads)):
        return "fail", "The program read an answer before it had printed the question."
    if expected.rolls != actual.rolls:
        return "fail", f"The program rolled {sum(actual.rolls)} times. A right one rolls {sum(expected.rolls)}."
    if expected.seen_as(exact) != actual.seen_as(exact):
        return "near", "Only spacing, letter case or punctuation differs."
    return "pass", ""
