from tests.support.processes import rigroom
from tests.support.server import is_healthy


def test_a_second_server_on_the_same_folder_says_why_it_will_not_start(server):
    done = rigroom("serve", "--port", 0, env=server.env, check=False)
    assert done.returncode == 1
    assert f"already running on the data folder {server.data_dir}" in done.stderr
    assert is_healthy(server.url)
