"""Lists that hold more than students, or hold them in an unusual shape."""

from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from common.errors import Rejection
from tests.classrooms.rosters.test_roster_reading import SAMPLES, TWO, as_zip, names, read

MISREAD = Path(__file__).with_name("samples") / "misread"
MARA_AND_TEO = ["Mara Okonkwo", "Teo Lindqvist"]


def sample(name):
    return (MISREAD / name).read_bytes()


def test_a_teams_report_gives_its_attendees_once():
    found = read(sample("teams-attendance.csv"))
    assert [student.name for student in found.students] == [*MARA_AND_TEO, "Zoë Brandt"]
    assert [warning for warning in found.warnings if "Row" in warning or "row 14" in warning] == [
        "Another table starts in row 14, and is left out. "
        "To read that one instead, say that the headings are in row 14."
    ]


def test_brightspace_ids_lose_their_marks():
    ids = {"studentId": "00417", "username": "mokonkwo", "email": "mo@example.org"}
    assert read(sample("brightspace.csv")).students[0].ids == ids


def test_a_moodle_participant_number_is_no_student_id():
    assert read(sample("moodle-worksheet.csv")).students[0].ids["studentId"] == "1001"
    assert read("Identifier,Full name\nParticipant 4711,Ann Lee").students[0].ids == {}


def test_a_repeat_in_another_case_is_left_out():
    found = read(sample("repeat-in-another-case.csv"))
    assert [student.name for student in found.students] == MARA_AND_TEO
    assert found.warnings == ["Row 3 (MARA OKONKWO) is left out: it repeats an earlier row."]


@pytest.mark.parametrize(
    "repeat", ["ase loken,417,", "Åse Løken,00417,other@example.org", "ÅSE LØKEN,,A@example.org"]
)
def test_a_repeat_needs_only_one_id_in_common(repeat):
    rows = f"Åse Løken,00417,a@example.org\nJosé Núñez,00418,\n{repeat.replace('loken', 'løken')}"
    assert names(f"Name,ID,Email\n{rows}") == TWO


def test_doubts_about_who_is_who_are_told():
    assert "2 students are called Sam Lee" in read("Sam Lee\nSAM LEE").warnings[0]
    assert "same ID as Sam Lee" in read("Name,ID\nSam Lee,1\nAna Roy,1").warnings[0]
    assert "role “Sponsor”" in read("Name,Role\nSam Lee,Student\nAna Roy,Sponsor").warnings[0]


@pytest.mark.parametrize(
    ("heading", "student", "other"),
    [
        ("Role", "StudentEnrollment", "TeacherEnrollment"),
        ("Roles", '"Student, Helper"', '"Manager, Non-editing teacher"'),
        ("User Type", "Pupil", "Parent/Guardian"),
        ("Rolle", "Schüler", "Eltern"),
        ("Role", "Presenter", "Co-organiser"),
        ("Status", "Active", "Not current"),
        ("Estado", "Activo", "Baja"),
        ("Active", "Yes", "No"),
        ("Suspended", "0", "1"),
    ],
)
def test_staff_guardians_and_leavers_are_left_out(heading, student, other):
    found = read(f"Name,{heading}\nÅse Løken,{student}\nPat Lee,{other}\nJosé Núñez,{student}")
    assert [student.name for student in found.students] == TWO
    assert "Pat Lee" in found.left_out[0]
    assert found.warnings == []


FIRST = "Name,ID\nÅse Løken,417\nJosé Núñez,418\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST}\nFirst name,Last name,Email,Role\nPat,Lee,p@example.org,",
        f"{FIRST}ID,Name\n9,Pat Lee",
        f"{FIRST}\nHomework\nTopic,Due\nShark fin,Monday",
        f"{FIRST}\nGuardians\nName,ID\nPat Lee,9",
        f"{FIRST}\nWithdrawn students:\nPat Lee,9",
        f"Teachers\nName,Email,Role\nPat Lee,p@example.org,\n\nStudents\n{FIRST}",
        "Name,ID\nÅse Løken,417\n\nRed team\nName,ID\nJosé Núñez,418",
        "Name,ID\nÅse Løken,417\n\nJosé Núñez,",
        "Teachers\nPat Lee\nClassmates\nÅse Løken\nJosé Núñez",
        "Åse Løken\nJosé Núñez\n\nParents\nPat Lee",
        "Pat Lee (Teacher)\nÅse Løken (Guest)\nJosé Núñez\nLee, Sam (withdrawn)",
    ],
)
def test_other_tables_and_groups_are_not_students(text):
    assert names(text) == TWO


def test_a_student_whose_cells_are_headings_does_not_end_the_list():
    listed = "First name,Last name,Role,Status\nAnn,Lee,student,active\nMinh,Ho,student,active"
    assert names(listed) == ["Ann Lee", "Minh Ho"]


def test_oneroster_users_without_roles_are_warned_of():
    assert "holds no roles" in read(sample("oneroster-1.2-users.csv")).warnings[0]


ROLES = (
    "sourcedId,status,userSourcedId,roleType,role\n"
    "r1,,s1,primary,student\nr2,,t1,primary,teacher\nr3,,p1,primary,parent\n"
    "r4,tobedeleted,t1,secondary,student\n"
)


@pytest.mark.parametrize("folder", ["", "export/"])
def test_a_oneroster_zip_gives_its_students(folder):
    users = sample("oneroster-1.2-users.csv") + b"x1,,,true,nobody,,No,Role\n"
    found = read(as_zip({f"{folder}users.csv": users, f"{folder}roles.csv": ROLES}))
    assert [(student.name, student.ids["studentId"]) for student in found.students] == [
        ("Ann Lee", "1001")
    ]
    assert found.warnings == []


def test_one_class_of_a_oneroster_zip_can_be_chosen():
    data = as_zip(
        {
            "users.csv": (SAMPLES / "oneroster-users.csv").read_bytes(),
            "classes.csv": "sourcedId,title\nc1,7B\nc2,7C\n",
            "enrollments.csv": "classSourcedId,userSourcedId,role,status\nc1,u1,student,\n"
            "c1,u2,student,\nc1,u3,student,tobedeleted\nc1,u5,teacher,\nc2,u3,student,\n",
        }
    )
    assert "several classes" in read(data).warnings[0]
    assert names(data, sheet="7B") == TWO
    with pytest.raises(Rejection, match=r"roles\.csv has no column “userSourcedId”"):
        read(as_zip({"users.csv": "sourcedId,givenName", "roles.csv": "id,role"}))


def test_four_names_on_a_line_are_four_students():
    assert names(sample("four-names-on-a-line.txt")) == [*MARA_AND_TEO, "Ivy Brandt", "Noor Haddad"]


@pytest.mark.parametrize(
    "line",
    [
        "Åse Løken; José Núñez; Sam Lee",
        "Løken, Åse; Núñez, José; Lee, Sam;",
        "Åse Løken\tJosé Núñez\tSam Lee",
        "Åse Løken, José Núñez, and Sam Lee",
        "Åse Løken <a1@example.org>, José Núñez <j@example.org>, Sam Lee <s@example.org>",
    ],
)
def test_other_lines_of_names(line):
    assert names(line) == [*TWO, "Sam Lee"]


def test_two_names_on_a_line_are_a_question():
    data = sample("two-names-on-a-line.txt")
    with pytest.raises(CommandError, match=r"one student, or 2\? Say --per-line"):
        call_command("roster", "preview", str(MISREAD / "two-names-on-a-line.txt"))
    assert names(data, per_line="several") == MARA_AND_TEO
    assert names(data, per_line="one") == ["Teo Lindqvist Mara Okonkwo"]
    with pytest.raises(Rejection, match="one student, or 2"):
        read("Åse Løken, José Núñez\nSam Lee, Ana Roy")
    assert names("García López, María José\nRoy, Ana") == ["María José García López", "Ana Roy"]


def test_a_suffix_belongs_to_the_family_name():
    more = b"Lee, Sam Jr.\nRoy, Jr., Ben\nLuis de la Cruz II\nOde, Tom, III\n"
    assert [
        (s.given_name, s.family_name) for s in read(sample("suffixes.txt") + more).students
    ] == [
        ("Marcus", "Okonkwo Jr."),
        ("Teo", "Lindqvist Jr."),
        ("Dev", "Brandt III"),
        ("Ana", "da Silva"),
        ("Finn", "O'Hara-Reed"),
        ("Sam", "Lee Jr."),
        ("Ben", "Roy Jr."),
        ("Luis", "de la Cruz II"),
        ("Tom", "Ode III"),
    ]


def test_an_xls_workbook():
    students = read((SAMPLES / "excel-97.xls").read_bytes()).students
    assert [(student.name, student.ids) for student in students] == [
        ("Åse Løken", {"studentId": "00417"}),
        ("José Núñez", {"studentId": "418"}),
    ]


@pytest.mark.parametrize("blank", ["\n", "\r", " \r\n", ",,,\n", "\t\n", '""\n', "\xa0\n"])
def test_empty_rows_count_towards_the_limit(blank):
    with pytest.raises(Rejection, match="counting the empty ones"):
        read(f"Sam Lee\n{blank * 60_000}Ana Roy")


def test_a_spreadsheets_unused_rows_are_no_obstacle():
    assert names(FIRST + ",\r\n" * 1_000_000) == TWO
