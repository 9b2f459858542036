from classrooms.classes.students import NewStudent, add_students
from tests.classrooms.teaching.test_grade_transfer import rows_in

STUDENTS = [
    NewStudent("Zoë Ábel"),
    NewStudent("María García López", "María", "García López"),
    NewStudent("Mary Ann Hill, Jr."),
    NewStudent("Noor"),
    NewStudent("Ana da Silva", "Ana", "da Silva"),
]
BY_FAMILY = [student.name for student in STUDENTS]


def order_on(page):
    return sorted(BY_FAMILY, key=page.text.index)


def test_lists_and_files_follow_the_classs_order_but_sign_in_does_not(lesson):
    lesson.classroom.enrolments.all().delete()
    add_students(lesson.classroom, STUDENTS)
    room = f"/classes/{lesson.classroom.id}/"
    assert order_on(lesson.client.get(lesson.book))[0] == "Ana da Silva"
    chosen = lesson.client.post(f"{room}order/", {"by_family_name": "true", "next": lesson.book})
    assert chosen.url == lesson.book
    for address in (lesson.book, lesson.results, f"{room}students/", f"{room}students/cards/"):
        assert order_on(lesson.client.get(address, follow=True)) == BY_FAMILY
    for address in (f"{lesson.book}export/csv/", f"{room}students.csv"):
        assert [row[0] for row in rows_in(lesson.client.get(address))[1:]] == BY_FAMILY
    door = lesson.client.get(f"/sign-in/{lesson.classroom.code}/").text
    assert door.index("Ana d") < door.index("Zoë")
    back = lesson.client.post(f"{room}order/", {"by_family_name": "false", "next": "//example.org"})
    assert back.url.startswith(room)
    assert order_on(lesson.client.get(lesson.book))[0] == "Ana da Silva"
