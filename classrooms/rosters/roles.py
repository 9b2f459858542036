"""What lists call students, the people around them, and those who have left."""

import re

from classrooms.rosters.headings import plain


def words(listed: str) -> set[str]:
    return {plain(word) for word in listed.split(",")}


STUDENT_ROLES = words(
    """student, pupil, learner, attendee, presenter, participant, member, schüler, schülerin,
    schüler/in, teilnehmer/in, élève, étudiant, estudiante, alumno, alumna, alumno/a, aluno,
    estudante, studente, leerling, elev, 学生, 學生, 生徒"""
)
# For someone whom a OneRoster export gives no role that is in force.
NO_ROLE = "no role"
OTHER_ROLES = words(NO_ROLE) | words(
    """teacher, editing teacher, non-editing teacher, co-teacher, instructor, ta, aide, staff,
    teaching assistant, assistant, substitute, faculty, tutor, coach, librarian, administrator,
    admin, district administrator, site administrator, system administrator, manager, owner, host,
    co-host, organizer, organiser, co-organizer, co-organiser, course creator, designer, proctor,
    observer, counselor, counsellor, principal, student view, guardian, parent, parent/guardian,
    carer, mother, father, relative, lehrer, lehrerin, lehrer/in, lehrkraft, trainer/in, eltern,
    erziehungsberechtigte, organisator, enseignant, enseignante, professeur, organisateur,
    responsable, profesor, profesora, profesor/a, profesor sin permiso de edición, docente, padre,
    madre, tutor legal, organizador, professor, professora, genitore, docent, leraar, ouder, lärare,
    lærer, 教师, 老师, 助教, 家长, 组织者, 教師, 保護者"""
)
INACTIVE = words(
    """tobedeleted, inactive, not active, deleted, withdrawn, suspended, dropped, left, leaver,
    not current, concluded, disabled, archived, unenrolled, transferred, transferred out, graduated,
    exited, rejected, inaktiv, gesperrt, abgemeldet, ausgetreten, inactif, suspendu, radié,
    inactivo, inactiva, suspendido, baja, inativo, suspenso, sospeso,
    已退学, 退学, 休学, 转出, 停用"""
)
OFF = words("false, no, n, 0, falsch, nein, faux, non, falso, não, 否")
ON = words("true, yes, y, 1, x, wahr, ja, vrai, oui, verdadero, sí, sim, 是")
# Plural only: "Teacher" alone may be a label in a list's preamble.
OTHER_GROUPS = words(
    """teachers, co-teachers, instructors, staff, teaching assistants, guardians, parents,
    parents and guardians, observers, inactive students, withdrawn, withdrawn students,
    dropped students, former students, leavers, waiting list, waitlist, lehrkräfte, eltern,
    enseignants, professeurs, profesores, docentes, padres, bajas, professores, 家长"""
)
STUDENT_GROUPS = words(
    "students, pupils, classmates, learners, schüler, élèves, alumnos, estudiantes, alunos, 学生"
)


def roles_in(cell: str) -> set[str]:
    """One person may have several. Canvas writes "TeacherEnrollment"."""
    return {plain(role).removesuffix("enrollment") for role in re.split("[,;|]", cell)} - {""}


def is_other_role(cell: str) -> bool:
    roles = roles_in(cell)
    return bool(roles & OTHER_ROLES) and not roles & STUDENT_ROLES
