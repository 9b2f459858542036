"""Finding and making the LMS's column for an assignment, in lti1p3platform's own service."""

from lti.grades.columns import SCORE


def test_new_points_are_read_when_the_teacher_next_opens_the_link(graded):
    graded.decide(graded.ada, 50)
    graded.run()
    graded.there.line_items[graded.link.line_item]["scoreMaximum"] = 8
    for _ in range(2):
        graded.launch(graded.teacher)
        graded.run()
    assert graded.points(graded.ada) == [10, 4]


def test_with_the_score_scope_alone_grades_go_out_of_100(graded):
    graded.platform.courses.update(grade_scopes=[SCORE])
    graded.decide(graded.ada, 50)
    graded.run()
    assert [(s["scoreGiven"], s["scoreMaximum"]) for s in graded.scores(graded.ada)] == [(50, 100)]


def test_a_line_item_is_found_on_a_later_page(linked):
    linked.lms.page_size = 2
    for _ in range(3):
        linked.lms.add_link(linked.there, line_item={"scoreMaximum": 5, "resourceId": "key"})
    linked.add_link(line_item_url="", key="key")
    linked.run()
    linked.decide(linked.ada, 50)
    linked.run()
    assert list(linked.there.scores) == [linked.link.line_item]
    assert linked.points(linked.ada) == [10]


def test_a_line_item_is_made_once_even_if_the_answer_is_lost(linked, monkeypatch):
    linked.add_link(points=None)
    linked.course.resources.create(assignment=linked.assignment, link_id="a second link")
    linked.run()
    assert not linked.there.line_items
    answer = linked.lms.answer

    def lose(request):
        answered = answer(request)
        return (504, {}, "") if answered[0] == 201 else answered

    monkeypatch.setattr(linked.lms, "answer", lose)
    linked.decide(linked.ada, 50)
    linked.run()
    linked.run(seconds=5)
    assert [item["label"] for item in linked.there.line_items.values()] == ["First cuts"]
    assert linked.points(linked.ada) == [50]


def test_no_column_is_made_for_a_link_that_was_picked_and_never_saved(linked):
    linked.add_link(points=None, link_id="", key="key")
    linked.run()
    linked.decide(linked.ada, 50)
    linked.run()
    assert "Open this assignment once" in linked.page()
    linked.lms.add_line_item(linked.there, scoreMaximum=10, resourceId="key", resourceLinkId="new")
    linked.run(minutes=1)
    assert linked.points(linked.ada) == [5]


def test_a_deleted_column_comes_back_only_when_the_teacher_says(graded):
    graded.decide(graded.ada, 50)
    graded.run()
    graded.there.line_items.clear()
    graded.there.scores.clear()
    graded.decide(graded.bo, 60)
    graded.run()
    graded.run(days=1)
    assert "cannot find its column" in graded.page()
    assert not graded.there.line_items
    graded.press("send")
    graded.run()
    assert (graded.points(graded.ada), graded.points(graded.bo)) == ([50], [60])
