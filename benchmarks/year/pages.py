"""The pages that are timed. {Placeholders} are those that `school.fill` returns."""

C = "/classes/{room}"

PAGES = {
    "Today": "/classes/today/",
    "Students": C + "/students/",
    "Assignments": C + "/assignments/",
    "Gradebook": C + "/gradebook/",
    "Gradebook: one assignment": C + "/gradebook/{task}/",
    "Gradebook: one student": C + "/gradebook/{task}/{seat}/",
    "Scheme": C + "/scheme/",
    "Scheme: the library": "/schemes/",
    "Scheme: the shipped one": "/schemes/course/",
    "Scheme: applying": "/schemes/course/apply/",
    "Copy this class": C + "/scheme/copy/",
    "Groups": C + "/groups/",
    "Groups: a new one": C + "/groups/new/",
    "Pairs": C + "/pairs/",
    "Likeness": C + "/likeness/",
    "Likeness: side by side": C + "/likeness/{task}/1/{seat}/{other_seat}/",
    "Test mode": C + "/tests/",
    "Test mode: one test": C + "/tests/{test}/",
    "Feedback": C + "/feedback/",
    "Feedback: the queue": C + "/feedback/{task}/",
    "Feedback: the rubric": C + "/feedback/{task}/rubric/",
    "Report": C + "/reports/",
    "Report: one student": C + "/reports/{seat}/",
    "Report: the whole class": C + "/reports/all/",
    "Deleting: the question": C + "/settings/delete/",
    "Concepts": C + "/concepts/",
    "Concepts: evidence": C + "/concepts/{seat}/sequence/",
    "Concepts: example": C + "/concepts/mistakes/{mistake}/",
}
