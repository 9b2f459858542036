import pytest

from accounts.sign_ins import change_password, end_sign_ins
from bridge.pairing import code_for, teacher_of
from common.errors import Rejection
from tests.support.people import make_person


@pytest.mark.parametrize("end", [end_sign_ins, lambda user: change_password(user, "another one")])
def test_a_code_ends_with_its_teacher_s_sign_ins(db, end):
    teacher = make_person("teacher")
    for _ in range(2):
        code = code_for(teacher)
        assert teacher_of(code) == teacher
        end(teacher)
        with pytest.raises(Rejection, match="wrong or too old"):
            teacher_of(code)
