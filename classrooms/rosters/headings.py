"""The usual column headings, in many languages."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from classrooms.rosters.tables import MAX_PREAMBLE, Row

# Compared without case, accents, spaces or punctuation.
_HEADINGS = {
    "name": """student, students, student name, student names, students name, name of student,
        student full name, full name, display name, sortable name, pupil, pupils, pupil name,
        learner, learner name, child, child name, participant, last first, last name first name,
        first name last name, first and last name, surname forename, schüler, schülerin,
        schüler/in, schüler:innen, schülername, vollständiger name, name vorname, nachname vorname,
        vor- und nachname, élève, élèves, nom de l'élève, nom complet, nom prénom, nom et prénom,
        prénom nom, alumno, alumnos, alumno/a, estudiante, nombre completo, nombre y apellidos,
        apellidos y nombre, apellidos nombre, nombre del alumno, aluno, nome completo,
        nome do aluno, studente, alunno, nome e cognome, leerling, elev, uczeń, imię i nazwisko,
        öğrenci, adı soyadı, ad soyad, фио, ученик, учень, піб, ονοματεπώνυμο, 姓名, 学生姓名,
        學生姓名, 学生, 氏名, 生徒名, 성명, họ và tên, họ tên, nama lengkap, اسم الطالب, שם מלא""",
    # The whole name when alone, and the other half beside a given or a family name.
    "some name": """name, names, nom, nombre, nombres, nome, naam, navn, namn, nimi, név, nama,
        名前, 이름, الاسم, שם, नाम""",
    "given": """first name, first names, first, fname, given name, given names, given, forename,
        forenames, legal forename, christian name, vorname, vornamen, rufname, prénom, prénoms,
        nombre de pila, primer nombre, primeiro nome, nome próprio, voornaam, roepnaam, fornavn,
        förnamn, etunimi, imię, jméno, křestní jméno, keresztnév, prenume, ad, adı, имя, ім'я,
        όνομα, 名, 名字, tên, nama depan, الاسم الأول, שם פרטי, पहला नाम""",
    "family": """last name, last names, last, lname, surname, surnames, legal surname, family name,
        nachname, familienname, nom de famille, apellido, apellidos, primer apellido,
        apellido paterno, apellido 1, sobrenome, apelido, cognome, achternaam, etternavn, efternavn,
        efternamn, sukunimi, nazwisko, příjmení, vezetéknév, soyad, soyadı, фамилия, прізвище,
        επώνυμο, επίθετο, 姓, 姓氏, 성, họ, nama belakang, اسم العائلة, שם משפחה, उपनाम""",
    "second family": "segundo apellido, apellido materno, apellido 2",
    "family prefix": "tussenvoegsel, voorvoegsel",
    "some id": "id, user id",
    # A student ID in OneRoster, but only a row's label in Moodle's grading worksheet.
    "identifier": "identifier, identifiant",
    "sisUserId": "sis user id, sis id",
    "sisLoginId": "sis login id",
    "section": "section, sections",
    "studentId": """student id, student id number, student num, student number, student no,
        student #, id number, id no, org defined id, pupil id, admission number, upn, id-nummer,
        schülernummer, schüler-id, matrikelnummer, numéro d'identification,
        número de id, número de identificación, matrícula, número de identificação, matricola,
        codice identificativo, leerlingnummer, numer id, индивидуальный номер, 学号, 學號, 学籍番号,
        idナンバー, 학번""",
    "sourcedId": "sourced id",
    "username": """username, login, login id, benutzername, anmeldename, nom d'utilisateur,
        nombre de usuario, usuario, nome de usuário, gebruikersnaam, логин, 用户名, ユーザ名""",
    "email": """email, email address, mail, e-mail-adresse, adresse de courriel, adresse e-mail,
        courriel, correo, correo electrónico, dirección de correo, endereço de email, e-mailadres,
        indirizzo email, e-post, e-postadress, sähköposti, adres e-mail, e-posta,
        адрес электронной почты, 电子邮件, 电子邮件地址, 邮箱, メールアドレス, 이메일""",
    "role": """role, roles, role name, course role, user role, user type, member type, type, rolle,
        rollen, rôle, rôles, rol, papel, ruolo, 角色, 身份""",
    "status": """status, enrollment status, enrolment status, enrollment state, statut, estado,
        stato, 状态, 学籍状态""",
    "enabled": "enabled user, enabled, active, is active, enrolled, aktiv, actif, activo, ativo",
    "disabled": "suspended, inactive, disabled, withdrawn, archived, deleted",
}
NAME_MEANINGS = {"name", "some name", "given", "family"}
LONGEST_HEADING = 80


def plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("ı", "i").replace("#", "no").casefold())
    return re.sub(r"[\W_]+", "", letters)


_MEANINGS = {plain(word): kind for kind, words in _HEADINGS.items() for word in words.split(",")}


@lru_cache(maxsize=4096)
def _meaning_of_short(heading: str) -> str:
    heading = heading.lstrip("# ")
    for text in (plain(heading), plain(heading.partition("(")[0])):
        for form in (text, text.removeprefix("student"), text.removeprefix("pupil")):
            if form in _MEANINGS:
                return _MEANINGS[form]
    return ""


def meaning_of(heading: str) -> str:
    """Empty for a heading that is not known."""
    return "" if len(heading) > LONGEST_HEADING else _meaning_of_short(heading)


def meanings_in(row: Row) -> set[str]:
    # "Active" and "Withdrawn" stand in students' rows too, so they are no sign of headings.
    return set(map(meaning_of, row.cells)) - {"", "enabled", "disabled"}


def find_headings(rows: Sequence[Row]) -> Row | None:
    """The row with the most known headings, of which one is a name, in the first table."""
    best, best_rank = None, (0, 0)
    for place, row in enumerate(rows[:MAX_PREAMBLE]):
        meanings = meanings_in(row)
        if not meanings & NAME_MEANINGS or _is_a_student(row, meanings, rows[:place]):
            continue
        if best and best_rank[0] > 1 and _has_a_body(best, rows[rows.index(best) + 1 : place]):
            break
        rank = (len(meanings), sum(map(bool, row.cells)))
        # Of a title like "Students" and the heading right under it, the second.
        is_under_title = place > 0 and best is rows[place - 1] and rank == best_rank
        if rank > best_rank or is_under_title:
            best, best_rank = row, rank
    return best


def _has_a_body(headings: Row, below: Sequence[Row]) -> bool:
    """Unlike labels in a preamble, such as "Name:", headings have rows that fill their columns."""
    known = [column for column, cell in enumerate(headings.cells) if meaning_of(cell)]
    are_labels = any(headings.at(column).endswith(":") for column in known)
    return not are_labels and any(sum(bool(row.at(at)) for at in known) > 1 for row in below)


def _is_a_student(row: Row, meanings: set[str], above: Sequence[Row]) -> bool:
    """One word like "Ho" or "Child", under rows of the same shape, is somebody's name."""
    filled = list(map(bool, row.cells))
    alike = sum(list(map(bool, other.cells)) == filled for other in above)
    is_doubtful = len(meanings) == 1 and not meanings & {"name", "some name"}
    return len(meanings) == 1 and alike > (0 if is_doubtful else 3)
