"""The served deployment, standing in for the embedded `Server` of a test."""

from contextlib import contextmanager

from tests.services.stack import Stack
from tests.support.server import Installation


class Served(Installation):
    def __init__(self, stack):
        stack.start_storage()
        stack.callback(self.end_snippets)
        self.env, self.root = stack.env, stack.root
        web = stack.start_web()
        self.url, self.popen = web.url, web.popen
        self.processes = [web, stack.start_worker(), stack.start_beat()]
        # As the host does after the first start.
        self.first_link = self.manage("adminlink", "--address", self.url)

    def output(self):
        return self.first_link + "".join(process.output() for process in self.processes)


@contextmanager
def served(folder):
    with Stack(folder) as stack:
        installation = Served(stack)
        yield installation
        assert "Traceback" not in installation.output()
