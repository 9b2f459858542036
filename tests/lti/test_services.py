from lti.services import connector_for

MEMBERS = ["https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"]


def test_the_lms_takes_our_signature_and_one_token_serves_many_calls(lms, platform):
    course = lms.add_course()
    ada = course.add("Ada Lovelace")
    connector_for(platform).forget_tokens()
    for _ in range(2):
        answer = connector_for(platform).make_service_request(MEMBERS, lms.memberships_url(course))
        assert [member["user_id"] for member in answer["body"]["members"]] == [ada.id]
    assert lms.calls.count(("POST", "/token")) == 1
