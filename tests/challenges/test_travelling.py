import pickle

from challenges.catalogue.documents import document_text


def test_a_document_reaches_a_replay_process_small_whole_and_as_the_same_object(haircut):
    text = document_text(haircut)
    sent = pickle.dumps(text)
    assert len(sent) < len(text) / 4
    assert pickle.loads(sent) == haircut.document_text
    assert pickle.loads(sent) is pickle.loads(sent)
