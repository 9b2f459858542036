from django.utils.translation import gettext as _

from accounts.live import LiveSocket, Message
from classrooms.wall.events import wall_group
from classrooms.wall.pausing import hold_pause
from common.errors import NotFound


class TeacherSocket(LiveSocket):
    """For a teacher of the class in its address. `hold` says that the teacher's page is awake."""

    def admit(self) -> list[str]:
        self.class_id: int = self.route["class_id"]
        self.check_access()
        return [wall_group(self.class_id)]

    def hear(self, message: Message) -> None:
        if message["type"] != "hold":
            return super().hear(message)
        self.check_access()
        hold_pause(self.class_id)

    def check_access(self) -> None:
        if not (self.user and self.user.taught_classes.filter(id=self.class_id).exists()):
            raise NotFound(_("You have no such class."))
