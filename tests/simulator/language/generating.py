"""Seeded programs that use the whole language. Most values have the right type, and some do not."""

from random import Random

NAMES = {"number": ["a", "b", "n"], "text": ["s", "t"], "list": ["xs", "ys"]}
LITERALS = {
    "number": ["0", "1", "2", "3", "7", "-1", "-4", "0.5", "2.0", "-2.5", "-0.0", "1e-7", "True"],
    "text": ["''", "'a'", "'12'", "' 1.5'", "'é王'", "'{}'", '"it\'s"', r"'a\nb'", r"'\\\"'"],
    "list": ["[]", "[1, 2, 3]", "[0.1, 0.2, 0.3]", "[[1], [2, 'x']]", "['b', 'a']", "[None]"],
}
# N, T and L are a number, a text and a list; A is any of them, I a small index, and C a condition.
FORMS = {
    "number": [
        *(f"N {op} N" for op in ("+", "-", "*", "/", "//", "%")),
        *(
            "(N) ** I",
            "-N",
            "+N",
            "(N)",
            "abs(N)",
            "min(N, N)",
            "max(L)",
            "round(N)",
            "round(N, I)",
        ),
        *("int(N)", "int(T)", "float(N)", "len(L)", "len(T)", "sum(L)", "(L)[I]", "xs.pop()", "pi"),
        *(
            "sqrt(N)",
            "math.floor(N)",
            "math.ceil(N)",
            "math.atan2(N, N)",
            "math.sin(N)",
            "twice(N)",
        ),
        *("(N if C else N)", "(N or N)", "(N and N)", "(C)", "ys.pop(I)", "math.degrees(N)"),
    ],
    "text": ["T + T", "str(A)", "T * I", "(T)[I]", 'f"{a}:{xs[0]} {{{s}}}"', "f'{n + 1}\\t\"'"],
    "list": ["[A, A]", "L + L", "L * I", "I * [N]", "sorted(L)", "sorted(T)", "[N]"],
    "condition": [
        *("N < N", "N >= N", "A == A", "A != A", "N < N <= N", "T < T", "L <= L", "A in L"),
        *("T not in T", "not C", "C and C", "C or C", "(C or C) and C", "A", "(not A) == (C)"),
    ],
}
KINDS = {"N": "number", "T": "text", "L": "list", "C": "condition"}
OPENING = """\
import math
from math import sqrt, pi
a, b, n = 1, 2.5, 3
s = 'ab'
t = ''
xs = [4, 5, 6, 7]
ys = [1.5, 2, 8]
def twice(x):
    print('twice', x)
    return x + x
"""


class Writer:
    def __init__(self, seed):
        self.random = Random(seed)
        self.loops = 0

    def program(self):
        shared = ["    global a, xs"] if self.random.random() < 0.7 else []
        function = ["def work(b, s):", *shared, *self.stack(1, "def"), "    return b"]
        return OPENING + "\n".join(
            [*function, *self.stack(0, ""), "print(a, b, n, s, t, xs, ys)\n"]
        )

    def fill(self, form, depth=0):
        return "".join(self.hole(c, depth) if c in "NTLCAI" else c for c in form)

    def hole(self, letter, depth):
        pick = self.random.choice
        if letter == "I":
            return pick(["0", "1", "2", "-1", "0", "1", "-2"])
        is_any = letter == "A" or self.random.random() < 0.01
        kind = pick(list(NAMES)) if is_any else KINDS[letter]
        if kind == "condition" and depth > 2:
            kind = "number"
        if kind != "condition" and (depth > 2 or self.random.random() < 0.5):
            return pick([*NAMES[kind] * 4, *LITERALS[kind]])
        text = self.fill(pick(FORMS[kind]), depth + 1)
        return f"({text})" if is_any else text

    def stack(self, level, around):
        count = self.random.randint(1, 2 if level else 5)
        return [line for _ in range(count) for line in self.statement(level, around)]

    def statement(self, level, around):
        pad, pick = "    " * level, self.random.choice
        if level < 3 and self.random.random() < 0.35:
            return self.compound(level, around)
        forms = [
            *("print(A)", "print(A, A)", "print()", "print(C)  # why", "a = N", "b += N", "a -= N"),
            *(
                "s += T",
                "xs.append(A)",
                "xs[I] = N",
                "xs[I] *= N",
                "xs += L",
                "a, b = b, a",
                "pass",
            ),
            *("xs[0], xs[I] = xs[I], N", "xs *= I", "N", "# a note\n" + pad + "a //= 2"),
        ]
        if "def" in around:
            forms += ["return A", "return"]
        else:
            forms += ["ys = xs", "t = T", "print(work(N, T))", "work(N, T)"]
        if "loop" in around:
            forms += ["break", "continue"]
        return [pad + self.fill(pick(forms))]

    def compound(self, level, around):
        pad, loop = "    " * level, f"{around} loop"
        match self.random.randrange(5):
            case 0:
                self.loops += 1
                name = f"k{self.loops}"
                start = [f"{pad}{name} = 0", f"{pad}while {name} < 3 and ({self.fill('C')}):"]
                return [*start, f"{pad}    {name} += 1", *self.stack(level + 1, loop)]
            case 1:
                forms = ["_ in range(2)", "b in range(I, 4, I)", "b in [N, N]", "_ in range(n)"]
                heading = self.fill(self.random.choice([*forms, "s in 'hi'", "b in range(I)"]))
                return [f"{pad}for {heading}:", *self.stack(level + 1, loop)]
        headings = ["if C:", *["elif C:"] * self.random.randrange(3)]
        headings += ["else:"] * self.random.randrange(2)
        return [
            line
            for heading in headings
            for line in (pad + self.fill(heading), *self.stack(level + 1, around))
        ]


def program(seed):
    return Writer(seed).program()
