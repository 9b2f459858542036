"""The pages that are timed. {Placeholders} are those that `school.fill` returns."""

C = "/classes/{room}"

PAGES = {
    "Today": "/classes/today/",
    "Assignments": C + "/assignments/",
    "Gradebook": C + "/gradebook/",
    "Gradebook: one assignment": C + "/gradebook/{task}/",
    "Concepts": C + "/concepts/",
    "Concepts: evidence": C + "/concepts/{seat}/sequence/",
    "Concepts: example": C + "/concepts/mistakes/{mistake}/",
}
