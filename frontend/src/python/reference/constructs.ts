/** The parts of the language that are the same on every rig. */

import type { Entry, Section } from "../../editor/guide-entry";
import { t } from "../../i18n";
import type { Examples } from "./examples";

/** `words` lead to it. With none, the name that it calls does. */
function entry(signature: string, help: string, example: string, ...words: string[]): Entry {
  const [name = signature.match(/^(\w+)\(/)?.[1], ...alsoExplains] = words;
  return { name, alsoExplains, signature, help, example };
}

function when(isOpen: boolean, ...entries: Entry[]): Entry[] {
  return isOpen ? entries : [];
}

function loops(x: Examples): Entry[] {
  const leaving = (word: string): string =>
    x.opens("if")
      ? x.looping(x.act, `if ${x.condition}:`, `    ${word}`, x.act)
      : x.looping(x.act, word);
  return [
    ...when(
      x.opens("repeat") && !x.opens("for"),
      entry(
        "for _ in range(times):",
        t("Repeat the lines under it, up to 20 times. Start each of them with four spaces."),
        `for _ in range(3):\n    ${x.act}`,
        "for",
        "range",
        "in",
      ),
    ),
    ...when(
      x.opens("for"),
      entry(
        "for name in …:",
        t("Do the lines under it once for each value. Start each of them with four spaces."),
        `for i in ${x.opens("lists") ? "[5, 10, 20]" : "range(3)"}:\n    ${x.opens("print") ? "print(i)" : x.act}`,
        "for",
        "in",
      ),
      entry(
        "range(start, stop, step)",
        t("Numbers for a for loop. It stops just before stop. range(3) counts 0, 1, 2."),
        `for i in range(0, 30, 10):  # 0, 10, 20\n    ${x.opens("print") ? "print(i)" : x.act}`,
      ),
    ),
    ...when(
      x.opens("while"),
      entry(
        "while question:",
        t(
          "Ask the question, do the lines under it, and ask again. It stops when the answer is no.",
        ),
        x.sensed
          ? `while ${x.sensed}:\n    ${x.act}`
          : x.opens("variables")
            ? `n = 0\nwhile n < 3:\n    ${x.act}\n    n += 1`
            : `while True:\n    ${x.act}\n    break`,
        "while",
      ),
    ),
    ...when(
      x.opens("while", "for"),
      entry("break", t("Leave the loop right now."), leaving("break"), "break"),
      entry(
        "continue",
        t("Skip the rest of this pass, and go back to the top of the loop."),
        leaving("continue"),
        "continue",
      ),
    ),
  ];
}

function decisions(x: Examples): Entry[] {
  return [
    ...when(
      x.opens("if"),
      entry(
        "if question:",
        t("Do the lines under it only if the answer is yes. Start each of them with four spaces."),
        x.asking(x.condition),
        "if",
      ),
      entry(
        "elif question:  else:",
        t("After an if: elif asks another question, and else is for when every answer was no."),
        `if ${x.condition}:\n    ${x.act}\nelif 1 > 2:\n    pass\nelse:\n    pass`,
        "elif",
        "else",
      ),
      entry(
        "a if question else b",
        t("Gives a if the answer is yes, and b if it is no."),
        x.using("10 if 3 > 2 else 20", "10"),
      ),
    ),
    ...when(
      x.opens("if", "while"),
      entry(
        "<  <=  >  >=  ==  !=",
        t("Compare two values. == asks “are they the same?” and != asks “are they different?”"),
        x.using("3 < 5", "True"),
      ),
      entry(
        "and  or  not",
        t(
          "Join questions. “and” needs both to be yes, “or” needs one, and “not” flips the answer.",
        ),
        x.using("1 < 2 and not 3 < 2", "True"),
        "and",
        "or",
        "not",
      ),
    ),
  ];
}

function variables(): Entry[] {
  return [
    entry("name = value", t("Keep a value under a name, to use it later."), "size = 10"),
    entry(
      "name += value",
      t("Add to a variable. -= takes away, and *= multiplies."),
      "count = 0\ncount += 1",
    ),
    entry(
      "a, b = b, a",
      t("Set two variables at once. This swaps them."),
      "a, b = 1, 2\na, b = b, a",
    ),
  ];
}

function maths(x: Examples): Entry[] {
  const fromMath = (names: string, value: string, result: string): string =>
    `from math import ${names}\n${x.using(value, result)}`;
  return [
    entry(
      "+  -  *  /  **",
      t("Add, take away, multiply, divide, and raise to a power. Brackets go first."),
      x.using("(1 + 2) * 4", "12"),
    ),
    entry(
      "//  %",
      t("// divides and rounds down. % gives what is left over."),
      `${x.using("7 // 2", "3")}\n${x.using("7 % 2", "1")}`,
    ),
    entry("abs(number)", t("The number without its minus sign."), x.using("abs(-3)", "3")),
    entry("min(a, b)", t("The smallest of the values."), x.using("min(4, 9)", "4")),
    entry("max(a, b)", t("The biggest of the values."), x.using("max(4, 9)", "9")),
    entry(
      "round(number)",
      t("The nearest whole number. A second value says how many decimals to keep."),
      x.using("round(2.7)", "3"),
    ),
    entry("int(value)", t("A whole number: the decimals are cut off."), x.using("int(2.7)", "2")),
    entry("float(value)", t("A number with decimals."), x.using("float(2)", "2.0")),
    entry(
      "from math import …",
      t("Put this at the top, to use the maths words below."),
      fromMath("pi", "round(pi, 2)", "3.14"),
      "import",
      "from",
      "math",
      "pi",
    ),
    entry("sqrt(number)", t("The square root."), fromMath("sqrt", "sqrt(9)", "3.0")),
    entry("floor(number)", t("Round down."), fromMath("floor", "floor(2.7)", "2")),
    entry("ceil(number)", t("Round up."), fromMath("ceil", "ceil(2.1)", "3")),
    entry(
      "radians(angle)",
      t("Turn degrees into radians, which sin and cos need."),
      fromMath("radians", "round(radians(180), 2)", "3.14"),
    ),
    entry(
      "degrees(angle)",
      t("Turn radians into degrees."),
      fromMath("degrees, pi", "degrees(pi)", "180.0"),
    ),
    entry(
      "sin(angle)",
      t("How far up a point on a circle of radius 1 is, at this angle in radians."),
      fromMath("radians, sin", "sin(radians(90))", "1.0"),
    ),
    entry(
      "cos(angle)",
      t("How far across a point on a circle of radius 1 is, at this angle in radians."),
      fromMath("cos", "cos(0)", "1.0"),
    ),
    entry(
      "atan2(y, x)",
      t("The angle, in radians, that points x across and y up."),
      fromMath("atan2, degrees", "degrees(atan2(1, 1))", "45.0"),
    ),
  ];
}

function functions(x: Examples): Entry[] {
  return [
    entry(
      "def name(values):",
      t("Make a command of your own. Write its name with brackets, further down, to run it."),
      `def twice():\n    ${x.act}\n    ${x.act}\n\ntwice()`,
      "def",
    ),
    entry(
      "return value",
      t("Leave the function, and hand a value back."),
      `def first(a, b):\n    return a\n\n${x.using("first(4, 9)", "4")}`,
      "return",
    ),
    ...when(
      x.opens("variables"),
      entry(
        "global name",
        t("Let a function change a variable that was made outside it."),
        "count = 0\ndef tick():\n    global count\n    count += 1\n\ntick()",
        "global",
      ),
    ),
  ];
}

function lists(x: Examples): Entry[] {
  const [start, list] = x.opens("variables") ? ["sizes = [5, 2, 8]\n", "sizes"] : ["", "[5, 2, 8]"];
  const using = (value: string, result: string): string => start + x.using(value, result);
  return [
    entry("[a, b, c]", t("A list keeps several values in order."), using(list, "[5, 2, 8]")),
    entry(
      "list[place]",
      t("One item of a list. The first is at 0, and the last is at -1. Use = to change it."),
      using(`${list}[0]`, "5"),
    ),
    entry(
      "value in list",
      t("Asks whether the list has this value."),
      using(`2 in ${list}`, "True"),
      "in",
    ),
    entry(
      "list.append(value)",
      t("Add a value to the end of a list."),
      `${start}${list}.append(3)`,
      "append",
    ),
    entry(
      "list.pop()",
      t("Take the last value out of a list, and give it."),
      using(`${list}.pop()`, "8"),
      "pop",
    ),
    entry("len(list)", t("How many values the list has."), using(`len(${list})`, "3")),
    entry("sum(list)", t("All of its numbers added up."), using(`sum(${list})`, "15")),
    entry(
      "sorted(list)",
      t("A new list, from smallest to biggest."),
      using(`sorted(${list})`, "[2, 5, 8]"),
    ),
  ];
}

function printing(): Entry[] {
  return [
    entry(
      "print(values)",
      t("Show values, to see what your program is thinking. Text goes between quotes."),
      'print("size", 3)  # size 3',
    ),
    entry(
      "str(value)",
      t("Turn a value into text. + joins two texts."),
      'print("size " + str(3))  # size 3',
    ),
    entry(
      'f"… {value}"',
      t("Text with values in it. Put an f before the quotes, and each value in curly brackets."),
      'print(f"size {3}")  # size 3',
    ),
  ];
}

function basics(x: Examples): Entry[] {
  return [
    entry(
      "# …",
      t("A note for people. The robot skips it, and it costs nothing."),
      `# ${t("My plan")}\n${x.act}`,
    ),
    entry("True  False", t("Yes and no, or on and off."), x.using("True"), "True", "False"),
    entry("pass", t("Do nothing. It fills a place where a line must be."), "pass", "pass"),
  ];
}

export function constructs(x: Examples): Section[] {
  return [
    { title: t("Loops"), entries: loops(x) },
    { title: t("Decisions"), entries: decisions(x) },
    { title: t("Variables"), entries: when(x.opens("variables"), ...variables()) },
    { title: t("Maths"), entries: when(x.opens("maths"), ...maths(x)) },
    { title: t("Functions"), entries: when(x.opens("functions"), ...functions(x)) },
    { title: t("Lists"), entries: when(x.opens("lists"), ...lists(x)) },
    { title: t("Printing"), entries: when(x.opens("print"), ...printing()) },
    { title: t("Always there"), entries: basics(x) },
  ];
}
